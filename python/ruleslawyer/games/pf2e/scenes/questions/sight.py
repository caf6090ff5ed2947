"""What flanking and cover need to know of a creature's attacks."""

from collections.abc import Callable, Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.equipment import is_equipped
from ruleslawyer.games.pf2e.item_edits import has, options_after
from ruleslawyer.games.pf2e.scenes.asking import statistic_named
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.findings import Finding, findings
from ruleslawyer.games.pf2e.statistics.weapons import strikes
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.condition import all_of, negation
from ruleslawyer.model.options import Has
from ruleslawyer.model.scene import Compound


def _reaches(creature: Creature) -> Iterator[Finding]:
    for strike in strikes(creature):
        weapon = strike.weapon
        if strike.is_ranged or not is_equipped(weapon):
            continue
        feet = [each for each in options_after(weapon, "trait:reach-") if each.isdecimal()]
        stated = [(("fixed", int(each)), has(weapon, f"trait:reach-{each}")) for each in feet]
        natural = all_of(*[negation(condition) for _, condition in stated])
        longer = ("beyond", table("weapons")["reach_adds"]), all_of(natural, has(weapon, "trait:reach"))
        for fact, when in (*stated, (("beyond", 0), natural), longer):
            yield Finding(fact, all_of(strike.exists, when))


def _melee_reaches(cast: Cast, question: Compound, table: Table) -> Reply:
    """For each melee attack that it has ready, fixed(Feet), or beyond(Feet) if that adds to its own reach."""
    return Reply(findings(cast, question[1], table.state, "melee_reaches", _reaches))


def _attack_range(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question

    def of_attack(creature: Creature) -> Iterator[Finding]:
        statistic = statistic_named(creature, name)
        if statistic in creature.rolls:
            is_melee = Has("item:melee", creature.rolls[statistic].view())
            yield Finding(("melee",), is_melee)
            yield Finding(("ranged",), negation(is_melee))

    return Reply(findings(cast, who, table.state, ("attack_range", name), of_attack))


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "melee_reaches": _melee_reaches,
    "attack_range": _attack_range,
}
