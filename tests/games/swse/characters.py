"""Small Saga characters and rules, for tests."""

from ruleslawyer import Situation

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def character(*rules, **fields):
    """A Human Soldier 4 with every score at 10: Reflex 15, Fortitude 16, Will 14, base attack +4, skills +2."""
    scores = {name: fields.pop(name, 10) for name in ABILITIES}
    document = {"game": "swse", "name": "Ren", "species": "Human", "classes": {"soldier": 4}, "abilities": scores}
    traits = {"traits": [{"id": "probe", "name": "Probe", "rules": list(rules)}]} if rules else {}
    return document | traits | {name.replace("_", "-"): value for name, value in fields.items()}


def rule(kind, **fields):
    return {"type": kind, **fields}


def will(value=1, kind="untyped", **fields):
    return rule("defenseModifier", defense="will", value=value, bonusType=kind, **fields)


def grant(feat, **fields):
    return rule("featGrant", featId=feat, **fields)


def owns(feat):
    return {"type": "featOwned", "featId": feat}


def during(*contexts, **suppositions):
    return Situation(options=[f"context:{name}" for name in contexts], **suppositions)


def shown(figure):
    """A statistic's number, or its dice, or its entries."""
    return figure.formula or (list(figure.effects) if figure.total is None else figure.total)
