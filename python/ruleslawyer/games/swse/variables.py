"""What the `@` names in a formula stand for."""

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.tables import ABILITIES, TERMS
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.expression import Expression, Given, Named
from ruleslawyer.model.operators import DIVIDE, FLOOR, SUBTRACT
from ruleslawyer.model.statistic import Total
from ruleslawyer.model.values import ABSENT, signed

_NO_CAP = 1000
_ARMOR_NUMBERS = ("reflex", "fortitude", "perception", "penalty")


def variable(hero: Hero, name: str) -> Expression:
    if name in ABILITIES:
        label = ABILITIES[name]
        if label.lower() not in hero.preparation.statistics:
            return Given(0, f"{hero.name} has no {label}")
        return Named(f"the {label} modifier", FLOOR(DIVIDE(SUBTRACT(total(hero, label.lower()), 10), 2)), signed)
    stated = _stated(hero)
    if name in stated:
        given = stated[name]
        return Changeable(given.value, given.statement, kind="number", about=name) if hero.is_open else given
    if name in hero.preparation.statistics or name in hero.preparation.off_sheet:
        return total(hero, name)
    return Given(ABSENT, f"there is no `@{name}`.{did_you_mean(name, [*stated, *hero.preparation.statistics])}")


def total(hero: Hero, name: str) -> Expression:
    if name not in hero.built:
        hero.built[name] = None
        hero.built[name] = (hero.preparation.statistics.get(name) or hero.preparation.off_sheet[name])()
    statistic = hero.built[name]
    if statistic:
        return Total(statistic)
    # The rule that closes the loop may be on another statistic than the one asked about.
    hero.note(f"`@{name}` depends on itself, so a rule that reads it is left out.")
    return Given(ABSENT, f"`@{name}` depends on itself")


def _stated(hero: Hero) -> dict[str, Given]:
    build, armor = hero.build, hero.build.armor
    level, heroic = len(build.levels), sum(each.is_heroic for each in build.levels)
    step, penalty = build.condition_step, TERMS["condition_track"][build.condition_step]
    stated = {
        "level": Given(level, f"{hero.name} is level {level}"),
        "heroic-level": Given(heroic, f"{hero.name}’s heroic level is {heroic}"),
        "condition-penalty": Given(penalty, f"{hero.name} is at step {step} of the condition track, for {penalty}"),
        "armor.max-dex": Given(_NO_CAP, ""),
        **{f"armor.{field}": Given(0, f"{hero.name} wears no armor") for field in _ARMOR_NUMBERS},
    }
    if armor:
        penalty = TERMS["armor_penalties"][armor.category]
        stated |= {
            "armor.reflex": Given(armor.reflex, f"{armor.name} has an armor bonus of {signed(armor.reflex)}"),
            "armor.fortitude": Given(
                armor.fortitude, f"{armor.name} has an equipment bonus of {signed(armor.fortitude)}"
            ),
            "armor.perception": Given(armor.perception, f"{armor.name} gives {signed(armor.perception)} to Perception"),
            "armor.penalty": Given(penalty, f"{armor.name} is {armor.category} armor, whose penalty is {penalty}"),
        }
        if armor.max_dex is not None:
            stated["armor.max-dex"] = Given(armor.max_dex, f"{armor.name} caps Dexterity at {signed(armor.max_dex)}")
    return stated
