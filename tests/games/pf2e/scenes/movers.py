"""Creatures, patches and events for the tests of movement."""

from tests.games.pf2e.builders import item, npc


def mover(at=None, *items, size="med", traits=(), speeds=(), land=25, **fields):
    """40 Hit Points, AC 18, Reflex +9, Fortitude +11, Athletics +10, other skills and Constitution +2, attacks +12."""

    def attack(name, kind, *traits):
        rolls = {"0": {"damage": "1d4", "damageType": kind}}
        return item("melee", name, traits=traits, bonus={"value": 12}, damageRolls=rolls)

    ranged = "range-increment-20"
    attacks = attack("Axe", "slashing"), attack("Sling", "bludgeoning", ranged), attack("Bow", "piercing", ranged)
    document = npc(*attacks, attack("Pike", "piercing", "reach-10"), *items)
    document["system"]["traits"] = {"size": {"value": size}, "value": list(traits)}
    others = [{"type": kind, "value": feet} for kind, feet in dict(speeds).items()]
    document["system"]["attributes"]["speed"] = {"value": land, "otherSpeeds": others}
    return {"file": document, **({"at": at} if at else {}), **{key.rstrip("_"): each for key, each in fields.items()}}


def patch(kind, corner, to=None, **fields):
    return {"kind": kind, "from": corner, "to": to or corner, **fields}


def does(kind, by="a", dice=(), **fields):
    return {kind: {"by": by, **fields}, "dice": list(dice)}


def now(replay, who="a"):
    return replay.standing.creatures[who]


def faults(replay):
    """For each event, the first rule that it breaks."""
    return [None if event.legal else event.because.because[0].code for event in replay.events]
