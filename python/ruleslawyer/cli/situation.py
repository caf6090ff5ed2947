"""The flags that describe a situation, for every command that evaluates a creature."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import partial, wraps
from typing import Any

import click

from ruleslawyer.cli.help import SituationOption
from ruleslawyer.model.situation import Situation


def _pairs(_: click.Context, parameter: click.Parameter, words: Sequence[str]) -> dict[str, str]:
    for word in words:
        if not all(part.strip() for part in word.partition("=")):
            raise click.BadParameter(f"expected {parameter.metavar}, not {word!r}")
    return {name.strip(): value.strip() for name, _, value in (word.partition("=") for word in words)}


_option = partial(click.option, cls=SituationOption)


def _repeated(flag: str, field: str, metavar: str, help: str, **settings: Any) -> Callable[[Any], Any]:
    return _option(flag, field, multiple=True, metavar=metavar, help=help, **settings)


_OPTIONS = [
    _repeated("--with", "with_items", "NAME[=N]", "Add an item. N is a condition's value or an effect's level."),
    _repeated("--without", "without_items", "NAME", "Remove an item, with what it grants."),
    _repeated("--choose", "choices", "[ITEM:]FLAG=VALUE", "Answer an item's choice.", callback=_pairs),
    _repeated("--option", "options", "OPTION", "Suppose a roll option, or switch on its toggle."),
    _repeated("--no-option", "no_options", "OPTION", "Rule out a roll option, or switch off its toggle."),
    _repeated("--toggle", "toggles", "OPTION[:SELECTION]", "Switch on a toggle, if its rule offers it."),
    _repeated("--equip", "equip", "NAME", "Suppose that an item is held or worn."),
    _repeated("--invest", "invest", "NAME", "Suppose that an item is invested."),
    _repeated("--stow", "stow", "NAME", "Suppose that an item is put away or taken off."),
    _repeated("--divest", "divest", "NAME", "Suppose that an item is not invested."),
    _repeated("--grip", "grip", "NAME=HANDS", "Suppose that an item is held in 1 or 2 hands.", callback=_pairs),
    _option("--hp-percent", type=int, metavar="N", help="Suppose this share of full Hit Points."),
    _repeated("--train", "train", "SKILL=RANK", "Suppose a rank in a skill.", callback=_pairs),
    _repeated("--variant", "variants", "NAME", "Play with a variant rule."),
    _option("--at-level", type=int, metavar="N", help="Suppose another level."),
    _option("--target", metavar="FILE", help="The other creature of a roll."),
    _repeated("--target-with", "target_with", "NAME[=N]", "Add an item to the target, or to a blank one."),
    _repeated("--target-is", "target_is", "WORD", "Give the target a trait, a size or, as level=N, a level."),
    _option("--master", metavar="FILE", help="The character whose familiar this is."),
    _option("--nth-attack", type=int, metavar="N", help="Which attack of the turn this is."),
    _option("--distance", type=int, metavar="FEET", help="How far away the target is."),
    _option("--rank", type=int, metavar="N", help="The rank at which a spell is cast."),
    _option("--by-the-book", is_flag=True, help="Never let a modifier that does not apply evict its namesake."),
]


def situation_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the flags, and pass them to it as one `situation`."""

    @wraps(command)
    def with_situation(**arguments: Any) -> None:
        supposed = {field.name: arguments.pop(field.name) for field in fields(Situation)}
        command(situation=Situation(**supposed), **arguments)

    decorated: Callable[..., None] = with_situation
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
