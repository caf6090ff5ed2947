"""The objectives that a scene starts with."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ruleslawyer.games.p2v.scenes.names import one_of
from ruleslawyer.games.p2v.tables import SKILLS
from ruleslawyer.games.scenes.events import Square
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, State, Term, rows

Kind = Annotated[str, AfterValidator(sluggify)]
Skill = Annotated[str, AfterValidator(lambda name: one_of(name, SKILLS, "a skill"))]
Skills = Annotated[tuple[Skill, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Objective(OwnSchema):
    at: Square | None = None
    kind: Kind | None = None
    """One of the standard objectives."""
    roll: Annotated[int, Field(ge=1, le=6)] | None = None
    """The d6 that gives a standard objective its skills and Power."""
    skills: Skills = ()
    power: Annotated[int, Field(ge=0, le=100)] | None = None

    @model_validator(mode="after")
    def _has_skills(self) -> Self:
        if not self.kind and not self.skills:
            raise ValueError("give its `kind`, such as book, or the `skills` that claim it")
        if self.roll and self.skills:
            raise ValueError("a `roll` picks its skills, so give either that or `skills`")
        return self


class SceneFields(OwnSchema):
    objectives: dict[str, Objective] = Field(default_factory=dict)


def scene_state(fields: SceneFields, file: SceneFile) -> State:
    state: dict[Compound, Term | None] = {}
    for name, objective in fields.objectives.items():
        given = {
            "objective_at": objective.at and square_term(objective.at),
            "objective_kind": objective.kind,
            "objective_roll": objective.roll,
            "objective_power": objective.power,
        }
        state["objective", name] = None
        state |= {(fluent, name): value for fluent, value in given.items() if value is not None}
        state |= {("objective_skill", name, skill): None for skill in objective.skills}
    return state


def details(state: State) -> dict[str, Any]:
    return {"objectives": {name: _objective(name, state) for (name,) in rows(state, "objective")}}


def _objective(name: str, state: State) -> dict[str, Any]:
    square = state.get(("objective_at", name))
    return {
        "at": list(square[1:]) if isinstance(square, tuple) else None,
        "skills": sorted(skill for owner, skill in rows(state, "objective_skill") if owner == name),
        "power": state.get(("objective_power", name)),
        "claimed_by": state.get(("claimed_by", name)),
    }
