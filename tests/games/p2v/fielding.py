"""Small fields for the tests of movement and sight."""

from games.p2v.staging import card, play
from playing import codes, told


def walk(*terrain, mover=None, others=None, kind="stride", dice=(), scene=None, **route):
    """One move by `a`, which starts at the origin."""
    creatures = {"a": {"at": [0, 0], "side": "red", "file": mover or card()}, **(others or {})}
    return play(creatures, {kind: {"by": "a", **route}, "dice": list(dice)}, terrain=list(terrain), **(scene or {}))


def strip(kind, first, last=None, **fields):
    """Terrain from north to south, too long to go round."""
    return {"kind": kind, "from": [first, -8], "to": [first if last is None else last, 8], **fields}


def east(squares):
    return [[x, 0] for x in range(1, squares + 1)]


def cost(replay):
    assert replay.events[-1].legal, told(replay.events[-1])
    return replay.events[-1].details["squares"]


def fault(replay):
    assert not replay.events[-1].legal, told(replay.events[-1])
    return codes(replay.events[-1])[0]


def after(replay, who="a"):
    assert all(event.legal for event in replay.events), [told(event) for event in replay.events]
    return replay.standing.creatures[who]
