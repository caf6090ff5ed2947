"""`odds`, where the traits or the text of an effect decide what it does. The target is that of `test_odds`."""

from fractions import Fraction

import pytest

from games.pf2e.builders import adventurer, character, feat, item, npc, rule
from games.pf2e.test_odds import GHOSTLY, SURE_HIT, armed, caster, entry, extra, foe
from ruleslawyer import RulesLawyerError, Situation

UNDEAD = {"hp": {"max": 9, "negativeHealing": True}}
BREATH = "It deals @Damage[10[fire]] damage (@Check[reflex|dc:20|basic] save)."


@pytest.fixture
def odds(kb):
    def ask(subject, name, target=None, dc=None, **situation):
        return kb.load(subject).odds(name, Situation(target=target, **situation), dc=dc)

    return ask


def immune(*kinds, **attributes):
    return foe(immunities=[{"type": kind} for kind in kinds], **attributes)


def ability(text, **system):
    return item("action", "Breath", description={"value": f"<p>{text}</p>"}, **system)


def test_an_ability_is_met_by_the_basic_save_in_its_text(odds):
    answer = odds(npc(ability(BREATH)), "damage:breath", foe())
    assert (answer.check.modifier, answer.check.dc, answer.expected_damage) == (9, 20, Fraction(31, 4))
    assert odds(npc(ability(BREATH)), "damage:breath", foe(), dc=25).check.dc == 25


def test_each_damage_has_the_save_of_its_own_sentence(odds):
    text = f"{BREATH} Then a @Check[will|dc:15|basic] save halves @Damage[4[mental]] damage."
    checks = [odds(npc(ability(text)), name, foe()).check for name in ("damage:breath", "damage:breath:inline-2")]
    assert [(check.modifier, check.dc) for check in checks] == [(9, 20), (6, 15)]


def test_a_save_may_be_against_the_class_dc(odds):
    hero = character(adventurer(), ability("@Damage[10[fire]], @Check[reflex|against:class-spell|basic]"))
    assert odds(hero, "damage:breath", foe()).check.dc == 17


@pytest.mark.parametrize(
    "text", ["@Damage[10[fire]], @Check[will|dc:20]", "@Check[will|dc:20|basic]</p><p>@Damage[10[fire]]"]
)
def test_a_save_that_is_not_plainly_for_the_damage_is_noted(odds, text):
    answer = odds(npc(ability(text)), "damage:breath", foe())
    assert (answer.check, answer.expected_damage, "Will save" in answer.notes[0]) == (None, 10, True)
    assert odds(npc(ability(text)), "dc:breath", foe()).check.modifier == 6


@pytest.mark.parametrize(("system", "dealt", "is_noted"), [({}, 12, True), ({"frequency": {"max": 1}}, 14, False)])
def test_elite_reaches_an_abilitys_damage_and_dc(odds, system, dealt, is_noted):
    answer = odds(npc(ability(BREATH, **system)), "damage:breath", foe(), with_items=["elite"])
    assert (answer.check.dc, answer.damage.by_degree["failure"]) == (22, dealt)
    assert any("By the book it is 4" in note for note in answer.notes) == is_noted


@pytest.mark.parametrize(("sides", "dealt"), [([], 5), (["holy"], 8), (["unholy"], 6), (["holy", "unholy"], 5)])
def test_a_sanctified_spell_takes_its_casters_side(odds, sides, dealt):
    mage = caster(traits=["sanctified"], save=None, formula="5")
    mage["system"]["traits"] = {"value": sides}
    assert odds(mage, "damage:zap", foe(weaknesses=[entry("holy", 3), entry("unholy", 1)])).expected_damage == dealt


@pytest.mark.parametrize("side", ["holy", "unholy"])
def test_a_rune_gives_the_strike_its_side(odds, side):
    hero = armed(SURE_HIT, runes={"potency": 1, "property": [side]})
    assert odds(hero, "attack:blade", foe(weaknesses=[entry(side, 3)])).expected_damage == 7.5 + 2.5 + 3


@pytest.mark.parametrize(
    ("kind", "target", "healed"),
    [
        ("vitality", foe(), 5),
        ("vitality", foe(**UNDEAD), 0),
        ("void", foe(**UNDEAD), 5),
        ("void", foe(), 0),
        ("untyped", foe(**UNDEAD), 5),
        ("untyped", immune("healing"), 0),
        ("untyped", foe(traits=["construct"]), 0),
    ],
)
def test_healing_depends_on_its_target(odds, kind, target, healed):
    mage = caster(traits=["healing"], kind=kind, kinds=["healing"], save=None, formula="5")
    assert odds(mage, "damage:zap", target).damage.expected == healed


@pytest.mark.parametrize(
    ("subject", "name", "immunity", "dealt"),
    [
        (armed(SURE_HIT, traits=["nonlethal", "holy"]), "attack:blade", "nonlethal-attacks", 0),
        (armed(SURE_HIT, runes={"potency": 1, "property": ["merciful"]}), "attack:blade", "nonlethal-attacks", 0),
        (armed(SURE_HIT, traits=["curse"]), "attack:blade", "curse", 7.5),
        (caster(traits=["death"]), "damage:zap", "death-effects", 0),
        (caster(traits=["poison"], kind="acid", save=None), "damage:zap", "poison", 3.5),
    ],
)
def test_immunity_to_a_whole_effect(odds, subject, name, immunity, dealt):
    assert odds(subject, name, immune(immunity, weaknesses=[entry("holy", 3)])).expected_damage == dealt


@pytest.mark.parametrize(
    ("hero", "defense", "cause"),
    [
        (armed(kind="piercing", traits=["concussive"]), entry("piercing", 4), "Blade has the concussive trait"),
        (armed(runes={"potency": 1, "property": ["ghostTouch"]}), GHOSTLY, "an exception of ghost touch"),
        (armed(runes={"potency": 1, "property": ["greaterFlaming"]}), entry("fire", 4), "the greater-flaming rune"),
    ],
)
def test_a_resistance_that_is_bypassed_is_named(odds, hero, defense, cause):
    (words,) = odds(hero, "attack:blade", foe(resistances=[defense])).to_json()["bypassed"]
    assert cause in words


def test_a_resistance_that_counts_is_not_called_bypassed(odds):
    hero = armed(extra(1, "fire"), kind="piercing", traits=["concussive"])
    assert odds(hero, "attack:blade", foe(resistances=[entry("physical", 2)])).damage.bypassed == ()


def test_the_targets_stat_block_is_said_to_keep_its_level(odds):
    (note,) = odds(armed(), "attack:blade", foe(), variants=["proficiency-without-level"]).notes
    assert "the level of Foe" in note


@pytest.mark.parametrize(
    ("subject", "name", "farthest"),
    [
        (armed(), "attack:blade", 5),
        (armed(traits=["reach"]), "damage:blade", 10),
        (armed(range=20), "attack:blade", 120),
        (npc(item("melee", "Tail", traits=["reach-15"])), "attack:tail", 15),
    ],
)
def test_an_attack_that_cannot_reach_has_no_odds(odds, subject, name, farthest):
    assert odds(subject, name, foe(), distance=farthest).check.dc == 18
    with pytest.raises(RulesLawyerError, match=f" {farthest} feet. So there are no odds"):
        odds(subject, name, foe(), distance=farthest + 5)


@pytest.mark.parametrize(("situation", "cause"), [({"rank": 1}, "below rank 2"), ({"distance": 35}, "out of range")])
def test_a_spell_that_cannot_be_cast_has_no_odds(odds, situation, cause):
    mage = caster()
    mage["items"][-1]["system"] |= {"level": {"value": 2}, "range": {"value": "30 feet"}}
    with pytest.raises(RulesLawyerError, match=cause):
        odds(mage, "damage:zap", foe(), **situation)


def test_a_hazard_without_an_ac_cannot_be_attacked(odds):
    with pytest.raises(RulesLawyerError, match="has no AC"):
        odds(armed(), "attack:blade", foe(ac={"value": 0}) | {"type": "hazard"})


def test_a_note_on_the_roll_is_passed_on(odds):
    reminder = rule("Note", selector="attack-roll", outcome=["failure"], title="Graze", text="Deal half.")
    assert odds(armed(reminder), "attack:blade", foe()).notes == (
        "The numbers leave out Graze: on a failure: Deal half.",
    )


def test_a_d20_that_an_effect_rolled_is_a_d20_until_it_is_given(odds):
    foresight = rule("SubstituteRoll", selector="will", required=True, value="@item.badge.value")
    omen = item("effect", "Omen", foresight, badge={"type": "formula", "value": "1d20"})
    assert len(odds(npc(omen), "will", dc=15).check.faces) == 20
    assert [face.natural for face in odds(npc(omen), "will", dc=15, choices={"omen:badge": "14"}).check.faces] == [14]


def test_a_rule_can_aim_a_spell_attack_at_another_defense(odds):
    mage = caster(traits=["attack"], save=None)
    aim = rule("ItemAlteration", itemType="spell", mode="override", property="defense-passive", value="fortitude-dc")
    mage["items"].append(feat(aim))
    assert odds(mage, "damage:zap", foe()).check.dc == 21
