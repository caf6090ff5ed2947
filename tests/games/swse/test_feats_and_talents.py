"""Every feat and talent in `kb/swse/`, by what it changes on one character."""

import pytest
import yaml

from commands import CHECKOUT
from games.swse.characters import character, during, shown

KNIFE, PISTOL, SABER = "{} slashing or piercing", "{} energy", "{} energy and slashing"
BOWCASTER = {"name": "Bowcaster", "group": "exotic-weapons", "damage": "3d10", "ranged": True}
JAVELIN = {"name": "Javelin", "group": "simple-weapons", "damage": "1d6", "thrown": True}
HERO = character(
    str=12,
    dex=14,
    con=10,
    int=16,
    wis=8,
    cha=18,
    trained=["use-the-force"],
    weapons=["Knife", "Blaster Pistol", "Lightsaber", BOWCASTER, JAVELIN],
)
VEST = {"armor": {"reflex": 3, "fortitude": 1}}
REROLL = "may reroll {}, keeping the new roll"


def case(name, statistic, expected, *contexts, **changes):
    return pytest.param(name, statistic, expected, contexts, changes, id=name)


FEATS = [
    case("Armor Proficiency (Heavy)", "attack:melee", 5, armor={"type": "heavy", "reflex": 9}),
    case("Weapon Proficiency (Lightsabers)", "attack:lightsaber", 5),
    case("Exotic Weapon Proficiency (Bowcaster)", "attack:bowcaster", 6),
    case("Skill Training (Pilot)", "pilot", 9),
    case("Skill Focus (Use the Force)", "use-the-force", 16),
    case("Skill Focus (Knowledge (Tactics))", "knowledge-tactics", 10),
    case("Improved Defenses", "will", 14),
    case("Great Fortitude", "fortitude", 18),
    case("Lightning Reflexes", "reflex", 19),
    case("Thick Skin", "fortitude", 18),
    case("Dodge", "reflex", 18, "dodge-target"),
    case("Mobility", "reflex", 22, "attack-of-opportunity"),
    case("Poison Resistance", "fortitude", 21, "poison"),
    case("Unstoppable Force", "will", 18, "use-the-force"),
    case("Unwavering Resolve", "will", 18, "deception"),
    case("Predictive Defense", "reflex", 18),
    case("Resilient Strength", "fortitude", 17),
    case("Force of Personality", "will", 18),
    case("Grand Army of the Republic Training", "will", 14, **VEST),
    case("Improved Damage Threshold", "damage-threshold", 21),
    case("Improved Damage Threshold (2)", "damage-threshold", 26),
    case("Fight Through Pain", "damage-threshold", 17, classes={"noble": 6}),
    case("Martial Arts I", "reflex", 18),
    case("Martial Arts II", "damage:unarmed", "1d8+3 bludgeoning", feats=["Martial Arts I"]),
    case("Martial Arts III", "reflex", 20, feats=["Martial Arts I", "Martial Arts II"]),
    case("Weapon Focus (Pistols)", "attack:blaster-pistol", 7),
    case("Weapon Focus (Rifles, Simple Weapons)", "attack:unarmed", 6),
    case("Weapon Finesse", "attack:knife", 6),
    case("Point-Blank Shot", "damage:blaster-pistol", PISTOL.format("3d6+3"), "point-blank"),
    case("Careful Shot", "attack:blaster-pistol", 7, "aim"),
    case("Deadeye", "damage:blaster-pistol", PISTOL.format("4d6+2"), "aim"),
    case("Rapid Shot", "damage:blaster-pistol", PISTOL.format("4d6+2"), "rapid-shot"),
    case("Rapid Strike", "attack:knife", 3, "rapid-strike"),
    case("Mighty Swing", "damage:knife", KNIFE.format("2d4+3"), "mighty-swing"),
    case("Mighty Throw", "attack:javelin", 7),
    case("Powerful Charge", "damage:knife", KNIFE.format("1d4+5"), "charge"),
    case("Dreadful Rage", "attack:knife", 10, "raging"),
    case("Sure Climber", "climb-speed", 4),
    case("Increased Agility", "climb-speed", 6, feats=["Sure Climber"]),
]
TALENTS = [
    case("Armored Defense", "reflex", 17, **VEST),
    case("Improved Armored Defense", "reflex", 18, **VEST),
    case("Second Skin", "reflex", 17, **VEST),
    case("Second Skin", "reflex", 17, talents=["Armored Defense"], **VEST),
    case("Juggernaut", "speed", 6, armor={"type": "medium", "reflex": 7}),
    case("Uncanny Dodge I", "flat-footed", 18, feats=["Martial Arts I"]),
    case("Idealist", "will", 18),
    case("Niman", "will", 14, "wielding-a-lightsaber"),
    case("Lightsaber Defense (2)", "reflex", 19, "lightsaber-defense"),
    case("Resist the Dark Side", "will", 18, "dark-side"),
    case("Jedi Hunter", "damage:knife", KNIFE.format("2d4+3"), "force-user"),
    case("Long Stride", "speed", 8),
    case("Weapon Specialization (Pistols)", "damage:blaster-pistol", PISTOL.format("3d6+4")),
    case("Greater Weapon Specialization (Lightsabers)", "damage:lightsaber", SABER.format("2d8+5")),
    case("Greater Weapon Focus (Pistols)", "attack:blaster-pistol", 8, feats=["Weapon Focus (Pistols)"]),
    case("Melee Smash", "damage:knife", KNIFE.format("1d4+4")),
    case("Sneak Attack (+2d6)", "damage:blaster-pistol", PISTOL.format("5d6+2"), "target-flat-footed"),
    case("Ataru", "damage:lightsaber", SABER.format("2d8+4")),
    case("Master of Elegance", "damage:knife", KNIFE.format("1d4+4")),
    case("Force Persuasion", "persuasion", 11),
    case("Force Deception", "deception", 11),
    case("Force Perception", "perception", 11),
    case("Force Pilot", "pilot", 11),
    case("Force Intuition", "initiative", 11),
    case("Force Treatment", "treat-injury", 11),
    case("Watchful Step", "initiative", 6, trained=["perception"]),
    case("Acute Senses", "rerolls", [REROLL.format("Perception")]),
    case("Improved Initiative", "rerolls", [REROLL.format("Initiative")]),
    case("Improved Stealth", "rerolls", [REROLL.format("Stealth")]),
]
WITHOUT_EFFECT = ["Force Sensitivity", "Bonus Feat", "Toughness"]


@pytest.mark.parametrize(("name", "statistic", "expected", "contexts", "changes"), FEATS + TALENTS)
def test_effect(why, name, statistic, expected, contexts, changes):
    answer = why(HERO | changes, statistic, *contexts, with_items=[name])
    assert (shown(answer.figure), answer.unevaluated) == (expected, ())


def test_what_needs_a_context_changes_nothing_without_it(kb):
    situational = [each.values[0] for each in FEATS + TALENTS if each.values[3]]
    plain, laden = (kb.load(HERO).sheet(during(with_items=names)).statistics for names in ([], situational))
    assert {name for name in laden if shown(laden[name]) != shown(plain.get(name, laden["size"]))} == {
        "feats",
        "talents",
    }


def test_feats_without_an_effect_are_known(sheet):
    assert sheet(character(feats=WITHOUT_EFFECT, hp=30), ["hp"]) == {"hp": 30}


def test_a_remark_in_brackets_does_not_make_a_second_feat(value):
    assert value(character(feats=["Improved Defenses", "improved defenses (bonus feat)"])) == 15


@pytest.mark.parametrize(("table", "cases", "others"), [("feats", FEATS, WITHOUT_EFFECT), ("talents", TALENTS, [])])
def test_the_cases_cover_the_table(table, cases, others):
    entries = yaml.safe_load((CHECKOUT / f"kb/swse/{table}.yaml").read_text(encoding="utf-8"))
    assert {each.values[0].partition(" (")[0] for each in cases} | set(others) == set(entries)
