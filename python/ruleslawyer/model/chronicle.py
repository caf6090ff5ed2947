"""What a character has taken, level by level: all that `validate` and `eligible` judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.model.career import Gain, Pick, Slot, Syllabus


@dataclass(eq=False)
class Holding:
    pick: Pick
    level: int
    """The level at which it came."""
    granter: "Holding | None" = None
    slot: Slot | None = None
    judged_at: int | None = None
    """The level at which its demands have to hold. None if it is no feat."""
    remark: str = ""
    label: str = "bonus"
    """What to call its slot, if it has neither a slot nor a granter."""


class Ladder(NamedTuple):
    """A quantity that increases raise, such as the rank in a skill."""

    name: str
    final: int
    raised_at: Sequence[int] | None = None
    """None if the file does not say when."""
    trained_at: int = 1
    is_free: bool = False
    """Something that no rule describes may raise it as fast as increases could."""


class Allowance(NamedTuple):
    """A number of choices that are due, and those that were made."""

    label: str
    level: int
    due: int
    chosen: Sequence[str]


class Problem(NamedTuple):
    code: str
    severity: str
    message: str
    level: int | None = None
    feat: str | None = None


@dataclass
class Chronicle:
    name: str
    summary: str
    level: int
    syllabus: Syllabus
    holdings: list[Holding] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)
    """Those that come from no one holding."""
    slots: list[Slot] = field(default_factory=list)
    ladders: list[Ladder] = field(default_factory=list)
    increases: list[int] = field(default_factory=list)
    """The levels that bring an increase."""
    ceilings: Mapping[int, int] = field(default_factory=dict)
    """By level, the highest step to which an increase can take a ladder."""
    trainings: int | None = None
    """How many ladders can be started without an increase."""
    allowances: list[Allowance] = field(default_factory=list)
    doubts: tuple[str, ...] = ()
    """The starts of names that the file leaves unsettled."""
    problems: list[Problem] = field(default_factory=list)
    """What was wrong with the file, before anything was judged."""
    candidates: list[Pick] = field(default_factory=list)
    """For a question about one level: all that its slots could hold."""
    raisable: Mapping[str, int] = field(default_factory=dict)
    """For such a question: how high one increase or boost could take each quantity."""
