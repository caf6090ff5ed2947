"""The damage of a Strike."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.assembly import assemble
from ruleslawyer.games.pf2e.damage.notation import Instance, parts_of
from ruleslawyer.games.pf2e.damage.parts import PERSISTENT, DamageRoll, Part
from ruleslawyer.games.pf2e.damage.specialization import specialize
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import die_faces
from ruleslawyer.games.pf2e.paths import item_path
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Melee
from ruleslawyer.games.pf2e.statistics.attacks import (
    add_attribute_domains,
    domain_parts,
    has_option,
    note_if_undrawn,
    rank_is,
    set_up_strike,
    strike_rank,
)
from ruleslawyer.games.pf2e.statistics.modifier import STAT_BLOCK, Modifier, attribute_modifier, unless_zero
from ruleslawyer.games.pf2e.statistics.roll import domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.statistics.weapons import Strike
from ruleslawyer.games.pf2e.tables import RANKS, table
from ruleslawyer.model.condition import Truthy, all_of, any_of, negation
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, Named
from ruleslawyer.model.operators import ADD, DIVIDE, EQUAL, FLOOR, MINIMUM, NUMBER_OR, OTHERWISE
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Statistic
from ruleslawyer.model.store import stated_value
from ruleslawyer.model.values import signed

_DICE, _STRIKING = "system.damage.dice", "system.runes.striking"


def strike_damage(creature: Creature, strike: Strike) -> Statistic:
    weapon, parts, rank = strike.weapon, domain_parts(creature, strike), strike_rank(creature, strike)
    parts |= {"own_base": parts["base"], "base": table("weapons")["equivalent_bases"].get(parts["base"], parts["base"])}
    roll = DamageRoll(creature, domains_for("statistics", "strike-damage", **parts), item=weapon)
    set_up_strike(roll, strike, rank)
    for number, name in enumerate(RANKS):
        roll.add_domains(domains_for("strike", "damage-rank", rank=name), rank_is(rank, number))
    roll.bases = list(_listed(creature, weapon) if weapon.type == "melee" else _weapon_damage(weapon))
    _let_rules_read_the_weapon(roll, weapon)
    strength = _strength(creature, strike)
    add_attribute_domains(roll, [strength], "damage-attribute")
    roll.retest_options()
    statistic = Statistic(f"damage:{strike.name}", weapon.name, "Strikes", STACKING, [], exists=strike.exists)
    note_if_undrawn(statistic, weapon)
    own = [strength] * creature.is_character
    if (splash := _number(weapon, "system.splashDamage.value")) is not ZERO:  # A modifier, so rules can adjust it.
        own.append(unless_zero(Modifier("splash", weapon.name, weapon.source, splash, damage_category="splash")))
    return assemble(roll, statistic, own, specialize(roll, parts["group"]))


def _number(weapon: Item, path: str) -> Expression:
    value, is_certain = stated_value(weapon.read(path))
    return ZERO if is_certain and not (value and isinstance(value, int)) else OTHERWISE(weapon.read(path), ZERO)


def _weapon_damage(weapon: Item) -> Iterator[Part]:
    kind, faces, dice = weapon.read("system.damage.damageType"), die_faces(weapon).read(), weapon.read(_DICE)
    base = Part("base", weapon.name, weapon.source, kind, dice, faces, gates=[Gate(IRRELEVANT, Truthy(faces))])
    if (striking := _number(weapon, _STRIKING)) is not ZERO:
        # A rune adds dice only to a weapon that has just one.
        base.number.write(ADD(dice, striking), guard=Truthy(EQUAL(dice, 1)))
    yield base
    flats = {
        "base": Choose(Truthy(faces), ZERO, dice) if not stated_value(faces)[0] else ZERO,
        "modifier": _number(weapon, "system.damage.modifier"),
        "bonus": _number(weapon, "system.bonusDamage.value"),
    }
    for slug, amount in flats.items():
        if amount is not ZERO:
            gates = [Gate(IRRELEVANT, Truthy(amount))]
            yield Part(slug, weapon.name, weapon.source, kind, flat=amount, gates=gates)
    lasting = dig(weapon.record.document, "system.damage.persistent")
    if isinstance(lasting, dict) and lasting.get("number"):
        number, sides = (NUMBER_OR(weapon.read(f"system.damage.persistent.{f}"), ZERO) for f in ("number", "faces"))
        part = Part("persistent", weapon.name, weapon.source, Constant(str(lasting.get("type"))), number, sides)
        part.category, part.flat = PERSISTENT, None if lasting.get("faces") else number
        yield part


def _listed(creature: Creature, attack: Item) -> Iterator[Part]:
    for entry in attack.record.aspect(Melee).damage_rolls.values():
        kind, category = str(entry.get("damageType") or "untyped"), str(entry.get("category") or "")
        instance = Instance(str(entry.get("damage") or 0), kind, category)
        yield from parts_of(instance, attack.name, Source(STAT_BLOCK), lambda path: item_path(creature, attack, path))


def _let_rules_read_the_weapon(roll: DamageRoll, weapon: Item) -> None:
    """To a rule, the weapon's dice include those of its rune."""
    base = roll.bases[0]
    known: dict[str, Expression] = {_DICE: Named("the number of weapon dice", base.number.read())}
    known["flags.pf2e.attackItemBonus"] = _number(weapon, "system.runes.potency")
    if weapon.type == "melee":
        known |= {_STRIKING: ZERO, "system.runes.potency": ZERO}
    roll.roots = {**roll.roots, "weapon": lambda path: known.get(path) or item_path(roll.creature, weapon, path)}


def _strength(creature: Creature, strike: Strike) -> Modifier:
    modifier, weapon = attribute_modifier(creature, "str"), strike.weapon
    if strike.is_ranged:
        thrown = all_of(has_option(creature, weapon, "thrown"), negation(has_option(creature, weapon, "trait:splash")))
        propulsive = has_option(creature, weapon, "trait:propulsive")
        halved = Named(
            "half of it, or all of a penalty,", MINIMUM(modifier.amount, FLOOR(DIVIDE(modifier.amount, 2))), signed
        )
        if "trait:propulsive" in weapon.scope.flags:
            modifier.amount = Choose(thrown, modifier.amount, halved)
        modifier.reach = any_of(thrown, propulsive)
    return modifier
