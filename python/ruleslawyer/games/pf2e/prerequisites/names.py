"""Finds the items that a name in a prerequisite stands for."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property

from ruleslawyer.games.pf2e.builds.terms import FEATURES, Term
from ruleslawyer.games.pf2e.prerequisites.text import key
from ruleslawyer.games.pf2e.tables import table

_QUALIFIED = re.compile(r"(.+?) ?\(([^()]+)\)")


def qualifier(name: str) -> str:
    """The `ranger` of "Animal Companion (Ranger)"."""
    match = _QUALIFIED.fullmatch(name)
    return key(match[2]) if match else ""


@cache
def _renames(kind: str) -> dict[str, str]:
    """Both ways, since the text may be older or newer than the packs."""
    pairs = [(key(old), key(new)) for old, new in table("renames").get(kind, {}).items()]
    successors = [new for _, new in pairs]
    return {new: old for old, new in pairs if successors.count(new) == 1} | dict(pairs)


class Names:
    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = terms

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Term]]:
        index = defaultdict(list)
        for term in self._terms:
            index[term.type, key(term.name)].append(term)
            if term.name.endswith(")") and (match := _QUALIFIED.fullmatch(term.name)):
                index[term.type, key(match[1])].append(term)
        return dict(index)

    @cached_property
    def _feats_by_trait(self) -> dict[str, list[Term]]:
        feats = defaultdict(list)
        for term in self._terms:
            for trait in set(term.traits) if term.type == "feat" else ():
                feats[trait].append(term)
        return dict(feats)

    @cached_property
    def _owners(self) -> frozenset[str]:
        return frozenset(term.slug for term in self._terms if term.type in ("class", "ancestry", "heritage"))

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset(tag for term in self._terms if term.type == "feat" for tag in term.tags)

    @cached_property
    def traits(self) -> frozenset[str]:
        return frozenset(trait for term in self._terms for trait in term.traits)

    def owners(self, feat: Term) -> set[str]:
        """The classes, ancestries and heritages to which a feat belongs."""
        return {*self._owners.intersection(feat.traits), qualifier(feat.name)} - {""}

    def current(self, kind: str, name: str) -> list[Term]:
        """The items of a type that have this name, with or without a closing parenthesis."""
        return self._index.get((kind, key(name)), [])

    def renamed(self, kind: str, name: str, owners: Collection[str] = ()) -> list[Term]:
        slug, renames = key(name), _renames(kind)
        for spelling in [f"{slug}-{owner}" for owner in sorted(owners)] + [slug]:
            if spelling in renames and (found := self.current(kind, renames[spelling])):
                return found
        return []

    def find(self, kind: str, name: str) -> list[Term]:
        return self.current(kind, name) or self.renamed(kind, name)

    def subclass(self, name: str, kind: str) -> list[Term]:
        """The class features that "NAME KIND" may mean, as in "enigma muse" or "ruffian rogue"."""
        spellings = (f"{name} {kind}", f"{kind} {name}", f"{kind} of {name}", f"{kind} of the {name}", name)
        for spelling in (*spellings, f"the {name}"):
            features = [term for term in self.find("feat", spelling) if term.category in FEATURES]
            # Packs from before the remaster have no tags on their subclasses.
            fitting = [term for term in features if not term.tags or self.is_of_kind(term, kind)]
            if fitting:
                return [term for term in fitting if term.tags] or fitting
        return []

    @staticmethod
    def is_of_kind(term: Term, kind: str) -> bool:
        return key(kind) in term.traits or any(f"-{key(kind)}-" in f"-{tag}-" for tag in term.tags)

    def versatile_heritages(self) -> list[Term]:
        """Only these bring a trait of their own; the others belong to an ancestry, and may repeat its trait."""
        ancestries = [term for term in self._terms if term.type == "ancestry"]
        usual = {trait for ancestry in ancestries for trait in ancestry.traits}
        endings = tuple(f" {ancestry.name}" for ancestry in ancestries)
        heritages = (term for term in self._terms if term.type == "heritage" and not term.name.endswith(endings))
        return [term for term in heritages if set(term.traits) - usual]

    def with_trait(self, trait: str) -> list[Term]:
        return self._feats_by_trait.get(trait, [])


def closest(candidates: Iterable[Term], owners: Collection[str]) -> list[Term]:
    """Of several items that share a name, those of the asking feat's own class or archetype, or else all."""
    candidates = list(candidates)
    own: set[str] = set()
    for owner in owners:
        marked = {term.name for term in candidates if qualifier(term.name) == owner}
        own |= marked or {term.name for term in candidates if owner in term.traits}
    # A feat and a class feature of the very same name are one ability, however it was gained.
    return [term for term in candidates if term.name in own] or candidates
