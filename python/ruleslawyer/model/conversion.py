"""A creature of one game, written anew for another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Derivation(NamedTuple):
    code: str
    text: str
    because: tuple["Derivation", ...] = ()


class Overrides(NamedTuple):
    """The judgement calls that the user makes."""

    fight: int | None = None
    power: int | None = None
    alignment: str | None = None
    damage: Mapping[str, int] = {}
    """By the name of a feature."""


@dataclass(frozen=True, kw_only=True)
class Converted:
    name: str
    summary: str
    numbers: dict[str, int]
    document: dict[str, Any]
    """The creature as a file of the other game."""
    lines: list[tuple[str, str]]
    """The rest of it in words, each line under a label."""
    derivations: dict[str, Derivation]
    not_converted: list[tuple[str, str]]
    """Names, each with the reason."""
