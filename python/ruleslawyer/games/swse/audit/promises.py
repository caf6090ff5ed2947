"""Reads the bonuses and penalties that the text of a trait or a feat promises."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.tables import ABILITIES, SKILLS, TERMS, table

_KNOWN = table("audit/checks")
_AMOUNT = re.compile(r"([-+−–]\d{1,3}) ((?:[a-z]+ ){0,2}?)(?:bonus(?:es)?|penalty|penalties) (?:on|to)\b", re.I)
# "to" starts a purpose, as in "checks to repair devices".
_CONDITION = re.compile(rf"\b(?:{'|'.join(_KNOWN['conditions_in_text'])}|(?<=checks )to)\b", re.I)
_LEADING_CONDITION = re.compile(r"(?:when|whenever|while|if)\b[^,]*", re.I)
_AFTERTHOUGHT = re.compile(r",? (?:but|as well as|until|and (?:they|treats|takes?|gains?|an?))\b.*")
_NAMES = {skill: skill for skill in SKILLS} | {name.lower(): name.lower() for name in ABILITIES.values()}
_NAMES |= _KNOWN["statistics_in_text"] | _KNOWN["uses_of_skills"]


class Promise(NamedTuple):
    value: int
    type: str
    """Empty if the text names none."""
    statistic: str
    condition: str
    """The words that say when, if there are any."""
    sentence: str


def plain_text(text: str) -> str:
    return " ".join(re.sub("<[^<>]*>", " ", text).split())


def statistics_in(text: str) -> dict[str, str]:
    """Each statistic that a text names, after the words for it."""
    words = f"-{sluggify(text)}-"
    return {name: statistic for name, statistic in _NAMES.items() if f"-{name}-" in words}


def promises(text: str) -> Iterator[Promise]:
    for sentence in re.split(r"(?<=[.;]) ", plain_text(text)):
        amounts = list(_AMOUNT.finditer(sentence))
        leading = _LEADING_CONDITION.match(sentence)
        for amount, end in zip(amounts, [*(each.start() for each in amounts[1:]), None], strict=False):
            rest = _AFTERTHOUGHT.sub("", sentence[amount.end() : end]).rstrip(".,; ")
            cue = _CONDITION.search(rest)
            condition = leading[0] if leading else rest[cue.start() :] if cue else ""
            kind, value = amount[2].strip().lower(), int(re.sub("[−–]", "-", amount[1]))
            for name, statistic in statistics_in(rest[: cue.start()] if cue else rest).items():
                when = condition or f"to {name}" * (name in _KNOWN["uses_of_skills"])
                yield Promise(value, kind if kind in TERMS["bonus_types"] else "", statistic, when, sentence)
