"""Injected properties: `{item|name}` in a rule stands for the text at that path."""

import re
from collections.abc import Callable
from typing import Any

from ruleslawyer.model.values import Absent, Failure, Value, plain

_PROPERTY = re.compile(r"\{(actor|item|rule)\|([^{}]*)\}")
_DEEPEST = 100


class InjectionError(ValueError):
    pass


def inject(data: Any, value_of: Callable[[str, str], Value], depth: int = 0) -> Any:
    """Parsed JSON with every property filled in. `value_of` takes a root and a path."""
    if depth > _DEEPEST:
        raise InjectionError(f"it is nested more than {_DEEPEST} deep")
    if isinstance(data, str):
        return _PROPERTY.sub(lambda match: _text(match, value_of), data) if "{" in data else data
    if isinstance(data, list):
        return [inject(entry, value_of, depth + 1) for entry in data]
    if isinstance(data, dict):
        return {key: inject(entry, value_of, depth + 1) for key, entry in data.items()}
    return data


def _text(match: re.Match[str], value_of: Callable[[str, str], Value]) -> str:
    value = value_of(match[1], match[2])
    if isinstance(value, Absent | Failure):
        raise InjectionError(f"there is nothing at `{match[0]}`")
    return plain(value)
