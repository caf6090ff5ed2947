"""Saving throws, ability checks and skills."""

from ruleslawyer.games.dnd5e.attributes import default, reads
from ruleslawyer.games.dnd5e.sheets.circumstances import statistic_name
from ruleslawyer.games.dnd5e.sheets.rolling import Roll
from ruleslawyer.games.dnd5e.sheets.values import STACKING, attribute_statistic
from ruleslawyer.games.dnd5e.sheets.world import World
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES
from ruleslawyer.model.condition import Truthy
from ruleslawyer.model.expression import Given
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.statistic import Line, Statistic

Rolled = tuple[Statistic, Roll]


def save(world: World, ability: str) -> Rolled:
    roll = _made(world, f"save:{ability}", "save", ability)
    printed = {str(name): bonus for name, bonus in world.own.written.saves.items()}.get(ability)
    line = _modifier(roll, ability)
    if printed is not None:
        line = Line("file", "As written", world.own.source, Given(printed, f"the file gives {printed:+}"))
    return roll.onto(Statistic(roll.name, f"{_full_name(ability)} save", "Saves", STACKING, [line])), roll


def check(world: World, ability: str) -> Rolled:
    roll = _made(world, f"check:{ability}", "check", ability)
    statistic = Statistic(roll.name, f"{_full_name(ability)} check", "Checks", STACKING, [_modifier(roll, ability)])
    statistic.notable = Truthy(roll.outcome)
    return roll.onto(statistic), roll


def skill(world: World, attribute: str) -> Rolled:
    name, (ability,) = statistic_name(attribute), reads(default(attribute))
    roll = Roll(world, name, "check", {"ROLL.ABILITY": ability.lower(), "ROLL.SKILL": name})
    roll.make()
    return roll.onto(attribute_statistic(roll.world, world.own, attribute)), roll


def _made(world: World, name: str, kind: str, ability: str) -> Roll:
    roll = Roll(world, name, kind, {"ROLL.ABILITY": ability})
    roll.make()
    return roll


def _modifier(roll: Roll, ability: str) -> Line:
    return Line(ability, _full_name(ability), Source(RULEBOOK), roll.read(ability.upper()))


def _full_name(ability: str) -> str:
    return str(ATTRIBUTES[ability.upper()]["label"]).split()[0]
