"""Made-up creatures for the tests of sight: AC 18, Perception +8, Stealth +10, Reflex +9, and a claw at +12."""

import re

from games.pf2e import builders
from playing import told


def beast(x=None, y=0, *items, side="foes", size="med", senses=(), **entry):
    bow = builders.item("melee", "Bow", bonus={"value": 12}, range={"increment": 100}, traits=["range-increment-100"])
    document = builders.npc(bow, *items)
    for attack in (each for each in document["items"] if each["type"] == "melee"):
        attack["system"]["damageRolls"] = {"0": {"damage": "1d4", "damageType": "piercing"}}
    document["system"]["skills"]["stealth"] = {"base": 10}
    document["system"]["traits"] = {"size": {"value": size}}
    document["system"]["perception"]["senses"] = [{"type": each} if isinstance(each, str) else each for each in senses]
    return {"file": document, "side": side, **({} if x is None else {"at": [x, y]}), **entry}


def hero(*arguments, **entry):
    return beast(*arguments, side="party", **entry)


def having(*conditions):
    return {"with": list(conditions)}


def patch(kind, *squares):
    return {"kind": kind, "squares": list(squares)}


def strike(by="hero", target="foe", weapon="bow", dice=(2,)):
    """The usual die misses, whatever the cover or flanking."""
    return {"strike": {"by": by, "target": target, "weapon": weapon}, "dice": list(dice)}


def armor_class(event):
    return int(re.search(r"’s (?:AC|Armor Class) (\d+)", "\n".join(told(event)))[1])
