"""A character's attacks: weapons, natural weapons, unarmed, and the bare melee and ranged bonuses."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ruleslawyer.games.dice import Dice, parse_dice
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.activation import bind
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.holders import Rule
from ruleslawyer.games.swse.lines import STACKING, Roll
from ruleslawyer.games.swse.schemas.character import Weapon
from ruleslawyer.games.swse.schemas.rules import NaturalWeapon
from ruleslawyer.games.swse.tables import SIZES, TERMS, usual_name
from ruleslawyer.games.swse.variables import total
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, all_of, any_of
from ruleslawyer.model.expression import TRUE, Choose, Constant, Expression, truth_of
from ruleslawyer.model.operators import ADD, AT_LEAST, EQUAL
from ruleslawyer.model.options import Has, Scope
from ruleslawyer.model.source import RULEBOOK, Carrier, Source
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Portion, Statistic

_LADDER = [parse_dice(text) for text in map(str, TERMS["die_steps"])]
_PROFICIENCY = TERMS["proficiency_feats"]
Rolled = tuple[Expression, ...]
"""The number of dice, their faces and a flat amount."""


@dataclass
class Attack:
    name: str
    source: Source
    kinds: list[str]
    """What selectors can call it: `melee`, `unarmed`, its group."""
    options: list[str]
    damage: Rolled | None = None
    damage_type: str = ""
    bonus: int = 0
    critical: tuple[int, int] = (20, 2)
    exists: Condition = ALWAYS
    needs_one_of: list[str] = field(default_factory=list)
    """The feats that make a character proficient with it."""


def attacks(hero: Hero) -> Iterator[Attack]:
    yield from map(_carried, hero.build.weapons)
    yield from (_natural(hero, rule) for rule in hero.rules_of(NaturalWeapon))
    start = _by_size(hero, {size: Constant(SIZES[size]["unarmed_step"]) for size in SIZES}, Constant(0))
    fists = _on_ladder(ADD(start, total(hero, "unarmed-die-steps")))
    options = ["uses:str", "adds:str", "light", f"is:{TERMS['unarmed_group']}"]
    yield Attack("Unarmed", Source(RULEBOOK), ["melee", "unarmed"], options, fists, "bludgeoning")
    yield Attack("Melee", Source(RULEBOOK), ["melee", "melee-weapon"], ["uses:str"])
    yield Attack("Ranged", Source(RULEBOOK), ["ranged"], ["uses:dex"])


def _carried(weapon: Weapon) -> Attack:
    group, slug = usual_name(weapon.group), sluggify(weapon.name)
    is_ranged = weapon.ranged or weapon.thrown or group in TERMS["ranged_groups"]
    flags = {"adds:str": weapon.thrown or not is_ranged, "light": weapon.light, "thrown": weapon.thrown}
    flags["two-handed"] = weapon.two_handed and not is_ranged
    options = ["uses:dex" if is_ranged else "uses:str", f"is:{group}", f"is:{slug}", *[f for f in flags if flags[f]]]
    kinds = [*(["ranged"] if is_ranged else ["melee", "melee-weapon"]), group]
    source = Source(Carrier(weapon.name, f"{weapon.name} is one of its weapons"))
    attack = Attack(weapon.name, source, kinds, options, _fixed(parse_dice(weapon.damage)))
    attack.damage_type, attack.bonus = weapon.damage_type, weapon.bonus
    attack.needs_one_of = [f"{_PROFICIENCY['group']}-{group}", f"{_PROFICIENCY['weapon']}-{slug}"]
    return attack


def _natural(hero: Hero, rule: Rule[NaturalWeapon]) -> Attack:
    fields, traits = rule.fields, rule.fields.traits
    is_melee = fields.weapon_category == "melee"
    either = traits.finesse or (fields.attack_ability == "auto" and is_melee)
    uses = ["str", "dex"] if either else ["dex" if fields.attack_ability == "auto" else fields.attack_ability]
    flags = {"adds:str": is_melee, "light": traits.light, "two-handed": traits.two_handed and is_melee}
    flags[f"is:{sluggify(fields.name)}"] = traits.counts_as_weapon
    options = [*(f"uses:{ability}" for ability in uses), *(flag for flag in flags if flags[flag])]
    attack = Attack(fields.name, rule.source, [fields.weapon_category, "natural-weapon"], options)
    attack.damage, attack.damage_type = _scaled(hero, fields), fields.damage.damage_type
    attack.critical = (fields.critical.range, fields.critical.multiplier)
    attack.exists = all_of(hero.presence(rule.holder), bind(fields.when, hero.view()))
    return attack


def _fixed(dice: Dice) -> Rolled:
    return tuple(map(Constant, dice))


def _scaled(hero: Hero, weapon: NaturalWeapon) -> Rolled:
    usual, scaling = parse_dice(weapon.damage.formula), weapon.scaling
    sizes = {str(size): parse_dice(text) for size, text in scaling.size_table.items()} if scaling.by_size else {}
    if scaling.by_size and not sizes and usual._replace(flat=0) in _LADDER:
        # Without a table, the formula is that of a Medium creature, and each size is one step of the die.
        medium = _LADDER.index(usual._replace(flat=0)) - list(SIZES).index("medium")
        steps = {size: _LADDER[max(0, min(medium + place, len(_LADDER) - 1))] for place, size in enumerate(SIZES)}
        sizes = {size: dice._replace(flat=dice.flat + usual.flat) for size, dice in steps.items()}
    return tuple(
        _by_size(hero, {size: Constant(dice[part]) for size, dice in sizes.items()}, Constant(usual[part]))
        for part in range(len(usual))
    )


def _by_size(hero: Hero, values: dict[str, Constant], otherwise: Expression) -> Expression:
    size = hero.size.read()
    for name, value in values.items():
        otherwise = Choose(Truthy(EQUAL(size, name)), value, otherwise)
    return otherwise


def _on_ladder(step: Expression) -> Rolled:
    rolled = _fixed(_LADDER[0])
    for place, dice in enumerate(_LADDER[1:], 1):
        reached = Truthy(AT_LEAST(step, place))
        rolled = tuple(Choose(reached, new, old) for new, old in zip(_fixed(dice), rolled, strict=True))
    return rolled


def _roll(hero: Hero, attack: Attack, kind: str) -> Roll:
    options = Scope()
    options.give([f"weapon:{name}" for name in (*attack.kinds, *attack.options)], TRUE)
    feats = [Has(f"feat:{feat}", hero.view()) for feat in attack.needs_one_of]
    options.give(["weapon:proficient"], truth_of(any_of(*feats)) if feats else TRUE)
    return Roll(hero, [kind, *(f"{each}-{kind}" for each in attack.kinds)], options, attack.name)


def attack_roll(hero: Hero, attack: Attack, name: str) -> Statistic:
    statistic = Statistic(name, attack.name, "Attacks", STACKING, [], exists=attack.exists)
    _roll(hero, attack, "attack").fill(statistic)
    if attack.bonus:
        statistic.lines.append(Line("equipment", attack.name, attack.source, Constant(attack.bonus), "equipment"))
    lowest, multiplier = attack.critical
    if attack.critical != Attack.critical:
        statistic.details["critical"] = f"critical {f'{lowest}–' * (lowest < 20)}20, ×{multiplier}"
    return statistic


def damage_roll(hero: Hero, attack: Attack, name: str) -> Statistic:
    assert attack.damage
    number, faces, flat = attack.damage
    roll = _roll(hero, attack, "damage")
    roll.portion = Portion(
        Constant(attack.damage_type), dice=number, faces=faces, on_critical=Constant(attack.critical[1])
    )
    lines = [
        Line("base", attack.name, attack.source, gates=[Gate(IRRELEVANT, Truthy(faces))], portion=roll.portion),
        Line("base-bonus", attack.name, attack.source, flat, gates=[Gate(IRRELEVANT, Truthy(flat))]),
    ]
    lines[1].portion = roll.portion._replace(dice=None, faces=None)
    return roll.fill(Statistic(name, attack.name, "Attacks", STACKING, lines, "damage", exists=attack.exists))
