"""A published hero with any number of further feats, whose rules are all of one kind."""

import json

HERO = "packs/iconics/valeros-level-5.json"
CHAIN = 10
"""How many feats rest on each other in a row."""


def _modifier(number, **fields):
    kind = ("status", "item", "circumstance", "untyped")[number % 4]
    return {"key": "FlatModifier", "selector": "athletics", "type": kind, "value": number % 5 + 1, **fields}


def _option(name, *predicate):
    return {"key": "RollOption", "domain": "all", "option": name, "predicate": predicate}


def _write(mode, flag, value):
    return {"key": "ActiveEffectLike", "mode": mode, "path": f"flags.pf2e.{flag}", "value": value}


def _options(number):
    earlier = [f"step-{number - 1}"] if number % CHAIN else []
    return [_option(f"step-{number}", *earlier), _modifier(number, predicate=[f"step-{number}"])]


def _comparisons(number):
    return [_option(f"gauge-{number}:3"), _modifier(number, predicate=[{"gte": [f"gauge-{number}", 2]}])]


def _writes(number):
    value = f"@actor.flags.pf2e.step{number - 1} + 1" if number % CHAIN else 1
    reading = _modifier(number, value=f"@actor.flags.pf2e.step{number}")
    return [_write("add", "count", 1), _write("override", f"step{number}", value), reading]


def _adjustments(number):
    adjustment = {"key": "AdjustModifier", "selector": "athletics", "slug": f"knack-{number}", "mode": "add"}
    return [_modifier(number), adjustment | {"value": 1}]


KINDS = {
    "modifiers": lambda number: [_modifier(number)],
    "namesakes": lambda number: [_modifier(number, slug="knack")],
    "options": _options,
    "comparisons": _comparisons,
    "writes": _writes,
    "adjustments": _adjustments,
    "resistances": lambda number: [{"key": "Resistance", "type": "fire", "value": number % 9 + 1}],
}


def _feat(number, rules):
    system = {"category": "bonus", "level": {"value": 1}, "rules": rules}
    return {"_id": f"{number:016}", "name": f"Knack {number}", "type": "feat", "system": system}


def _grant(number):
    return {"key": "GrantItem", "uuid": f"Compendium.knacks.feats.Item.{number:016}"}


def _written(file, document):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(document), encoding="utf-8")
    return file


def with_rules(compendium, kind, feats, folder):
    """The creature's file, and the flags that a question about it needs."""
    if kind == "grants":
        return compendium / HERO, _granted(feats, folder)
    hero = json.loads((compendium / HERO).read_bytes())
    hero["items"] += [_feat(number, KINDS[kind](number)) for number in range(feats)]
    return _written(folder / f"{kind}-{feats}.json", hero), []


def _granted(feats, folder):
    """A grant happens when its item arrives, so the question adds one that starts every chain."""
    pack = folder / f"granted-{feats}"
    for number in range(feats):
        further = [_grant(number + 1)] if (number + 1) % CHAIN else []
        _written(pack / f"{number}.json", _feat(number, [_modifier(number), *further]))
    first = _written(folder / f"granter-{feats}.json", _feat(feats, [*map(_grant, range(0, feats, CHAIN))]))
    return ["--packs", pack, "--with", first]
