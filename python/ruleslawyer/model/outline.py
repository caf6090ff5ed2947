"""How content hangs together apart from its rules: what needs what, and what brings what."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.model.career import Demand
from ruleslawyer.model.requirement import Owns, leaves
from ruleslawyer.model.survey import Piece


@dataclass(slots=True, eq=False)
class Course:
    """Something that a character can take, and that a prerequisite can name."""

    piece: Piece
    options: Sequence[str]
    """What a character has by having it."""
    demands: Sequence[Demand] = ()
    at: str = ""
    """The field that holds its prerequisites."""
    level: int = 0
    classes: frozenset[str] = frozenset()
    """Those to which it is open. With none, it is open to all."""
    is_gateway: bool = False
    """It opens a group of feats, as a dedication does."""
    gateway: str = ""
    """What the game calls the gateway that it should lie behind, if there is one."""

    def needs(self) -> list[str]:
        found = (each for demand in self.demands for each in leaves(demand.requirement))
        return list(dict.fromkeys(leaf.option for leaf, wanted in found if wanted and isinstance(leaf, Owns)))


class Bringing(NamedTuple):
    giver: Piece
    given: Piece
    rule: int | None = None
    at: str = ""
    is_sure: bool = True
    """False if only prose or a choice says so."""
    is_unchecked: bool = False
    """Nothing stops it from happening again and again."""


@dataclass(slots=True)
class Outline:
    courses: list[Course] = field(default_factory=list)
    bringings: list[Bringing] = field(default_factory=list)

    def providers(self) -> dict[str, list[Course]]:
        found: dict[str, list[Course]] = {}
        for course in self.courses:
            for option in course.options:
                found.setdefault(option, []).append(course)
        return found
