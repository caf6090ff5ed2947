"""Documents as versions 4 and 5 of the system stored them."""

from games.pf2e.builders import HELD, adventurer, change, character, feat, flat, item, npc

OLD = {"schema": {"version": 0.85}}


def displays(kb, document, *names):
    statistics = kb.load(document).sheet().statistics
    return [statistics[name].display for name in names]


def test_skills_and_proficiencies_go_by_their_old_names(kb):
    rules = [change("upgrade", 3, "system.skills.itm.rank"), change("upgrade", 4, "system.martial.unarmored.rank")]
    rules.append(flat(1, predicate={"all": ["skill:ste:rank:2"], "not": ["class:bard"]}))
    hero = character(adventurer(), feat(*rules, **OLD), skills={"ste": {"rank": 2}}, martial={"unarmed": {"rank": 3}})
    assert displays(kb, hero, "stealth", "intimidation", "ac", "attack:unarmed-attack", "will") == [
        "+9",
        "+11",
        "23",
        "+11",
        "+8",
    ]


def test_runes_shields_and_spells(kb):
    runes = {
        "potencyRune": {"value": 1},
        "strikingRune": {"value": "greaterStriking"},
        "propertyRune1": {"value": "frost"},
    }
    sword = item(
        "weapon", "Sword", category="martial", damage={"dice": 1, "die": "d8", "damageType": "slashing"}, **runes
    )
    shield = item("armor", "Board", category="shield", armor={"value": 2}, equipped=HELD, **OLD)
    damage = {"value": {"0": {"value": "2d8", "type": {"value": "negative"}}}}
    spell = item("spell", "Blight", category={"value": "spell"}, spellType={"value": "save"}, damage=damage)
    hero = character(adventurer(), sword, shield, spell)
    found = displays(kb, hero, "attack:sword", "damage:sword", "ac", "damage:blight")
    assert found == ["+8", "3d8 slashing + 1d6 cold", "17", "2d8 void"]


def test_a_stat_block_with_data_for_system_and_skills_as_items(kb):
    beast = npc(item("lore", "Stealth", mod={"value": 11}))
    beast["data"] = beast.pop("system")
    del beast["data"]["perception"]
    beast["data"]["attributes"]["perception"] = {"value": 13}
    assert displays(kb, beast, "stealth", "perception") == ["+11", "+13"]


def test_a_predicate_follows_a_chosen_skill_to_its_new_name(kb):
    choice = {"key": "ChoiceSet", "flag": "skill", "rollOption": "knack", "choices": [{"value": "dec"}]}
    knack = feat(choice | {"selection": "dec"}, flat(2, predicate=["knack:dec"]), **OLD)
    plain, gifted = (int(displays(kb, character(adventurer(), *own), "will")[0]) for own in ((), (knack,)))
    assert gifted == plain + 2
