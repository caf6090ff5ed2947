"""Asks the solver which of two modifiers of one slug Foundry drops."""

from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, Ground
from ruleslawyer.solver.derivation import Row, derive


class Encounter(NamedTuple):
    """Two namesakes in one roll. The first comes first on the creature, and its predicate holds unless it `fails`."""

    first: Flat
    second: Flat
    ground: Ground
    fails: Flat | None = None


def evicted(encounters: Sequence[Encounter]) -> list[Flat | None]:
    """None where the value of a formula decides."""
    facts: list[Row] = []
    for case, (first, second, ground, fails) in enumerate(encounters):
        facts.append(("namesakes", case, *((0, 1) if ground.first.place <= ground.second.place else (1, 0))))
        for side, (flat, reach) in enumerate([(first, ground.first), (second, ground.second)]):
            facts.append(("sized", case, side, flat.bid.least, flat.bid.most))
            if flat is fails and reach.is_pretested:
                facts.append(("seen_to_fail", case, side))
    losers = dict(derive("audit/namesakes", facts)["evicted"]) if facts else {}
    return [(each.first, each.second)[losers[case]] if case in losers else None for case, each in enumerate(encounters)]
