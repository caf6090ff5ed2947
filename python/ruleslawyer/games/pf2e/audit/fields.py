"""Reads the fields of a rule that nothing has validated."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ruleslawyer.model.survey import SurveyedRule

INJECTED = re.compile(r"\{(actor|item|rule)\|([^{}]*)\}")
_DIGITS = re.compile(r"\d+")


def pattern(text: str, rule: SurveyedRule) -> str:
    """A name with its item's own id and slug filled in, and `*` for whatever else is injected."""
    if "{" not in text:
        return text
    own = {"id": rule.piece.id, "_id": rule.piece.id, "slug": rule.piece.slug, "system.slug": rule.piece.slug}
    return INJECTED.sub(lambda match: (match[1] == "item" and own.get(match[2])) or "*", text)


def texts(value: Any) -> list[str]:
    """A field that holds one text or several."""
    if isinstance(value, list):
        return [each for each in value if isinstance(each, str) and each]
    return [value] if isinstance(value, str) and value else []


def one_slip_from(name: str, known: Collection[str]) -> Iterator[str]:
    """The known names that differ by one letter, or by two that are swapped. Another number makes another thing."""
    for other, _, _ in process.extract(name, known, scorer=OSA.distance, score_cutoff=1, limit=None):
        if _DIGITS.sub("", other) != _DIGITS.sub("", name):
            yield other


def all_texts(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Every text at any depth, after its dotted path."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, (dict, list)):
        start = f"{path}." if path else ""
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(part, str):
                yield f"{start}{key}", part
            elif isinstance(part, (dict, list)):
                yield from all_texts(part, f"{start}{key}")
