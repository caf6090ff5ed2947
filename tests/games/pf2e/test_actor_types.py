"""Elite and weak NPCs, familiars, hazards and vehicles."""

import json

import pytest

from games.pf2e.builders import adventurer, armor, character, feat, flat, item, npc, rule
from ruleslawyer import RulesLawyerError, Situation


def totals(kb, document, **situation):
    return {name: each.total for name, each in kb.load(document).sheet(Situation(**situation)).statistics.items()}


def clawed(*items, level=3):
    document = npc(*items, level=level)
    document["items"][0]["system"]["damageRolls"] = {
        "a": {"damage": "2d6+4", "damageType": "slashing"},
        "b": {"damage": "1d6", "damageType": "fire"},
    }
    return document


def adjusted(name, *items, level=3):
    document = clawed(*items, level=level)
    document["system"]["attributes"]["adjustment"] = name
    return document


def casting():
    return item("spellcastingEntry", "Spells", tradition={"value": "arcane"}, spelldc={"value": 11, "dc": 19})


@pytest.mark.parametrize(("name", "change"), [("elite", 2), ("weak", -2)])
def test_an_adjustment_moves_every_listed_check_and_dc_and_no_speed(kb, name, change):
    usual, stored = totals(kb, clawed(casting())), totals(kb, adjusted(name, casting()))
    moved = (
        "ac",
        "will",
        "perception",
        "athletics",
        "stealth",
        "initiative",
        "attack:claw",
        "spell-attack",
        "spell-dc",
    )
    assert {each: stored[each] - usual[each] for each in moved} == dict.fromkeys(moved, change)
    assert (stored["land-speed"], stored["fly-speed"], stored["strength"]) == (30, 50, 2)
    assert totals(kb, clawed(casting()), with_items=[name]) == stored


@pytest.mark.parametrize(
    ("name", "listed", "level", "hit_points"),
    [
        *[("elite", -1, 1, 50), ("elite", 0, 2, 50), ("elite", 1, 2, 50), ("elite", 2, 3, 55), ("elite", 4, 5, 55)],
        *[("elite", 5, 6, 60), ("elite", 19, 20, 60), ("elite", 20, 21, 70)],
        *[("weak", 0, -1, 40), ("weak", 1, -1, 30), ("weak", 2, 1, 30), ("weak", 3, 2, 25), ("weak", 5, 4, 25)],
        *[("weak", 6, 5, 20), ("weak", 20, 19, 20), ("weak", 21, 20, 10)],
    ],
)
def test_level_and_hit_points_go_by_the_listed_level(kb, name, listed, level, hit_points):
    sees_level = item("action", "Gauge", flat("@actor.level", "land-speed", predicate=[f"self:level:{level}"]))
    sheet = kb.load(adjusted(name, sees_level, level=listed)).sheet()
    assert (sheet.statistics["hp"].total, sheet.statistics["land-speed"].total) == (hit_points, 30 + level)
    assert sheet.summary == f"level {level} {name} creature"


def test_the_question_replaces_a_stored_adjustment(total):
    assert total(adjusted("elite"), "ac", with_items=["weak"]) == 16
    assert total(adjusted("elite"), "ac", with_items=["elite"]) == 20
    assert total(adjusted("elite"), "ac", with_items=["unadjusted"]) == 18


def test_an_unhurt_npc_is_still_unhurt_when_made_elite(total):
    document = npc(item("action", "Fresh", flat(10, predicate=["hp-percent:100"])))
    document["system"]["attributes"]["hp"]["value"] = 40
    assert total(document, with_items=["elite"]) == 6 + 2 + 10


def test_only_an_npc_can_be_adjusted(total):
    with pytest.raises(RulesLawyerError, match="Elite adjusts an NPC"):
        total(character(), with_items=["elite"])


def test_an_undead_npc_has_void_healing(total):
    document = npc(item("action", "Chill", flat(1, predicate=["self:negative-healing"])))
    assert total(document) == 6
    document["system"]["traits"] = {"value": ["undead"]}
    assert total(document) == 7


def familiar(*items, attribute="int"):
    return {"name": "Toad", "type": "familiar", "system": {"master": {"ability": attribute}}, "items": list(items)}


def witch(*items):
    return character(adventurer(), armor(), *items, attributes={"int": 4, "dex": 1, "con": 2})


def test_a_familiar_takes_its_numbers_from_its_master(kb):
    found = totals(kb, familiar(), master=witch())
    expected = {"hp": 25, "ac": 10 + 7 + 1 + 4, "fortitude": 9 + 2, "will": 7, "attack-roll": 5, "land-speed": 25}
    expected |= {"perception": 5 + 4, "stealth": 5 + 4, "acrobatics": 5 + 4, "athletics": 5}
    assert {name: found[name] for name in expected} == expected
    assert not found.keys() & {"strength", "initiative"}


@pytest.mark.parametrize("attribute", ["dex", None])
def test_the_masters_attribute_counts_as_at_least_three(total, attribute):
    assert total(familiar(attribute=attribute), "perception", master=witch()) == 5 + 3


def test_the_masters_status_and_circumstance_modifiers_are_not_shared(total):
    boons = feat(
        *[flat(size, type=kind, slug=kind) for size, kind in ((1, "item"), (2, "status"), (-4, "circumstance"))]
    )
    assert total(familiar(), master=witch(boons)) == 7 + 1


def test_a_familiar_has_its_own_rules_and_conditions_but_no_item_bonuses(total, verdicts):
    tough = item("action", "Tough", flat("2 * @actor.level", "hp"), flat(2, type="item"))
    skilled = item("action", "Skilled", flat("@actor.masterAttributeModifier", "arcana"))
    assert total(familiar(tough), "hp", master=witch()) == 35
    assert total(familiar(skilled), "arcana", master=witch()) == 9
    assert total(familiar(tough), master=witch(), with_items=["frightened=2"]) == 5
    assert verdicts(familiar(tough), master=witch())["tough"] == "suppressed"


def test_a_master_can_be_a_file_and_plays_the_same_variant(total, tmp_path):
    file = tmp_path / "witch.json"
    file.write_text(json.dumps(witch()))
    flattened = {"master": file, "variants": ["proficiency-without-level"]}
    assert [total(familiar(), name, **flattened) for name in ("will", "perception", "hp")] == [2, 4, 25]


def test_a_broken_rule_of_the_master_is_reported_where_it_matters(kb):
    toad, situation = kb.load(familiar()), Situation(master=witch(feat(flat(1, type="luck"))))
    assert [each.item for each in toad.why("will", situation).unevaluated] == ["Knack"]
    assert toad.why("ac", situation).unevaluated == ()


def test_without_a_master_the_answer_says_what_is_missing(kb):
    toad = kb.load(familiar(item("action", "Flier", rule("BaseSpeed", selector="fly", value=25))))
    sheet = toad.sheet()
    assert sheet.statistics["fly-speed"].total == 25
    assert not sheet.statistics.keys() & {"ac", "hp", "will", "perception"}
    assert any("--master" in each.reason for each in sheet.unevaluated)
    with pytest.raises(RulesLawyerError, match="takes `ac` from its master"):
        toad.why("ac")


@pytest.mark.parametrize(
    ("document", "master", "cause"),
    [
        (npc(), witch(), "only a familiar"),
        (familiar(), npc(), "is a Pathfinder character"),
        (familiar(), "no.json", "no.json"),
    ],
)
def test_a_master_that_cannot_be_is_refused(total, document, master, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        total(document, master=master)


def thing(kind, *items, saves=(0, 0, 0), is_complex=False, ac=0, hp=0, **attributes):
    system = {
        "details": {"level": {"value": 4}, "isComplex": is_complex},
        "attributes": {"ac": {"value": ac}, "hp": {"max": hp}, **attributes},
        "saves": {name: {"value": value} for name, value in zip(("fortitude", "reflex", "will"), saves, strict=True)},
    }
    return {"name": "Thing", "type": kind, "system": system, "items": list(items)}


def numbers(kb, document, **situation):
    return {name: total for name, total in totals(kb, document, **situation).items() if total is not None}


def test_a_hazard_has_the_numbers_that_it_lists(kb):
    blade = item("melee", "Blade", bonus={"value": 17}, damageRolls={"a": {"damage": "2d8", "damageType": "slashing"}})
    trap = thing("hazard", blade, saves=(12, 8, 0), is_complex=True, ac=21, hp=44, hardness=11, stealth={"value": 13})
    assert numbers(kb, trap) == {
        "ac": 21,
        "hp": 44,
        "hardness": 11,
        "fortitude": 12,
        "reflex": 8,
        "stealth": 13,
        "stealth-dc": 23,
        "initiative": 13,
        "attack:blade": 17,
    }


def test_what_a_hazard_lacks_is_absent_and_not_zero(kb):
    assert numbers(kb, thing("hazard", hardness=None, stealth={"value": 0})) == {"stealth": 0, "stealth-dc": 10}
    assert numbers(kb, thing("hazard", stealth={"value": None})) == {}


def test_modifiers_to_all_miss_a_hazards_saves(total):
    trap = thing("hazard", item("action", "Worn", flat(-1, "all")), saves=(12, 8, 0), ac=21)
    assert (total(trap, "ac"), total(trap, "reflex")) == (20, 8)


def test_a_broken_vehicle_has_worse_defenses(kb):
    cart = thing("vehicle", saves=(9, 0, 0), ac=14, hp=20, hardness=5, collisionDC={"value": 15})
    assert numbers(kb, cart) == {"ac": 14, "hp": 20, "hardness": 5, "fortitude": 9, "collision-dc": 15}
    broken = numbers(kb, cart, with_items=["broken"])
    assert (broken["ac"], broken["fortitude"]) == (12, 7)


@pytest.mark.parametrize("kind", ["army", "loot", "party"])
def test_other_actors_are_refused_by_type(kb, kind):
    with pytest.raises(RulesLawyerError, match=kind):
        kb.load({"name": "Band", "type": kind, "system": {}})


@pytest.mark.parametrize(("name", "change"), [("elite", 2), ("weak", -2)])
def test_an_adjustment_changes_a_strikes_damage_once(kb, name, change):
    damage = kb.load(clawed()).sheet(Situation(with_items=[name])).statistics["damage:claw"]
    assert (damage.average, damage.critical_average) == (14.5 + change, 2 * (14.5 + change))


@pytest.mark.parametrize(("traits", "change"), [(["cantrip"], 2), ([], 4)])
def test_elite_adds_more_to_a_spell_of_limited_use(kb, traits, change):
    entry = casting() | {"_id": "entry"}
    damage = {"0": {"formula": "2d6", "type": "fire", "kinds": ["damage"]}}
    spell = item("spell", "Scorch", traits=traits, level={"value": 1}, location={"value": "entry"}, damage=damage)
    sheet = kb.load(adjusted("elite", entry, spell)).why("damage:scorch")
    assert sheet.figure.average == 7 + change
