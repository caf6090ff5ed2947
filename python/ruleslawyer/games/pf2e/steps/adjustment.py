"""Whether an NPC is elite or weak, and what that does before any rule runs."""

from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e import values
from ruleslawyer.games.pf2e.creature import Creature, game_step
from ruleslawyer.games.pf2e.paths import actor_path
from ruleslawyer.games.pf2e.schemas.actors import StatBlock
from ruleslawyer.games.pf2e.tables import core_rules, table
from ruleslawyer.model.expression import ZERO, Expression, Given, Named
from ruleslawyer.model.operators import ADD, MAXIMUM, SUBTRACT

_TAG = "adjustment:"


def adjustment_of(creature: Creature) -> str:
    """`elite`, `weak` or nothing. The last tagged effect replaces what the file says."""
    tagged = [(item, tag) for item in creature.of_type("effect") for tag in item.common.tags if tag.startswith(_TAG)]
    if tagged and creature.type != "npc":
        cause = f"{tagged[-1][0].name} adjusts an NPC, and {creature.name} is a {creature.type}"
        raise RulesLawyerError(cause, place="--with")
    name = tagged[-1][1].removeprefix(_TAG) if tagged else _stored(creature)
    return name if name in table("creature")["adjusted_levels"] else ""


def _stored(creature: Creature) -> str:
    return creature.record.aspect(StatBlock).adjustment if creature.type == "npc" else ""


def adjustment_rules(name: str) -> list[dict[str, Any]]:
    return core_rules("adjustments")[name] if name else []


def adjust_level(creature: Creature) -> None:
    listed, name = creature.stated_level, adjustment_of(creature)
    creature.data.start(
        "system.details.level.base", "the listed level", Given(listed, f"it is listed as level {listed}")
    )
    if name:
        changes = table("creature")["adjusted_levels"][name]
        creature.stated_level = level = listed + changes.get(listed, changes["usual"])
        adjusted = Given(level, f"{name} makes level {listed} into level {level}")
        creature.data.cell("level").write(adjusted, source=game_step("base"))
    creature.data.start("system.attributes.adjustment", "the adjustment", Given(name or None, ""))


def adjusted_hit_points(creature: Creature, left: Expression) -> Expression:
    """Changing the adjustment moves the current Hit Points as far as it moves the maximum."""
    before, after = _stored(creature), adjustment_of(creature)
    if before == after:
        return left
    change = SUBTRACT(_hit_point_change(creature, after), _hit_point_change(creature, before))
    return MAXIMUM(ADD(left, Named("the adjustment’s change to Hit Points", change)), ZERO)


def _hit_point_change(creature: Creature, name: str) -> Expression:
    raw = next((rule["value"] for rule in adjustment_rules(name) if rule["selector"] == "hp"), 0)
    return values.resolve(raw, lambda path: actor_path(creature, path.removeprefix("actor.")))
