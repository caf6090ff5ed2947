"""The names by which users ask after statistics and modifiers."""

import re
from collections.abc import Collection

from ruleslawyer.errors import near_names
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.questions.answers import Modifier
from ruleslawyer.resources import table

_FEW_ENOUGH_TO_LIST = 30
_SHORTEST_ABBREVIATION = 3


def normal_name(name: str) -> str:
    return ":".join(re.sub(r"[\W_]+", "-", re.sub("['’]", "", part)).strip("-") for part in name.lower().split(":"))


def is_called(modifier: Modifier, slug: str) -> bool:
    return slug in (modifier.slug, modifier.id, normal_name(modifier.label), normal_name(modifier.source))


def statistic_hint(name: str, preparation: Preparation) -> str:
    """The sentence that follows the news that a creature has no such statistic."""
    known = preparation.statistics | preparation.off_sheet
    whole = ":".join(name.split(":")[:2])
    usages = [other for other in known if f"{other}:".startswith(f"{whole}:")] if ":" in name else []
    if usages[1:]:
        return _there_are(usages)
    if meant := _other_names(name, known) or near_names(name, preparation.statistics):
        return f"Did you mean {' or '.join(meant)}?"
    if kin := [other for other in preparation.statistics if other.startswith(f"{name.partition(':')[0]}:")]:
        return _there_are(kin)
    is_short = 0 < len(preparation.statistics) <= _FEW_ENOUGH_TO_LIST
    return _there_are(list(preparation.statistics)) if is_short else "`sheet` lists them."


def _other_names(name: str, known: Collection[str]) -> list[str]:
    """Another game's word, the same words in another order, or the start of a name."""
    habits = [each for row in table("statistic_names") if name in row["asked"] for each in row["meant"]]
    words = sorted(re.split("[-:]", name))
    is_abbreviation = len(name) >= _SHORTEST_ABBREVIATION
    return (
        [each for each in habits if each in known][:1]
        or [each for each in known if sorted(re.split("[-:]", each)) == words]
        or [each for each in known if is_abbreviation and each.isalpha() and each.startswith(name)]
    )


def _there_are(names: list[str]) -> str:
    return f"There are {', '.join(names)}." if names[1:] else f"There is only {names[0]}."
