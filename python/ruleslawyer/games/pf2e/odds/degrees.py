"""The degree of success of checks whose die is known. `encodings/pf2e/degrees.lp` decides."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ruleslawyer.games.pf2e.statistics.riders import change_in_words, riding
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Condition, all_of
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.operators import ADD, SUBTRACT
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.store import Cell
from ruleslawyer.solver.derivation import Row, derive


class Change(NamedTuple):
    """One entry of an adjustment to the degree of success."""

    label: str
    outcome: str
    """A degree of success, or `all`."""
    change: str

    def __str__(self) -> str:
        return f"{self.label}: {change_in_words(self.outcome, self.change)}"


class RolledCheck(NamedTuple):
    natural: int
    modifier: int
    dc: int
    changes: Sequence[Change] = ()
    """Those whose predicates pass, in Foundry's order."""


class Degree(NamedTuple):
    name: str
    unchanged: str
    """What it was before any change."""
    changed_by: Change | None


def degrees_of(checks: Sequence[RolledCheck]) -> list[Degree]:
    facts: list[Row] = []
    for number, (natural, modifier, dc, changes) in enumerate(checks):
        facts.append(("check_rolled", number, natural, natural + modifier, dc))
        facts += [("degree_change", number, place, each.outcome, each.change) for place, each in enumerate(changes)]
    rows = derive("pf2e/degrees", facts)
    final, unchanged, places = (dict(rows[name]) for name in ("degree_of", "unchanged_degree", "degree_changed_by"))
    return [
        Degree(final[number], unchanged[number], check.changes[places[number]] if number in places else None)
        for number, check in enumerate(checks)
    ]


def offered_changes(
    roll: Roll, naturals: Sequence[int], modifier: Expression, dc: Expression
) -> Iterator[tuple[int, Change, Condition]]:
    """For each number on the die, each change that a rule offers the roll, and the condition that it is made."""
    for rider in riding(roll, "AdjustDegreeOfSuccess"):
        rule, applies = rider.rule, rider.applies
        changes = [Change(rule.label, sluggify(outcome), change) for outcome, change in rule.fields.adjustment.items()]
        for natural in naturals:
            passes = applies
            if rider.after_the_die:
                passes = all_of(applies, roll.test(rider.after_the_die, None, _die_options(natural, modifier, dc)))
            yield from ((natural, change, passes) for change in changes)


def _die_options(natural: int, modifier: Expression, dc: Expression) -> Layer:
    scope, total = Scope(), ADD(modifier, natural)
    for prefix, value in (
        ("check:total", total),
        ("check:total:delta", SUBTRACT(total, dc)),
        ("check:total:natural", Constant(natural)),
        ("check:roll:total:natural", Constant(natural)),
    ):
        scope.measure(prefix, Cell(f"`{prefix}`", value))
    return Layer(scope)
