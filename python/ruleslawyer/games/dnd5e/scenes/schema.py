"""The fields of a scene's file that belong to no one topic. Each module in `setup/` adds its own."""

from typing import Annotated, Any

from pydantic import Field

from ruleslawyer.games.dnd5e.catalogue import GAME
from ruleslawyer.games.dnd5e.scenes.objects import Thing
from ruleslawyer.games.scenes.schema import Heading, file_or_document, joined_entry, joined_scene, with_events
from ruleslawyer.games.schema import OwnSchema

_IS_A_CREATURE = file_or_document("a file, a creature’s name, or a creature written out")


class Entry(OwnSchema):
    file: Annotated[str | dict[str, Any], _IS_A_CREATURE]
    side: str = ""


class FightHeading(Heading):
    objects: dict[str, Thing] = Field(default_factory=dict)


def entry_schema() -> Any:
    return joined_entry(GAME, Entry)


def scene_schema() -> type[Heading]:
    return joined_scene(GAME, FightHeading, Entry)


def whole_file() -> type[Heading]:
    return with_events(GAME, scene_schema())
