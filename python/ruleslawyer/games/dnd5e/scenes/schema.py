"""The fields of a scene's file: those of every scene, joined with those of each module in `setup/`."""

from functools import cache
from types import GenericAlias
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from ruleslawyer.games.dnd5e.catalogue import GAME
from ruleslawyer.games.dnd5e.scenes.objects import Thing
from ruleslawyer.games.scenes.events import Beside
from ruleslawyer.games.scenes.parts import merged_parts, parts
from ruleslawyer.games.schema import OwnSchema


def _file_or_document(value: Any) -> Any:
    if not isinstance(value, str | dict):
        raise ValueError("it should be a file, a creature’s name, or a creature written out")
    return value


class Entry(OwnSchema):
    file: Annotated[str | dict[str, Any], BeforeValidator(_file_or_document)]
    side: str = ""


class Heading(OwnSchema):
    game: str
    format: int = 1
    name: str = ""
    objects: dict[str, Thing] = Field(default_factory=dict)
    events: Any = ()
    """Each is read by the schema of its kind."""


@cache
def entry_schema() -> Any:
    return create_model("Creature", __base__=(*parts(GAME, "setup", "CreatureFields"), Entry))


@cache
def scene_schema() -> type[Heading]:
    creatures: Any = GenericAlias(dict, (str, entry_schema()))
    return create_model("Scene", __base__=(*parts(GAME, "setup", "SceneFields"), Heading), creatures=(creatures, ...))


def whole_file() -> type[Heading]:
    """For editors. An event is a kind alone, or a kind with its fields or the one value that stands for them."""
    kinds: dict[str, Any] = {
        kind.replace("-", "_") + "_event": (schema | str | int | list[Any] | None, Field(None, alias=kind))
        for kind, schema in merged_parts(GAME, "events", "EVENTS").items()
    }
    event: Any = create_model("Event", __base__=Beside, **kinds)
    return create_model("Scene", __base__=scene_schema(), events=(list[event | str], []))
