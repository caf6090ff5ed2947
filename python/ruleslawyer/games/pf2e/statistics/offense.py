"""Lists a creature's attacks and damage rolls. The modules that build damage are imported when one is asked for."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import with_striking
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Melee
from ruleslawyer.games.pf2e.spells import variants
from ruleslawyer.games.pf2e.statistics import attacks, spellcasting, weapons
from ruleslawyer.games.pf2e.statistics.links import description
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.expression import ZERO, Choose, Expression, Named
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.statistic import Statistic


def _builder(module: str, function: str, *arguments: Any) -> Callable[[], Statistic]:
    def build() -> Statistic:
        statistic: Statistic = getattr(import_module(f"ruleslawyer.games.pf2e.damage.{module}"), function)(*arguments)
        return statistic

    return build


def list_offense(creature: Creature) -> None:
    sheet, off_sheet = creature.preparation.statistics, creature.preparation.off_sheet
    for strike in weapons.strikes(creature):
        place = sheet if strike.on_sheet else off_sheet
        place[f"attack:{strike.name}"] = partial(attacks.attack, creature, strike)
        if strike.weapon.type != "melee" or strike.weapon.record.aspect(Melee).damage_rolls:
            place[f"damage:{strike.name}"] = _builder("strikes", "strike_damage", creature, strike)
    spells = creature.of_type("spell")
    can_cast = bool(spells and spellcasting.castings(creature))
    for spell in spells:
        _list_spell(creature, spell, can_cast)
    for item in creature.items:
        _list_inline_damage(creature, item)


def most_weapon_dice(creature: Creature) -> Expression:
    """Among the Strikes that are ready."""
    ready = [strike for strike in weapons.strikes(creature) if equipment.is_equipped(strike.weapon)]
    dice = [Choose(strike.exists, with_striking(strike.weapon), ZERO) for strike in ready]
    return Named("the most weapon dice", GREATEST(ZERO, ZERO, *dice))


def list_blasts(creature: Creature) -> None:
    """They roll with a statistic that a rule defines, so they are listed after those."""
    known = table("damage")["blast"]
    if action := next((item for item in creature.of_type("action") if item.slug == known["action"]), None):
        from ruleslawyer.games.pf2e.damage import blasts

        blasts.list_blasts(creature, action)


def _list_spell(creature: Creature, spell: Item, can_cast: bool) -> None:
    sheet, off_sheet = creature.preparation.statistics, creature.preparation.off_sheet
    # Of two copies of a spell, the first answers to its name.
    slug = f"{spell.slug}:spell" if f"attack:{spell.slug}" in sheet else spell.slug
    for variant, overlay in {"": {}, **variants(spell)}.items():
        name = f"{slug}:{variant}".removesuffix(":")
        if any(isinstance(d := dig(each, "system.damage"), dict) and d for each in (spell.record.document, overlay)):
            build = _builder("spells", "spell_damage", creature, spell, variant, f"damage:{name}")
            (off_sheet if variant else sheet).setdefault(f"damage:{name}", build)
        for check in [f"{kind}:for:{name}" for kind in spellcasting.FOR_A_SPELL] if can_cast else ():
            off_sheet.setdefault(check, _builder("spells", "spell_check", creature, spell, variant, check))


def _list_inline_damage(creature: Creature, item: Item) -> None:
    preparation = creature.preparation
    for number in range(1, description(item).count("@Damage[") + 1):
        name = f"damage:{item.slug}"
        if number > 1 or name in preparation.statistics:
            name += f":inline-{number}"
        preparation.off_sheet.setdefault(name, _builder("inline", "inline_damage", creature, item, number, name))
