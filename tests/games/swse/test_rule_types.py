"""The effect of each type of rule."""

import pytest

from games.swse.characters import character, grant, rule, will

CLAWS = rule("naturalWeapon", name="Claws", attackAbility="str", damage={"formula": "1d6", "damageType": "slashing"})
ARMOR = {"type": "light", "reflex": 6}


def test_skill_modifier_with_and_without_a_context(sheet):
    hero = character(
        rule("skillModifier", skillId="gatherInfo", value=2, bonusType="species"),
        rule("skillModifier", skillId="knowledge:podracing", value=3, bonusType="species"),
        rule("skillModifier", skillId="mechanics", value=5, context={"type": "machinery"}),
        rule("skillModifier", skillId="swim", value=5, context={"type": "other", "description": "In Rapids"}),
    )
    names = ["gather-information", "knowledge-podracing", "mechanics", "swim"]
    assert list(sheet(hero, names).values()) == [4, 5, 2, 2]
    assert list(sheet(hero, names, "Machinery", "in-rapids").values()) == [4, 5, 7, 7]


def test_defense_modifier_reaches_the_threshold(sheet):
    expected = {"fortitude": 14, "damage-threshold": 14, "will": 14}
    assert sheet(character(rule("defenseModifier", defense="fortitude", value=-2)), expected) == expected


def test_damage_modifier_by_attack_type_and_target(sheet):
    hero = character(
        CLAWS,
        rule("damageModifier", attackType="melee", target="attackRoll", value=1),
        rule("damageModifier", attackType="ranged", target="damageRoll", value=2),
        rule("damageModifier", attackType="unarmed", target="both", value=4),
        rule("damageModifier", attackType="natural-weapon", target="both", value=8),
        rule("damageModifier", attackType="all", target="both", value=16),
        weapons=["Blaster Pistol"],
    )
    expected = {
        "attack:blaster-pistol": 20,
        "damage:blaster-pistol": "3d6+20 energy",
        "attack:unarmed": 25,
        "damage:unarmed": "1d4+22 bludgeoning",
        "attack:claws": 29,
        "damage:claws": "1d6+26 slashing",
    }
    assert sheet(hero, expected) == expected


def test_ability_score_modifier_reaches_what_the_ability_feeds(sheet):
    expected = {"dexterity": 7, "reflex": 13, "stealth": 0, "attack:ranged": 2}
    assert sheet(character(rule("abilityScoreModifier", ability="dexterity", value=-3)), expected) == expected


def test_feat_grant(value):
    assert value(character(grant("improved-defenses"))) == 15


def test_talent_grant(value):
    assert value(character(rule("talentGrant", talentId="idealist"), cha=16)) == 17


def test_special_ability(sheet):
    hero = character(rule("specialAbility", abilityId="scent", description="Tracks by smell", category="sense"))
    expected = {"special-abilities": ["Tracks by smell"], "senses": ["Tracks by smell"]}
    assert sheet(hero, expected) == expected


def test_natural_weapon_and_its_critical(kb):
    hero = character(CLAWS | {"critical": {"range": 19, "multiplier": 3}}, str=14, dex=18)
    statistics = kb.load(hero).sheet().statistics
    attack, damage = statistics["attack:claws"], statistics["damage:claws"]
    assert (attack.total, attack.details["critical"]) == (6, "critical 19–20, ×3")
    assert (damage.formula, damage.average, damage.critical_average) == ("1d6+4 slashing", 7.5, 22.5)


@pytest.mark.parametrize("change", [{"attackAbility": "dex"}, {"attackAbility": "auto"}, {"traits": {"finesse": True}}])
def test_natural_weapon_can_use_dexterity(value, change):
    assert value(character(CLAWS | change, str=14, dex=18), "attack:claws") == 8


@pytest.mark.parametrize(
    ("size", "scaling", "dice"),
    [
        ("large", {"bySize": False, "sizeTable": None}, "1d6"),
        ("large", {"bySize": True}, "1d8"),
        ("small", {"bySize": True}, "1d4"),
        ("large", {"bySize": True, "sizeTable": {"large": "2d6"}}, "2d6"),
        ("small", {"bySize": True, "sizeTable": {"large": "2d6"}}, "1d6"),
    ],
)
def test_natural_weapon_scales_with_size(value, size, scaling, dice):
    hero = character(CLAWS | {"scaling": scaling}, rule("size", sizeCategory=size))
    assert value(hero, "damage:claws") == f"{dice}+2 slashing"


def test_natural_weapon_waits_for_its_condition(sheet):
    hero = character(CLAWS | {"when": {"type": "levelReached", "minLevel": 5}})
    assert sheet(hero, ["attack:claws"]) == {"attack:claws": None}
    assert sheet(hero, ["attack:claws"], at_level=5) == {"attack:claws": 5}


@pytest.mark.parametrize(("against", "expected"), [("", 3), (":energy", 6), (":slashing", 4), (":force", 1)])
def test_damage_reduction_takes_the_highest_and_adds_what_stacks(value, against, expected):
    hero = character(
        rule("damageReduction", value=2, appliesTo={"damageTypes": ["all"], "exceptions": ["force"]}),
        rule("damageReduction", value=5, appliesTo={"damageTypes": ["energy"]}, stacking="highest"),
        rule("damageReduction", value=3, appliesTo={"damageTypes": ["physical"]}),
        rule("damageReduction", value=1, appliesTo={"damageTypes": ["all"]}, stacking="stack"),
    )
    assert value(hero, f"damage-reduction{against}") == expected


@pytest.mark.parametrize(
    ("contexts", "expected", "verdict"),
    [([], 0, "predicate-failed"), (["water"], 5, "applies"), (["water", "fire"], 0, "suppressed")],
)
def test_fast_healing(why, contexts, expected, verdict):
    healing = rule(
        "fastHealing",
        value=5,
        condition={"type": "environment", "value": "water"},
        suppressedBy={"type": "damageType", "value": ["fire", "cold"]},
    )
    answer = why(character(healing), "fast-healing", *contexts)
    assert (answer.total, answer.modifiers[0].verdict) == (expected, verdict)


def test_movement(sheet):
    hero = character(
        rule("movement", mode="walk", speed=4),
        rule("movement", mode="fly", speed=8, combatMovement=False),
        rule("movement", mode="burrow", speed=2, condition={"type": "terrain", "value": "sand"}),
    )
    names = ["speed", "fly-speed", "burrow-speed"]
    assert list(sheet(hero, names).values()) == [4, 8, None]
    assert list(sheet(hero, names, "combat", "sand").values()) == [4, None, 2]


def test_breathing(value):
    hero = character(rule("breathing", breathType="aquatic"), rule("breathing", breathType="vacuum", immune=True))
    assert value(hero, "breathing") == ["aquatic", "vacuum (needs no air)"]


def test_immunity(value):
    hero = character(
        rule("immunity", immuneTo={"type": "effect", "values": ["poison"]}, exceptions=["force"]),
        rule("immunity", immuneTo={"type": "damageType", "values": ["fire"]}, severity="partial"),
    )
    assert value(hero, "immunities") == ["poison (except force)", "fire (partial)"]
    assert value(hero, "immunities", "force") == ["fire (partial)"]


def test_reroll_is_shown_on_its_skill_alone(kb):
    trigger = {"type": "skillCheck", "skillId": "pilot"}
    hero = character(rule("reroll", triggeredBy=trigger, timesPerEncounter=1, outcome="keepHigher"))
    statistics = kb.load(hero).sheet().statistics
    expected = ("may reroll Pilot once an encounter, keeping the higher roll",)
    assert [statistics[name].effects for name in ("rerolls", "pilot", "ride")] == [expected, expected, ()]


def test_sense(value):
    hero = character(rule("sense", senseType="blindsense", range=6, suppressedBy=["vacuum"]))
    assert value(hero, "senses") == ["blindsense 6 squares"]
    assert value(hero, "senses", "vacuum") == []


def test_size_replaces_that_of_the_species(sheet):
    hero = character(rule("size", sizeCategory="large", effects={"stealthPenalty": -2}), size="small")
    expected = {"size": ["Large"], "reflex": 14, "stealth": 0, "grapple": 9, "damage-threshold": 21}
    assert sheet(hero, expected) == expected


def test_natural_armor_adds_to_armor(value):
    assert value(character(rule("naturalArmor", value=2, defense="reflex"), armor=ARMOR), "reflex") == 19


def rage(kind, cue=None):
    bonuses = {"meleeAttackBonus": 1, "meleeDamageBonus": 2, "fortitudeDefenseBonus": 3}
    return rule("rage", trigger={"type": kind, "value": cue}, duration="untilEndOfEncounter", bonuses=bonuses)


def test_rage(sheet):
    expected = {"attack:melee": 5, "attack:ranged": 4, "damage:unarmed": "1d4+4 bludgeoning", "fortitude": 19}
    assert sheet(character(rage("action")), expected, "raging") == expected


@pytest.mark.parametrize(
    ("trigger", "current", "contexts", "expected"),
    [
        (("hpThreshold", 50), 50, [], 5),
        (("hpThreshold", 50), 51, [], 4),
        (("hpThreshold", 50), None, [], 4),
        (("condition", "burned"), 1, [], 4),
        (("condition", "burned"), 101, ["burned"], 5),
    ],
)
def test_rage_triggers(value, trigger, current, contexts, expected):
    assert value(character(rage(*trigger), hp={"max": 101, "current": current}), "attack:melee", *contexts) == expected


def test_a_feat_that_improves_rage_follows_its_trigger(value):
    hero = character(rage("hpThreshold", 50), feats=["Dreadful Rage"], hp={"max": 40, "current": 20})
    assert value(hero, "attack:melee") == 9
    assert value(hero | {"hp": 40}, "attack:melee") == 4


def test_melee_culture_bonus(sheet):
    hero = character(
        CLAWS,
        rule("meleeCultureBonus", value=1, appliesTo="all"),
        rule("meleeCultureBonus", value=2, appliesTo="unarmed"),
        rule("meleeCultureBonus", value=4, appliesTo="weapons", condition={"type": "proficient"}),
        rule("meleeCultureBonus", value=8, appliesTo="natural-weapons"),
        rule("meleeCultureBonus", value=16, condition={"type": "trained", "value": "acrobatics"}),
        weapons=["Knife", "Vibroblade"],
    )
    totals = {"unarmed": 7, "knife": 9, "vibroblade": 0, "claws": 13, "ranged": 4}
    expected = {f"attack:{name}": total for name, total in totals.items()}
    assert sheet(hero, expected) == expected


def test_multiple_limbs(sheet):
    hero = character(rule("multiLimb", limbCount=4, effects={"grappleBonus": 2, "weaponPenaltyIgnore": True}))
    expected = {"limbs": 4, "grapple": 6, "special-abilities": ["no penalty for attacking with several weapons"]}
    assert sheet(hero, expected) == expected


def test_restriction_bars_a_starting_feat_but_not_one_that_is_taken(sheet):
    primitive = rule("restriction", restricts="weaponType", targets=["pistols", "rifles"], reason="primitive")
    hero = character(primitive, weapons=["Blaster Pistol", "Blaster Rifle"], feats=["Weapon Proficiency (Rifles)"])
    expected = {"restrictions": ["pistols, rifles (primitive)"], "attack:blaster-pistol": -1, "attack:blaster-rifle": 4}
    assert sheet(hero, expected) == expected


def test_statistic_modifier_reads_other_statistics(value):
    bonus = rule("statisticModifier", statistic="defenses", value="floor(@base-attack / 3) + @cha")
    assert value(character(bonus, cha=14)) == 17


def test_extra_dice(value):
    hero = character(rule("extraDice", dice=2), weapons=["Blaster Rifle"])
    assert value(hero, "damage:blaster-rifle") == "5d8+2 energy"


def test_set_option(value):
    assert value(character(will(when="stance:calm"), rule("setOption", option="stance:calm"))) == 15
