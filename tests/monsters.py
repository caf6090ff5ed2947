"""Writes small 5e creatures and features for tests."""

from functools import cache

from ruleslawyer import KnowledgeBase, Situation

BITE = {"name": "Bite", "bonus": 4, "damage": [{"dice": "2d4+2", "type": "piercing"}]}


@cache
def _base():
    return KnowledgeBase()


def feature(name, trigger, *effects, conditions=(), variables=(), **fields):
    """An effect is its phrase, or the whole entry."""
    effects = [each if isinstance(each, dict) else {"effect": each} for each in effects]
    subfeature = {"trigger": trigger, "conditions": conditions, "effects": effects}
    return {"feature": {"name": name, "subfeatures": [subfeature], **fields}, "variables": variables}


def setting(name, attribute, value, **more):
    return feature(name, "passive", ["Set N = N", attribute, value], **more)


def written(*features, **fields):
    return {"game": "dnd5e", "name": "beast", "hp": 20, "attacks": [BITE], "features": features, **fields}


def monster(*features, **fields):
    return _base().load(written(*features, **fields))


def why(creature, statistic, slug=None, **situation):
    return creature.why(statistic, Situation(**situation), slug=slug)


def verdicts(answer):
    return {each.id: each.verdict for each in answer.modifiers}


def reasons(answer):
    return [(each.item, each.reason) for each in answer.unevaluated]
