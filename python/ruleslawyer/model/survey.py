"""Content as an audit sees it: every rule, with what it sets and reads, apart from any creature."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

Kind: TypeAlias = Literal["option", "path", "selector", "slug", "item"]
Role: TypeAlias = Literal["sets", "reads"]
"""A rule sets the selector that it aims at and the item that it grants, and reads an item that it only links to."""
Derived = TypeVar("Derived")


class Use(NamedTuple):
    role: Role
    kind: Kind
    name: str
    """A `*` stands for text that is known only on a creature. An item's name is its link, as written."""
    field: str = ""
    """The field of the rule that holds it."""
    domain: str = ""
    """For an option that is set: the rolls that see it."""
    is_number: bool = False
    """For an option that is compared: the name is a prefix, which a number follows."""


@dataclass(slots=True, eq=False, kw_only=True)
class Piece:
    """Something that may carry rules: an item of a pack or of an actor, a species, a trait."""

    name: str
    type: str
    slug: str
    id: str
    file: str
    pack: str
    package: str
    source: int
    """Which source holds it; the starter content is 0."""
    document: dict[str, Any]
    """As its file has it."""
    is_checked: bool
    """It is among the content to be checked, and not only what that is checked against."""
    owner: "Piece | None" = None
    """The actor that holds it."""
    rules: list["SurveyedRule"] = field(default_factory=list)
    uses: tuple[Use, ...] = ()
    """What it sets and reads without any rule."""


@dataclass(slots=True, eq=False)
class SurveyedRule:
    piece: Piece
    index: int
    """Its place on the piece, from 0."""
    key: str
    raw: dict[str, Any]
    """In today's syntax. Nothing has validated it."""
    phase: str
    """Empty if it never runs."""
    priority: float
    uses: tuple[Use, ...] = ()

    @property
    def title(self) -> str:
        return f"rule {self.index + 1} ({self.key}) of {self.piece.name}"


class Survey:
    def __init__(self, game: str, pieces: list[Piece], phases: tuple[str, ...], *, has_compendium: bool) -> None:
        self.game = game
        self.pieces = pieces
        self.phases = phases
        """In the order in which they run."""
        self.has_compendium = has_compendium
        """The game's own content is loaded, so what nothing here provides does not exist."""
        self.system_version: tuple[int, ...] | None = None
        """The version of the game's system that the content is for, where that is known."""
        self.unread: dict[str, str] = {}
        """The files that are left out, each with the reason."""
        self._derived: dict[object, object] = {}

    @cached_property
    def rules(self) -> list[SurveyedRule]:
        return [rule for piece in self.pieces for rule in piece.rules]

    @cached_property
    def _by_key(self) -> dict[str, list[SurveyedRule]]:
        found = defaultdict(list)
        for rule in self.rules:
            found[rule.key].append(rule)
        return found

    def with_key(self, *keys: str) -> Iterator[SurveyedRule]:
        return (rule for key in keys for rule in self._by_key.get(key, ()))

    def path_to(self, piece: Piece, index: int | None) -> tuple[str | int, ...]:
        """Where a piece's document has a rule. With no rule, the way is empty."""
        if index is None:
            return ()
        return ("system" if "system" in piece.document else "data", "rules", index)

    def shared(self, build: Callable[[Any], Derived]) -> Derived:
        """`build(self)`, worked out once for all the checks that need it."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast("Derived", self._derived[build])
