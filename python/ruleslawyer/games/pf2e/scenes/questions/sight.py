"""What flanking and cover need to know of a creature's attacks."""

from collections.abc import Callable

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.equipment import is_equipped
from ruleslawyer.games.pf2e.item_edits import has, options_after
from ruleslawyer.games.pf2e.scenes.cast import Cast, ask_statistic
from ruleslawyer.games.pf2e.statistics.weapons import strikes
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.condition import Condition, all_of, negation
from ruleslawyer.model.options import Has
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.solver.program import Program

_Offers = list[tuple[Term, Condition]]


def _reply(cast: Cast, who: str, table: Table, key: Compound, offers: Callable[[Creature, Program], _Offers]) -> Reply:
    def ask(creature: Creature, program: Program) -> _Offers:
        offered = offers(creature, program)
        for _, condition in offered:
            program.ask(condition)
        return offered

    outcome = cast.evaluate(who, table.state, key, ask, proofs=False)
    return Reply([term for term, condition in outcome.asked if outcome.solution.holds(condition)])


def _reaches(creature: Creature, _: Program) -> _Offers:
    offers: _Offers = []
    for strike in strikes(creature):
        weapon = strike.weapon
        if strike.is_ranged or not is_equipped(weapon):
            continue
        feet = [each for each in options_after(weapon, "trait:reach-") if each.isdecimal()]
        stated: _Offers = [(("fixed", int(each)), has(weapon, f"trait:reach-{each}")) for each in feet]
        natural = all_of(*[negation(condition) for _, condition in stated])
        longer = ("beyond", table("weapons")["reach_adds"]), all_of(natural, has(weapon, "trait:reach"))
        offers += [(term, all_of(strike.exists, when)) for term, when in (*stated, (("beyond", 0), natural), longer)]
    return offers


def _melee_reaches(cast: Cast, question: Compound, table: Table) -> Reply:
    """For each melee attack that it has ready, fixed(Feet), or beyond(Feet) if that adds to its own reach."""
    return _reply(cast, question[1], table, ("melee_reaches",), _reaches)


def _attack_range(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question

    def offers(creature: Creature, program: Program) -> _Offers:
        statistic = ask_statistic(creature, name, program)
        if statistic not in creature.rolls:
            return []
        is_melee = Has("item:melee", creature.rolls[statistic].view())
        return [(("melee",), is_melee), (("ranged",), negation(is_melee))]

    return _reply(cast, who, table, ("attack_range", name), offers)


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "melee_reaches": _melee_reaches,
    "attack_range": _attack_range,
}
