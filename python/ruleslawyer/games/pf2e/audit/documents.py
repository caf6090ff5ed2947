"""Reads the audit's tables, and documents whose shape nothing has validated."""

from functools import cache
from typing import Any

from ruleslawyer import resources
from ruleslawyer.model.survey import Piece


@cache
def audit_table(name: str) -> Any:
    return resources.table(f"pf2e/audit/{name}")


def part(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def at_path(data: Any, path: str) -> Any:
    return part(data, *path.split("."))


def system_name(piece: Piece) -> str:
    """Packs from before Foundry 10 call `system` `data`."""
    return "system" if "system" in piece.document else "data"


def system_of(piece: Piece) -> Any:
    document = piece.document
    return document["system"] if "system" in document else document.get("data")


def stored(piece: Piece, path: str) -> Any:
    """A value below the piece's `system`, as the file has it."""
    return at_path(system_of(piece), path)


def description(piece: Piece) -> str:
    text = part(system_of(piece), "description", "value")
    return text if isinstance(text, str) else ""
