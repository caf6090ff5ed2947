"""What to say of a statistic that a creature does not have."""

import re
from collections.abc import Collection

from ruleslawyer.errors import near_names
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.resources import table

_FEW_ENOUGH_TO_LIST = 30
_SHORTEST_ABBREVIATION = 3


def no_such_statistic(name: str, preparation: Preparation) -> str:
    return f"{preparation.name} has no statistic called “{name}”. {_hint(name, preparation)}"


def _hint(name: str, preparation: Preparation) -> str:
    known = preparation.statistics | preparation.off_sheet
    whole = ":".join(name.split(":")[:2])
    usages = [other for other in known if f"{other}:".startswith(f"{whole}:")] if ":" in name else []
    if usages[1:]:
        return _there_are(usages)
    kind, _, part = name.partition(":")
    kin = [other for other in preparation.statistics if other.startswith(f"{kind}:")]
    # All of a kind look alike, so only what follows the colon is compared.
    alike = [f"{kind}:{each}" for each in near_names(part, [other.partition(":")[2] for other in kin])]
    if meant := _other_names(name, known) or (alike if kin else near_names(name, preparation.statistics)):
        return f"Did you mean {' or '.join(meant)}?"
    if kin:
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
