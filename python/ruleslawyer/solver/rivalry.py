"""Asks a game's table of bonus types which modifiers cannot both count."""

from collections.abc import Iterable
from typing import NamedTuple

from ruleslawyer.model.bonus import Bid
from ruleslawyer.resources import ENCODINGS, KB
from ruleslawyer.solver.run import ground
from ruleslawyer.solver.search import Facts


class Rivalry(NamedTuple):
    """What can happen, over the values that the two can take."""

    first_can_win: bool
    second_can_win: bool
    can_tie: bool


def rivalries(stacking: str, pairs: Iterable[tuple[Bid, Bid]]) -> dict[tuple[Bid, Bid], Rivalry]:
    """The pairs that do not stack."""
    facts, numbers = Facts(), dict[Bid, int]()
    for pair in dict.fromkeys(pairs):
        facts.add("meeting", *[numbers.setdefault(bid, len(numbers)) for bid in pair])
    for bid, number in numbers.items():
        facts.add("bid", number, bid.type, (bid.sign,), bid.least, bid.most)
        if bid.cause:
            facts.add("bid_cause", number, bid.cause)
    control = ground([ENCODINGS / "audit/rivalry.lp", KB / f"{stacking}.lp"], "\n".join(facts.lines))

    def rows(name: str, arity: int) -> set[tuple[int, ...]]:
        atoms = control.symbolic_atoms.by_signature(name, arity)  # Nothing is chosen, so grounding leaves only facts.
        return {tuple(each.number for each in atom.symbol.arguments) for atom in atoms}

    bids, wins, ties = list(numbers), rows("can_win", 3), rows("can_tie", 2)
    return {
        (bids[pair[0]], bids[pair[1]]): Rivalry((*pair, 1) in wins, (*pair, 2) in wins, pair in ties)
        for pair in rows("rivals", 2)
    }
