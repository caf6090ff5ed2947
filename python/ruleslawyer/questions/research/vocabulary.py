"""The view: the predicates that a query sees. Users' programs rely on it, so within a version nothing here changes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from ruleslawyer.solver.spelling import quoted
from ruleslawyer.solver.terms import LARGEST_NUMERATOR

VERSION = 1
Row: TypeAlias = tuple[int | str, ...]


class Predicate(NamedTuple):
    name: str
    arguments: tuple[str, ...]
    part: str

    @property
    def signature(self) -> str:
        return f"{self.name}/{len(self.arguments)}"

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.arguments)})"


_PARTS = {
    "frame": ("view Version", "game Game"),
    "content": (
        "item Item Type Name",
        "pack Item Pack",
        "level Item Level",
        "rarity Item Rarity",
        "category Item Category",
        "trait Item Trait",
        "rule Rule Item Key",
        "runs Rule Phase Priority",
        "phase Phase Place",
        "offers Rule Selector Type",
        "amount Rule Number",
        "sets Holder Kind Name",
        "reads Holder Kind Name",
        "grants Rule Item",
    ),
    "conditions": (
        "predicate Rule Condition",
        "prerequisite Item Condition Text",
        "mentions Condition Option",
        "compares Condition Quantity Bound",
    ),
    "input": ("ask World Condition", "suppose World Option", "measure World Quantity Number"),
    "worlds": ("satisfied World Condition",),
    "creature": (
        "has Item",
        "option Option",
        "total Statistic Number",
        "average Statistic Tenths",
        "selector Statistic Selector",
        "modifier Modifier Statistic Type",
        "value Modifier Number",
        "source Modifier Item",
        "verdict Modifier Verdict",
        "beaten_by Modifier Winner",
    ),
}
VIEW = {
    name: Predicate(name, tuple(arguments), part)
    for part, entries in _PARTS.items()
    for name, *arguments in map(str.split, entries)
}


def names_in(*parts: str) -> list[str]:
    return [name for name, predicate in VIEW.items() if predicate.part in parts]


def stated(name: str, rows: Iterable[Row]) -> Iterator[str]:
    """Facts, each once."""
    return (f"{name}({','.join(map(_term, row))})." for row in dict.fromkeys(rows))


def _term(argument: int | str) -> str:
    if isinstance(argument, str):
        return quoted(argument)
    return str(max(-LARGEST_NUMERATOR, min(argument, LARGEST_NUMERATOR)))
