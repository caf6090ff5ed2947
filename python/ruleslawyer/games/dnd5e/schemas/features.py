"""A feature as it is written. `features.py` reads the formulas, triggers and effects inside it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictFloat, StrictInt

from ruleslawyer.games.schema import OwnSchema, Several

Scalar = StrictInt | StrictFloat | str


def _flat_list(value: Any) -> Any:
    """`[name, [a, b]]` and `[name, a, b]` both read as "a name, then its variables"."""
    parts = value if isinstance(value, list | tuple) else [value]
    return [each for part in parts for each in (part if isinstance(part, list | tuple) else [part])]


Phrase = Annotated[tuple[Scalar, ...], BeforeValidator(_flat_list)]


class WrittenEffect(OwnSchema):
    target: str = "self"
    condition: Several = ()
    effect: Phrase
    duration: Phrase = ()


class WrittenSubfeature(OwnSchema):
    trigger: Phrase
    conditions: Several = ()
    effects: tuple[WrittenEffect, ...] = ()
    recharge: Phrase = ()


class WrittenFeature(OwnSchema):
    game: str = "dnd5e"
    format: Literal[1] = 1
    name: str
    text: str = ""
    subfeatures: tuple[WrittenSubfeature, ...] = ()
    """A feature with none is only prose, and is reported as not evaluated."""
    omits: str = ""
    """What the subfeatures leave out. Answers report it as not evaluated."""
    flags: dict[str, Any] = Field(default_factory=dict)
    """For tools. `lint` reads its suppressions here."""
