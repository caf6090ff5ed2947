"""A scene's file. A mistake in it is reported with its line."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.schema import Model, first_problem
from ruleslawyer.sources.lines import Lines

Place = Sequence[str | int]
VERSION = 1


class SceneFile:
    def __init__(self, document: Any, file: str) -> None:
        self.file, self.folder = file, Path(file).parent
        if not isinstance(document, dict) or document.keys().isdisjoint(("creatures", "events")):
            raise RulesLawyerError("not a scene, which has a `game`, `creatures` and `events`", file=file)
        self.document: dict[str, Any] = document
        if isinstance(version := document.get("format"), int) and version > VERSION:
            raise self.error(["format"], f"this ruleslawyer reads format {VERSION}, not {version}; upgrade it")

    @cached_property
    def _lines(self) -> Lines | None:
        return Lines(self.file) if self.file else None

    def line(self, place: Place) -> int | None:
        return self._lines.of(place) if self._lines else None

    def error(self, place: Place, cause: str) -> RulesLawyerError:
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
        line = self.line(place)
        return RulesLawyerError(cause, file=self.file, place=f"line {line}, {path}" if line else path)

    def validated(
        self, model: type[Model], document: object, within: Place = (), context: Mapping[str, Any] | None = None
    ) -> Model:
        try:
            return model.model_validate(document, context=context)
        except ValidationError as error:
            problems = error.errors(include_url=False)
            # A misspelt field is also a missing one, and the misspelling is the cause.
            if extra := next((each for each in problems if each["type"] == "extra_forbidden"), None):
                hint = did_you_mean(str(extra["loc"][-1]), _field_names(model))
                raise self.error([*within, *extra["loc"]], f"there is no such field.{hint}") from None
            steps = [step for step in problems[0]["loc"] if "[" not in str(step)]
            raise self.error([*within, *steps], first_problem(error)[1]) from None


def _field_names(annotation: Any) -> set[str]:
    """Those of a model, and of the models inside it."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        inner = (_field_names(field.annotation) for _, field in fields if field.annotation is not annotation)
        return {field.alias or name for name, field in fields}.union(*inner)
    return set().union(*map(_field_names, get_args(annotation)))
