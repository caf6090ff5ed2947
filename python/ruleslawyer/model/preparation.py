"""What a game hands over: a creature, prepared for one situation."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Expression, Wording
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Write, stated_value
from ruleslawyer.model.values import Value

if TYPE_CHECKING:
    from ruleslawyer.model.odds import Gamble, Wager


class Step(NamedTuple):
    """One thing that happens while a creature is prepared, and when."""

    phase: str
    priority: float
    position: tuple[int, ...]
    """Breaks ties between equal priorities."""
    source: Source
    run: Callable[[], None]


class Fault(NamedTuple):
    """A rule that could not be evaluated. It is reported if `matters` holds."""

    source: Source
    reason: str
    matters: Condition = ALWAYS
    selectors: frozenset[str] | None = None
    """The statistics that it could have changed, by selector. None means any."""
    detail: Wording = ""
    """The rest of the reason, where only the solver can tell it."""


class Assumption(NamedTuple):
    """A value that the translation needed before the solver could give it."""

    key: Hashable
    expression: Expression
    assumed: Value
    once: bool = False
    """An event, such as a grant: after it has happened it stays so, and only one happens in a pass."""
    source: Source | None = None


Settled: TypeAlias = Mapping[Hashable, Value]


class _Scoped(NamedTuple):
    scope: Hashable
    key: Hashable


class Assumptions:
    """Supplies the values that names and item lists depend on, and notes each for the solver to check."""

    def __init__(self, settled: Settled) -> None:
        self.settled = settled
        self.made: list[Assumption] = []
        self._keyed: Callable[[Hashable], Hashable] = lambda key: key

    def within(self, scope: Hashable) -> "Assumptions":
        """For another creature in the same question, whose keys must not meet these."""
        scoped = {key.key: value for key, value in self.settled.items() if isinstance(key, _Scoped) and key[0] == scope}
        inner = Assumptions(scoped)
        inner.made, inner._keyed = self.made, lambda key: self._keyed(_Scoped(scope, key))
        return inner

    def value(self, key: Hashable, expression: Expression, source: Source | None = None) -> Value:
        guess, certain = stated_value(expression)
        return guess if certain else self.suppose(key, expression, guess, source)

    def suppose(self, key: Hashable, expression: Expression, guess: Value, source: Source | None = None) -> Value:
        assumed = self.settled.get(key, guess)
        self.made.append(Assumption(self._keyed(key), expression, assumed, source=source))
        return assumed

    def watch(self, key: Hashable, expression: Expression, source: Source) -> None:
        """Have the creature prepared again, with `key` settled, as soon as the expression is not false."""
        self.made.append(Assumption(self._keyed(key), expression, False, once=True, source=source))


@dataclass(slots=True, eq=False)
class Preparation:
    name: str
    summary: str
    """What the creature is, in a few words."""
    statistics: dict[str, Callable[[], Statistic]] = field(default_factory=dict)
    """Builders by name, in the order of the sheet. A question builds only what it needs."""
    off_sheet: dict[str, Callable[[], Statistic]] = field(default_factory=dict)
    """Statistics that can be asked about, but would clutter a sheet."""
    steps: list[Step] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    """The writes of rules. A sheet evaluates them all, so that it finds every broken one."""
    faults: list[Fault] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    notes: list[tuple[Wording, Condition]] = field(default_factory=list)
    """What a reader should know about the answer, if the condition holds."""
    objections: list[str] = field(default_factory=list)
    """What is wrong with the question. A later pass may clear it, so it counts only once all is settled."""
    gamble: "Callable[[Wager], Gamble | None] | None" = None
    """Sets up a roll for `odds`, or objects. A game without odds has none."""
    release: Callable[[], None] = lambda: None
    """Takes it apart once its answer is in words, so that its memory is free without a search for cycles."""


class Subject(Protocol):
    """A creature as its file has it."""

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        """Translate the creature, taking the values in `settled` where names or its items depend on them."""
        ...
