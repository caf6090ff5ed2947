"""A state as users see it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.scenes.parts import parts
from ruleslawyer.model.scene import Standing, State, Token, rows

# What a flat map cannot show.
_WHEREABOUTS = {
    "elevation": "elevation {} feet",
    "riding": "riding {}",
    "surroundings": "surroundings: {}",
    "taking_cover": "taking cover",
}


def standing_of(cast: Sequence[str], state: State) -> Standing:
    creatures = {who: _creature(who, state) for who in cast}
    spaces: dict[str, int] = dict(rows(state, "space"))
    tokens = [
        Token(who, creatures[who]["side"] or "", x, y, max(spaces.get(who, 1), 1), _is_down(creatures[who]))
        for who, (_, x, y) in rows(state, "at")
    ]
    layers = [(_name(kind), x, y) for name in ("screen", "terrain") for (_, x, y), kind in rows(state, name)]
    layers += [("wall", x, y) for ((_, x, y),) in rows(state, "wall")]
    details = {field: next(rows(state, name), (None,))[0] for field, name in (("round", "round"), ("turn", "turn_of"))}
    summaries = {who: _summary(creature) for who, creature in creatures.items()}
    return Standing(creatures=creatures, summaries=summaries, tokens=tokens, layers=tuple(layers), details=details)


def _name(kind: Any) -> str:
    return str(kind[0] if isinstance(kind, tuple) else kind).replace("_", "-")


def _is_down(creature: dict[str, Any]) -> bool:
    return bool(creature["dead"] or "unconscious" in creature["conditions"])


def _creature(who: str, state: State) -> dict[str, Any]:
    conditions = {slug: value for holder, slug, value in sorted(rows(state, "condition")) if holder == who}
    effects = {slug for holder, slug, *_ in rows(state, "effect") if holder == who}
    creature = {
        "side": state.get(("side", who)),
        "hp": state.get(("hp", who)),
        "max_hp": state.get(("max_hp", who)),
        "dead": ("dead", who) in state,
        "conditions": {slug: value or True for slug, value in conditions.items()},
        "effects": sorted(effects - {slug for holder, slug in rows(state, "any_condition") if holder == who}),
        "hero_points": state.get(("hero_points", who), 0),
        "holds": {slug: hands for holder, slug, hands in sorted(rows(state, "holds")) if holder == who},
    }
    for more in parts(GAME, "setup", "standing"):
        creature |= more(who, state)
    return creature


def _summary(creature: dict[str, Any]) -> str:
    if creature["dead"]:
        return "dead"
    words = [f"{creature['hp']}/{creature['max_hp']} HP"] if creature["max_hp"] else []
    words += [f"{creature['temp_hp']} temporary HP"] if creature.get("temp_hp") else []
    words += [slug if value is True else f"{slug} {value}" for slug, value in creature["conditions"].items()]
    words += [each.removeprefix("spell-").removeprefix("effect-") for each in creature["effects"]]
    words += [text.format(creature[field]) for field, text in _WHEREABOUTS.items() if creature.get(field)]
    unseen = [(state, observer) for observer, state in creature.get("detection", {}).items() if state != "observed"]
    for state, pairs in groupby(sorted(unseen), key=lambda pair: pair[0]):
        words.append(f"{state} to {' and '.join(observer for _, observer in pairs)}")
    return ", ".join(words)
