"""What the GM states: a relation that the map cannot show, an attribute, or the light."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from ruleslawyer.games.dnd5e.scenes.names import CONDITIONS, WORDS, Condition, Lighting, one_of, value_term
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, RELATIONS, kebab
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.model.scene import Compound

_NAMES = {kebab(name): name for name in ATTRIBUTES}
_LARGEST_SIZE = 100
_BETWEEN_NOUNS = [name for name, relation in RELATIONS.items() if set(relation["takes"]) == {"noun"}]


class Suppose(EventSchema):
    """It reads as a sentence: `{that: guardian, is: bound, to: mage}`."""

    that: Who
    relation: Annotated[str, AfterValidator(lambda name: one_of(name, _BETWEEN_NOUNS, "a relation"))] = Field(
        alias="is"
    )
    to: Who | None = None
    value: bool | Count | Literal["unknown"] = True
    """`unknown` withdraws what was stated."""

    @model_validator(mode="after")
    def _fits_its_relation(self) -> Self:
        relation = RELATIONS[self.relation]
        if (len(relation["takes"]) == 2) != bool(self.to):
            raise ValueError(f"`{self.relation}` {'takes no' if self.to else 'needs a'} `to`")
        if relation["gives"] == "number" and isinstance(self.value, bool):
            raise ValueError(f"`{self.relation}` needs a `value` in feet")
        return self

    def happening(self) -> Compound:
        value = ("unknown",) if self.value == "unknown" else int(self.value)
        return ("supposes", self.relation, self.that, self.to or "", value)


class Set(EventSchema):
    to: Who
    attribute: Annotated[str, AfterValidator(lambda name: _NAMES[one_of(name, _NAMES, "an attribute")])]
    value: Annotated[float, Field(ge=-100_000, le=100_000)] | str

    @model_validator(mode="after")
    def _fits_its_attribute(self) -> Self:
        if self.attribute in CONDITIONS.values():
            raise ValueError(f"{self.attribute} is a condition, which has a source; use `gain` or `lose`")
        if self.attribute == "LIGHTING":
            one_of(str(self.value), WORDS["lighting"], "a kind of lighting")
        if self.attribute == "SIZE" and isinstance(self.value, float) and not 0 < self.value <= _LARGEST_SIZE:
            raise ValueError(f"SIZE is the side of its space in feet, above 0 and up to {_LARGEST_SIZE}")
        is_word = ATTRIBUTES[self.attribute]["kind"] == "word"
        if is_word != isinstance(self.value, str):
            raise ValueError(f"{self.attribute} holds a {'word' if is_word else 'number'}, not “{self.value}”")
        return self

    def happening(self) -> Compound:
        value = kebab(self.value) if isinstance(self.value, str) else value_term(self.value)
        return ("gm_sets", self.to, self.attribute, value)


class Gain(EventSchema):
    to: Who
    condition: Condition
    source: Who | None = Field(None, alias="from")

    @field_validator("condition", mode="before")
    @classmethod
    def _has_no_levels(cls, name: Any) -> Any:
        if str(name).lower().startswith("exhaust"):
            raise ValueError("exhaustion has levels, so use `set` with `attribute: exhausted` and a `value`")
        return name

    def happening(self) -> Compound:
        return ("gives_condition", self.to, CONDITIONS[self.condition], self.source or self.to)


class Lose(Gain):
    """Without `from`, it ends from every source."""

    def happening(self) -> Compound:
        return ("removes_condition", self.to, CONDITIONS[self.condition], self.source or "")


class Light(EventSchema):
    shorthand: ClassVar[str] = "becomes"
    becomes: Lighting

    def happening(self) -> Compound:
        return ("light_changes", self.becomes)


EVENTS: dict[str, type[EventSchema]] = {"suppose": Suppose, "set": Set, "gain": Gain, "lose": Lose, "lighting": Light}
