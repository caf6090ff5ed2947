"""Writes features out briefly, for scenes in tests."""


def feature(trigger, *effects, name="Trait", **fields):
    """An effect is its text, or what `effect` gives."""
    written = [each if isinstance(each, dict) else effect(each) for each in effects]
    return {"name": name, "subfeatures": [{"trigger": trigger.split(", "), "effects": written, **fields}]}


def effect(text, target="self", **fields):
    return {"effect": [text], "target": target, **fields}


def use(by, name="trait", *dice, **fields):
    return {"use": {"by": by, "feature": name, **fields}, "dice": list(dice)}


def hurt(who, amount, kind="fire"):
    return {"damage": {"to": who, "amounts": {kind: amount}}}


def attribute(replay, who, name):
    """None if it is as it began."""
    return replay.creatures[who]["attributes"].get(name)
