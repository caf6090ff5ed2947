"""Strike damage, and the elements that change it. The character has Strength +4 and Dexterity +2."""

import pytest

from games.pf2e.builders import adventurer, character, feat, flat, item, npc, rule, weapon
from ruleslawyer import Situation

TWO_HANDS = {"carryType": "held", "handsHeld": 2}


def blade(*traits, dice=1, die="d8", **system):
    damage = {"dice": dice, "die": die, "damageType": "slashing"} | system.pop("damage", {})
    return weapon("Blade", traits=traits, damage=damage, **{"group": "sword"} | system)


def ask(kb, *rules, arm=None, name="damage:blade", level=5, **situation):
    subject = character(adventurer(), arm or blade(), feat(*rules), attributes={"str": 4, "dex": 2}, level=level)
    answer = kb.load(subject).why(name, Situation(**situation))
    assert answer.unevaluated == ()
    return answer


def formulas(answer):
    return answer.figure.formula, answer.figure.critical_formula


def verdict(answer, slug):
    return next(modifier.verdict for modifier in answer.modifiers if modifier.slug == slug)


def dice(**fields):
    return rule("DamageDice", selector="strike-damage", **fields)


def alteration(property, mode, **fields):
    return rule("DamageAlteration", selectors=["strike-damage"], property=property, mode=mode, **fields)


@pytest.mark.parametrize(
    ("arm", "hit", "critical"),
    [
        (blade(), "1d8+4 slashing", "2×(1d8+4) slashing"),
        (blade(runes={"striking": 2}), "3d8+4 slashing", "2×(3d8+4) slashing"),
        (blade(dice=2, runes={"striking": 1}), "2d8+4 slashing", "2×(2d8+4) slashing"),
        (blade("two-hand-d12"), "1d8+4 slashing", "2×(1d8+4) slashing"),
        (blade("two-hand-d12", equipped=TWO_HANDS), "1d12+4 slashing", "2×(1d12+4) slashing"),
        (blade("deadly-d10", runes={"striking": 1}), "2d8+4 slashing", "2×(2d8+4)+1d10 slashing"),
        (blade("deadly-d10", runes={"striking": 3}), "4d8+4 slashing", "2×(4d8+4)+3d10 slashing"),
        (blade("fatal-d12", runes={"striking": 1}), "2d8+4 slashing", "2×(2d12+4)+1d12 slashing"),
        (blade(range=60), "1d8 slashing", "2×(1d8) slashing"),
        (blade("propulsive", range=60), "1d8+2 slashing", "2×(1d8+2) slashing"),
        (blade("thrown", range=20), "1d8+4 slashing", "2×(1d8+4) slashing"),
        (blade("kickback", range=60), "1d8+1 slashing", "2×(1d8+1) slashing"),
        (blade(die="", range=20), "1 slashing", "2×(1) slashing"),
        (
            blade(runes={"property": ["flaming"]}),
            "1d8+4 slashing + 1d6 fire",
            "2×(1d8+4) slashing + 2×(1d6) fire + 1d10 persistent fire",
        ),
        (
            blade(
                "thrown",
                "splash",
                range=20,
                splashDamage={"value": 2},
                damage={"persistent": {"number": 3, "type": "acid"}},
            ),
            "1d8 slashing + 3 persistent acid + 2 splash slashing",
            "2×(1d8) slashing + 2×(3) persistent acid + 2 splash slashing",
        ),
    ],
)
def test_weapons_traits_and_runes(kb, arm, hit, critical):
    assert formulas(ask(kb, arm=arm)) == (hit, critical)


def test_averages_leave_persistent_damage_out(kb):
    figure = ask(kb, arm=blade(runes={"property": ["flaming", "wounding"]})).figure
    assert (figure.average, figure.critical_average) == (12, 24)


BRACKETS = {"brackets": [{"end": 4, "value": {"diceNumber": 1}}, {"start": 5, "value": {"diceNumber": 3}}]}


@pytest.mark.parametrize(
    ("rules", "hit", "critical"),
    [
        ([dice(diceNumber=2)], "3d8+4 slashing", None),
        ([dice(value=BRACKETS)], "4d8+4 slashing", None),
        ([dice(diceNumber="floor(@actor.level / 2)", dieSize="d4")], "1d8+2d4+4 slashing", None),
        ([dice(diceNumber="@weapon.system.damage.dice", dieSize="d6")], "1d8+1d6+4 slashing", None),
        (
            [dice(diceNumber=1, dieSize="d6", damageType="cold", category="persistent")],
            "1d8+4 slashing + 1d6 persistent cold",
            None,
        ),
        ([dice(diceNumber=2, dieSize="d4", critical=True)], "1d8+4 slashing", "2×(1d8+4)+2d4 slashing"),
        ([dice(diceNumber=2, dieSize="d4", critical=False)], "1d8+2d4+4 slashing", "2×(1d8+4)+2d4 slashing"),
        (
            [dice(diceNumber=1, dieSize="d4", predicate=["check:outcome:critical-success"])],
            "1d8+4 slashing",
            "2×(1d8+1d4+4) slashing",
        ),
        ([dice(override={"dieSize": "d4", "damageType": "void"})], "1d4+4 void", None),
        ([dice(override={"upgrade": True})], "1d10+4 slashing", None),
        ([dice(override={"upgrade": True}), dice(override={"upgrade": True})], "1d10+4 slashing", None),
        ([dice(override={"upgrade": True}, predicate=[{"lte": ["item:damage:die:faces", 6]}])], "1d8+4 slashing", None),
        ([dice(override={"upgrade": True}), alteration("dice-faces", "upgrade", slug="base")], "1d10+4 slashing", None),
        ([alteration("dice-number", "upgrade", value=3, predicate=["dice:slug:base"])], "3d8+4 slashing", None),
        ([alteration("dice-number", "add", value=1), dice(diceNumber=1, dieSize="d4")], "2d8+2d4+4 slashing", None),
        ([alteration("damage-type", "override", value="sonic")], "1d8+4 sonic", None),
        (
            [
                dice(slug="sting", diceNumber=1, dieSize="d4"),
                alteration("dice-faces", "upgrade", value=10, predicate=["dice:slug:sting"]),
            ],
            "1d8+1d10+4 slashing",
            None,
        ),
        (
            [
                dice(diceNumber=1, damageType="fire"),
                alteration("damage-type", "override", value="acid", predicate=["damage:type:fire"]),
            ],
            "1d8+4 slashing + 1d8 acid",
            None,
        ),
        ([flat(2, "strike-damage", damageType="cold")], "1d8+4 slashing + 2 cold", None),
        ([flat(2, "strike-damage", damageCategory="precision")], "1d8+4 slashing + 2 precision slashing", None),
        (
            [flat(2, "damage", damageCategory="splash", damageType="acid")],
            "1d8+4 slashing + 2 splash acid",
            "2×(1d8+4) slashing + 2 splash acid",
        ),
        ([flat(2, "strike-damage", type="status", damageType="cold")], "1d8+4 slashing", None),
        ([flat(2, "all")], "1d8+4 slashing", None),
        ([flat(1, "str-damage"), flat(5, "dex-damage", slug="other")], "1d8+5 slashing", None),
    ],
)
def test_rules(kb, rules, hit, critical):
    found = formulas(ask(kb, *rules))
    assert found[0] == hit
    assert critical in (None, found[1])


def test_an_alteration_can_retype_and_rename_a_traits_die(kb):
    change = alteration("damage-type", "override", value="cold", relabel="Rime", predicate=["dice:slug:deadly-d6"])
    answer = ask(kb, change, arm=blade("deadly-d6"))
    assert answer.figure.critical_formula == "2×(1d8+4) slashing + 1d6 cold"
    assert "Rime" in [modifier.label for modifier in answer.modifiers]


def test_bonuses_compete_across_types_of_damage_but_not_with_persistent_ones(kb):
    answer = ask(
        kb,
        dice(diceNumber=1, damageType="fire"),
        dice(diceNumber=1, damageType="bleed"),
        flat(3, "damage", type="status", slug="big"),
        flat(1, "damage", type="status", slug="hot", damageType="fire"),
        flat(2, "damage", type="status", slug="deep", damageType="bleed"),
    )
    assert [verdict(answer, slug) for slug in ("big", "hot", "deep")] == ["applies", "outstacked", "applies"]


def test_critical_specialization_gives_the_groups_effect_or_an_alternate(kb):
    knife, usual = blade(group="knife", runes={"potency": 2}), rule("CriticalSpecialization", predicate=["item:melee"])
    other = rule("CriticalSpecialization", alternate=True, text="The target drops its hat")
    assert ask(kb, usual, arm=knife).figure.critical_formula == "2×(1d8+4) slashing + 1d6+2 persistent bleed"
    assert ask(kb, other, arm=knife).figure.effects == ()
    both = ask(kb, usual, other, arm=knife).figure
    assert (both.critical_formula, both.effects) == (
        "2×(1d8+4) slashing",
        ("on a critical hit: The target drops its hat",),
    )


def test_a_stat_block_rolls_what_it_lists(kb):
    rolls = {
        "a": {"damage": "2d6+5", "damageType": "piercing"},
        "b": {"damage": "1d4", "damageType": "fire", "category": "persistent"},
    }
    beast = npc(item("melee", "Bite", traits=["deadly-2d8"], bonus={"value": 9}, damageRolls=rolls))
    assert formulas(kb.load(beast).why("damage:bite")) == (
        "2d6+5 piercing + 1d4 persistent fire",
        "2×(2d6+5)+2d8 piercing + 2×(1d4) persistent fire",
    )


def test_damage_in_a_description_can_be_altered(kb):
    text = (
        "<p>It deals @Damage[(floor(@actor.level/2))d6[fire],(1d4+2)[persistent,acid]|options:area-damage]{this}.</p>"
    )
    change = rule(
        "DamageAlteration", selectors=["inline-damage"], property="damage-type", mode="override", value="cold"
    )
    change["predicate"] = ["item:slug:puff", "damage:type:fire"]
    subject = character(item("action", "Puff", change, description={"value": text}))
    assert kb.load(subject).why("damage:puff").figure.formula == "2d6 cold + 1d4+2 persistent acid"


@pytest.mark.parametrize(
    ("traits", "rules", "nth", "penalty"),
    [
        ((), [], 1, 0),
        ((), [], 2, -5),
        ((), [], 4, -10),
        (("agile",), [], 3, -8),
        (("agile",), [rule("MultipleAttackPenalty", selector="attack", value=-1, predicate=["agile"])], 3, -2),
        ((), [rule("MultipleAttackPenalty", selector="attack", value=-1, predicate=["agile"])], 3, -10),
        ((), [rule("MultipleAttackPenalty", selector="attack", value=-7)], 2, -5),
        ((), [rule("AdjustModifier", selector="attack", slug="multiple-attack-penalty", mode="add", value=-2)], 2, -7),
    ],
)
def test_multiple_attack_penalty(kb, traits, rules, nth, penalty):
    assert ask(kb, *rules, arm=blade(*traits), name="attack:blade", nth_attack=nth).total == 11 + penalty


def test_a_skill_takes_the_penalty_only_for_an_attack_action(kb):
    totals = [ask(kb, name="athletics", nth_attack=2, options=options).total for options in ([], ["action:trip"])]
    assert totals == [11, 6]


@pytest.mark.parametrize(
    ("feet", "options", "penalty"),
    [
        (60, [], 0),
        (65, [], -2),
        (360, [], -10),
        (120, ["ignore-range-penalty:2"], 0),
        (125, ["ignore-range-penalty:2"], -4),
    ],
)
def test_range_penalty(kb, feet, options, penalty):
    answer = ask(kb, arm=blade(range=60), name="attack:blade", distance=feet, options=options)
    assert (answer.total, answer.notes) == (9 + penalty, ())


def test_volley_and_the_limit_of_range(kb):
    bow = blade("volley-30", range=100)
    assert ask(kb, arm=bow, name="attack:blade", distance=30).total == 7
    assert "out of range" in ask(kb, arm=bow, name="attack:blade", distance=605).notes[0]


def test_an_eviction_that_changes_a_total_is_pointed_out(kb):
    rules = [flat(1, "athletics", slug="boots"), flat(2, "athletics", slug="boots", predicate=["action:climb"])]
    answer = ask(kb, *rules, name="athletics")
    assert answer.total == 11 and "The book gives athletics +12" in answer.notes[0]
    assert ask(kb, *rules, name="athletics", by_the_book=True).notes == ()
