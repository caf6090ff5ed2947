"""The fields of a scene's file: those of every scene, joined with those of each module in `setup/`."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, create_model

from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.scenes.events import Beside
from ruleslawyer.games.scenes.parts import merged_parts, parts
from ruleslawyer.games.schema import OwnSchema, Several


def _file_or_document(value: Any) -> Any:
    if not isinstance(value, str | dict):
        raise ValueError("it should be a file, an actor’s name, or a creature written out")
    return value


class Entry(OwnSchema):
    """One creature. Most fields are flags of `why`, and take the same words."""

    file: Annotated[str | dict[str, Any], BeforeValidator(_file_or_document)]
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


class Heading(OwnSchema):
    game: str
    format: int = 1
    name: str = ""
    variant: Several = ()
    events: Any = ()
    """Each is read by the schema of its kind."""


@cache
def scene_schema() -> type[Heading]:
    entry = create_model("Creature", __base__=(*parts(GAME, "setup", "CreatureFields"), Entry))
    creatures: Any = dict[str, entry]
    return create_model("Scene", __base__=(*parts(GAME, "setup", "SceneFields"), Heading), creatures=(creatures, ...))


def whole_file() -> type[Heading]:
    """For editors. An event is a kind alone, or a kind with its fields or the one value that stands for them."""
    kinds: dict[str, Any] = {
        kind.replace("-", "_") + "_event": (schema | str | int | list[Any] | None, Field(None, alias=kind))
        for kind, schema in merged_parts(GAME, "events", "EVENTS").items()
    }
    event: Any = create_model("Event", __base__=Beside, **kinds)
    return create_model("Scene", __base__=scene_schema(), events=(list[event | str], []))
