"""The afflictions that a scene defines, and their stages in each creature."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from ruleslawyer.games.pf2e.scenes.magic.notation import Consequences, Slug, Slugs, Span
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State


class Stage(OwnSchema):
    effects: Consequences = ()
    interval: Span | None = None


class Affliction(OwnSchema):
    traits: Slugs = ()
    level: Annotated[int, Field(ge=-1, le=30)] | None = None
    save: Literal["fortitude", "reflex", "will"] = "fortitude"
    dc: Annotated[int, Field(ge=0, le=100)]
    onset: Span | None = None
    maximum_duration: Span | None = None
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=20)]

    def facts(self) -> Iterator[Compound]:
        yield from (("save", self.save), ("dc", self.dc), ("stages", len(self.stages)))
        yield from (("trait", trait) for trait in self.traits)
        optional = {"level": self.level, "onset": self.onset, "maximum": self.maximum_duration}
        yield from ((name, value) for name, value in optional.items() if value is not None)
        for number, stage in enumerate(self.stages, 1):
            yield from [("interval", number, stage.interval)] if stage.interval else ()
            yield from (("stage", number, place, effect) for place, effect in enumerate(stage.effects))


class SceneFields(OwnSchema):
    afflictions: dict[Slug, Affliction] = Field(default_factory=dict)


def scene_state(fields: SceneFields, file: SceneFile) -> State:
    return {
        ("scene_affliction", name, fact): None for name, each in fields.afflictions.items() for fact in each.facts()
    }


def standing(who: str, state: State) -> dict[str, Any]:
    """The stage of each affliction, which is 0 during its onset."""
    stages = {fluent[2]: stage for fluent, stage in state.items() if fluent[:2] == ("affliction_stage", who)}
    waiting = {fluent[2]: 0 for fluent in state if fluent[:2] == ("affliction_dormant", who)}
    return {"afflictions": stages | waiting} if stages else {}
