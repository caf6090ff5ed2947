"""The forms that a feature may polymorph a creature into, with the facts that each puts in place of its own."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.creatures import Monster
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.features.attributes import Attributes
from ruleslawyer.games.dnd5e.scenes.features.values import as_term
from ruleslawyer.games.dnd5e.scenes.schema import entry_schema
from ruleslawyer.games.dnd5e.scenes.setup import creatures
from ruleslawyer.games.dnd5e.tables import EFFECTS
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State

_POLYMORPH = EFFECTS["polymorph"]


class SceneFields(OwnSchema):
    forms: dict[str, str | dict[str, Any]] = Field(default_factory=dict)
    """By name, each as a creature's `file`."""


class CreatureFields(OwnSchema):
    form: str = ""
    """The one that it is polymorphed into when the event names none."""


def no_such_form(name: str, forms: list[str]) -> str:
    return f"the scene’s `forms` has none called “{name}”.{did_you_mean(name, forms)}"


def scene_state(fields: Any, file: SceneFile) -> State:
    usual = {who: entry.form for who, entry in fields.creatures.items() if entry.form}
    for who in (who for who, form in usual.items() if form not in fields.forms):
        raise file.error(["creatures", who, "form"], no_such_form(usual[who], list(fields.forms)))
    return {("usual_form", who): form for who, form in usual.items()}


def cast_state(cast: Cast) -> State:
    facts: list[Compound] = []
    for number, (form, monster) in enumerate(cast.forms.items(), 1):
        attributes = Attributes(_start("", monster))
        values = {name: as_term(attributes.explained("", name)[0]) for name in ("CR", *_POLYMORPH["replaces"])}
        facts += [("form_rating", form, values.pop("CR")), ("form_attribute", form, "FORM_STATE", number)]
        facts += [("form_attribute", form, *each) for each in values.items()]
        facts += [("form_feature", form, held.name) for held in monster.features]
        facts += [fact for who in cast.monsters for fact in _body(form, who, monster)]
    for who, monster in cast.monsters.items() if cast.forms else ():
        facts += _body(("own",), who, monster)
    return dict.fromkeys(facts)


def _start(who: str, monster: Monster) -> State:
    return creatures.creature_state(who, entry_schema().model_validate({"file": monster.written.name}), monster)


def _body(form: str | Compound, who: str, monster: Monster) -> Iterator[Compound]:
    for fluent, value in _start(who, monster).items():
        if fluent[0] in _POLYMORPH["swaps"]:
            yield ("body_fact", form, who, fluent) if value is None else ("body_value", form, who, fluent, value)


def standing(who: str, state: State) -> dict[str, Any]:
    form = state.get(("form_of", who))
    return {"form": form[1]} if isinstance(form, tuple) else {}
