"""All that the loaded Pathfinder content offers a build."""

import json
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.builds.profiles import Choice, Profile, choice_kind
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.named.lookup import renamed
from ruleslawyer.games.pf2e.prerequisites.predicate import as_predicate
from ruleslawyer.games.pf2e.prerequisites.wording import describe
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.career import Grant, Pick
from ruleslawyer.model.requirement import AtLeast, Owns, Requirement
from ruleslawyer.resources import KB
from ruleslawyer.sources.home import settings_file
from ruleslawyer.sources.library import Library

ARCHETYPE_FEATS = "archetype-feats:"
"""With a dedication's key, the number of other feats from its archetype."""
_PHRASES = "prerequisites.yaml"
_PREFIXES = {"ancestry": ("self:ancestry",), "feat": ("feat", "feature")}


def syllabus(library: Library, *, thorough: bool = True) -> "Syllabus":
    phrases, here = settings_file(library.home).with_name(_PHRASES), Path(__file__).parent
    own = [phrases] if phrases.is_file() else []
    code = [*here.glob("*.py"), *here.with_name("prerequisites").glob("*.py")]
    tables = [KB / "pf2e/tables/builds.yaml", *(KB / "pf2e/prerequisites").glob("*.yaml")]

    def build() -> dict[str, Any]:
        from ruleslawyer.games.pf2e.builds.digest import build_digest  # The grammar is needed only once.

        return build_digest(library, own)

    return Syllabus(library.digest("pf2e-builds", sorted([*own, *code, *tables]), build, thorough=thorough), library)


class Syllabus:
    def __init__(self, digest: dict[str, Any], library: Library) -> None:
        self._digest, self._library = digest, library
        self._profiles: dict[str, Profile] = {}
        self._lookups: dict[str, dict[str, Any]] = {}
        self._givers: dict[str, Mapping[str, int]] = {}
        self._open = tuple(table("builds")["open_in_plans"])
        self.has_journal: bool = digest["has_journal"]
        self.problems: list[str] = digest["problems"]

    def for_files(self) -> "Syllabus":
        """A file settles more than a plan does: it says which deity and which spells."""
        other = copy(self)
        other._open = tuple(table("builds")["open_in_files"])
        return other

    def __contains__(self, key: str) -> bool:
        return key in self._digest["profiles"]

    def lookup(self, name: str) -> Mapping[str, Any]:
        if name not in self._lookups:
            self._lookups[name] = json.loads(self._digest[name])
        return self._lookups[name]

    def profile(self, key: str) -> Profile:
        if key not in self._profiles:
            self._profiles[key] = Profile.from_data(json.loads(self._digest["profiles"][key]))
        return self._profiles[key]

    def profiles(self, prefix: str) -> Iterator[Profile]:
        return (self.profile(key) for key in self._digest["profiles"] if key.startswith(prefix))

    def key_of(self, link: str, term: Term) -> str | None:
        """The pack's version of an item in a file."""
        new_name = renamed(term.name, term.type)
        keys = [self._digest["ids"].get(link.rpartition(".")[2]), term.option]
        # A file may add a choice to the name, or keep a qualifier that the packs have dropped.
        names = (term.name, new_name or "", term.name.partition(" (")[0])
        keys += [term._replace(slug=sluggify(name)).option for name in names]
        return next((key for key in keys if key and key in self), None)

    def linked(self, link: str) -> tuple[str, Term] | None:
        if not is_link(link):
            return None
        pack, _, last = link.replace(".Item.", ".", 1).split(".", 2)[-1].partition(".")
        pack = table("items")["pack_folders"].get(pack, pack)
        kinds = ["feature"] if "features" in pack else table("items")["pack_types"].get(pack, ["feat"])
        prefixes = [Term("", "", kind, "", 0, [], []).option for kind in kinds]
        keys = [self._digest["ids"].get(last or pack), *(prefix + sluggify(last) for prefix in prefixes)]
        return next(((key, self.profile(key).term) for key in keys if key and key in self), None)

    def terms(self) -> Iterable[Term]:
        return (profile.term for profile in self.profiles(""))

    def key_named(self, name: str, kind: str) -> str:
        names, slug = self._digest["names"], sluggify(renamed(name, kind) or name)
        prefixes = tuple(f"{prefix}:" for prefix in _PREFIXES.get(kind, (kind,)))
        if found := self.linked(name) or self.linked(f"Item.{name}"):
            return found[0]
        for wanted in dict.fromkeys([sluggify(name), slug]):
            for prefix in prefixes:
                if prefix + wanted in self:
                    return prefix + wanted
        known = {key: each for key, each in names.items() if key.startswith(prefixes)}
        near = [key for key, each in known.items() if slug in (sluggify(each), sluggify(each.partition(" (")[0]))]
        if len(near) == 1:
            return str(near[0])
        if near:
            raise RulesLawyerError(f"“{name}” could mean {' or '.join(known[key] for key in near)}")
        hint = did_you_mean(name, known.values()) + self._library.advice
        raise RulesLawyerError(f"no {kind} is called “{name}”.{hint}")

    def has_namesake(self, profile: Profile) -> bool:
        names = self._digest["names"].items()
        return any(name == profile.term.name and key != profile.key and key.startswith("feat") for key, name in names)

    def choice(self, kind: str) -> tuple[Profile, Choice]:
        key, _, flag = kind.partition("#")
        profile = self.profile(key)
        return profile, next(choice for choice in profile.choices if choice.flag == flag)

    def feats(self) -> Iterable[Pick]:
        return map(as_pick, self.profiles("feat"))

    def named(self, name: str) -> Pick:
        return self.pick(self.key_named(name, "feat"))

    def pick(self, key: str) -> Pick:
        return as_pick(self.profile(key))

    def givers(self, name: str) -> Mapping[str, int]:
        if name not in self._givers:
            self._givers[name] = json.loads(self._digest["givers"].get(name, "{}"))
        return self._givers[name]

    def needing(self, pick: Pick) -> Iterable[Pick]:
        keys = self.lookup("needers").get(self.profile(pick.key).term.option, ())
        return sorted(map(self.pick, keys), key=lambda each: (each.level, each.name))

    def describe(self, leaf: Owns | AtLeast) -> str:
        names = self._digest["names"]
        if isinstance(leaf, AtLeast) and leaf.quantity.startswith(ARCHETYPE_FEATS):
            key = leaf.quantity.removeprefix(ARCHETYPE_FEATS)
            return f"{leaf.amount} other feat{'s' * (leaf.amount != 1)} of the archetype of {names.get(key, key)}"
        if isinstance(leaf, Owns) and leaf.option.startswith("ancestry-feats:"):
            return f"access to {title(leaf.option.partition(':')[2])} ancestry feats"
        return describe(leaf, names.get)

    def predicate(self, requirement: Requirement) -> list[Any]:
        return as_predicate(requirement)

    def is_open_ended(self, name: str) -> bool:
        return name.startswith(self._open)


def as_pick(profile: Profile) -> Pick:
    return Pick(
        profile.key,
        profile.term.name,
        profile.id,
        profile.term.level,
        profile.rarity,
        demands=profile.clauses,
        gains=profile.gains,
        grants=profile.grants,
        opens=[Grant(choice_kind(profile.key, choice.flag), 0, choice.condition) for choice in profile.choices],
        most=profile.most,
    )
