"""Boxes and arrows as the shapes of an SVG, which `templates/drawing.html` writes out."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.present.pages.curves import Curves, Spot
from ruleslawyer.present.pages.layout import Point, lay_out
from ruleslawyer.present.text import printable

_FONT_SIZES = {"title": 14, "remark": 12, "alert": 12}
_LEADING = 4
_PADDING_X, _PADDING_Y, _MARGIN = 11, 7, 22
_GAP_DOWN, _GAP_RIGHT, _WIDEST_GAP = 34, 68, 130
_MOST_LINES = {"title": 3, "remark": 5, "alert": 2}
# In ems, and a little more than Helvetica's, since the reader's font is not known.
_LETTER_WIDTHS = {**dict.fromkeys("iljtfrI.,:;'’|!()- ", 0.33), **dict.fromkeys("mwMW@%…—", 1.0)}
_WORD = re.compile(r"[^ .:-]*[ .:-]*")
"""Options and paths have no spaces, so a line may also end after their marks."""


class Box(NamedTuple):
    id: str
    title: str
    remarks: Sequence[str] = ()
    alerts: Sequence[str] = ()
    classes: Sequence[str] = ()


class Arrow(NamedTuple):
    source: str
    target: str
    label: str = ""
    classes: Sequence[str] = ()


class Line(NamedTuple):
    text: str
    style: str
    baseline: int


class DrawnBox(NamedTuple):
    box: Box
    x: int
    y: int
    width: int
    height: int
    lines: Sequence[Line]


class DrawnArrow(NamedTuple):
    arrow: Arrow
    path: str
    label_at: Spot


class Drawing(NamedTuple):
    width: int
    height: int
    boxes: Sequence[DrawnBox]
    arrows: Sequence[DrawnArrow]
    indent: int = _PADDING_X


def draw(
    boxes: Sequence[Box],
    arrows: Sequence[Arrow],
    *,
    downwards: bool,
    text_width: int,
    stages: Mapping[str, int] | None = None,
) -> Drawing:
    def turned(point: Point) -> Spot:
        x, y = point[::-1] if downwards else point
        return round(x) + _MARGIN, round(y) + _MARGIN

    unplaced = [_measured(box, text_width) for box in boxes]
    sizes = {
        each.box.id: Point(each.height, each.width) if downwards else Point(each.width, each.height)
        for each in unplaced
    }
    # Many arrows need more room to fan out.
    gap = _GAP_DOWN if downwards else min(_GAP_RIGHT + len(arrows) // 2, _WIDEST_GAP)
    layout = lay_out(sizes, [(arrow.source, arrow.target) for arrow in arrows], gap, stages)
    placed = {}
    for each in unplaced:
        x, y = turned(layout.middles[each.box.id])
        placed[each.box.id] = each._replace(x=x - each.width // 2, y=y - each.height // 2)
    routes = {link: [turned(point) for point in route] for link, route in layout.routes.items()}
    curves = Curves(routes.values(), downwards=downwards)
    drawn = [
        _looped(arrow, placed[arrow.source])
        if arrow.source == arrow.target
        else DrawnArrow(arrow, *curves.along(routes[arrow.source, arrow.target]))
        for arrow in arrows
    ]
    width, height = turned(layout.extent)
    return Drawing(width + _MARGIN, height + _MARGIN, list(placed.values()), drawn)


def _measured(box: Box, text_width: int) -> DrawnBox:
    lines, bottom = [], _PADDING_Y
    for style, texts in (("title", [box.title]), ("remark", box.remarks), ("alert", box.alerts)):
        wrapped = [line for text in texts for line in _wrapped(printable(text), style, text_width)]
        if len(wrapped) > (most := _MOST_LINES[style]):  # The text beside a drawing has the rest.
            wrapped[most - 1 :] = [f"{wrapped[most - 1][:-3]}…"]
        for text in wrapped:
            bottom += _FONT_SIZES[style] + _LEADING
            lines.append(Line(text, style, bottom - _LEADING))
    return DrawnBox(box, 0, 0, text_width + 2 * _PADDING_X, bottom + _PADDING_Y, lines)


def _width(text: str, style: str) -> float:
    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF":
            return 1.25
        return _LETTER_WIDTHS.get(letter, 0.74 if letter.isupper() or not letter.isascii() else 0.56)

    return sum(map(ems, text)) * _FONT_SIZES[style] * (1.06 if style != "remark" else 1)


def _wrapped(text: str, style: str, widest: int) -> Iterator[str]:
    line = ""
    for word in _WORD.findall(text):
        for piece in word if _width(word.rstrip(), style) > widest else [word]:
            if line and _width((line + piece).rstrip(), style) > widest:
                yield line.rstrip()
                line = ""
            line += piece
    if line:
        yield line.rstrip()


def _looped(arrow: Arrow, box: DrawnBox) -> DrawnArrow:
    right = box.x + box.width
    return DrawnArrow(arrow, f"M{right} {box.y + 14}c26 0 14 -44 -14 -14", (right, box.y - 12))
