"""The kind of game that a scene is: its mode, its size, its zones and its factions."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.terrain import Patch
from ruleslawyer.games.schema import OwnSchema, Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, State, Term, rows

_MODE_WITH = {"player": "solo", "zones": "wargaming", "factions": "wargaming", "ends_when_broken": "wargaming"}


class Faction(OwnSchema):
    name: str
    cards: Several
    """The names of the cards that its armies are built from."""


class SceneFields(OwnSchema):
    mode: Literal["standard", "solo", "wargaming"] = "standard"
    points: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """What each party may cost."""
    round_limit: bool = False
    player: str = ""
    """The side of the adventurers."""
    zones: dict[str, Patch] = Field(default_factory=dict)
    factions: dict[str, Faction] = Field(default_factory=dict)
    """By side."""
    ends_when_broken: bool = False


def scene_state(fields: Any, file: SceneFile) -> State:
    for field, mode in _MODE_WITH.items():
        if getattr(fields, field) and fields.mode != mode:
            raise file.error([field.replace("_", "-")], f"it belongs to `mode: {mode}`")
    if fields.mode == "solo" and not fields.player:
        raise file.error(["mode"], "a solo game names the adventurers’ side as `player`")
    sides = sorted({entry.side for entry in fields.creatures.values()} - {""})
    for field, side in [*(("factions", side) for side in fields.factions), ("player", fields.player)]:
        if side and side not in sides:
            raise file.error([field], f"no creature is on a side called “{side}”.{did_you_mean(side, sides)}")
    return dict(_fluents(fields))


def _fluents(fields: SceneFields) -> Iterator[tuple[Compound, Term | None]]:
    values = {"game_mode": fields.mode, "party_budget": fields.points, "player_side": fields.player}
    yield from (((name,), value) for name, value in values.items() if value)
    flags = {"has_round_limit": fields.round_limit, "ends_when_broken": fields.ends_when_broken}
    yield from (((name,), None) for name, holds in flags.items() if holds)
    for zone, patch in fields.zones.items():
        yield from ((("drawn_zone", zone, square), None) for square in patch.covered())
    for side, faction in fields.factions.items():
        yield ("faction", side), faction.name
        yield from ((("faction_has", side, sluggify(name)), None) for name in faction.cards)


def creature_state(who: str, fields: object, card: Card) -> State:
    return {("of_type", who): card.slug}


def details(state: State) -> dict[str, Any]:
    return {
        "scores": {side: state.get(("score", side), 0) for side, _ in rows(state, "seat")},
        "broken": sorted(side for (side,) in rows(state, "broken")),
        "ended": ("game_is_over",) in state,
        "winner": state.get(("winner",)),
        "victory": state.get(("victory",)),
    }
