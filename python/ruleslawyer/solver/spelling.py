"""Text and names in the programs that people read and write."""

import re

HIDDEN = "_view_"
"""Starts every name that a query must not see."""

_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def quoted(text: str) -> str:
    """An ASP string as a person would type it. Characters that no terminal should get are replaced."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + _UNWRITABLE.sub("\ufffd", escaped) + '"'


def comment(text: str) -> str:
    return "% " + _UNWRITABLE.sub("\ufffd", text)
