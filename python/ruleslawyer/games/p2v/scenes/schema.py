"""The fields of a scene's file that belong to no one topic. Each module in `setup/` adds its own."""

from typing import Annotated, Any

from ruleslawyer.games.p2v.catalogue import GAME
from ruleslawyer.games.scenes.schema import Heading, file_or_document, joined_scene, with_events
from ruleslawyer.games.schema import OwnSchema, Several

_IS_A_CREATURE = file_or_document("a file, a card’s name, or a card written out")


class Entry(OwnSchema):
    file: Annotated[str | dict[str, Any], _IS_A_CREATURE]
    side: str = ""
    upgrades: Several = ()


def scene_schema() -> type[Heading]:
    return joined_scene(GAME, Heading, Entry)


def whole_file() -> type[Heading]:
    return with_events(GAME, scene_schema())
