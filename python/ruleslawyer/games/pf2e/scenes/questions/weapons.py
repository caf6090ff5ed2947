"""Questions about what a creature strikes and blocks with."""

from collections.abc import Callable, Iterator
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.equipment import is_equipped
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import is_ranged
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.scenes.asking import circumstances_of
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.findings import Finding, findings
from ruleslawyer.games.pf2e.scenes.harm.sources import notes_of
from ruleslawyer.games.pf2e.statistics.attacks import has_option
from ruleslawyer.games.pf2e.statistics.martial import named
from ruleslawyer.games.pf2e.steps.gear import SHIELD
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Truthy, negation
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.operators import ADD, MAXIMUM, MINIMUM, NUMBER_OR, OTHERWISE
from ruleslawyer.model.scene import Compound
from ruleslawyer.resources import table as kb_table


def _of_weapon(creature: Creature, name: str) -> Iterator[Finding]:
    builders = creature.preparation.statistics | creature.preparation.off_sheet
    if f"attack:{name}" not in builders:
        known = [each.removeprefix("attack:") for each in builders if each.startswith("attack:")]
        hint = did_you_mean(name, known) or (f" It has {', '.join(known)}." if known else "")
        creature.preparation.objections.append(f"{creature.name} has no weapon or attack called “{name}”.{hint}")
        return
    statistic = builders[f"attack:{name}"]()
    weapon = creature.rolls[statistic].item
    assert weapon
    yield Finding(("unavailable",), negation(statistic.exists))
    yield from [Finding(("notes",))] * any(line.type == "note" for line in statistic.lines)
    yield from [Finding(("class_dc",))] * ("class-dc" in builders)
    group = named(creature, weapon, "group")
    yield from map(Finding, [("attack", statistic.name), ("group", group)])
    yield from [Finding(("damage", f"damage:{name}"))] * (f"damage:{name}" in builders)
    yield from map(Finding, [("named", weapon.name), ("slug", weapon.slug)])
    if weapon.type == "melee":
        increment, longest = weapon.listed_range()
        yield Finding(("ranged", increment or 0, longest or 0) if is_ranged(weapon) else ("melee",))
        effects = dig(weapon.record.document, "system.attackEffects.value")
        yield from (Finding(("effect", str(each))) for each in (effects if isinstance(effects, list) else ()))
    else:
        ranges = weapon.read("system.range"), weapon.read("system.maxRange")
        yield Finding(("ranged", *ranges) if is_ranged(weapon) else ("melee",))
        is_gear = weapon in creature.items and named(creature, weapon, "category") != "unarmed"
        yield from [Finding(("undrawn",))] * (is_gear and not is_equipped(weapon))
    for option in [each for each in weapon.scope.flags if each.startswith("trait:")]:
        trait, has_it = option.removeprefix("trait:"), has_option(creature, weapon, option)
        yield Finding(("trait", trait), has_it)
        if trait.startswith("reach-") and (feet := trait.removeprefix("reach-")).isdecimal():
            yield Finding(("reach", int(feet)), has_it)


def _weapon(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question
    return Reply(findings(cast, who, table.state, ("weapon", name), lambda creature: _of_weapon(creature, name)))


def _attack_notes(cast: Cast, question: Compound, table: Table) -> Reply:
    _, outcome, who, target, name, degree = question
    solved = cast.statistic(who, name, table.state, other=target, circumstances=circumstances_of(outcome, table))
    assert solved.roll
    return Reply(list(notes_of(solved.evaluated.statistic, solved.roll, solved.evaluated.solution, degree)))


def _reinforced(item: Item, field: str, plain: Expression) -> Expression:
    number = NUMBER_OR(OTHERWISE(plain, 0), 0)
    grade = dig(item.record.document, "system.runes.reinforcing")
    rune: Any = kb_table("pf2e/scenes/harm")["reinforcing"].get(grade) if isinstance(grade, int) else None
    return MAXIMUM(number, MINIMUM(ADD(number, rune[field][0]), rune[field][1])) if rune else number


def _of_item(creature: Creature, item: Item) -> Iterator[Finding]:
    left, stored_most = (dig(item.record.document, f"system.hp.{field}") for field in ("value", "max"))
    most = _reinforced(item, "hp", item.read("system.hp.max"))
    # An undamaged item is whole at whatever maximum its rune and rules give it.
    yield Finding(("item", item.slug, item.name, left if isinstance(left, int) and left != stored_most else most, most))
    yield from [Finding(("held_shield",))] * (item is creature.roles.get("heldShield"))


def _of_shield(creature: Creature) -> Iterator[Finding]:
    hardness: Expression = creature.data.read(f"{SHIELD}.hardness")
    yield Finding(("raised",), Truthy(creature.data.read(f"{SHIELD}.raised")))
    if held := creature.roles.get("heldShield"):
        yield from _of_item(creature, held)
        hardness = _reinforced(held, "hardness", hardness)
    yield Finding(("hardness", hardness))


def _shield(cast: Cast, question: Compound, table: Table) -> Reply:
    return Reply(findings(cast, question[1], table.state, "shield", _of_shield))


def _belonging(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question

    def of_belonging(creature: Creature) -> Iterator[Finding]:
        owned = [item for item in creature.items if item.physical]
        item = next((each for each in owned if name in (each.slug, sluggify(each.name))), None)
        if item is None:
            hint = did_you_mean(name, [each.slug for each in owned])
            raise RulesLawyerError(f"{creature.name} has no item called “{name}”.{hint}")
        yield from _of_item(creature, item)
        yield Finding(("hardness", _reinforced(item, "hardness", item.read("system.hardness"))))

    return Reply(findings(cast, who, table.state, ("belonging", name), of_belonging))


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "weapon": _weapon,
    "attack_notes": _attack_notes,
    "shield": _shield,
    "belonging": _belonging,
}
