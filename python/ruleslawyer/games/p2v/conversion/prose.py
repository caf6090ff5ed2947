"""Reads what the links of a description say: its area, its conditions, whether it recharges."""

import re

from ruleslawyer.games.p2v.conversion.tables import APPENDIX
from ruleslawyer.games.p2v.tables import CONDITIONS_AND_STATUSES
from ruleslawyer.games.slugs import sluggify

_PARAGRAPH = re.compile(r"</(?:p|li)>")
_OUTCOME = re.compile(r"<strong>(Failure|Stage 1)</strong>")
_PRECONDITION = re.compile(r"<strong>(Trigger|Requirements?)</strong>")
_CONDITION = re.compile(r"@UUID\[Compendium\.pf2e\.conditionitems\.(?:Item\.)?([^\]]{1,60})\](?:\{([^}]{1,60})\})?")
_SPEED_PENALTY = re.compile(r"-foot (?:\w+ )?penalty to (?:\w+ ){0,2}Speed")
_TEMPLATE = re.compile(r"@Template\[(?:type:)?(\w+)\|distance:(\d{1,4})", re.ASCII)
_RANGE = re.compile(r"(?:within|range of|up to) (\d{1,4}) feet", re.ASCII)
_RECHARGE = re.compile(r"again for (?:\[\[/\w+ )?\d+d\d+", re.ASCII)
_ACTION_DC = re.compile(r"\[\[/act [^\]]*?dc=(\d{1,2})\b", re.ASCII)


def on_a_failure(text: str, save_at: int | None) -> str:
    """The paragraph for a failure or a first stage, or else the text from the save to the end of its paragraph."""
    rest = text[save_at or 0 :]
    outcome = _OUTCOME.search(rest)
    return _PARAGRAPH.split(rest[outcome.end() :] if outcome else rest, maxsplit=1)[0]


def conditions(text: str) -> list[tuple[str, int]]:
    """Each by its slug, with its value or 0."""
    found = []
    for target, label in _CONDITION.findall(text):
        name, _, value = (label or target).rpartition(" ")
        found.append((sluggify(name), int(value[:2])) if name and value.isdecimal() else (sluggify(label or target), 0))
    return found + [("speed-penalty", 0)] * bool(_SPEED_PENALTY.search(text))


def names_a_condition(text: str) -> bool:
    """One that a card has, or has a stand-in for."""
    return any(slug in CONDITIONS_AND_STATUSES or APPENDIX["conditions"].get(slug) for slug, _ in conditions(text))


def areas(text: str) -> list[tuple[str, int]]:
    return list(dict.fromkeys((shape, int(feet)) for shape, feet in _TEMPLATE.findall(text)))


def range_in(text: str) -> int | None:
    return int(match[1]) if (match := _RANGE.search(text)) else None


def action_dcs(text: str) -> list[int]:
    return [int(dc) for dc in _ACTION_DC.findall(text)]


def recharges(text: str) -> bool:
    return _RECHARGE.search(text) is not None


def has_precondition(text: str) -> bool:
    return _PRECONDITION.search(text) is not None
