"""The cases of the PF2e system's own tests of applying damage that are about what follows from it."""

import json

from games.pf2e.builders import feat, flat, rule
from games.pf2e.scenes.harm_cast import beast, damage, of, shield
from games.pf2e.scenes.staging import play

CASES = [
    "heal-bonus",
    "heal-penalty",
    "heal-cap",
    "stamina-off",
    "max-hp-zero",
    "shield",
    "shield-no-hp",
    "shield-then-hardness",
    "troop-crossed",
    "troop-same",
    "death-hp-left",
    "death-plain-zero",
    "death-effect",
    "death-effect-immune",
    "death-disintegrate",
    "death-undead",
    "death-massive",
    "death-effect-first",
    "death-undead-first",
    "final",
]
FULL = {"max": 30, "value": 30, "temp": 0}


def subject(given):
    points, items = given.get("hitPoints", FULL), []
    if block := given.get("shield"):
        # Foundry's shield with no Hit Points is a conjured one, which its effect raises.
        raised = rule("ActiveEffectLike", mode="override", path="system.attributes.shield.raised", value=True)
        items += [shield(block["hardness"], block["hp"], block["hp"]), feat(raised, name="Shield Block")]
    if more := given.get("diceAdjustment", 0) + given.get("modifierAdjustment", 0):
        items.append(feat(flat(more, "healing-received")))
    attributes = {
        "hp": {"max": points["max"]},
        "hardness": {"value": given.get("hardness", 0)},
        "resistances": given.get("resistances", []),
        "immunities": [{"type": "death-effects"}] * given.get("immuneToDeathEffects", False),
    }
    traits = ["undead"] * given.get("undeadNpc", False) + ["troop"] * ("troopThresholds" in given)
    entry = {"hp": points["value"], "temp-hp": points["temp"], "significant": not given.get("undeadNpc")}
    return beast(*items, traits=traits, attributes=attributes, **entry)


def events(given):
    if given.get("resolvedDamage", 0) < 0:
        return [{"heal": {"to": "hero", "amount": -given["resolvedDamage"]}}]
    amounts = {each["type"]: each["total"] for each in given.get("instances", ())}
    options = given.get("rollOptions", ())
    fields = {
        "death": "item:trait:death" in options,
        "final": given.get("final", False),
    }
    fields |= {"from": "Disintegrate"} if "item:slug:disintegrate" in options else {}
    blow = damage(amounts or {"slashing": given["resolvedDamage"]}, **fields)
    return [blow, *[{"shield-block": "hero"}] * ("shield" in given)]


def number_told(event, code):
    """The last number of the line with this code, or 0."""
    lines = [reason.text for reason in event.because.because if reason.code == code]
    return [int(word) for word in lines[0].split() if word.isdecimal()][-1] if lines else 0


def outcome(given):
    replay = play({"hero": subject(given)}, *events(given))
    assert all(event.legal for event in replay.events)
    hero, event = of(replay), replay.events[0]
    amount = event.details.get("damage", -event.details.get("healing", 0))
    segments, shield_hp = number_told(event, "troop-thinned"), given.get("shield", {}).get("hp", 0)
    return {
        "hp": hero["hp"],
        "tempHp": hero["temp_hp"],
        "stamina": given.get("stamina", {}).get("value"),
        "finalDamage": amount,
        "totalApplied": amount,
        "instantDeath": event.details.get("death"),
        "absorbedByShield": number_told(event, "shield-absorbs"),
        "absorbedByHardness": number_told(event, "hardness-absorbs"),
        "shieldDamage": shield_hp - hero["item_hp"].get("board", shield_hp),
        "reachedThreshold": bool(segments),
        "newThreshold": next((t for t in given.get("troopThresholds", ()) if t["segments"] == (segments or 4)), None),
    }


def test_what_follows_from_damage(corpus):
    known = json.loads((corpus / "keys" / "damage-application.json").read_text(encoding="utf-8"))["cases"]
    tried = [case for case in known if case["id"] in CASES]
    assert len(tried) == 20
    for case in tried:
        # The rows of Foundry's chat card are compared where defenses are tested.
        expected = {name: value for name, value in case["expected"].items() if name != "applications"}
        found = outcome(case["input"])
        assert {name: found[name] for name in expected} == expected, case["id"]
