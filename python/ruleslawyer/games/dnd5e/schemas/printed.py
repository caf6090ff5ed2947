"""Reads a field as a stat block prints it, such as `30 ft.` or `1/4`. Anything else is left for its type to judge."""

import re
from typing import Any

from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, LANGUAGE

_ABILITIES = {ATTRIBUTES[each.upper()]["label"].split()[0].lower(): each for each in LANGUAGE["constants"]["ability"]}


def lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def ability(value: Any) -> Any:
    return _ABILITIES.get(lowered(value), lowered(value)) if isinstance(value, str) else value


def feet(value: Any) -> Any:
    return re.sub(r"\s*(ft\.?|feet)$", "", lowered(value)) if isinstance(value, str) else value


def speeds(value: Any) -> Any:
    return value if isinstance(value, dict) else {"walk": value}


def ranges(value: Any) -> Any:
    """`80/320`, or one range that is both the normal and the long."""
    parts = str(value).split("/") if isinstance(value, str | int) else value
    return parts * 2 if isinstance(parts, list) and len(parts) == 1 else parts


def challenge(value: Any) -> Any:
    fraction = re.fullmatch(r"\s*1/([248])\s*", value) if isinstance(value, str) else None
    return 1 / int(fraction[1]) if fraction else value


def words(value: Any) -> Any:
    """`fire, cold` is two. A phrase with commas stays whole, since its last words may qualify its first."""
    if isinstance(value, str):
        return [each.strip() for each in value.split(",")] if re.fullmatch(r"\w+(\s*,\s*\w+)*", value) else [value]
    return value


def listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int | float | dict) else value
