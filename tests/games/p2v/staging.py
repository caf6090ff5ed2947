"""Plays skirmishes that are written out in a test."""

from functools import cache

from ruleslawyer import KnowledgeBase

SWORD = {"name": "Sword", "strike": True, "damage": 10, "types": "slashing"}
STATS = {"fight": 5, "armor": 15, "power": 15, "fortitude": 5, "reflex": 5, "will": 5, "hp": 30, "speed": 5}


@cache
def _knowledge():
    return KnowledgeBase()


def card(*features, **fields):
    """A plain creature, which has a sword unless it is given other features."""
    return {"game": "p2v", "name": "Soldier", "level": 1, **STATS, "features": list(features or [SWORD]), **fields}


def play(creatures, *events, seed=0, **fields):
    """A creature is its entry in the file, or just its card. An entry without a `file` is a plain creature."""
    entries = {who: {"file": each} if "fight" in each else {"file": card(), **each} for who, each in creatures.items()}
    return _knowledge().play({"game": "p2v", "creatures": entries, "events": list(events), **fields}, seed=seed)


def told(event):
    """The lines of an event's log, or the rules that it breaks."""
    return [reason.text for reason in event.because.because]


def codes(event):
    return [reason.code for reason in event.because.because]


def proof(event):
    """Every line of an event's proof, as one text."""

    def lines(reason):
        return [reason.text, *(line for each in reason.because for line in lines(each))]

    return "\n".join(lines(event.because))
