"""What aquatic combat needs to know about a weapon."""

from collections.abc import Callable, Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.findings import Finding, findings
from ruleslawyer.games.pf2e.statistics.attacks import has_option
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.scene import Compound

_OPTIONS = ("damage:type:bludgeoning", "damage:type:slashing", "damage:type:piercing", "category:unarmed")


def _weapon_nature(cast: Cast, question: Compound, table: Table) -> Reply:
    """Which of the physical damage types an attack deals, and whether it is unarmed."""
    _, who, attack = question

    def of_attack(creature: Creature) -> Iterator[Finding]:
        statistic = (creature.preparation.statistics | creature.preparation.off_sheet)[attack]()
        weapon = creature.rolls[statistic].item
        assert weapon
        for option in _OPTIONS:
            yield Finding(("is", option.rpartition(":")[2]), has_option(creature, weapon, option))

    return Reply(findings(cast, who, table.state, ("weapon_nature", attack), of_attack))


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"weapon_nature": _weapon_nature}
