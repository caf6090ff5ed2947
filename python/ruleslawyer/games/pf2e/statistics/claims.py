"""What one rule claims for a feature, and the gates that its line must pass."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.injection import InjectionError
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.model.condition import ALWAYS, Condition, Defined, Worded, all_of, negation
from ruleslawyer.model.expression import Constant, Expression, Given
from ruleslawyer.model.operators import ADD
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line, passes
from ruleslawyer.model.values import Failure, from_json

REPLACED = "replaced"
"""The verdict of a line that would apply, had a later one not taken its place."""


class Claim(NamedTuple):
    source: Source
    slug: str
    label: str
    gates: tuple[Gate, ...] = ()

    @property
    def holds(self) -> Condition:
        return passes(self.gates)

    def provided(self, verdict: str, condition: Condition) -> "Claim":
        return self if condition is ALWAYS else self._replace(gates=(*self.gates, Gate(verdict, condition)))

    def needing(self, *values: Expression) -> "Claim":
        """Its rule is broken unless each of these has a value."""
        return self._replace(gates=(*self.gates, *[Gate("broken-rule", Defined(value)) for value in values]))

    def line(self, **parts: Any) -> Line:
        return Line(self.slug, self.label, self.source, gates=list(self.gates), **parts)


def claim_of(rule: Rule[Any], test: Condition | None = None) -> Claim:
    """A rule's claim as things stand. `test` takes the place of its predicate."""
    claim = Claim(rule.source, rule.slug, rule.label).provided("item-inactive", rule.active())
    return claim.provided("predicate-failed", rule.test(rule.fields.predicate) if test is None else test)


def unless_replaced(claim: Claim, later: Iterable[Claim], verb: str = "takes its place") -> Claim:
    rivals = [
        Worded(
            negation(rival.holds),
            f"{rival.source.title} comes later, and does not apply",
            f"{rival.source.title} {verb}",
        )
        for rival in later
    ]
    return claim.provided(REPLACED, all_of(*rivals))


def last_wins(claims: Sequence[Claim]) -> list[Claim]:
    return [unless_replaced(claim, claims[place:]) for place, claim in enumerate(claims, 1)]


def resolved(rule: Rule[Any], raw: Any) -> Expression:
    """A field that Foundry fills in only once the predicate has passed, so that a gap in it breaks nothing before."""
    try:
        return rule.value(rule.inject(raw))
    except InjectionError as error:
        return Given(Failure("unknown"), str(error))


def resolved_number(rule: Rule[Any], raw: Any) -> Expression:
    value = resolved(rule, raw)
    return (
        value if isinstance(value, Constant) and type(value.value) is int and abs(value.value) < 1000 else ADD(value, 0)
    )


def constants(**values: object) -> dict[str, Expression]:
    """Plain data as the details of a line."""
    return {name: Constant(from_json(value)) for name, value in values.items()}
