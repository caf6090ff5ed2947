"""An attack's roll and its damage."""

from collections.abc import Iterator
from functools import cache

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dice import Dice, parse_dice
from ruleslawyer.games.dnd5e.feature_reading import read_feature
from ruleslawyer.games.dnd5e.features import Feature, Held
from ruleslawyer.games.dnd5e.postfix.tree import Attribute
from ruleslawyer.games.dnd5e.schemas.creature import Attack, Creature
from ruleslawyer.games.dnd5e.schemas.features import WrittenFeature
from ruleslawyer.games.dnd5e.sheets.checks import Rolled
from ruleslawyer.games.dnd5e.sheets.circumstances import DISTANCE
from ruleslawyer.games.dnd5e.sheets.formulas import BROKEN
from ruleslawyer.games.dnd5e.sheets.parties import formulas_of
from ruleslawyer.games.dnd5e.sheets.passives import INFLICTING, ON_DAMAGE
from ruleslawyer.games.dnd5e.sheets.rolling import Roll
from ruleslawyer.games.dnd5e.sheets.running import Act
from ruleslawyer.games.dnd5e.sheets.scope import FeatureScope
from ruleslawyer.games.dnd5e.sheets.values import SHEET, STACKING
from ruleslawyer.games.dnd5e.sheets.world import World
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named, Shown
from ruleslawyer.model.operators import AT_LEAST, AT_MOST
from ruleslawyer.model.statistic import Gate, Line, Portion, Statistic, passes

USUAL_REACH = 5
_MOST_DICE = 999
_ONCE = Constant(1)


def attacks_by_slug(creature: Creature, file: str) -> dict[str, Attack]:
    found: dict[str, Attack] = {}
    for index, attack in enumerate(creature.attacks):
        for number, part in enumerate(attack.damage):
            try:
                parse_dice(part.dice)
            except ValueError as error:
                raise RulesLawyerError(str(error), file=file, place=f"attacks[{index}].damage[{number}].dice") from None
        slug = sluggify(attack.name) or "unnamed"
        found[f"{slug}-{index + 1}" if slug in found else slug] = attack
    return found


def attack_roll(world: World, slug: str, attack: Attack) -> Rolled:
    roll = _attempt(world, slug, attack)
    bonus = Line("file", "As written", world.own.source, Given(attack.bonus, f"the file gives {attack.bonus:+}"))
    statistic = roll.onto(Statistic(roll.name, attack.name, "Attacks", STACKING, [bonus]))
    farthest = max(attack.range[1] if attack.range else USUAL_REACH * (attack.reach is None), attack.reach or 0)
    if isinstance(distance := world.circumstances.given.get(DISTANCE), int) and distance > farthest:
        statistic.notes.append(f"{attack.name} reaches {farthest} feet, so it cannot be made from {distance}.")
    return statistic, roll


def damage_roll(world: World, slug: str, attack: Attack) -> Rolled:
    roll = _attempt(world, slug, attack)
    lines = [*_own_lines(world, attack), *(line for act in roll.acts for line in _added(act, world, attack))]
    statistic = Statistic(f"damage:{slug}", attack.name, "Attacks", STACKING, lines, "damage")
    statistic.details["magical"] = (Shown(roll.read("DAMAGE.MAGICAL"), lambda value: "magical" * bool(value)),)
    statistic.selectors = frozenset(roll.selectors)
    statistic.notes += [
        f"The damage of {act.rule.held.name} is counted in full, as on a failed save."
        for act in roll.acts
        if act.code == "inflict-with-save" and act.target is world.target
    ]
    return statistic, roll


def _attempt(world: World, slug: str, attack: Attack) -> Roll:
    """The attack, and then its hit."""
    own, target = world.own, world.target
    number = 0 if attack.spell else 1 + own.written.attacks.index(attack)
    brought: dict[str, str | int] = {"ROLL.CLASS": "attack", "ATTACK.NAME": slug, "ATTACK.WEAPON": number}
    roll = Roll(world, f"attack:{slug}", "attack", brought | {"ROLL.MAGICAL": int(attack.spell)})
    roll.bring("ATTACK.MELEE", _melee(roll, attack))
    normal = attack.range[0] if attack.range else None
    ranged = [Held(each, each.written.name, sluggify(each.written.name), "", (normal,)) for each in _ranged() if normal]
    roll.make(ranged)
    if attack.damage:
        dice, kind = parse_dice(attack.damage[0].dice), attack.damage[0].type
        average = dice.number * (dice.faces + 1) // 2 + dice.flat
        roll.bring("DAMAGE.TYPE", Given(kind, f"the attack deals {kind} damage"))
        roll.bring("DAMAGE.AMOUNT", Given(average, f"the damage is taken as the weapon’s average, {average}"))
    roll.bring("DAMAGE.CRITICAL", Named("DAMAGE.CRITICAL", Choose(roll.has("critical"), _ONCE, Constant(0))))
    roll.bring("DAMAGE.MAGICAL", _magical(roll, attack))
    roll.set_off({"hits": (own, target)}, ON_DAMAGE)
    roll.bring("DAMAGE.MAGICAL", _magical(roll, attack))
    roll.set_off({"damaged": (target,)}, ())
    _report_critical_dice(roll)
    return roll


def _report_critical_dice(roll: Roll) -> None:
    """The figure for a critical hit only doubles the dice of the hit that is worked out."""
    is_ordinary = negation(Truthy(roll.read("DAMAGE.CRITICAL")))
    for act in roll.acts:
        nodes = [node for formula in formulas_of(act.rule.subfeature) for node in formula.nodes]
        adds_dice = act.code == "weapon-dice" or (act.code in INFLICTING and act.target is roll.world.target)
        if adds_dice and any(isinstance(node, Attribute) and node.name == "DAMAGE.CRITICAL" for node in nodes):
            reason = "it does something else on a critical hit, which `why` counts with `--option critical`"
            roll.world.report(act.rule.source, reason, is_ordinary, frozenset({roll.name}))


@cache
def _ranged() -> list[Feature]:
    return [read_feature(WrittenFeature.model_validate(each)) for each in SHEET["ranged"]]


def _melee(roll: Roll, attack: Attack) -> Expression:
    if attack.range is None:
        return Given(1, f"{attack.name} is a melee attack")
    if attack.reach is None:
        usual = min(attack.range[0], SHEET["usual_range"])
        roll.world.bring(DISTANCE, Given(usual, f"the target is taken to be {usual} feet away (give `--distance`)"))
        return Given(0, f"{attack.name} is a ranged attack")
    own, target = roll.world.own, roll.world.target
    distance = FeatureScope(roll.world, own, target).related("distance", (own, target))
    is_near = Worded(Truthy(AT_MOST(distance, attack.reach)), "the target is in reach", "the target is out of reach")
    return Choose(is_near, _ONCE, Constant(0))


def _magical(roll: Roll, attack: Attack) -> Expression:
    if attack.spell:
        return Given(1, f"{attack.name} is a spell attack")
    grounds = [passes(act.gates) for act in roll.acts if act.code == "magical-damage" and not act.proviso]
    return Named("DAMAGE.MAGICAL", Choose(any_of(*grounds), _ONCE, Constant(0)))


def _own_lines(world: World, attack: Attack) -> Iterator[Line]:
    """A critical hit doubles the dice, and not the bonus."""
    for part in attack.damage:
        dice, kind = parse_dice(part.dice), Constant(part.type)
        if dice.faces:
            number = Given(dice.number, f"the file gives {part.dice} {part.type}")
            yield Line(
                "dice", attack.name, world.own.source, portion=Portion(kind, dice=number, faces=Constant(dice.faces))
            )
        if dice.flat or not dice.faces:
            amount = Given(dice.flat, f"the file gives {part.dice} {part.type}")
            yield Line("bonus", attack.name, world.own.source, amount, portion=Portion(kind, on_critical=_ONCE))


def _added(act: Act, world: World, attack: Attack) -> Iterator[Line]:
    weapon = parse_dice(attack.damage[0].dice) if attack.damage else Dice(0, 0, 0)
    if act.proviso:
        return
    if act.code in INFLICTING and act.target is world.target:
        yield _dice(act, *act.values[:3])
    elif act.code in INFLICTING and act.is_on_its_holder:
        yield act.note((*act.words, f" on {world.own.name} itself; `target: creature` would add it to the hit"))
    elif act.code == "weapon-dice" and weapon.faces:
        yield _dice(act, act.values[0], Constant(weapon.faces), Constant(attack.damage[0].type))
    elif act.code == "magical-damage":
        yield act.line("the damage is magical")
    elif act.code == "critical-hit":
        yield act.line("a hit is critical")
    elif act.code in ("reduce-damage", "weapon-dice"):
        yield act.note(act.words if act.code == "reduce-damage" else "the weapon has no die to add")


def _dice(act: Act, number: Expression, faces: Expression, kind: Expression) -> Line:
    """Dice that call for a save are no part of the hit, so a critical hit leaves them as they are."""
    has_save = act.code == "inflict-with-save"
    line = act.line(act.words if has_save else "")
    line.portion = Portion(kind, dice=number, faces=faces, on_critical=Constant(1 if has_save else 2))
    bounds = [AT_LEAST(number, 0), AT_MOST(number, _MOST_DICE), AT_LEAST(faces, 1), AT_MOST(faces, _MOST_DICE)]
    complaint = (Shown(number), "d", Shown(faces), " cannot be rolled")
    line.gates.append(Gate(BROKEN, Worded(all_of(*map(Truthy, bounds)), "", complaint)))
    return line
