"""Refuses the parts of a situation that a game gives no meaning, so that none is ignored in silence."""

from collections.abc import Collection
from dataclasses import fields

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation

_FLAGS = {
    "with_items": "with",
    "without_items": "without",
    "choices": "choose",
    "variants": "variant",
    "options": "option",
    "toggles": "toggle",
    "no_options": "no-option",
}


def refuse_others(situation: Situation, meaningful: Collection[str], game: str) -> None:
    for field in fields(situation):
        value = getattr(situation, field.name)
        if field.name not in meaningful and (value or type(value) is int):
            flag = _FLAGS.get(field.name, field.name.replace("_", "-"))
            raise RulesLawyerError(f"it has no meaning in {game}", place=f"--{flag}")
