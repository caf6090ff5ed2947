"""Chat messages as Foundry saves them, with only the fields that a test is about."""

import json


def modifier(slug, value, kind="untyped", predicate=(), **fields):
    named = {"slug": slug, "label": slug.title(), "domains": ["all"], "enabled": True, "ignored": False}
    return named | {"modifier": value, "type": kind, "predicate": list(predicate)} | fields


def off(entry):
    return entry | {"enabled": False, "ignored": True}


def beaten(entry):
    return entry | {"enabled": False}


def check(*modifiers, die=10, dc=None, speaker="Hero", **context):
    total = sum(each["modifier"] for each in modifiers if each["enabled"])
    term = {"class": "Die", "number": 1, "faces": 20, "results": [{"result": die, "active": True}]}
    given = {
        "type": "skill-check",
        "title": "Thievery Check",
        "actor": speaker,
        "options": [],
        "dc": dc and {"value": dc},
    }
    return {
        "speaker": {"alias": speaker},
        "flags": {"pf2e": {"context": given | context, "modifiers": list(modifiers)}},
        "rolls": [{"class": "CheckRoll", "formula": f"1d20 + {total}", "total": die + total, "terms": [term]}],
    }


def dice(slug, number=0, size=None, predicate=(), **fields):
    return {"slug": slug, "diceNumber": number, "dieSize": size, "predicate": list(predicate), "enabled": True} | fields


def damage(formula, *entries, base=({"diceNumber": 1, "dieSize": "d8", "damageType": "slashing"},), **context):
    flags = {
        "context": {"type": "damage-roll", "options": [], "outcome": "success"} | context,
        "modifiers": [each for each in entries if "modifier" in each],
        "dice": [each for each in entries if "diceNumber" in each],
    }
    roll = {"class": "DamageRoll", "formula": formula, "total": 9, "options": {"damage": {"damage": {"base": base}}}}
    return {"flags": {"pf2e": flags}, "rolls": [roll]}


def write_lines(file, messages):
    file.write_text(
        "\n".join(each if isinstance(each, str) else json.dumps(each) for each in messages), encoding="utf-8"
    )
    return file
