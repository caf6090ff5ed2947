"""What the games' pydantic schemas share."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import AliasPath, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticUseDefault

from ruleslawyer.errors import RulesLawyerError, shortened

_LONGEST_PLACE = 120
Whole = Annotated[int, Field(ge=-100_000, le=100_000)]
Several = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""A field that holds one name or a list of them."""
Model = TypeVar("Model", bound=BaseModel)


class Schema(BaseModel):
    """Reads camelCase fields. Null or blank means "not given", as it does to the programs that write these files."""

    # A schema is compiled when a document first needs it, which keeps start-up short.
    model_config = ConfigDict(alias_generator=to_camel, defer_build=True, str_strip_whitespace=True)

    @field_validator("*", mode="before")
    @classmethod
    def _blank_is_missing(cls, value: Any) -> Any:
        if value is None or value == "":
            raise PydanticUseDefault
        return value


class OwnSchema(Schema):
    """For files that are ours: kebab-case fields, and an unknown one is a mistake to point out."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.replace("_", "-"), extra="forbid", coerce_numbers_to_str=True
    )


def at(path: str, default: Any = None) -> Any:
    """A field that lies at a dotted path, so that one flat schema can read a nested document."""
    return Field(default, validation_alias=AliasPath(*path.split(".")))


def first_problem(error: ValidationError) -> tuple[str, str]:
    """The place and the cause of a validation error, in plain words."""
    problem = error.errors(include_url=False)[0]
    # pydantic also names the member of a union that it tried, which is no part of the document.
    steps = [step for step in problem["loc"] if isinstance(step, int) or not _names_a_type(step)]
    if len(steps) > 1 and steps[-1] in ("str", "int") and error.error_count() > 1 and problem["type"] != "missing":
        steps.pop()
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    place = place if len(place) <= _LONGEST_PLACE else f"{place[:_LONGEST_PLACE]}…"
    if problem["type"] in ("missing", "use_default"):
        return place, "it is missing"
    if problem["type"] == "extra_forbidden":
        return place, "there is no such field"
    if problem["type"] == "union_tag_invalid":
        return place, f"its `type` should be one of {problem['ctx']['expected_tags']}, not {problem['ctx']['tag']!r}"
    cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    cause = re.sub(r"a valid dictionary( or instance of \w+)?", "an object with named fields", cause)
    cause = cause.replace("a valid tuple", "a list")
    given = problem["input"]
    if problem["type"] != "value_error" and isinstance(given, str | int | float):
        cause += f", not {shortened(str(given), 60)!r}"
    return place, cause


def _names_a_type(step: str) -> bool:
    return "[" in step or step in ("float", "bool", "constrained-int")


def validated(model: type[Model], document: object, file: str, within: str = "") -> Model:
    """A document as a model, or an error that names the file, the place and the cause."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        place, cause = first_problem(error)
        raise RulesLawyerError(cause, file=file, place=", ".join(filter(None, (within, place)))) from None
