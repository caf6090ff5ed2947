"""Brings a document of an older version of the system into today's shape, as Foundry's migrations would."""

import re
from copy import deepcopy
from typing import Any

from ruleslawyer.games.pf2e.catalogue import PHYSICAL_TYPES
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table
from ruleslawyer.sources.entries import Document

# The last migration that changed anything which is handled here.
_CURRENT = 0.932
_OLD_FIELDS = frozenset({"schema", "potencyRune", "featType", "spellType", "martial"})
_LEGACY_PREDICATE = {"all": "and", "any": "or", "not": "nor"}


def upgraded(document: Any) -> Any:
    """The document itself, unless it is an old one."""
    if not isinstance(document, dict):
        return document
    if "system" not in document and isinstance(document.get("data"), dict):
        document = {**document, "system": {"schema": None, **document["data"]}}
    system, items = document.get("system"), document.get("items")
    if not isinstance(system, dict):
        return document
    if _is_old(system):
        document = {**document, "system": deepcopy(system)}
        _upgrade(document)
    return (
        {**document, "items": [upgraded(item) for item in document["items"]]} if isinstance(items, list) else document
    )


def _is_old(system: Document) -> bool:
    version = _at(system, "_migration.version")
    return version < _CURRENT if isinstance(version, float) else not _OLD_FIELDS.isdisjoint(system)


def _at(data: Any, path: str) -> Any:
    for step in path.split("."):
        data = data.get(step) if isinstance(data, dict) else None
    return data


def _object(data: Any, path: str) -> Document:
    found = _at(data, path)
    return found if isinstance(found, dict) else {}


def _put(data: Document, path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for step in parents:
        data[step] = _object(data, step)
        data = data[step]
    data[last] = value


def _upgrade(document: Document) -> None:
    known, system, kind = table("pf2e/tables/upgrades"), document["system"], str(document.get("type"))
    groups = ["any", *["physical"] * (kind in PHYSICAL_TYPES), *["creature"] * (kind in ("character", "npc")), kind]
    for old, new in (move for group in groups for move in known["moved"].get(group, {}).items()):
        if (value := _at(system, old)) not in (None, "") and (old.startswith(new) or not _at(system, new)):
            _put(system, new, known["values"][new].get(str(value)) if new in known["values"] else value)
    if runes := [rune for place in range(1, 5) if (rune := _at(system, f"propertyRune{place}.value"))]:
        _put(system, "runes.property", runes)
    if kind == "armor" and system.get("category") == "shield":
        document["type"] = "shield"
    if kind == "spell":
        _upgrade_spell(system)
    if kind == "character":
        _upgrade_ranks(system)
    if kind == "npc":
        _upgrade_listed_skills(document)
    for field in system.keys() - {"description", "slug", "details"}:
        system[field] = _reworded(system[field], field)
    if system.get("slug") in known["words"]:
        system["slug"] = known["words"][system["slug"]]
    system["_migration"] = {"version": _CURRENT}


def _upgrade_spell(system: Document, heals: bool = False) -> None:
    heals = heals or _at(system, "spellType.value") == "heal"
    if _at(system, "category.value") == "focus" and isinstance(traits := _at(system, "traits.value"), list):
        traits.append("focus")
    if isinstance(system.get("category"), dict):
        del system["category"]
    if isinstance(system.get("damage"), dict) and "value" in system["damage"]:
        system["damage"] = {key: _spell_damage(old, heals) for key, old in _object(system, "damage.value").items()}
    overlays = [_object(overlay, "system") for overlay in _object(system, "overlays").values()]
    for part in [*overlays, *_object(system, "heightening.levels").values()]:
        if isinstance(part, dict):
            _upgrade_spell(part, heals)


def _spell_damage(old: Any, heals: bool) -> Document:
    kind = _at(old, "type.value")
    fields = {"formula": _at(old, "value"), "type": kind, "category": _at(old, "type.subtype")}
    fields |= {"applyMod": _at(old, "applyMod"), "kinds": ["healing"] if heals or kind == "healing" else None}
    return {name: value for name, value in fields.items() if value}


def _upgrade_ranks(system: Document) -> None:
    skills = table("pf2e/tables/upgrades")["skills"]
    system["skills"] = {skills.get(name, name): entry for name, entry in _object(system, "skills").items()}
    for name, entry in _object(system, "martial").items():
        kind = "defenses" if name in table("pf2e/tables/creature")["defense_categories"] else "attacks"
        _put(system, f"proficiencies.{kind}.{name}", entry)


def _upgrade_listed_skills(document: Document) -> None:
    """A stat block's skills used to be lore items."""
    items = document.get("items")
    if isinstance(items, list):
        names = table("pf2e/tables/upgrades")["skills"].values()
        skills = [i for i in items if _at(i, "type") == "lore" and sluggify(str(_at(i, "name"))) in names]
        for item in skills:
            modifier = _at(item, "system.mod.value") or _at(item, "data.mod.value")
            _put(document["system"], f"skills.{sluggify(item['name'])}.base", modifier)
        document["items"] = [item for item in items if item not in skills]


def _reworded(data: Any, field: str) -> Any:
    if isinstance(data, dict):
        if field in ("predicate", "definition"):
            return _reworded([{new: data[old]} for old, new in _LEGACY_PREDICATE.items() if data.get(old)], field)
        return {key: _reworded(part, key) for key, part in data.items()}
    if isinstance(data, list):
        return [_reworded(part, "" if field in ("predicate", "definition") else field) for part in data]
    if not isinstance(data, str):
        return data
    known = table("pf2e/tables/upgrades")
    if field in ("damageType", "type") and data in known["damage_types"]:
        return known["damage_types"][data]
    if field in ("value", "selection") and data in known["skills"]:
        return known["skills"][data]
    start, colon, last = data.rpartition(":")
    if colon and not start.endswith("size"):  # An option that ends in a choice follows the choice's new name.
        last = known["skills"].get(last, last)
    text = start + colon + known["words"].get(last, last)
    for pattern, replacement in known["in_rules"].items() if "." in text else ():
        text = re.sub(pattern, replacement, text)
    return re.sub(r"(?<=skill)(s\.|:)(\w{3})\b", lambda match: match[1] + known["skills"].get(match[2], match[2]), text)
