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
_RECHARGE = re.compile(r"(?:again for|once every) (?:\[\[/\w+ )?\d+d\d+|#Recharge", re.ASCII)
_OWN_SPACE = re.compile(r"\bin (?:its|their|the [\w -]{1,40}['’]s) space\b")
_DAMAGE = re.compile(r"@Damage\[(?:[^\[\]]|\[[^\[\]]*\])*\]?")
_SUCCESS = re.compile(r"<strong>Success</strong>(.*?)(?:</p>|$)", re.DOTALL)
_CLAUSE_END = re.compile(r"(?<=[.;])\s")
_CRITICAL_ASIDE = re.compile(r"(?<!\[)\((?:or|and|plus)\b[^()]*\bcritical[^()]*\)")
_PLAIN_FAILURE = re.compile(r"(?<!critical )(?<!critically )\bfail", re.IGNORECASE)
_ACTION_DC = re.compile(r"\[\[/act [^\]]*?dc=(\d{1,2})\b", re.ASCII)


def has_outcomes(text: str) -> bool:
    return _OUTCOME.search(text) is not None


def on_a_failure(text: str, save_at: int | None) -> str:
    """The paragraph for a failure or first stage, or else the save's sentence and the later ones about failing it."""
    rest = text[save_at or 0 :]
    if outcome := _OUTCOME.search(rest):
        return _PARAGRAPH.split(rest[outcome.end() :], maxsplit=1)[0]
    paragraph = _PARAGRAPH.split(rest, maxsplit=1)[0]
    first, *others = _CLAUSE_END.split(_CRITICAL_ASIDE.sub("", paragraph))
    return paragraph if save_at is None else " ".join([first, *filter(_PLAIN_FAILURE.search, others)])


def hurts_on_a_success(text: str) -> bool:
    success = _SUCCESS.search(text)
    return success is not None and ("@Damage[" in success[1] or ("half" in success[1] and "damage" in success[1]))


def paragraphs_apart(text: str, first: int, second: int) -> bool:
    return _PARAGRAPH.search(text, first, second) is not None


def damage_links(text: str) -> list[str]:
    return _DAMAGE.findall(text)


def in_own_space(text: str) -> bool:
    return _OWN_SPACE.search(text) is not None


def spares_after_once(text: str) -> bool:
    return "temporarily immune" in text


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
