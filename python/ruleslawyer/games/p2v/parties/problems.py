"""Words the problems that the solver derives."""

from collections.abc import Callable, Iterable
from typing import Any

from ruleslawyer.model.roster import Breach
from ruleslawyer.resources import table

_TABLE = table("p2v/party_problems")
WARNINGS: list[str] = _TABLE["warnings"]
_WORDS = {code: (rule, text) for rule, texts in _TABLE["rules"].items() for code, text in texts.items()}


def worded(problems: Iterable[tuple[Any, ...]], name_of: Callable[[Any], object]) -> list[Breach]:
    order, breaches = list(_WORDS), []
    for code, subject, found, expected in sorted(problems, key=lambda each: (order.index(each[0]), str(each[1:]))):
        rule, text = _WORDS[code]
        message = text.format(subject=name_of(subject), found=found, expected=expected)
        breaches.append(Breach(code, "warning" if code in WARNINGS else "error", message, rule))
    return breaches
