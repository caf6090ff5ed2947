"""A state as users see it."""

from typing import Any

from ruleslawyer.games.dnd5e.catalogue import GAME
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.names import CONDITIONS
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, kebab
from ruleslawyer.games.scenes.parts import parts
from ruleslawyer.model.scene import Standing, State, Term, Token, rows

_SHOWN_AS_CONDITIONS = {*CONDITIONS.values(), "EXHAUSTED"}
# A name with a dot describes the latest roll, which the log has told already.
_WORTH_SHOWING = {kebab(name): each for name, each in ATTRIBUTES.items() if "." not in name and not each.get("counter")}


def standing_of(cast: Cast, start: State, state: State) -> Standing:
    creatures = {who: _creature(who, start, state) for who in cast.monsters}
    spaces: dict[str, int] = dict(rows(state, "space"))
    tokens = [
        Token(who, creatures[who]["side"] or "", x, y, spaces[who], creatures[who]["dead"] or creatures[who]["hp"] == 0)
        for who, (_, x, y) in rows(state, "at")
    ]
    layers = [(str(kind), x, y) for (_, x, y), kind in rows(state, "terrain")]
    layers += [("wall", x, y) for ((_, x, y),) in rows(state, "wall")]
    details: dict[str, Any] = {"round": state.get(("round",)), "turn": state.get(("turn_of",))}
    details["order"] = [who for who, _ in sorted(rows(state, "place"), key=lambda row: row[1])]
    summaries = {who: _summary(creature) for who, creature in creatures.items()}
    readable = {who: {"attributes": _labelled(creature["attributes"])} for who, creature in creatures.items()}
    return Standing(
        creatures=creatures,
        summaries=summaries,
        tokens=tokens,
        layers=tuple(layers),
        details=details,
        readable=readable,
    )


def _labelled(attributes: dict[str, Any]) -> dict[str, Any]:
    return {
        f"{known['label']}:": ("yes" if value else "no") if known["kind"] == "flag" else value
        for name, value in attributes.items()
        if (known := _WORTH_SHOWING.get(name))
    }


def _plain(value: Term | None) -> Any:
    return value[1] / value[2] if isinstance(value, tuple) and value[0] == "fraction" else value


def _name(use: Term) -> str:
    return str(use) if not isinstance(use, tuple) else ":".join(map(_name, use[1:])) or use[0]


def _creature(who: str, start: State, state: State) -> dict[str, Any]:
    conditions: dict[str, Any] = {
        kebab(name): True for each, name, _ in sorted(rows(state, "condition")) if each == who
    }
    if level := state.get(("attribute", who, "EXHAUSTED")):
        conditions["exhausted"] = _plain(level)
    square = state.get(("at", who))
    creature = {
        "kind": state["noun", who],
        "side": state.get(("side", who)),
        "hp": state.get(("hp", who)),
        "max_hp": state.get(("max_hp", who)),
        "temp_hp": state.get(("temp_hp", who), 0),
        "dying": ("is_dying", who) in state,
        "death_saves": {result[0]: count for each, result, count in rows(state, "death_saves") if each == who},
        "concentrating": state.get(("concentrating", who)),
        "dead": ("dead", who) in state,
        "conditions": conditions,
        "attributes": {
            kebab(name): _plain(value)
            for each, name, value in rows(state, "attribute")
            if each == who and name not in _SHOWN_AS_CONDITIONS and value != start.get(("attribute", who, name))
        },
        "uses": {_name(use): left for each, use, left in rows(state, "uses") if each == who},
        "spells": sorted(spell for each, spell, _ in rows(state, "under_spell") if each == who),
        "hidden_from": sorted(other for each, other in rows(state, "hidden_from") if each == who),
        **({"at": list(square[1:])} if isinstance(square, tuple) else {}),
        **({"elevation": state["elevation", who]} if state.get(("elevation", who)) else {}),
    }
    for more in parts(GAME, "setup", "standing"):
        creature |= more(who, state)
    return creature


def _summary(creature: dict[str, Any]) -> str:
    if creature["dead"]:
        return "dead" if creature["kind"] == "creature" else "destroyed"
    health = creature["kind"] if creature["hp"] is None else f"{creature['hp']}/{creature['max_hp']} HP"
    conditions = [name if value is True else f"{name} {value}" for name, value in creature["conditions"].items()]
    marks = {
        f"{creature['temp_hp']} temporary HP": creature["temp_hp"],
        "dying": creature["dying"],
        "hidden": creature["hidden_from"],
        "concentrating": creature["concentrating"],
    }
    return ", ".join([health, *conditions, *filter(marks.get, marks)])
