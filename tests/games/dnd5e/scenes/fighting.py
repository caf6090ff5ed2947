"""Plays 5e scenes that are written out in a test."""

from playing import codes, play_scene, told

CLUB = {"name": "Club", "bonus": 4, "damage": [{"dice": "1d6+2", "type": "bludgeoning"}]}
BOW = {"name": "Bow", "bonus": 4, "range": [20, 60], "damage": [{"dice": "1d8", "type": "piercing"}]}
_OF_THE_ENTRY = ("side", "at", "with", "elevation", "surprised", "death-saves")


def brute(**fields):
    """A creature with 30 HP, AC 12 and a club. `now` is its current HP; other fields go where they belong."""
    fields = {name.rstrip("_").replace("_", "-"): value for name, value in fields.items()}
    entry = {name: fields.pop(name) for name in _OF_THE_ENTRY if name in fields}
    entry |= {"hp": fields.pop("now")} if "now" in fields else {}
    return {"file": {"name": "brute", "hp": 30, "ac": 12, "speed": 30, "attacks": [CLUB], **fields}, **entry}


def fight(creatures, *events, seed=0, **fields):
    return play_scene("dnd5e", creatures, events, seed, fields)


def strike(by, target, *dice, **fields):
    return {"strike": {"by": by, "target": target, **fields}, "dice": list(dice)}


def does(kind, by, *dice, **fields):
    return {kind: {"by": by, **fields}, "dice": list(dice)}


def hurt(to, *dice, critical=False, magical=False, **amounts):
    return {"damage": {"to": to, "amounts": amounts, "critical": critical, "magical": magical}, "dice": list(dice)}


def gain(to, condition, source=None):
    return {"gain": {"to": to, "condition": condition, "from": source}}


def lose(to, condition, source=None):
    return {"lose": {"to": to, "condition": condition, "from": source}}


def script(creatures, *steps, **fields):
    """Plays events, of which any may be `(event, expected)`. An event is legal unless it is expected to break a rule.

    `expected` is the code of that rule, or a dict of the event's JSON fields. There `says` is a code in its log, and
    `doubts` is part of what it could not evaluate. Each event has to use exactly the dice that it gives.
    """
    pairs = [step if isinstance(step, tuple) else (step, {}) for step in steps]
    replay = fight(creatures, *(event for event, _ in pairs), **fields)
    for (event, expected), played in zip(pairs, replay.events, strict=True):
        context = (played.number, event, told(played))
        if isinstance(expected, str):
            assert not played.legal and expected in codes(played), context
            continue
        assert played.legal and not {"dice-seeded", "dice-unused"} & set(codes(played)), context
        for name, value in expected.items():
            if name == "says":
                assert value in codes(played), context
            elif name == "doubts":
                assert value in " ".join(played.unevaluated), context
            else:
                assert played.to_json().get(name) == value, context
    return replay
