"""The fields of a scene's file that belong to no one topic. Each module in `setup/` adds its own."""

from typing import Annotated, Any, Literal

from pydantic import Field

from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.scenes.schema import Heading, file_or_document, joined_scene, with_events
from ruleslawyer.games.schema import OwnSchema, Several

_IS_A_CREATURE = file_or_document("a file, an actor’s name, or a creature written out")


class Entry(OwnSchema):
    """One creature. Most fields are flags of `why`, and take the same words."""

    file: Annotated[str | dict[str, Any], _IS_A_CREATURE]
    side: str = ""
    with_items: Several = Field((), alias="with")
    without: Several = ()
    choose: dict[str, str] = Field(default_factory=dict)
    option: Several = ()
    no_option: Several = ()
    toggle: Several = ()
    equip: Several = ()
    invest: Several = ()
    stow: Several = ()
    divest: Several = ()
    grip: dict[str, Literal[1, 2]] = Field(default_factory=dict)
    train: dict[str, str] = Field(default_factory=dict)
    at_level: Annotated[int, Field(ge=1, le=30)] | None = None
    master: str = ""
    """The id of a familiar's master."""
    hero_points: Annotated[int, Field(ge=0, le=3)] | None = None


class PathfinderHeading(Heading):
    variant: Several = ()


def scene_schema() -> type[Heading]:
    return joined_scene(GAME, PathfinderHeading, Entry)


def whole_file() -> type[Heading]:
    return with_events(GAME, scene_schema())
