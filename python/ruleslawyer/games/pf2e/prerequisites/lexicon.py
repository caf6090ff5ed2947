"""The words of the grammar that come from the packs: each method reads one kind of name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ruleslawyer.games.pf2e.builds.terms import FEATURES, Term
from ruleslawyer.games.pf2e.prerequisites.names import Names, closest
from ruleslawyer.games.pf2e.prerequisites.text import key
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.requirement import AtLeast, Group, Owns, Requirement, Story, either, every

_DEDICATION = "-dedication"


def _any_of(terms: Iterable[Term]) -> Requirement | None:
    options = sorted({term.option for term in terms})
    return either(*map(Owns, options)) if options else None


class Lexicon:
    """Names as one feat means them."""

    def __init__(self, names: Names, feat: Term, lines: Sequence[str]) -> None:
        self._names = names
        self._feat = feat
        self._lines = lines
        # An item does not name its archetype, but its prerequisites name the dedication.
        archetypes = {key(line).removesuffix(_DEDICATION) for line in lines if key(line).endswith(_DEDICATION)}
        self._owners = names.owners(feat) | archetypes
        kinds = ("action", "ancestry", "background", "class", "deity", "heritage", "spell")
        self.readers: dict[str, Callable[[str], Requirement | None]] = {
            **{f"{kind}-name": partial(self._item, kind) for kind in kinds},
            "feat-name": self._feat_name,
            "former-feat-name": self._former_feat_name,
            "subclass-name": self._subclass_name,
            "tag-name": self._tag_name,
            "versatile-heritage-name": lambda _: _any_of(names.versatile_heritages()),
            "weapon-name": self._weapon_name,
        }

    def is_uncapitalised(self, words: str) -> bool:
        """Whether the text has them as a description, and not as a title."""
        return any(words in line for line in self._lines)

    def is_trait(self, word: str) -> bool:
        return key(word) in self._names.traits

    def subclass(self, name: str, kind: str) -> Requirement | None:
        return _any_of(closest(self._names.subclass(name, kind), self._owners))

    def feats_with(self, trait: str, count: int) -> Requirement | None:
        options = sorted({term.option for term in self._names.with_trait(key(trait))} - {self._feat.option})
        if not options:
            return None
        return Owns(f"has-trait:{key(trait)}") if count == 1 else Group(tuple(map(Owns, options)), count)

    def chosen(self, name: str, answer: str) -> Requirement | None:
        """A feat with the answer to its choice, or the version of it that one class has."""
        feats = self._names.find("feat", name)
        if not feats or self._names.current("class", answer):
            return _any_of(closest(feats, {key(answer)}))
        answers: list[Requirement] = [Owns(f"choice:{slug}:{key(answer)}") for slug in sorted({f.slug for f in feats})]
        if key(answer) in table("creature")["skills"]:
            return either(*answers)
        # The item may spell the answer otherwise, so its absence proves nothing.
        return every(_any_of(feats) or Story(name), either(*answers, Story(f"chose {answer} for {name}")))

    def _item(self, kind: str, name: str) -> Requirement | None:
        return _any_of(closest(self._names.find(kind, name), self._owners))

    def _feat_name(self, name: str) -> Requirement | None:
        return self._feats(self._names.current("feat", name))

    def _former_feat_name(self, name: str) -> Requirement | None:
        return self._feats(self._names.renamed("feat", name, self._owners))

    def _feats(self, candidates: list[Term]) -> Requirement | None:
        feats = closest((term for term in candidates if term.option != self._feat.option), self._owners)
        if all(term.category in FEATURES for term in feats):
            # An archetype gives the action of a class feature without the feature.
            feats += [action for term in feats for action in self._names.current("action", term.name)]
        return _any_of(feats)

    def _subclass_name(self, text: str) -> Requirement | None:
        """A class feature followed by words from its tag, which is how a new class's subclasses are known."""
        words = text.split()
        for cut in range(1, len(words)):
            kind = " ".join(words[cut:])
            found = self._names.subclass(" ".join(words[:cut]), kind)
            if tagged := [term for term in found if self._names.is_of_kind(term, kind)]:
                return _any_of(tagged)
        return None

    def _tag_name(self, text: str) -> Requirement | None:
        """Any subclass of a kind: "barbarian instinct", or "instinct" where one class alone has them."""
        wanted = key(text)
        tags = {f"{owner}-{wanted}" for owner in self._owners} & self._names.tags
        if not tags:
            tags = {
                tag
                for tag in self._names.tags
                if tag.endswith(wanted)
                and wanted in (tag, tag.partition("-")[2])
                and self._names.current("class", tag.partition("-")[0])
            }
        return either(*(Owns(f"has-tag:{tag}") for tag in sorted(tags))) if tags else None

    def _weapon_name(self, name: str) -> Requirement | None:
        weapons = self._names.current("weapon", name) or self._names.current("weapon", name.removesuffix("s"))
        if not weapons:
            return None
        # Familiarity with one weapon can give a rank that its category lacks.
        otherwise = every(AtLeast("attack:any:rank", 1), Story(f"that proficiency is with the {weapons[0].name}"))
        return either(AtLeast(f"attack:{weapons[0].category}:rank", 1), otherwise)
