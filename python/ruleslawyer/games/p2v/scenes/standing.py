"""A state as users see it."""

from collections.abc import Iterator, Sequence
from typing import Any

from ruleslawyer.games.p2v.catalogue import GAME
from ruleslawyer.games.scenes.parts import parts
from ruleslawyer.model.scene import Landmark, Standing, State, Token, rows


def standing_of(cast: Sequence[str], state: State) -> Standing:
    creatures = {who: _creature(who, state) for who in cast}
    spaces: dict[str, int] = dict(rows(state, "space"))
    tokens = [
        Token(who, creatures[who]["side"] or "", x, y, spaces[who], not creatures[who]["hp"])
        for who, (_, x, y) in rows(state, "at")
    ]
    layers = [
        (str(trait), square[1], square[2])
        for square, trait in rows(state, "terrain")
        if not (trait == "solid" and ("wall", square) in state)
    ]
    layers += [("wall", x, y) for ((_, x, y),) in rows(state, "wall")]
    details: dict[str, Any] = {"round": state.get(("round",)), "turn": state.get(("turn_of",))}
    for more in parts(GAME, "setup", "details"):
        details |= more(state)
    summaries = {who: _summary(creature) for who, creature in creatures.items()}
    return Standing(
        creatures=creatures,
        summaries=summaries,
        tokens=tokens,
        layers=tuple(layers),
        borders=tuple(
            (_border_name(piece, state), x, y, other_x, other_y)
            for (_, x, y), (_, other_x, other_y), piece in rows(state, "border")
        ),
        landmarks=[*_landmarks(state)],
        extent=next(rows(state, "grid_size"), None),
        details=details,
    )


def _border_name(piece: int, state: State) -> str:
    is_open = ("piece_trait", piece, "door") in state and ("piece_trait", piece, "solid") not in state
    return "open " * is_open + str(state["piece_kind", piece])


def _landmarks(state: State) -> Iterator[Landmark]:
    claims: dict[str, str] = dict(rows(state, "claimed_by"))
    for name, (_, x, y) in rows(state, "objective_at"):
        yield Landmark(name, x, y, claims.get(name))
    for load, (_, x, y) in rows(state, "load_at"):
        yield Landmark(load if isinstance(load, str) else f"body of {load[1]}", x, y)


def _creature(who: str, state: State) -> dict[str, Any]:
    creature = {
        "side": state.get(("side", who)),
        "points": state["points", who],
        "hp": state["hp", who],
        "max_hp": state["max_hp", who],
        "temp_hp": state["temp_hp", who],
        "dead": ("dead", who) in state,
        "conditions": {slug: True for holder, slug, _ in sorted(rows(state, "condition")) if holder == who},
        "persistent": {kind: amount for holder, kind, amount in sorted(rows(state, "persistent")) if holder == who},
        "hero_points": state["hero_points", who],
    }
    for more in parts(GAME, "setup", "standing"):
        creature |= more(who, state)
    return creature


def _summary(creature: dict[str, Any]) -> str:
    if creature["dead"]:
        return "eliminated"
    words = [f"{creature['hp']}/{creature['max_hp']} HP"]
    words += [f"{creature['temp_hp']} temporary HP"] if creature["temp_hp"] else []
    words += [f"persistent {kind} {amount}" for kind, amount in creature["persistent"].items()]
    return ", ".join([*words, *creature["conditions"]])
