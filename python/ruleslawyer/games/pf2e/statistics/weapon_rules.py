"""Brings in the built-in rules of a weapon's traits and runes, from `kb/pf2e/rules/weapons.yaml`.

They are run when a roll first meets a weapon that could have the trait, since most creatures need few of them.
"""

import json
import re
from functools import lru_cache
from typing import Any

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.rule_steps import run_at_once
from ruleslawyer.games.pf2e.tables import core_rules
from ruleslawyer.games.slugs import title
from ruleslawyer.model.source import Carrier

_NUMBERS = re.compile(r"(?P<name>.+?)-(?:(?P<dice>\d?)d(?P<faces>\d{1,2})|\d{1,3})")


def invoke_for(creature: Creature, weapon: Item) -> None:
    for option in weapon.scope.flags:
        # A stat block has counted the damage of its weapon's runes already.
        if option.startswith("trait:") or (option.startswith("rune:property:") and weapon.type == "weapon"):
            invoke(creature, option)


def invoke(creature: Creature, hook: str) -> None:
    if hook not in creature.invoked and (record := _rules_for(hook)):
        creature.invoked.add(hook)
        item = Item(record, f"rules {hook}", Carrier(record.common.name))
        run_at_once(creature, item, record.common.rules)


@lru_cache(maxsize=1024)
def _rules_for(hook: str) -> ItemRecord | None:
    known = core_rules("weapons")
    numbered = _NUMBERS.fullmatch(hook)
    rules = known.get(hook) or (numbered and known.get(f"{numbered['name']}-N"))
    if not rules:
        return None
    slug = hook.rpartition(":")[2]
    name = slug.capitalize().replace("-", " ") + " rune" * hook.startswith("rune:")
    if hook.startswith("critical-"):
        slug, name = "critical-specialization", f"{title(slug)} specialization"
    test = hook.replace("critical-specialization:", "group:")
    filled = [_filled(rule, numbered, slug, f"item:{test}") for rule in rules] if ":" in hook else rules
    return ItemRecord({"name": name, "type": "rules", "system": {"rules": filled}}, "")


def _filled(rule: dict[str, Any], numbered: re.Match[str] | None, slug: str, test: str) -> dict[str, Any]:
    text = json.dumps(rule)
    if numbered:
        text = text.replace("DICE", numbered["dice"] or "1").replace("FACES", numbered["faces"] or "")
    filled: dict[str, Any] = {"slug": slug, "selector": "strike-damage"} | json.loads(text)
    field = "onlyIf" if filled["key"].startswith(("Damage", "Flat")) else "predicate"
    return filled | {field: [test, *filled.get(field, ())]}
