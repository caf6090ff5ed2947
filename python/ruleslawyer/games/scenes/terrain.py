"""The map of a scene: patches of terrain, each a rectangle or a list of squares."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from ruleslawyer.games.scenes.events import Square
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound

_LARGEST_PATCH = 10_000


def square_term(square: Square) -> Compound:
    return ("", *square)


def push_direction(away_from: str | Square | None, toward: str | Square | None) -> Iterator[Compound]:
    """As `encodings/scenes/grid/pushing.lp` reads it. Each is a creature or a square."""
    for origin, sense in ((away_from, 1), (toward, -1)):
        if origin is not None:
            yield "pushed_from", origin if isinstance(origin, str) else square_term(origin), sense


class Patch(OwnSchema):
    """Some squares. A game adds what is in them."""

    squares: tuple[Square, ...] = ()
    corner: Annotated[Square | None, Field(alias="from")] = None
    to: Square | None = None

    @model_validator(mode="after")
    def _has_squares(self) -> Self:
        if (self.corner is None) != (self.to is None):
            raise ValueError("a rectangle needs both `from` and `to`, which are opposite corners")
        if self.corner is None and not self.squares:
            raise ValueError("give its `squares`, or a rectangle with `from` and `to`")
        columns, rows = self._sides()
        if len(columns) * len(rows) > _LARGEST_PATCH:
            raise ValueError(f"a rectangle has at most {_LARGEST_PATCH:,} squares, not {len(columns) * len(rows):,}")
        return self

    def _sides(self) -> list[range]:
        if self.corner is None or self.to is None:
            return [range(0), range(0)]
        return [range(min(ends), max(ends) + 1) for ends in zip(self.corner, self.to, strict=True)]

    def covered(self) -> list[Compound]:
        columns, rows = self._sides()
        return [square_term(square) for square in (*self.squares, *((x, y) for x in columns for y in rows))]
