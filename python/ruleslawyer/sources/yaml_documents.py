"""Reads YAML as the data that a JSON file could hold."""

import json
from typing import Any

import yaml

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.limits import DEEPEST, MOST_REPEATED_BY_ALIASES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_yaml(text: str, file: str) -> Any:
    try:
        _check_shape(text, file)
        document = yaml.load(text, Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        raise RulesLawyerError(
            f"not valid YAML ({error.problem})", file=file, place=_place(error.problem_mark)
        ) from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        raise RulesLawyerError(
            f"not valid YAML ({next(iter(str(error).splitlines()), 'a value cannot be read')})", file=file
        ) from None
    try:
        return json.loads(json.dumps(document, default=str))
    except (TypeError, ValueError):
        raise RulesLawyerError("it has a key that is not text, or a number with too many digits", file=file) from None


def _check_shape(text: str, file: str) -> None:
    """Refuse deep nesting, which crashes the C loader, and aliases that never end or grow without bound."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    repeated = 0
    for count, event in enumerate(yaml.parse(text, Loader=_LOADER)):
        problem = None
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count + repeated))
            problem = "it is nested too deeply" if len(opened) > DEEPEST else None
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            if anchor:
                sizes[anchor] = count + repeated - start
        elif isinstance(event, yaml.AliasEvent):
            repeated += sizes.get(event.anchor or "", 0)
            if any(anchor == event.anchor for anchor, _ in opened):
                problem = "an alias refers to something that contains it"
            elif repeated > MOST_REPEATED_BY_ALIASES:
                problem = "its aliases repeat too much"
        if problem:
            raise RulesLawyerError(problem, file=file, place=_place(event.start_mark))


def _place(mark: Any) -> str | None:
    return f"line {mark.line + 1}, column {mark.column + 1}" if mark else None
