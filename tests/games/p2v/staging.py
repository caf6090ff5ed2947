"""Plays skirmishes that are written out in a test."""

from playing import play_scene

SWORD = {"name": "Sword", "strike": True, "damage": 10, "types": "slashing"}
STATS = {"fight": 5, "armor": 15, "power": 15, "fortitude": 5, "reflex": 5, "will": 5, "hp": 30, "speed": 5}


def card(*features, **fields):
    """A plain creature, which has a sword unless it is given other features."""
    return {"game": "p2v", "name": "Soldier", "level": 1, **STATS, "features": list(features or [SWORD]), **fields}


def play(creatures, *events, seed=0, **fields):
    """A creature is its entry in the file, or just its card. An entry without a `file` is a plain creature."""
    entries = {who: {"file": each} if "fight" in each else {"file": card(), **each} for who, each in creatures.items()}
    return play_scene("p2v", entries, events, seed, fields)
