"""A feature with its formulas, triggers, effects and recharge read, and one creature's copy of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Variable
from ruleslawyer.games.dnd5e.schemas.features import Scalar, WrittenFeature

Argument: TypeAlias = Formula | Attribute | Variable | str
"""A `number` is a formula and an `attribute` a place. A `noun` is text, and so is a `word` unless it is a formula."""


class Trigger(NamedTuple):
    name: str
    arguments: tuple[Argument, ...]


class Unfinished(NamedTuple):
    """An effect or a duration that the format marks as under construction."""

    text: str


class Effect(NamedTuple):
    code: str
    """A key of `kb/dnd5e/effects.yaml`."""
    arguments: tuple[Argument, ...]


class Outcome(NamedTuple):
    target: str
    conditions: tuple[Formula, ...]
    """All must hold, for each target apart."""
    effect: Effect | Unfinished
    ends: Trigger | Formula | Unfinished | None
    """The effect is reverted when this occurs or first holds."""


class Recharge(NamedTuple):
    uses: Formula
    when: str | tuple[int, int]
    """`turn`, `short-rest`, `long-rest`, or the faces of a d6 that is rolled at the start of its turn."""


class Subfeature(NamedTuple):
    trigger: Trigger
    conditions: tuple[Formula, ...]
    outcomes: tuple[Outcome, ...]
    recharge: Recharge | None

    @property
    def effects(self) -> list[Effect]:
        """Without those that are under construction."""
        return [outcome.effect for outcome in self.outcomes if isinstance(outcome.effect, Effect)]


class Problem(NamedTuple):
    """`code` is a `FormulaError`'s, or `trigger`, `effect`, `duration` or `recharge`."""

    code: str
    subfeature: int
    place: str
    cause: str


@dataclass(frozen=True, eq=False)
class Feature:
    written: WrittenFeature
    subfeatures: Mapping[int, Subfeature]
    """By index. One that has a problem is left out."""
    problems: tuple[Problem, ...]


@dataclass(frozen=True, eq=False)
class Held:
    """One creature's copy of a feature. Its NV variables are its own."""

    feature: Feature
    name: str
    slug: str
    holder: str
    variables: tuple[Scalar, ...]
    pool: str = ""
    """The slug of the uses that it shares with other features."""

    @property
    def text(self) -> str:
        values = {"NAME": self.holder} | {f"V{index}": str(each) for index, each in enumerate(self.variables)}
        return re.sub(r"\{(\w+)\}", lambda gap: values.get(gap[1], gap[0]), self.feature.written.text)
