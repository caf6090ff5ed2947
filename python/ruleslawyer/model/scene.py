"""A scene: what is so at one moment, and the events that change it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

Compound: TypeAlias = tuple[Any, ...]
"""A name, then its arguments, each a `Term`. A name alone is a constant: `("prone",)`."""
Term: TypeAlias = int | str | Compound
"""A string is text, such as a creature's id, and never syntax."""
State: TypeAlias = Mapping[Compound, Term | None]
"""`("hp", "hero"): 5` is the fact `hp("hero", 5)`, and `("dead", "hero"): None` the fact `dead("hero")`."""


def rows(state: State, name: str) -> Iterator[Compound]:
    """The arguments of each fact of the state that has this name."""
    return (each[1:] if value is None else (*each[1:], value) for each, value in state.items() if each[0] == name)


@dataclass(frozen=True, kw_only=True)
class Event:
    kind: str
    happening: Compound
    actor: str = ""
    """The creature whose action it is, if any."""
    facts: Sequence[Compound] = ()
    """Its details, which hold until all that follows from it is over."""
    dice: Sequence[int] = ()
    is_response: bool = False
    """It takes place inside the latest event that is not one, when its trigger occurs."""
    is_optional: bool = False
    """A response that is simply passed over if its trigger does not occur."""
    line: int | None = None
    document: Any = None
    """As the file has it."""


class Token(NamedTuple):
    id: str
    side: str
    x: int
    y: int
    squares: int
    """The length of its side."""
    is_down: bool


class Landmark(NamedTuple):
    """What lies in a square and is not a creature, such as an objective."""

    name: str
    x: int
    y: int
    holder: str | None = None
    """The side that has claimed it."""


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A state, as users see it."""

    creatures: Mapping[str, Mapping[str, Any]]
    """JSON data by id, with at least `hp`, `dead` and `conditions`."""
    summaries: Mapping[str, str]
    """Each creature's state in a few words."""
    tokens: Sequence[Token] = ()
    terrain: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """The name of what is in a square. By default, its last layer."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """JSON data about the scene as a whole, such as the round."""
    layers: tuple[tuple[str, int, int], ...] = ()
    """Each kind of terrain with a square that has it. Of several in one square, the last says most."""
    borders: tuple[tuple[str, int, int, int, int], ...] = ()
    """Each kind of terrain with two squares that it runs between."""
    landmarks: Sequence[Landmark] = ()
    extent: tuple[int, int] | None = None
    """The columns and rows of a field that has an edge."""
    readable: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By creature, what a page shows in place of fields whose JSON only a program would want."""

    def __post_init__(self) -> None:
        if not self.terrain:
            object.__setattr__(self, "terrain", {(x, y): kind for kind, x, y in self.layers})
