"""Small Foundry documents, with only the fields that a test is about."""

ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")
WORN = {"carryType": "worn", "inSlot": True}
INVESTED = WORN | {"invested": True}
HELD = {"carryType": "held", "handsHeld": 1}
STOWED = {"carryType": "stowed"}


def character(*items, level=5, attributes=(), boosts=None, **system):
    """Attributes are entered by hand, 0 unless given, or else built from `boosts` by level."""
    if boosts is None:
        system["abilities"] = {name: {"mod": dict(attributes).get(name, 0)} for name in ATTRIBUTES}
    else:
        system["build"] = {"attributes": {"boosts": {str(at): chosen for at, chosen in boosts.items()}}}
    return _actor("character", items, level, system)


def npc(*items, level=3):
    system = {
        "abilities": {name: {"mod": 2} for name in ATTRIBUTES},
        "attributes": {
            "ac": {"value": 18},
            "hp": {"max": 40},
            "speed": {"value": 30, "otherSpeeds": [{"type": "fly", "value": 50}]},
        },
        "perception": {"mod": 8},
        "saves": {"fortitude": {"value": 11}, "reflex": {"value": 9}, "will": {"value": 6}},
        "skills": {"athletics": {"base": 10}},
    }
    return _actor("npc", [item("melee", "Claw", bonus={"value": 12}), *items], level, system)


def _actor(kind, items, level, system):
    details = {"level": {"value": level}}
    return {"name": "Subject", "type": kind, "system": {"details": details, **system}, "items": list(items)}


def item(kind, name, *rules, traits=(), **system):
    return {"name": name, "type": kind, "system": {"rules": list(rules), "traits": {"value": list(traits)}, **system}}


def feat(*rules, name="Knack", **system):
    return item("feat", name, *rules, **system)


def slots(*attributes):
    """Boosts or flaws that leave no choice."""
    return {str(place): {"value": [attribute]} for place, attribute in enumerate(attributes)}


def ancestry(**system):
    return item("ancestry", "Folk", **{"hp": 8, "speed": 25, **system})


def adventurer():
    """A class: 10 Hit Points, Strength, expert in Fortitude and Perception, trained in most else."""
    return item(
        "class",
        "Adventurer",
        hp=10,
        keyAbility={"value": ["str"]},
        perception=2,
        savingThrows={"fortitude": 2, "reflex": 1, "will": 1},
        attacks={"unarmed": 1, "simple": 2, "martial": 1},
        defenses={"unarmored": 1, "medium": 1},
        trainedSkills={"value": ["athletics"]},
    )


def weapon(name, *rules, category="martial", equipped=HELD, **system):
    usage = {"value": "held-in-one-hand"}
    return item("weapon", name, *rules, category=category, equipped=equipped, usage=usage, **system)


def armor(equipped=WORN, **system):
    numbers = {"acBonus": 4, "dexCap": 1, "checkPenalty": -2, "speedPenalty": -5, "strength": 3}
    return item("armor", "Mail", category="medium", equipped=equipped, **numbers, **system)


def cloak(*rules, name="Cloak", equipped=WORN, **system):
    return item("equipment", name, *rules, equipped=equipped, usage={"value": "worncloak"}, **system)


def rule(key, **fields):
    return {"key": key, **fields}


def flat(value, selector="will", **fields):
    return rule("FlatModifier", selector=selector, value=value, **fields)


def change(mode, value, path="flags.pf2e.count", **fields):
    return rule("ActiveEffectLike", mode=mode, path=path, value=value, **fields)


def grant(name, pack="conditionitems", **fields):
    return rule("GrantItem", uuid=f"Compendium.pf2e.{pack}.Item.{name}", **fields)
