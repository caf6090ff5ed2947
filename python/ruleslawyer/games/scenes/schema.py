"""The fields of a scene's file: those of every scene, joined with those of each module in a game's `setup/`."""

from functools import cache
from types import GenericAlias
from typing import Any

from pydantic import BeforeValidator, Field, create_model

from ruleslawyer.games.scenes.events import Beside
from ruleslawyer.games.scenes.parts import merged_parts, parts
from ruleslawyer.games.schema import OwnSchema


def file_or_document(choices: str) -> BeforeValidator:
    def checked(value: Any) -> Any:
        if not isinstance(value, str | dict):
            raise ValueError(f"it should be {choices}")
        return value

    return BeforeValidator(checked)


class Heading(OwnSchema):
    game: str
    format: int = 1
    name: str = ""
    events: Any = ()
    """Each is read by the schema of its kind."""


@cache
def joined_entry(game: str, entry: type[OwnSchema]) -> Any:
    return create_model("Creature", __base__=(*parts(game, "setup", "CreatureFields"), entry))


@cache
def joined_scene(game: str, heading: type[Heading], entry: type[OwnSchema]) -> type[Heading]:
    creatures: Any = GenericAlias(dict, (str, joined_entry(game, entry)))
    return create_model("Scene", __base__=(*parts(game, "setup", "SceneFields"), heading), creatures=(creatures, ...))


def with_events(game: str, scene: type[Heading]) -> type[Heading]:
    """For editors. An event is a kind alone, or a kind with its fields or the one value that stands for them."""
    kinds: dict[str, Any] = {
        kind.replace("-", "_") + "_event": (schema | str | int | list[Any] | None, Field(None, alias=kind))
        for kind, schema in merged_parts(game, "events", "EVENTS").items()
    }
    event: Any = create_model("Event", __base__=Beside, **kinds)
    return create_model("Scene", __base__=scene, events=(list[event | str], []))
