"""`odds`. The target has AC 18, Fortitude +11, Reflex +9 and Will +6, and is of level 3."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from commands import run
from games.pf2e.builders import character, feat, flat, item, npc, rule, weapon
from ruleslawyer import Odds, RulesLawyerError, Situation

SURE_HIT = rule("AdjustDegreeOfSuccess", selector="attack-roll", adjustment={"all": "to-success"})
SURE_CRITICAL = rule("AdjustDegreeOfSuccess", selector="attack-roll", adjustment={"all": "to-critical-success"})


def foe(*rules, level=3, traits=(), **attributes):
    document = npc(feat(*rules), level=level) | {"name": "Foe"}
    document["system"]["attributes"] |= attributes
    document["system"]["traits"] = {"value": list(traits)}
    return document


def armed(*rules, kind="slashing", strength=4, **system):
    """A blade of 1d6 and Strength, whose attack modifier is just Strength."""
    blade = weapon("Blade", damage={"dice": 1, "die": "d6", "damageType": kind}, **system)
    return character(blade, feat(*rules), attributes={"str": strength})


def extra(value, kind="slashing", **fields):
    return flat(value, "strike-damage", damageType=kind, label=f"Extra {kind}", **fields)


def entry(kind, value, **fields):
    return {"type": kind, "value": value, **fields}


@pytest.fixture
def strike(kb):
    return lambda hero, target, **more: kb.load(hero).odds("attack:blade", Situation(target=target, **more))


def test_the_distribution_agrees_with_counting_every_roll(strike):
    sneak = rule("DamageDice", selector="strike-damage", diceNumber=1, dieSize="d4", category="precision")
    flame = rule("DamageDice", selector="strike-damage", diceNumber=1, dieSize="d4", damageType="fire", slug="flame")
    target = foe(resistances=[entry("precision", 3), entry("fire", 3)], weaknesses=[entry("slashing", 2)])
    counted = Counter()
    for natural, blade, precision, fire in itertools.product(range(1, 21), range(1, 7), range(1, 5), range(1, 5)):
        times = 2 if natural == 20 else natural + 4 >= 18
        slashing = times * (blade + 4 + precision) + 2 - min(3, times * precision)
        counted[slashing + max(0, times * fire - 3) if times else 0] += Fraction(1, 20 * 6 * 4 * 4)
    answer = strike(armed(sneak, flame), target)
    assert isinstance(answer, Odds)
    assert answer.damage.distribution == counted
    assert set(answer.damage.defenses) == {"resistance precision 3", "resistance fire 3", "weakness slashing 2"}


GHOSTLY = entry("all-damage", 2, exceptions=["sonic", "ghost-touch"], doubleVs=["non-magical"])
ENCHANTED_IRON = {"definition": ["item:magical", {"or": ["damage:material:cold-iron", "damage:material:noqual"]}]}
IRON = {"material": {"type": "cold-iron"}}
RUNE = {"runes": {"potency": 1}}


@pytest.mark.parametrize(
    ("hero", "target", "expected"),
    [
        (armed(SURE_HIT), foe(), 7.5),
        (armed(SURE_HIT), foe(resistances=[entry("physical", 7)]), 1),
        (armed(SURE_HIT, extra(3, "fire")), foe(immunities=[{"type": "slashing"}]), 3),
        (armed(SURE_HIT, extra(3, "sonic")), foe(resistances=[GHOSTLY]), 6.5),
        (armed(SURE_HIT, extra(3, "fire"), **RUNE), foe(resistances=[GHOSTLY]), 6.5),
        (armed(SURE_HIT, runes={"potency": 1, "property": ["ghostTouch"]}), foe(resistances=[GHOSTLY]), 7.5),
        (armed(SURE_HIT, **IRON), foe(rule("Resistance", type="physical", value=3, exceptions=[ENCHANTED_IRON])), 4.5),
        (
            armed(SURE_HIT, **IRON, **RUNE),
            foe(rule("Resistance", type="physical", value=3, exceptions=[ENCHANTED_IRON])),
            7.5,
        ),
        # A material and a trait each count once, however many types of damage there are.
        (armed(SURE_HIT, extra(1, "fire"), **IRON), foe(weaknesses=[entry("cold-iron", 5)]), 13.5),
        (armed(SURE_HIT, extra(1, "fire"), traits=["holy"]), foe(weaknesses=[entry("holy", 5)]), 13.5),
        (armed(SURE_HIT, extra(3, "vitality")), foe(), 7.5),
        (armed(SURE_HIT, extra(3, "vitality")), foe(hp={"max": 9, "negativeHealing": True}), 10.5),
        (armed(SURE_CRITICAL, traits=["deadly-d8"]), foe(), 19.5),
        (armed(SURE_CRITICAL, traits=["deadly-d8"]), foe(immunities=[{"type": "critical-hits"}]), 12),
        (armed(SURE_HIT, kind="piercing", traits=["concussive"]), foe(resistances=[entry("piercing", 4)]), 7.5),
        (armed(SURE_HIT), foe(hardness={"value": 4}), 3.5),
        (armed(SURE_HIT, material={"type": "adamantine", "grade": "standard"}), foe(hardness={"value": 4}), 5.5),
        # 1d6 − 3 deals at least 1, and the weakness then adds to it.
        (armed(SURE_HIT, strength=-3), foe(weaknesses=[entry("slashing", 2)]), 3.5),
    ],
)
def test_defenses_against_a_strike(strike, hero, target, expected):
    assert strike(hero, target).expected_damage == expected


@pytest.mark.parametrize(("traits", "on_failure"), [(["splash"], 2), ([], 0)])
def test_splash_is_dealt_on_a_failure_only_with_the_trait(strike, traits, on_failure):
    by_degree = strike(armed(extra(2, damageCategory="splash"), traits=traits), foe()).damage.by_degree
    assert list(by_degree.values()) == [17, 9.5, on_failure, 0]


def test_what_is_left_out_is_noted(strike):
    hero = armed(extra(2, "fire", damageCategory="persistent"))
    notes = " ".join(strike(hero, foe(weaknesses=[entry("salt", 5)]), target_with=["concealed"]).notes)
    assert all(words in notes for words in ("flat check", "2 persistent fire", "salt"))


def test_the_targets_conditions_change_its_ac(strike):
    assert strike(armed(), foe(), target_with=["off-guard"]).check.dc == 16


def caster(*, traits=(), save="reflex", basic=True, formula="1d6", kind="fire", kinds=("damage",)):
    """Its one spell, Zap, is of rank 1, with a DC of 20 and an attack of +10."""
    numbers = {"spelldc": {"value": 10, "dc": 20}, "tradition": {"value": "arcane"}, "prepared": {"value": "innate"}}
    spell = item(
        "spell",
        "Zap",
        traits=traits,
        level={"value": 1},
        location={"value": "entry"},
        defense={"save": {"statistic": save, "basic": basic}} if save else None,
        damage={"0": {"formula": formula, "type": kind, "kinds": list(kinds)}} if formula else {},
    )
    return npc(item("spellcastingEntry", "Spells", **numbers) | {"_id": "entry"}, spell)


@pytest.fixture
def zap(kb):
    return lambda mage, target, **more: kb.load(mage).odds("damage:zap", Situation(target=target, **more))


def test_a_basic_save_halves_and_doubles_before_resistance(zap):
    answer = zap(caster(formula="1d6+3"), foe(resistances=[entry("fire", 2)]))
    assert (answer.check.roller, answer.check.modifier, answer.check.dc) == ("Foe", 9, 20)
    assert list(answer.damage.by_degree.values()) == [0, 1, 4.5, 11]


def test_the_target_saves_with_its_own_rules_and_sees_the_spell(zap):
    nimble = rule("AdjustDegreeOfSuccess", selector="reflex", adjustment={"success": "one-degree-better"})
    answer = zap(caster(traits=["fire"]), foe(nimble, flat(2, "reflex", predicate=["item:trait:fire"])))
    assert (answer.check.modifier, answer.degrees["success"]) == (11, 0)


def test_a_spell_attack_doubles_on_a_critical_hit(zap):
    answer = zap(caster(traits=["attack"], save=None), foe())
    assert (answer.check.dc, list(answer.damage.by_degree.values())) == (18, [7, 3.5, 0, 0])


def test_a_custom_resistance_sees_the_spell_and_its_owner(zap):
    definition = [{"or": [{"and": ["self:mode:living", "item:slug:zap"]}, "item:slug:other"]}]
    ward = rule("Resistance", type="custom", label="Ward", definition=definition, value=4)
    mage = caster(save=None, formula="9")
    assert [zap(mage, foe(ward, traits=traits)).expected_damage for traits in ([], ["undead"])] == [5, 9]


def test_a_save_that_is_not_basic_has_degrees_alone(zap):
    for mage in (caster(basic=False, save="will"), caster(basic=False, save="will", formula="")):
        answer = zap(mage, foe())
        assert (answer.check.modifier, answer.damage) == (6, None)


def test_a_spell_heals_whom_it_cannot_harm(zap):
    mage = caster(kind="vitality", kinds=["damage", "healing"], save="fortitude")
    healed, harmed = zap(mage, foe()), zap(mage, foe(hp={"max": 9, "negativeHealing": True}))
    assert (healed.check, healed.expected_damage, healed.to_json()["expected_healing"]) == (None, None, 3.5)
    assert (harmed.check.modifier, harmed.damage.by_degree["failure"]) == (11, 3.5)


@pytest.mark.parametrize(("level", "rank", "is_protected"), [(2, 1, False), (3, 1, True), (3, 2, False)])
def test_incapacitation_protects_a_target_above_twice_the_rank(zap, level, rank, is_protected):
    answer = zap(caster(traits=["incapacitation"]), foe(level=level), rank=rank)
    assert (answer.degrees["critical-failure"] == 0) == is_protected


def test_incapacitation_on_a_skill_check_and_on_ones_own_save(kb):
    hero, options = kb.load(npc()), ["incapacitation"]
    shoves = [
        hero.odds("athletics", Situation(target=foe(level=level), options=options), against="fortitude")
        for level in (3, 4)
    ]
    assert [(each.check.dc, each.degrees["success"] * 20) for each in shoves] == [(21, 9), (21, 1)]
    assert hero.odds("will", Situation(options=options, rank=1), dc=17).degrees["critical-failure"] == 0
    assert "Incapacitation" in hero.odds("will", Situation(options=options), dc=17).notes[0]


@pytest.mark.parametrize(
    ("name", "question", "message"),
    [
        ("will", {}, "--dc N or --target FILE"),
        ("wil", {"dc": 9}, "Did you mean will"),
        ("hp", {"dc": 9}, "has no odds"),
        ("will", {"dc": 10**9}, "a DC is from"),
        ("will", {"dc": 9, "against": "will"}, "not both"),
        ("athletics", {"situation": Situation(target=foe())}, "--against"),
        ("athletics", {"situation": Situation(target=foe()), "against": "hp"}, "not a DC"),
        ("athletics", {"situation": Situation(target=foe()), "against": "reflx"}, "Did you mean reflex"),
        ("damage:zap", {"dc": 9}, "itself a DC"),
    ],
)
def test_a_question_that_has_no_answer(kb, name, question, message):
    with pytest.raises(RulesLawyerError, match=message):
        kb.load(caster()).odds(name, **question)


def test_too_many_dice_are_refused(zap):
    with pytest.raises(RulesLawyerError, match="too many"):
        zap(caster(formula="900d12"), foe())


def test_the_command_prints_json():
    result = run(
        "odds", "examples/pf2e/fighter.json", "attack:longsword", "--target", "examples/pf2e/bog-lurker.json", "--json"
    )
    (answer,) = result.objects
    assert sum(answer["degrees"].values()) == pytest.approx(1)
    assert sum(row["amount"] * row["probability"] for row in answer["distribution"]) == pytest.approx(
        answer["expected_damage"]
    )


def test_another_game_has_no_odds():
    result = run("odds", "examples/swse/soldier.yaml", "reflex", "--dc", "9", "--packs", "examples/swse/packs")
    assert (result.status, "odds are not worked out" in result.err) == (2, True)
