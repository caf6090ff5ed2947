"""Creatures for the tests of Strikes, damage and dying."""

from games.pf2e.builders import HELD, adventurer, ancestry, character, item, npc, weapon


def fighter(*items, **entry):
    """Level 1: 18 Hit Points, AC 13, +7 with a martial weapon, and 4 on its damage."""
    return {"file": character(ancestry(), adventurer(), *items, level=1, attributes={"str": 4}), **entry}


def beast(*items, traits=(), attributes=(), **entry):
    """40 Hit Points and AC 18. Its bite is at +12, for 1d6+2 piercing."""
    rolls = {"0": {"damage": "1d6+2", "damageType": "piercing"}}
    document = npc(item("melee", "Bite", bonus={"value": 12}, damageRolls=rolls), *items)
    document["system"]["attributes"] |= dict(attributes)
    document["system"]["traits"] = {"value": list(traits)}
    return {"file": document, **entry}


def arm(name, die="d8", kind="slashing", **system):
    return weapon(name, damage={"dice": 1, "die": die, "damageType": kind}, **system)


def shield(hardness=5, left=20, most=20, **system):
    hp = {"value": left, "max": most}
    return item("shield", "Board", acBonus=2, hardness=hardness, hp=hp, equipped=HELD, **system)


def strike(name, *dice, by="hero", target="foe", **fields):
    return {"strike": {"by": by, "target": target, "weapon": name, **fields}, "dice": list(dice)}


def damage(amounts, to="hero", dice=(), **fields):
    return {"damage": {"to": to, "amounts": amounts, **fields}, "dice": list(dice)}


def turn(who, *dice):
    return {"turn": who, "dice": list(dice)}


def of(replay, who="hero"):
    return replay.standing.creatures[who]


def legal(replay):
    return [event.legal for event in replay.events]
