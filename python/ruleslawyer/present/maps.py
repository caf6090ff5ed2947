"""A scene's grid as text."""

from collections.abc import Iterator
from itertools import cycle

from rich.text import Text

from ruleslawyer.model.scene import Standing
from ruleslawyer.present.scene_wording import letters_for, lines_to_draw
from ruleslawyer.present.terminal import words

_MOST_LINES = 24
_SIDE_STYLES = ("bold cyan", "bold red", "bold green", "bold magenta")
_TERRAIN_MARKS = "^%&*+=:;!?"
_USUAL_MARKS = {"wall": "#", "water": "~"}


def marks_of(standing: Standing) -> dict[str, str]:
    """A letter for each token, and a small one if it is down."""
    marks = letters_for(token.id for token in standing.tokens)
    return {token.id: marks[token.id].lower() if token.is_down else marks[token.id] for token in standing.tokens}


def styles_of(standing: Standing) -> dict[str, str]:
    by_side = dict(zip(dict.fromkeys(token.side for token in standing.tokens), cycle(_SIDE_STYLES)))
    return {token.id: "dim" if token.is_down else by_side[token.side] for token in standing.tokens}


def scene_map(standing: Standing) -> Iterator[Text]:
    terrain = standing.terrain
    others = [kind for kind in dict.fromkeys(terrain.values()) if kind not in _USUAL_MARKS]
    legend = _USUAL_MARKS | dict(zip(others, cycle(_TERRAIN_MARKS)))
    cells = {square: (legend[kind], "yellow") for square, kind in terrain.items()}
    marks, styles, taken = marks_of(standing), styles_of(standing), set()
    for token in sorted(standing.tokens, key=lambda token: (not token.is_down, -token.squares)):
        side = range(max(1, token.squares))
        for square in ((token.x + right, token.y + down) for right in side for down in side):
            cells[square] = (marks[token.id], styles[token.id])
            taken.add(square)
    columns, rows = (
        lines_to_draw([each[axis] for each in cells], [each[axis] for each in taken], most=_MOST_LINES, margin=1)
        for axis in (0, 1)
    )
    width = max(2, *[len(str(each)) for each in columns if each is not None]) + 1
    yield Text(" " * 5 + "".join(f"{'…' if x is None else x:>{width}}" for x in columns), "dim")
    for y in rows:
        line = Text.assemble((f"{'…' if y is None else y:>5}", "dim"))
        for x in columns if y is not None else ():
            mark, style = ("", "") if x is None or y is None else cells.get((x, y), ("·", "dim"))
            line.append(f"{mark:>{width}}", style)
        yield line
    if shown := [f"{mark} {kind}" for kind, mark in legend.items() if kind in terrain.values()]:
        yield words(" " * 7 + ", ".join(shown), "dim")
