"""When one item's adjustment removes another's modifier, which then never competes."""

import re
from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.modifier_uses import stated_slug
from ruleslawyer.games.pf2e.audit.reach import statistics_of
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, predicate_of

_OF_A_MODIFIER = re.compile(r"(modifier|bonus|penalty):(slug|type):(.+)")
_COMPARISONS = ("eq", "gt", "gte", "lt", "lte")


def unsuppressed(pair: tuple[Flat, Flat]) -> Iterator[Any]:
    """Statements that keep the two items from suppressing either modifier."""
    for rule in (rule for flat in pair for rule in flat.piece.rules if rule.raw.get("suppress") is True):
        if rule.key == "AdjustModifier" and rule.phase and (predicate := predicate_of(rule, rule.raw)) is not None:
            selectors = [*texts(rule.raw.get("selector")), *texts(rule.raw.get("selectors"))]
            reached = {name for each in selectors for name in statistics_of(pattern(each, rule))}
            shared = set(pair[0].statistics).intersection(pair[1].statistics)
            for flat in pair if shared <= reached else ():
                if stated_slug(rule) in ("", flat.slug):
                    yield {"nand": _about(flat, predicate)}


def _about(flat: Flat, statement: Any) -> Any:
    """An adjustment can ask for the slug or the type of what it adjusts, which no situation can change."""
    if isinstance(statement, list):
        return [_about(flat, part) for part in statement]
    if isinstance(statement, dict):
        return {key: part if key in _COMPARISONS else _about(flat, part) for key, part in statement.items()}
    if asked := _OF_A_MODIFIER.fullmatch(str(statement)):
        own = flat.slug if asked[2] == "slug" else flat.bid.type
        return {"and" if asked[1] in ("modifier", flat.bid.sign) and asked[3] == own else "or": []}
    return statement
