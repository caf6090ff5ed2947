"""Short ways to write the events of turns and conditions."""

from tests.games.pf2e.builders import item, npc

from playing import codes

BITE = item("melee", "Bite", bonus={"value": 12}, damageRolls={"0": {"damage": "1d4", "damageType": "piercing"}})
TWO = {"a": npc(BITE), "b": npc()}


def act(who="a", cost=1, name="Ponder", traits=(), **beside):
    return {"action": {"by": who, "name": name, "cost": cost, "traits": list(traits)}, **beside}


def gain(name, to="a", **fields):
    return {"gain": {"to": to, "name": name, **fields}}


def turn(who=None):
    return {"turn": who}


def broken(replay):
    """The rule that each illegal event breaks, by the event's place."""
    return {place: codes(event)[0] for place, event in enumerate(replay.events) if not event.legal}
