"""Reads a document as far as it can be read, so that one bad field does not hide the next."""

import re
from collections import Counter
from copy import deepcopy
from typing import Any, Generic, NamedTuple

from pydantic import ValidationError

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.schema import Model, first_problem
from ruleslawyer.sources.entries import Document

_MOST_REPAIRS = 200
_PLACEHOLDER = "?"


class Slip(NamedTuple):
    at: str
    cause: str


class Salvaged(NamedTuple, Generic[Model]):
    model: Model | None
    slips: list[Slip]


def is_within(at: str, outer: str) -> bool:
    return f"{at}.".startswith(f"{outer}.")


def dotted(place: str) -> str:
    return re.sub(r"\[(\d+)\]", r".\1", place)


def salvaged(model: type[Model], document: Document) -> Salvaged[Model]:
    """Each bad field is dropped, or filled with a placeholder if it is required. Members of lists keep their places."""
    slips: list[Slip] = []
    tries: Counter[str] = Counter()
    for _ in range(_MOST_REPAIRS):
        try:
            return Salvaged(model.model_validate(document), slips)
        except ValidationError as error:
            problem, (place, cause) = error.errors()[0], first_problem(error)
        document = document if tries else deepcopy(document)
        holder, key, at = _deepest(document, problem["loc"], is_missing=problem["type"] == "missing")
        if not any(is_within(at, each.at) for each in slips):
            hint = did_you_mean(str(key), _fields(model)) if problem["type"] == "extra_forbidden" else ""
            slips.append(Slip(at or dotted(place), f"{cause}.{hint}" if hint else cause))
        tries[at] += 1
        if holder is None or tries[at] > 2:
            break
        if isinstance(holder, list):
            holder[key] = {} if tries[at] == 1 else _PLACEHOLDER
        elif key in holder:
            del holder[key]
        else:
            holder[key] = _PLACEHOLDER
    return Salvaged(None, slips)


def _deepest(document: Document, steps: tuple[int | str, ...], *, is_missing: bool) -> tuple[Any, Any, str]:
    """The holder, key and path of as much of an error's place as the document has."""
    holder: Any = None
    value: Any = document
    path: list[int | str] = []
    for step in steps:
        is_there = step in value if isinstance(value, dict) else isinstance(value, list) and step in range(len(value))
        if not is_there and not (is_missing and isinstance(value, dict)):
            break
        holder, value = value, value[step] if is_there else None
        path.append(step)
    return holder, path[-1] if path else "", ".".join(map(str, path))


def _fields(model: type[Model]) -> set[str]:
    schema = model.model_json_schema()
    return {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}
