"""The kinds of slot, and which of them a feat or a talent fits."""

from collections import defaultdict
from collections.abc import Sequence

from ruleslawyer.games.swse.builds import names
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, squashed
from ruleslawyer.games.swse.builds.records import ClassRecord, Records
from ruleslawyer.model.requirement import NOTHING, Owns, Requirement, Story, every

FEAT, SPECIES_FEAT, CLASS = "feat", "species bonus feat", "class"
_FORCE_TREES = {squashed(name) for name in ADVANCEMENT["force_trees"]}


def talent_slot(record: ClassRecord) -> str:
    return f"{record.name} talent"


def bonus_slot(record: ClassRecord) -> str:
    return f"{record.name} bonus feat"


def starting_slot(record: ClassRecord) -> str:
    """A later class gives one of its starting feats."""
    return f"{record.name} starting feat"


def opened_by(record: ClassRecord, level: int, *, is_first_class: bool) -> list[str]:
    features = record.features[level - 1] if level <= len(record.features) else []
    return [
        *[starting_slot(record)] * (level == 1 and not is_first_class and bool(record.starting)),
        *[bonus_slot(record)] * ("feat_choice" in features),
        *[talent_slot(record)] * ("talent_choice" in features),
    ]


class Trees:
    """Who may take the talents of each tree."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._classes: dict[str, list[str]] = defaultdict(list)
        for slug, record in records.classes.items():
            for tree in record.trees:
                self._classes[tree].append(slug)

    def name(self, tree: str) -> str:
        return self._records.trees[tree].name if tree in self._records.trees else tree

    def _is_tagged(self, tree: str, tag: str) -> bool:
        return tree in self._records.trees and tag in self._records.trees[tree].tags

    def is_of_the_force(self, tree: str) -> bool:
        return tree in _FORCE_TREES or (tree not in self._classes and self._is_tagged(tree, "force-tradition"))

    def access(self, trees: Sequence[str]) -> list[tuple[str, Requirement]]:
        """Each class whose talent could come from one of these trees, with what that takes."""
        found = [(slug, NOTHING) for tree in trees for slug in self._classes.get(tree, ())]
        anyone = [self._for_anyone(tree) for tree in trees or [""] if tree in _FORCE_TREES or tree not in self._classes]
        return [*found, *((slug, requirement) for requirement in anyone for slug in self._records.classes)]

    def _for_anyone(self, tree: str) -> Requirement:
        sensitive = Owns(names.key_of("feat", ADVANCEMENT["force_feat"]))
        if tree in _FORCE_TREES:
            return sensitive
        if self.is_of_the_force(tree):
            return every(sensitive, Story(f"membership of the tradition that teaches {self.name(tree)}"))
        doubt = Story(f"access to the {self.name(tree) or 'talent’s'} tree, which no class in the packs lists")
        return every(Owns(names.DROID), doubt) if self._is_tagged(tree, "droid") else doubt
