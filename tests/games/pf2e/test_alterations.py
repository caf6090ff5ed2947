"""ItemAlteration, the alterations of a grant, and the statistic that lists them."""

import json

import pytest

from games.pf2e.builders import HELD, adventurer, armor, character, feat, flat, grant, item, rule, weapon
from ruleslawyer import KnowledgeBase, Situation

BLADE = weapon("Blade", damage={"dice": 1, "die": "d8", "damageType": "slashing"}, group="sword", traits=["deadly-d8"])
SLING = weapon("Sling", range=50, grade="tactical", ammo={"capacity": 1})
DART = weapon("Dart", maxRange=20)
SHIELD = item("shield", "Targe", acBonus=2, hardness=4, hp={"value": 15, "max": 15}, equipped=HELD)
SPELL = item("spell", "Gust", traits=["focus"], area={"type": "burst", "value": 10})
ACTION = item("action", "Roar", frequency={"max": 1, "per": "PT1H"})
EFFECT = item("effect", "Heat", badge={"type": "counter", "value": 3, "max": 4})
SACK = item("backpack", "Sack", bulk={"value": 1, "capacity": 4})
BLEEDING = item("condition", "Persistent Damage", persistent={"formula": "1d4", "damageType": "bleed", "dc": 15})


def alteration(kind, name, mode, value=None, **fields):
    return rule("ItemAlteration", itemType=kind, property=name, mode=mode, value=value, **fields)


@pytest.fixture
def lines(kb):
    def listed(*items, **situation):
        return kb.load(character(adventurer(), *items)).why("alterations", Situation(**situation)).modifiers

    return listed


@pytest.mark.parametrize(
    ("target", "name", "mode", "value", "words"),
    [
        (SHIELD, "ac-bonus", "subtract", 5, "its AC bonus becomes 0"),
        (SPELL, "area-size", "add", 7, "its area becomes 15"),
        (EFFECT, "badge-max", "downgrade", 2, "its highest counter becomes 2"),
        (EFFECT, "badge-value", "add", 5, "its value becomes 4"),
        (SACK, "bulk", "override", 0.1, "its Bulk becomes light"),
        (SACK, "capacity", "multiply", 2, "its capacity becomes 8"),
        (SLING, "capacity", "add", 2, "its capacity becomes 3"),
        (armor(), "category", "override", "heavy", "its category becomes heavy"),
        (armor(), "check-penalty", "add", 3, "its check penalty becomes 0"),
        (BLADE, "damage-dice-faces", "downgrade", None, "its damage die becomes d6"),
        (BLADE, "damage-dice-faces", "override", 12, "its damage die becomes d12"),
        (BLADE, "damage-dice-number", "upgrade", 3, "its number of damage dice becomes 3"),
        (BLADE, "damage-type", "override", "cold", "its damage type becomes cold"),
        (SPELL, "defense-passive", "override", "will-dc", "its targeted defense becomes will-dc"),
        (SPELL, "description", "add", [{"title": "Also", "text": "<b>Loud</b>"}], "its description gains: Also: Loud"),
        (
            SPELL,
            "description",
            "override",
            [{"text": "A"}, {"text": "B", "predicate": ["x"]}],
            "its description becomes: A",
        ),
        (armor(), "dex-cap", "add", "@actor.level", "its Dex cap becomes 6"),
        (SPELL, "focus-point-cost", "add", 1, "its cost in Focus Points becomes 2"),
        (ACTION, "frequency-max", "add", 2, "its number of uses becomes 3"),
        (ACTION, "frequency-per", "upgrade", "PT10M", "its interval between uses becomes 10 minutes"),
        (ACTION, "frequency-per", "upgrade", "day", "its interval between uses becomes an hour"),
        (ACTION, "frequency-per", "downgrade", "day", "its interval between uses becomes a day"),
        (SLING, "grade", "upgrade", "elite", "its grade becomes elite"),
        (BLADE, "group", "override", "axe", "its group becomes axe"),
        (SHIELD, "hardness", "add", 3, "its Hardness becomes 7"),
        (SHIELD, "hp-max", "multiply", 2.5, "its maximum of Hit Points becomes 37"),
        (BLADE, "material-type", "override", "silver", "its material becomes silver"),
        (ACTION, "name", "override", "Bellow", "its name becomes Bellow"),
        (SPELL, "other-tags", "add", "favorite", "it gains the favorite tag"),
        (BLEEDING, "pd-recovery-dc", "upgrade", 18, "its recovery DC becomes 18"),
        (
            BLEEDING,
            "persistent-damage",
            "override",
            {"formula": "2d6", "damageType": "acid"},
            "its damage becomes 2d6 acid, with DC 15 to end it",
        ),
        (SLING, "range-increment", "multiply", 2, "its range increment becomes 100"),
        (DART, "range-max", "add", 10, "its maximum range becomes 30"),
        (BLADE, "rarity", "override", "rare", "its rarity becomes rare"),
        (BLADE, "runes-potency", "override", 9, "its potency rune becomes 4"),
        (armor(), "runes-resilient", "upgrade", 1, "its resilient rune becomes 1"),
        (BLADE, "runes-striking", "upgrade", 2, "its striking rune becomes 2"),
        (armor(), "speed-penalty", "subtract", 5, "its Speed penalty becomes -10"),
        (armor(), "strength", "subtract", 1, "its Strength requirement becomes 2"),
        (BLADE, "traits", "add", {"trait": "capacity", "annotation": "@actor.level"}, "it gains the capacity-5 trait"),
        (SPELL, "traits", "remove", "focus", "it loses the focus trait"),
    ],
)
def test_each_property_is_a_line_in_words(lines, target, name, mode, value, words):
    own = alteration(target["type"], name, mode, value, predicate=[{"not": "item:category:unarmed"}])
    applied = [line.text for line in lines(target, feat(own)) if line.verdict == "applies"]
    assert applied == [f"{target['name']}: {words}"]


@pytest.mark.parametrize(
    ("kind", "name", "mode", "value", "statistic", "change"),
    [
        ("armor", "ac-bonus", "add", 1, "ac", 1),
        ("armor", "dex-cap", "add", 2, "ac", 2),
        ("armor", "category", "override", "heavy", "ac", -7),
        ("armor", "check-penalty", "add", 1, "athletics", 1),
        ("armor", "strength", "override", 1, "athletics", 2),
        ("armor", "speed-penalty", "override", -10, "land-speed", -5),
        ("armor", "runes-potency", "upgrade", 2, "ac", 2),
        ("armor", "runes-resilient", "upgrade", 2, "will", 2),
        ("shield", "ac-bonus", "add", 1, "ac", 1),
        ("weapon", "runes-potency", "upgrade", 2, "attack:blade", 2),
        ("weapon", "runes-potency", "upgrade", 2, "attack:unarmed", 2),
        ("weapon", "runes-potency", "upgrade", 2, "attack:targe", 2),
        ("weapon", "traits", "add", "finesse", "attack:blade", 3),
    ],
)
def test_an_alteration_changes_a_total(total, kind, name, mode, value, statistic, change):
    def result(*rules):
        document = character(adventurer(), armor(), SHIELD, BLADE, feat(*rules), attributes={"str": 1, "dex": 4})
        return total(document, statistic, with_items=["raise-a-shield"])

    assert result(alteration(kind, name, mode, value)) - result() == change


@pytest.mark.parametrize(
    ("changes", "formula"),
    [
        ([("damage-dice-faces", "upgrade")] * 2, "1d10 slashing"),
        ([("damage-dice-number", "upgrade", 2), ("damage-type", "override", "cold")], "2d8 cold"),
        ([("runes-striking", "upgrade", 2)], "3d8 slashing"),
    ],
)
def test_an_alteration_changes_damage(kb, changes, formula):
    document = character(BLADE, feat(*[alteration("weapon", *each) for each in changes]))
    assert kb.load(document).why("damage:blade").figure.formula == formula


def test_a_held_shields_hardness_is_the_creatures_data(total):
    harder = alteration("shield", "hardness", "add", 3, predicate=["item:equipped"])
    assert total(character(SHIELD, feat(harder, flat("@actor.attributes.shield.hardness")))) == 7


def test_a_conditions_rules_see_its_altered_value(total):
    worse = alteration("condition", "badge-value", "upgrade", 3, predicate=["item:slug:frightened"])
    assert total(character(feat(worse)), with_items=["frightened=1"]) == -3


def test_a_lower_limit_lowers_the_counter(total):
    effect = item(
        "effect", "Heat", flat("@item.badge.value"), badge={"type": "counter", "value": 3, "labels": ["a"] * 4}
    )
    assert total(character(effect, feat(alteration("effect", "badge-max", "downgrade", 2)))) == 2


def test_a_recovery_dc_changes_for_one_type_of_damage_after_the_statistics(lines):
    burning = item("condition", "Persistent Damage", persistent={"formula": "1", "damageType": "fire"})
    late = ["item:damage:type:fire", "hp-percent:100"]
    found = lines(BLEEDING, burning, feat(alteration("condition", "pd-recovery-dc", "downgrade", 11, predicate=late)))
    assert [(line.verdict, line.details["result"]) for line in found] == [("predicate-failed", 11), ("applies", 11)]


def test_later_alterations_see_earlier_ones_on_an_item_that_nothing_else_reads(lines):
    def tag(name, needs, priority):
        return alteration("spell", "other-tags", "add", name, predicate=needs, priority=priority, slug=name)

    rules = tag("early", ["item:tag:first"], 1), tag("first", [], 2), tag("late", ["item:tag:first"], 3)
    found = {line.slug: line.verdict for line in lines(SPELL, feat(*rules))}
    assert found == {"early": "predicate-failed", "first": "applies", "late": "applies"}


def test_an_alteration_that_waits_still_sees_the_creature_as_in_its_turn(lines):
    too_soon = alteration("spell", "traits", "add", "air", predicate=["skill:athletics:rank:1"])
    assert [line.verdict for line in lines(SPELL, feat(too_soon))] == ["predicate-failed"]


@pytest.mark.parametrize(("slug", "verdict"), [("spell-7", "applies"), ("other", "predicate-failed")])
def test_a_rule_over_many_items_has_one_line(lines, slug, verdict):
    spells = [item("spell", f"Spell {number}") for number in range(30)]
    found = lines(*spells, feat(alteration("spell", "traits", "add", "air", predicate=[f"item:slug:{slug}"])))
    assert [line.verdict for line in found] == [verdict]


def test_a_rule_with_no_item_says_so(lines):
    (line,) = lines(feat(alteration("shield", "hardness", "add", 1)))
    assert (line.verdict, line.because.text) == ("predicate-failed", "Subject has no item that it could change")


def test_alterations_stay_off_the_sheet(kb):
    assert (
        "alterations"
        not in kb.load(character(SHIELD, feat(alteration("shield", "hardness", "add", 1)))).sheet().statistics
    )


def test_a_rule_made_weapon_is_altered_by_the_id_of_its_item(total):
    rune = rule("ItemAlteration", itemId="{item|id}", property="runes-potency", mode="upgrade", value=3)
    document = character(feat(rule("Strike", label="Horn"), rune))
    assert (total(document, "attack:horn"), total(document, "attack:unarmed")) == (3, 0)


def test_an_alteration_may_fit_one_usage_alone(total):
    staff = weapon("Staff", traits=["two-hand-d8"])
    document = character(
        staff, feat(alteration("weapon", "runes-potency", "upgrade", 1, predicate=["item:hands-held:2"]))
    )
    assert (total(document, "attack:staff"), total(document, "attack:staff:two-hand")) == (0, 1)


@pytest.mark.parametrize(("fields", "bonus"), [({}, 0), ({"fromEquipment": False}, 3)])
def test_automatic_bonus_progression_supersedes_altered_runes(lines, fields, bonus):
    rune = alteration("armor", "runes-resilient", "upgrade", 3, **fields)
    (line,) = lines(armor(), feat(rune), variants=["automatic-bonus-progression"])
    assert line.verdict == ("applies" if bonus else "item-inactive")


def test_granted_persistent_damage_takes_its_type_from_the_grant(total):
    acid = {"mode": "override", "property": "persistent-damage", "value": {"formula": "1d6", "damageType": "acid"}}
    rules = grant("Persistent Damage", inMemoryOnly=True, alterations=[acid])
    assert total(character(feat(rules, flat(1, predicate=["self:condition:persistent-damage:acid"])))) == 1


def test_granted_gear_is_tagged_tracked_and_altered(tmp_path):
    (tmp_path / "equipment").mkdir()
    (tmp_path / "equipment" / "blade.json").write_text(json.dumps(BLADE))
    tagged = [{"mode": "add", "property": "other-tags", "value": "heirloom"}]
    rules = [
        grant("Blade", "equipment-srd", flag="familyBlade", track=True, alterations=tagged),
        rule(
            "ItemAlteration",
            itemId="{actor|flags.pf2e.trackedItems.familyBlade}",
            property="runes-potency",
            mode="upgrade",
            value=2,
        ),
        flat(1, "attack", predicate=["item:tag:heirloom", "family-blade:group:sword"]),
    ]
    (tmp_path / "legacy.json").write_text(json.dumps(feat(*rules, name="Legacy")))
    with KnowledgeBase([tmp_path]) as kb:
        assert kb.load(character()).why("attack:blade", Situation(with_items=["legacy"])).total == 3


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (alteration("weapon", "hardnes", "add", 1), "Did you mean"),
        (alteration("wepon", "hardness", "add", 1), "not a type of item"),
        (alteration("", "hardness", "add", 1), "needs an `itemType` or an `itemId`"),
        (alteration("spell", "dex-cap", "add", 1), "has no Dex cap"),
        (alteration("weapon", "hardness", "add", "lots"), "should be a number"),
        (alteration("weapon", "hardness", "add", "@actor.flags.pf2e.missing"), "has nothing at"),
        (alteration("weapon", "damage-dice-faces", "override", 7), "faces, not 7"),
        (alteration("weapon", "rarity", "override", "shiny"), "should be one of"),
        (alteration("weapon", "traits", "add", "{item|flags.pf2e.missing}"), "there is nothing at"),
    ],
)
def test_a_broken_alteration_is_reported_once(kb, broken, cause):
    assert [cause in each.reason for each in kb.load(character(BLADE, feat(broken))).sheet().unevaluated] == [True]


def test_a_value_that_no_item_needs_breaks_nothing(kb):
    unused = alteration("weapon", "traits", "add", "{item|flags.pf2e.missing}", predicate=["item:slug:other"])
    assert kb.load(character(BLADE, feat(unused))).sheet().unevaluated == ()


def test_a_predicate_sees_a_spells_area_and_rank(lines):
    wide = ["item:area:type:burst", {"gte": ["item:rank", 3]}]  # A focus spell is heightened to half of level 5.
    found = lines(SPELL, item("spell", "Ray"), feat(alteration("spell", "other-tags", "add", "wide", predicate=wide)))
    assert [line.verdict for line in found] == ["applies", "predicate-failed"]


def test_two_choices_that_share_a_flag_are_answered_apart(total):
    rules = [
        rule("ChoiceSet", rollOption="strength", choices=[{"value": "weak"}, {"value": "strong"}]),
        rule("ChoiceSet", flag="oil", choices={"ownedItems": True, "types": ["weapon"]}),
        rule(
            "ItemAlteration",
            itemId="{item|flags.pf2e.rulesSelections.oil}",
            property="runes-potency",
            mode="upgrade",
            value=2,
            predicate=["strength:strong"],
        ),
    ]
    document = character(BLADE, feat(*rules, name="Oil"))
    assert total(document, "attack:blade", choices={"strength": "strong", "oil": "blade"}) == 2
