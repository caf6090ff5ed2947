"""Plays 5e scenes that are written out in a test."""

from functools import cache

from ruleslawyer import KnowledgeBase

CLUB = {"name": "Club", "bonus": 4, "damage": [{"dice": "1d6+2", "type": "bludgeoning"}]}
BOW = {"name": "Bow", "bonus": 4, "range": [20, 60], "damage": [{"dice": "1d8", "type": "piercing"}]}
_OF_THE_ENTRY = ("side", "at", "with", "elevation", "surprised", "death-saves")


def brute(**fields):
    """A creature with 30 HP, AC 12 and a club. `now` is its current HP; other fields go where they belong."""
    fields = {name.rstrip("_").replace("_", "-"): value for name, value in fields.items()}
    entry = {name: fields.pop(name) for name in _OF_THE_ENTRY if name in fields}
    entry |= {"hp": fields.pop("now")} if "now" in fields else {}
    return {"file": {"name": "brute", "hp": 30, "ac": 12, "speed": 30, "attacks": [CLUB], **fields}, **entry}


@cache
def _knowledge():
    return KnowledgeBase()


def fight(creatures, *events, seed=0, **fields):
    return _knowledge().play({"game": "dnd5e", "creatures": creatures, "events": list(events), **fields}, seed=seed)


def strike(by, target, *dice, **fields):
    return {"strike": {"by": by, "target": target, **fields}, "dice": list(dice)}


def told(event):
    """The lines of an event's log, or the rules that it breaks."""
    return [reason.text for reason in event.because.because]


def codes(event):
    return [reason.code for reason in event.because.because]
