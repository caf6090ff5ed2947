"""Looks syntax up in the table of what the system has retired. The other checks leave that to `retired-syntax`."""

import re
from functools import lru_cache
from typing import Any, Literal

from ruleslawyer.games.pf2e.audit.documents import audit_table

Retirement = dict[str, Any]
_OF_THE_GAME = re.compile(r"(?:^|:)(?:condition|trait|damage:type|inflicts):[^:]+$")
_OLD_OPERATORS = frozenset({"all", "any", "not", "label"})


@lru_cache(maxsize=8192)
def retirement(
    kind: Literal["key", "field", "selector", "path", "word", "shape"], name: str, key: str = ""
) -> Retirement | None:
    """The entry for a name, on a rule of this key."""
    for entry in audit_table("retired"):
        if kind in entry and key in entry.get("keys", [key]) and key not in entry.get("except", ()):
            fits = re.match if kind in ("selector", "path") else re.fullmatch
            if fits(entry[kind], name):
                found: Retirement = entry
                return found
    return None


def retired_ending(option: str) -> Retirement | None:
    """An option of a module's own may end in any word."""
    return retirement("word", option.rpartition(":")[2]) if _OF_THE_GAME.search(option) else None


def is_old_predicate(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.keys() <= _OLD_OPERATORS
        and all(isinstance(part, list) for name, part in value.items() if name != "label")
    )
