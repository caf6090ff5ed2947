"""Changes that bring or remove whole rules. The solver cannot foresee what they do, so the search tries them."""

import json
from collections.abc import Sequence

from ruleslawyer.games.levers import Words
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import flag_of, rules_of
from ruleslawyer.games.pf2e.inventory.menus import menu
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.items import Origin
from ruleslawyer.model.source import Source


def _carrier(creature: Creature, source: Source) -> Item | None:
    return next((item for item in creature.items if item.carrier is source.carrier), None)


def answers(creature: Creature, source: Source, statistic: str) -> list[tuple[Item, Words]]:
    item = _carrier(creature, source)
    if item is None or source.index is None:
        return []
    waited_for = {place for place, _ in item.unanswered if place < source.index}
    choices = [raw for place, raw in rules_of(item, "ChoiceSet") if place in waited_for]
    named = f"{statistic} {json.dumps(item.common.rules[source.index : source.index + 1])}"
    offered = [(raw, name) for raw in choices for name in menu(creature, raw).names]
    offered.sort(key=lambda pair: pair[1] not in named)
    return [(item, {"flag": flag_of(item, raw), "word": name}) for raw, name in offered]


def waiting_granters(creature: Creature) -> list[str]:
    return [item.name for item in creature.items if item.unanswered and any(rules_of(item, "GrantItem"))]


def levels_with_features(creature: Creature) -> list[int]:
    features = [each for origin in creature.of_type("class") for each in origin.record.aspect(Origin).features.values()]
    return sorted({each.level for each in features if each.level > creature.stated_level})


def removal(creature: Creature, source: Source, chosen_feats: Sequence[str]) -> tuple[str, Item] | None:
    """The kind of change that takes a rule's item out of use, and the item that it is made to."""
    carrier = _carrier(creature, source)
    if carrier is None:
        return None
    if carrier.physical:
        return "stow" if equipment.hands_needed(carrier) else "take-off", carrier
    origin = list(carrier.lineage())[-1]
    return ("retrain", origin) if origin.type == "feat" and origin.common.category in chosen_feats else None
