"""Reads a published feature's boxes, cost and range. If one of them is irregular, the whole feature stays prose."""

import re

from ruleslawyer.games.p2v.published.effects import read_common, read_effect, read_standing
from ruleslawyer.games.p2v.tables import TABLES, usual_name
from ruleslawyer.sources.entries import Document

_COSTS: dict[str, Document] = {
    "": {},
    "○": {"cost": 0},
    "●": {"cost": 1},
    "●○": {"cost": 1, "once-per-turn": True},
    "●●": {"cost": 2},
    "●●●": {"cost": 3},
    "↻": {"cost": "reaction"},
}
_AIM = re.compile(
    r"(?P<melee>Melee(?: (?P<reach>\d+))?)?(?: or )?(?:Ranged (?P<short>\d+)(?:/(?P<long>\d+))?)?(?P<strike> strike)?"
    r"|(?P<shape>Burst|Blast|Cone|Emanation|Line) (?P<size>\d+)(?: within (?P<within>\d+))?"
)


def read_feature(name: str, boxes: str, action: str, text: str) -> Document:
    feature: Document = {"name": name}
    symbols = action[: len(action) - len(action.lstrip("●○↻"))]
    rest = action.removeprefix(symbols).strip()
    if symbols not in _COSTS or not set(boxes) <= set(TABLES["checkboxes"]):
        return feature | {"text": " ".join(filter(None, (boxes, action, text)))}
    feature |= _COSTS[symbols]
    if boxes:
        feature |= {"uses": len(boxes), "recovers": TABLES["checkboxes"][boxes[0]]}
    prose = {"text": ": ".join(filter(None, (rest.rstrip(":."), text)))}
    if usual_name(name) in TABLES["common_features"]:
        common = read_common(text)
        return feature | (prose if common is None else common)
    if not action:
        return feature | (read_standing(text) or prose)
    aim = _AIM.fullmatch(rest)
    # A reaction or an aura has a trigger, which is prose.
    if not (aim and rest and isinstance(feature.get("cost"), int)):
        return feature | prose
    effect = read_effect(text, is_strike=bool(aim["strike"]))
    return feature | (_aim(aim) | effect if effect else prose)


def _aim(aim: re.Match[str]) -> Document:
    if aim["shape"]:
        shape = aim["shape"].lower().replace("blast", "burst")
        return {"area": {"shape": shape, "size": aim["size"]}, "ranged": aim["within"]}
    reach = (aim["reach"] or 1) if aim["melee"] else None
    return {"melee": reach, "ranged": aim["short"], "long-range": aim["long"], "strike": bool(aim["strike"])}
