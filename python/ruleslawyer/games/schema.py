"""What the games' pydantic schemas share."""

from typing import Annotated, Any, TypeVar

from pydantic import AliasPath, BaseModel, ConfigDict, Field, ValidationError, field_validator
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticUseDefault

from ruleslawyer.errors import RulesLawyerError

Whole = Annotated[int, Field(ge=-100_000, le=100_000)]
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


def at(path: str, default: Any = None) -> Any:
    """A field that lies at a dotted path, so that one flat schema can read a nested document."""
    return Field(default, validation_alias=AliasPath(*path.split(".")))


def first_problem(error: ValidationError) -> tuple[str, str]:
    """The place and the cause of a validation error, in plain words."""
    problem = error.errors(include_url=False)[0]
    # pydantic also names the member of a union that it tried, which is no part of the document.
    steps = [step for step in problem["loc"] if isinstance(step, int) or not _names_a_type(step)]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    if problem["type"] in ("missing", "use_default"):
        return place, "it is missing"
    cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    given = problem["input"]
    if problem["type"] != "value_error" and isinstance(given, str | int | float):
        cause += f", not {str(given)[:60]!r}"
    return place, cause


def _names_a_type(step: str) -> bool:
    return "[" in step or step in ("str", "int", "float", "bool", "constrained-int")


def validated(model: type[Model], document: object, file: str, within: str = "") -> Model:
    """A document as a model, or an error that names the file, the place and the cause."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        place, cause = first_problem(error)
        raise RulesLawyerError(cause, file=file, place=", ".join(filter(None, (within, place)))) from None
