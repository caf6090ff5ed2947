"""What a check of content is, and what it reports."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from ruleslawyer.model.survey import Piece

Severity: TypeAlias = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Fault:
    code: str
    piece: Piece
    rule: int | None
    """The rule's place on the piece, from 0, or None for the piece as a whole."""
    message: str
    witness: Mapping[str, Any] = field(default_factory=dict)
    """The evidence, as JSON data, with items by their display names."""
    fix: str = ""
    severity: Severity | None = None
    """Where it differs from the usual one of its code."""
    at: str = ""
    """The field at fault, as a dotted path from the rule, or from the piece if there is no rule."""


class Check(NamedTuple):
    codes: tuple[str, ...]
    run: Callable[[Any], Iterable[Fault]]
    """Takes its game's survey. Faults of pieces that are not being checked are dropped."""
    needs_compendium: bool = False
