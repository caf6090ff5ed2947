"""When a rule applies: the schema's seven conditions, and two of ours that the built-in rules need."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.schema import Schema, Whole
from ruleslawyer.games.swse.tables import SKILLS, skill_named

_OPTION = re.compile(r"(not )?([a-z]+:[\w:-]+)")


def _known_skill(name: str) -> str:
    slug = skill_named(name)
    if slug is None:
        raise ValueError(f"there is no skill called “{name}”.{did_you_mean(name, SKILLS)}".removesuffix("."))
    return slug


Skill = Annotated[str, AfterValidator(_known_skill)]


def _spelt_out(raw: Any) -> Any:
    """A list is short for AND, and `armor:worn` or `not armor:worn` for a test of that option."""
    if isinstance(raw, list):
        return {"type": "AND", "conditions": raw}
    if isinstance(raw, str) and (match := _OPTION.fullmatch(raw)):
        return {"type": "NOT", "condition": match[2]} if match[1] else {"type": "option", "option": match[2]}
    return {"type": raw} if isinstance(raw, str) else raw


class _Case(BaseModel):
    # Not a `Schema`, whose validator on every field would hide `type` from the union.
    model_config = Schema.model_config


class Always(_Case):
    type: Literal["always"]


class Training(_Case):
    type: Literal["skillTrained", "skillUntrained"]
    skill_id: Skill


class FeatOwned(_Case):
    type: Literal["featOwned"]
    feat_id: str


class LevelReached(_Case):
    type: Literal["levelReached"]
    min_level: Whole


class Compound(_Case):
    type: Literal["AND", "OR"]
    conditions: tuple["Activation", ...]


class Negated(_Case):
    type: Literal["NOT"]
    condition: "Activation"


class Option(_Case):
    type: Literal["option"]
    option: str


Activation = Annotated[
    Always | Training | FeatOwned | LevelReached | Compound | Negated | Option,
    Field(discriminator="type"),
    BeforeValidator(_spelt_out),
]
