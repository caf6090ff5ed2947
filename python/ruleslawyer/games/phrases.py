"""Finds the words for an option in a table of patterns, where `*` stands for one part."""

from typing import Any


def match_phrase(patterns: dict[str, Any], option: str) -> tuple[Any, list[str]]:
    parts = option.split(":")
    for pattern, phrase in patterns.items():
        wanted = pattern.split(":")
        if len(wanted) == len(parts) and all(want in ("*", part) for want, part in zip(wanted, parts, strict=True)):
            return phrase, [part for want, part in zip(wanted, parts, strict=True) if want == "*"]
    return None, []
