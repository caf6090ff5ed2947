"""A scene's grid as text."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, cycle
from string import ascii_uppercase

from rich.text import Text

from ruleslawyer.model.scene import Standing
from ruleslawyer.present.terminal import words

_MOST_LINES = 24
_SIDE_STYLES = ("bold cyan", "bold red", "bold green", "bold magenta")
_TERRAIN_MARKS = "^%&*+=:;!?"
_USUAL_MARKS = {"wall": "#", "water": "~"}


def marks_of(standing: Standing) -> dict[str, str]:
    """A letter for each token: one of its own if possible, and a small one if it is down."""
    marks: dict[str, str] = {}
    for token in standing.tokens:
        letters = chain((each for each in token.id.upper() if each in ascii_uppercase), ascii_uppercase)
        choices = chain(letters, map(str, count(1)))
        marks[token.id] = next(mark for mark in choices if mark not in marks.values())
    return {token.id: marks[token.id].lower() if token.is_down else marks[token.id] for token in standing.tokens}


def styles_of(standing: Standing) -> dict[str, str]:
    by_side = dict(zip(dict.fromkeys(token.side for token in standing.tokens), cycle(_SIDE_STYLES)))
    return {token.id: "dim" if token.is_down else by_side[token.side] for token in standing.tokens}


def scene_map(standing: Standing) -> Iterator[Text]:
    others = [kind for kind in dict.fromkeys(standing.terrain.values()) if kind not in _USUAL_MARKS]
    legend = _USUAL_MARKS | dict(zip(others, cycle(_TERRAIN_MARKS)))
    cells = {square: (legend[kind], "yellow") for square, kind in standing.terrain.items()}
    marks, styles, taken = marks_of(standing), styles_of(standing), set()
    for token in sorted(standing.tokens, key=lambda token: (not token.is_down, -token.squares)):
        side = range(max(1, token.squares))
        for square in ((token.x + right, token.y + down) for right in side for down in side):
            cells[square] = (marks[token.id], styles[token.id])
            taken.add(square)
    columns, rows = (_lines([each[axis] for each in cells], [each[axis] for each in taken]) for axis in (0, 1))
    width = max(2, *[len(str(each)) for each in columns if each is not None]) + 1
    yield Text(" " * 5 + "".join(f"{'…' if x is None else x:>{width}}" for x in columns), "dim")
    for y in rows:
        line = Text.assemble((f"{'…' if y is None else y:>5}", "dim"))
        for x in columns if y is not None else ():
            mark, style = ("", "") if x is None or y is None else cells.get((x, y), ("·", "dim"))
            line.append(f"{mark:>{width}}", style)
        yield line
    if shown := [f"{mark} {kind}" for kind, mark in legend.items() if kind in standing.terrain.values()]:
        yield words(" " * 7 + ", ".join(shown), "dim")


def _lines(used: list[int], needed: Iterable[int]) -> list[int | None]:
    """The rows or columns to draw. In a large scene, None stands for a stretch with no creature."""
    if max(used) - min(used) < _MOST_LINES:
        return [*range(min(used), max(used) + 1)]
    kept = sorted({line + offset for line in needed for offset in (-1, 0, 1)})
    return [each for line in kept for each in ([line] if line == kept[0] or line - 1 in kept else [None, line])]
