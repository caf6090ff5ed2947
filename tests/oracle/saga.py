"""Saga Edition's activation conditions, grants and stacking, in plain Python."""

from collections import defaultdict

ALWAYS = {"type": "always"}


def holds(when, level, trained, feats):
    kind = when["type"]
    if kind in ("AND", "OR"):
        results = [holds(part, level, trained, feats) for part in when["conditions"]]
        return all(results) if kind == "AND" else any(results)
    if kind in ("skillTrained", "skillUntrained"):
        return (when["skillId"] in trained) == (kind == "skillTrained")
    if kind == "featOwned":
        return when["featId"] in feats
    if kind == "levelReached":
        return level >= when["minLevel"]
    assert kind == "always"
    return True


def feats_owned(rules, level, trained, taken):
    """The smallest set that has the feats taken, and all that they lead to."""
    feats, grants = set(taken), [rule for rule in rules if rule["type"] == "featGrant"]
    while True:
        granted = {rule["featId"] for rule in grants if holds(rule.get("when", ALWAYS), level, trained, feats)}
        if granted <= feats:
            return feats
        feats |= granted


def active_modifiers(rules, level, trained, taken, contexts):
    feats = feats_owned(rules, level, trained, taken)
    return [
        rule
        for rule in rules
        if rule["type"] == "defenseModifier"
        and holds(rule.get("when", ALWAYS), level, trained, feats)
        and ("context" not in rule or rule["context"]["type"] in contexts)
    ]


def counted(modifiers):
    """The modifiers that survive stacking. Of equal rivals, the first."""
    rivals = defaultdict(list)
    for modifier in modifiers:
        kind = modifier["bonusType"]
        if modifier["value"] < 0 or kind in ("untyped", "dodge"):
            rivals["alone", modifier["id"]].append(modifier)
        else:
            rivals[kind, cause(modifier) if kind == "circumstance" else None].append(modifier)
    return [max(group, key=lambda modifier: modifier["value"]) for group in rivals.values()]


def cause(modifier):
    if "context" in modifier:
        return modifier["context"]["type"]
    return modifier["source"]["sourceId"] if "source" in modifier else modifier["id"]
