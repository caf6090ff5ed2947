"""Reads "immune poison, resist piercing and slashing 2d6, weak fire 5"."""

import re
from typing import Any

_LIST = r"[a-z][a-z ,-]*?"
_AMOUNTS = {"resist": r"\d{1,2}d6", "weak": r"\d{1,3}"}


def read_defenses(text: str) -> dict[str, Any] | None:
    """Fields of a card, or None unless every word is accounted for."""
    found: dict[str, Any] = {}
    text = text.lower()
    if exception := re.search(r"(?<=resist all) \(except ([a-z ,]+)\)", text):
        found["resist-except"] = names_in(exception[1].replace(" or ", ", "))
        text = text.replace(exception[0], "")
    before, *pieces = re.split(r"\b(immune|immunity to|resist|weak) ", text)
    for keyword, rest in zip(pieces[::2], (piece.strip(" ,.") for piece in pieces[1::2]), strict=True):
        if keyword in _AMOUNTS and (amounts := _amounts(rest, _AMOUNTS[keyword])):
            found[keyword] = found.get(keyword, {}) | amounts
        elif keyword not in _AMOUNTS and re.fullmatch(_LIST, rest):
            found["immune"] = found.get("immune", []) + names_in(rest)
        else:
            return None
    return None if before else found


def names_in(text: str) -> list[str]:
    return [name for name in map(str.strip, re.split(r",| and ", text)) if name]


def _amounts(text: str, amount: str) -> dict[str, str] | None:
    """The amount comes before a whole list, or after each run of it."""
    if leading := re.fullmatch(rf"({amount}) ({_LIST})", text):
        return dict.fromkeys(names_in(leading[2]), leading[1])
    run = rf"({_LIST}) ({amount})(?:, |$)"
    if re.sub(run, "", text):
        return None
    return {name: value for names, value in re.findall(run, text) for name in names_in(names)}
