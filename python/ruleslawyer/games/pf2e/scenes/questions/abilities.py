"""What an action that a creature owns says about itself."""

import re
from collections.abc import Callable, Iterator

from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.scenes.turns import SECONDS_IN
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, Term

_PERIOD = re.compile(r"(PT?)(\d{1,2})([MHWY])")
"""A frequency's period is a word, or a duration as ISO 8601 writes it."""
_PERIOD_SECONDS = {
    ("PT", "M"): SECONDS_IN["minute"],
    ("PT", "H"): SECONDS_IN["hour"],
    ("P", "W"): SECONDS_IN["week"],
    ("P", "M"): 30 * SECONDS_IN["day"],
    ("P", "Y"): 365 * SECONDS_IN["day"],
}
_TRIGGER = "<strong>Trigger</strong>"


def _ability(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question
    # A feat or a class feature often grants an action of its own name, and then the action has the details.
    item = cast.item(who, name, table.state, "action") or cast.item(who, name, table.state, "feat")
    if item is None:
        return Reply([("slug", sluggify(name))])
    values: list[Term] = [("owned",), ("slug", item.slug), *_cost(item), *_frequency(item)]
    values += [("trait", trait) for trait in item.common.traits]
    values += [("triggered",)] * (_TRIGGER in str(dig(item.document, "system.description.value")))
    link = dig(item.document, "system.selfEffect.uuid")
    if not isinstance(link, str):
        return Reply(values)
    if cast.compendium.linked(link) is None:
        return Reply(values, doubts=[f"{item.common.name} gives {link}, which is in none of the loaded packs"])
    return Reply([*values, ("self_effect", cast.effect(link).slug, 0)])


def _cost(item: ItemRecord) -> Iterator[Compound]:
    kind, number = dig(item.document, "system.actionType.value"), dig(item.document, "system.actions.value")
    if kind in ("reaction", "free"):
        yield "cost", (kind,)
    elif kind == "action":
        yield "cost", ("actions", number if isinstance(number, int) and number > 0 else 1)


def _frequency(item: ItemRecord) -> Iterator[Compound]:
    most, period = dig(item.document, "system.frequency.max"), dig(item.document, "system.frequency.per")
    if not isinstance(most, int) or most < 1:
        return
    if period in ("turn", "round", "day"):
        yield "frequency", most, (period,)
    elif (match := _PERIOD.fullmatch(str(period))) and (unit := _PERIOD_SECONDS.get((match[1], match[3]))):
        yield "frequency", most, ("seconds", int(match[2]) * unit)


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"ability": _ability}
