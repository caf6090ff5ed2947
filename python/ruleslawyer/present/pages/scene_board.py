"""A scene's map as shapes for SVG, measured in squares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

from ruleslawyer.model.scene import Standing, Token
from ruleslawyer.present.pages.scene_roster import health_of
from ruleslawyer.present.pages.scene_steps import Span, Step, spans
from ruleslawyer.present.scene_wording import lines_to_draw

_MOST_LINES = 60
_MARGIN = 3


class Area(NamedTuple):
    """All the squares, or all the borders, with one kind of terrain."""

    kind: str
    path: str


class Piece(NamedTuple):
    """A token where it is drawn. `x` and `y` are its centre."""

    id: str
    side: str
    x: float
    y: float
    size: float
    is_down: bool
    health: int | None
    summary: str


class Mark(NamedTuple):
    name: str
    holder: str | None
    x: float
    y: float


@dataclass(frozen=True, kw_only=True)
class Board:
    columns: Sequence[int | None]
    """None stands for a stretch that is left out."""
    rows: Sequence[int | None]
    areas: Sequence[Span[Area]]
    borders: Sequence[Span[Area]]
    marks: Sequence[Span[Mark]]
    pieces: Sequence[Span[Piece]]
    moves: Sequence[Span[tuple[Piece, Piece]]]
    actors: Sequence[Span[Piece]]


def board_of(steps: Sequence[Step]) -> Board | None:
    """One frame for the whole scene, so that nothing shifts between steps. None if nothing is ever placed."""
    standings = [step.after for step in steps]
    # Steps share their terrain until it changes.
    terrains = {id(standing.layers): standing.layers for standing in standings}
    needed = {square for standing in standings for square in _taken(standing)}
    if not needed:
        return None
    used = needed | {(x, y) for layers in terrains.values() for _, x, y in layers}
    used |= {square for standing in standings for border in standing.borders for square in (border[1:3], border[3:5])}
    if extent := standings[0].extent:
        used |= {(0, 0), (extent[0] - 1, extent[1] - 1)}
    columns, rows = (_lines({each[axis] for each in used}, {each[axis] for each in needed}) for axis in (0, 1))
    frame = _Frame(columns, rows)
    areas = {key: frame.areas(layers) for key, layers in terrains.items()}
    pieces = [frame.pieces(standing) for standing in standings]
    return Board(
        columns=columns,
        rows=rows,
        areas=spans(areas[id(standing.layers)] for standing in standings),
        borders=spans(map(frame.borders, standings)),
        marks=spans(map(frame.marks, standings)),
        # Those who are down lie under the others, and the small stand on the large.
        pieces=sorted(spans(each.values() for each in pieces), key=lambda s: (not s.thing.is_down, -s.thing.size)),
        moves=spans(
            [(before[who], after[who]) for who in _movers(step)]
            for step, before, after in zip(steps, [pieces[0], *pieces], pieces, strict=False)
        ),
        actors=spans(
            [placed[event.actor] for event in step.events if event.actor in placed]
            for step, placed in zip(steps, pieces, strict=True)
        ),
    )


def _lines(used: set[int], needed: set[int]) -> list[int | None]:
    """The margin stops at the last line in use, which may be the edge of the field."""
    inside = range(min(used), max(used) + 1)
    lines = lines_to_draw(used, needed, most=_MOST_LINES, margin=_MARGIN)
    return [line for line in lines if line is None or line in inside]


def _taken(standing: Standing) -> Iterator[tuple[int, int]]:
    for token in standing.tokens:
        yield from ((token.x + offset, token.y + offset) for offset in range(max(1, token.squares)))
    yield from ((landmark.x, landmark.y) for landmark in standing.landmarks)


def _spot(token: Token, standing: Standing) -> tuple[float, float]:
    """Without a grid, a creature can stand between squares."""
    x, y = standing.creatures[token.id].get("at", (token.x, token.y))
    return x, y


def _movers(step: Step) -> list[str]:
    before = {token.id: _spot(token, step.before) for token in step.before.tokens}
    return [each.id for each in step.after.tokens if each.id in before and before[each.id] != _spot(each, step.after)]


class _Frame:
    """Where the squares of the scene are in the picture."""

    def __init__(self, columns: Sequence[int | None], rows: Sequence[int | None]) -> None:
        self._left = {x: place for place, x in enumerate(columns) if x is not None}
        self._top = {y: place for place, y in enumerate(rows) if y is not None}

    def areas(self, layers: Sequence[tuple[str, int, int]]) -> list[Area]:
        squares = defaultdict(set)
        for kind, x, y in layers:
            if x in self._left and y in self._top:
                squares[kind].add((self._top[y], self._left[x]))
        return [Area(kind, "".join(_strips(sorted(own)))) for kind, own in squares.items()]

    def borders(self, standing: Standing) -> list[Area]:
        paths: dict[str, str] = defaultdict(str)
        for kind, x, y, other_x, other_y in standing.borders:
            if max(x, other_x) in self._left and max(y, other_y) in self._top:
                paths[kind] += f"M{self._left[max(x, other_x)]} {self._top[max(y, other_y)]}{'vh'[x == other_x]}1"
        return [Area(*each) for each in paths.items()]

    def marks(self, standing: Standing) -> list[Mark]:
        return [
            Mark(name, holder, self._left[x] + 0.5, self._top[y] + 0.5) for name, x, y, holder in standing.landmarks
        ]

    def pieces(self, standing: Standing) -> dict[str, Piece]:
        """Creatures of one size in one place share it out, so that none is hidden."""
        crowds = defaultdict(list)
        for token in standing.tokens:
            crowds[*_spot(token, standing), max(1, token.squares)].append(token)
        pieces = {}
        for (x, y, squares), crowd in crowds.items():
            across = ceil(sqrt(len(crowd)))
            size = squares / across
            for place, token in enumerate(crowd):
                row, column = (place, place) if len(crowd) == across else divmod(place, across)
                pieces[token.id] = Piece(
                    id=token.id,
                    side=token.side,
                    x=round(self._left[token.x] + x - token.x + (column + 0.5) * size, 2),
                    y=round(self._top[token.y] + y - token.y + (row + 0.5) * size, 2),
                    size=round(size, 2),
                    is_down=token.is_down,
                    health=health_of(standing.creatures[token.id]),
                    summary=standing.summaries[token.id],
                )
        return pieces


def _strips(squares: Sequence[tuple[int, int]]) -> Iterator[str]:
    """A rectangle for each run of neighbours in a row."""
    for _, run in groupby(enumerate(squares), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        (_, (top, left)), *rest = run
        yield f"M{left} {top}h{len(rest) + 1}v1H{left}z"
