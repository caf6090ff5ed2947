"""Changes that can happen at the table, and which inputs of an evaluation they can reach."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, runtime_checkable

from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.options import View
from ruleslawyer.model.preparation import Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import Value

_FIELDS = {
    "--with": "with_items",
    "--without": "without_items",
    "--choose": "choices",
    "--option": "options",
    "--toggle": "toggles",
    "--no-option": "no_options",
}


class Side(NamedTuple):
    """One of several things that exclude each other."""

    law: str
    group: str
    name: str


@dataclass(frozen=True)
class Change:
    flags: tuple[str, ...]
    text: str = field(compare=False)
    """What to do, as an imperative."""
    effort: int = field(compare=False)
    sets: Mapping[str, Value] = field(default_factory=dict, compare=False)
    """What it is expected to do, by the keys of inputs. Only a replay shows all that it does."""
    topic: str = field(default="", compare=False)
    """Shared by changes that differ only in degree, so that an answer names the least."""
    distance: int = field(default=0, compare=False)
    sides: tuple[Side, ...] = field(default=(), compare=False)
    lacking: str = field(default="", compare=False)
    """For something dormant: what is so until the change is made, if not that the creature is not under it."""


class Leeway(NamedTuple):
    """What can be done about one input."""

    key: str
    changes: Sequence[Change] = ()
    law: str = ""
    """Why it cannot be otherwise, except by those changes."""
    is_certain: bool = True
    """If false, `law` only says why no change is offered: it may well be otherwise at the table."""
    number: tuple[str, int] | None = None
    """For an option that stands for one number of a quantity: that quantity's key, and the number."""


class Levers(Protocol):
    """A creature, prepared so that a search can change its inputs."""

    preparation: Preparation

    def option(self, option: str, view: View, is_present: bool) -> Leeway: ...

    def quantity(self, prefix: str, view: View, current: int | None, wanted: Sequence[int]) -> Leeway: ...

    def state(self, given: Changeable) -> Leeway: ...

    def figure(self, cell: Cell) -> Leeway | None:
        """For a number that formulas read directly, such as the level."""
        ...

    def dormant(self, slug: str) -> list[tuple[str, Change]]:
        """What goes by this name that the creature could switch on and has not, each with the change that does."""
        ...

    def answers(self, source: Source, statistic: str) -> list[Change]:
        """The answers to the first choice that a rule waits for, the likeliest first."""
        ...

    def later_levels(self, laws: Sequence[str]) -> list[Change]:
        """The levels that bring new rules, lowest first, if such a rule could overturn one of these laws."""
        ...

    def removals(self, source: Source) -> list[Change]:
        """The ways to be without whatever carries a rule."""
        ...


@runtime_checkable
class Changing(Protocol):
    def levers(self, situation: Situation, settled: Settled) -> Levers: ...


def with_flags(situation: Situation, flags: Sequence[str]) -> Situation:
    """The situation of a command that has these flags added, each with its one word."""
    for flag, word in zip(flags[::2], flags[1::2], strict=True):
        name = _FIELDS.get(flag, flag.removeprefix("--").replace("-", "_"))
        before = getattr(situation, name)
        after: Any
        if isinstance(before, Mapping):
            key, _, value = word.partition("=")
            after = {**before, key: value}
        else:
            after = (*before, word) if isinstance(before, Sequence) else int(word)
        situation = replace(situation, **{name: after})
    return situation
