"""Armor Class and Hit Points."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.limits import DexterityCap
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.actors import Character, StatBlock
from ruleslawyer.games.pf2e.statistics.martial import best_rank, named
from ruleslawyer.games.pf2e.statistics.modifier import (
    RULES,
    Modifier,
    attribute_modifier,
    listed_modifier,
    offered_modifiers,
    proficiency_modifier,
)
from ruleslawyer.games.pf2e.statistics.riders import finish
from ruleslawyer.games.pf2e.statistics.roll import Roll, domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING, lines_of
from ruleslawyer.games.pf2e.steps.gear import SHIELD
from ruleslawyer.games.pf2e.tables import rank_name, table
from ruleslawyer.model.condition import Truthy, Worded, all_of, negation
from ruleslawyer.model.expression import ZERO, Choose, Constant, Named, Shown
from ruleslawyer.model.operators import ADD, FLOOR, LEAST, LESS, MAXIMUM, MULTIPLY, NUMBER_OR, OTHERWISE
from ruleslawyer.model.statistic import Line, Statistic, Total
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import from_json, signed


def armor_class(creature: Creature) -> Statistic:
    roll = Roll(creature, [*domains_for("statistics", "ac"), *domains_for("uses", "ac")])
    statistic = Statistic(
        "ac", "Armor Class", "Defenses", STACKING, [], "number", 10, selectors=frozenset(roll.domains)
    )
    armor = creature.roles.get("wornArmor") if creature.is_character else None
    if creature.is_character:
        rank = best_rank(
            creature, "defense", [named(creature, armor, "category") if armor else "unarmored"], armor
        ).read()
        own = [_capped_dexterity(creature, armor), proficiency_modifier(creature, rank)]
        statistic.details["rank"] = (Shown(rank, rank_name),)
    elif creature.type == "familiar":
        own = []
    else:
        listed = creature.record.aspect(StatBlock).armor_class or 0
        own = [listed_modifier(listed - 10, "AC", str(listed))]
        own[0].label = f"Listed AC {listed}, less 10"
    gear = [*([_armor_bonus(armor)] if armor else []), *_shield_bonus(creature)]
    statistic.lines = lines_of(roll, [*own, *offered_modifiers(roll), *gear], pretested=True)
    return finish(roll, statistic)


def _capped_dexterity(creature: Creature, armor: Item | None) -> Modifier:
    modifier = attribute_modifier(creature, "dex")
    whole = modifier.amount
    # Not the bare read, so that only a cap is ever named as the source.
    capped = Cell("Dexterity, within its caps,", OTHERWISE(whole, ZERO), signed)
    if armor:
        capped.write(armor.read("system.dexCap"), LEAST, source=armor.source)
    for rule, applies, cap in creature.offers.of(DexterityCap):
        rule.write(capped, NUMBER_OR(cap, ZERO), LEAST, applies)
    modifier.amount, modifier.credit = capped.read(), capped.read()
    is_capped = Truthy(LESS(modifier.amount, whole))
    modifier.label = (Shown(Choose(is_capped, Constant("Dexterity, capped"), Constant("Dexterity"))),)
    return modifier


def _armor_bonus(armor: Item) -> Modifier:
    bonus = armor.read("system.acBonus")
    potency = armor.read("system.runes.potency")
    amount = Named("the armor’s bonus", ADD(bonus, Choose(equipment.invested(armor), potency, ZERO)), signed)
    slug = (armor.physical.base if armor.physical else "") or armor.slug
    return Modifier(
        slug, armor.name, armor.source, amount if equipment.can_be_invested(armor) else ADD(bonus, potency), "item"
    )


def _shield_bonus(creature: Creature) -> Iterator[Modifier]:
    data, shield = creature.data, creature.roles.get("heldShield")
    raised = data.read(f"{SHIELD}.raised")
    if shield or raised.version:
        advice = "the shield is not raised; try `--with raise-a-shield`" if shield else "nothing is raised"
        is_raised = Worded(Truthy(raised), "the shield is raised", advice)
        is_whole = [negation(Truthy(data.read(f"{SHIELD}.{state}"))) for state in ("broken", "destroyed")]
        bonus = data.read(f"{SHIELD}.ac")
        modifier = Modifier("raised-shield", "Raised shield", shield.source if shield else RULES, bonus, "circumstance")
        has_one = Worded(Truthy(bonus), "", f"{creature.name} holds no shield (`--equip` or `--with` gives one)")
        modifier.predicate, modifier.credit = all_of(has_one, is_raised, *is_whole), bonus
        if shield and bonus.version > 1:
            words = f"Foundry lets a conjured shield replace {shield.name}. By the book, both can be raised."
            creature.note(words, all_of(is_raised, Truthy(LESS(bonus, shield.read("system.acBonus")))))
        yield modifier


def hit_points(creature: Creature) -> Statistic:
    statistic = _unbumped_hit_points(creature)
    if creature.is_character and creature.record.aspect(Character).level_bump:
        bump = table("creature")["level_bump_hit_points"]
        part = FLOOR(MULTIPLY(Total(_unbumped_hit_points(creature)), from_json(bump["part"])))
        statistic.lines.append(Line("level-bump", "Level bump", RULES, Named("the bump", MAXIMUM(part, bump["least"]))))
    return statistic


def _unbumped_hit_points(creature: Creature) -> Statistic:
    roll, per_level = (Roll(creature, domains_for("statistics", kind)) for kind in ("hp", "hp-per-level"))
    scaled = list(offered_modifiers(per_level))
    if creature.is_character:
        ancestry, from_class = (creature.data.read(f"system.attributes.{name}hp") for name in ("ancestry", "class"))
        own = [Modifier("ancestry-hp", "Ancestry", RULES, ancestry, credit=ancestry)]
        scaled[:0] = [
            Modifier("class-hp", "Class", RULES, from_class, credit=from_class),
            attribute_modifier(creature, "con"),
        ]
    elif creature.type == "familiar":
        own = []
    else:
        listed = creature.record.aspect(StatBlock).most_hit_points
        own = [listed_modifier(listed, "HP", str(listed))]
    for modifier in scaled:
        modifier.amount = Named("the amount over all levels", MULTIPLY(modifier.amount, creature.level))
    own_count = 2 * creature.is_character
    modifiers = [*own, *scaled[:own_count], *offered_modifiers(roll), *scaled[own_count:]]
    lines = lines_of(roll, modifiers, pretested=True, adjustable=False)
    return Statistic(
        "hp", "Hit Points", "Defenses", STACKING, lines, "number", selectors=frozenset({"hp", "hp-per-level"})
    )
