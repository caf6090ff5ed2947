"""AdjustDegreeOfSuccess, Note, RollTwice and SubstituteRoll. The subject's Will is +6, and its Athletics +10."""

from fractions import Fraction

import pytest

from games.pf2e.builders import character, feat, flat, item, npc, rule, weapon
from ruleslawyer import Situation


@pytest.fixture
def odds(kb):
    def ask(*rules, name="will", dc=17, **situation):
        return kb.load(npc(feat(*rules))).odds(name, Situation(**situation), dc=dc)

    return ask


def twentieths(answer):
    return [chance * 20 for chance in answer.degrees.values()]


def adjust(selector="will", predicate=(), **changes):
    return rule("AdjustDegreeOfSuccess", selector=selector, adjustment=changes, predicate=list(predicate))


def twice(keep, selector="will"):
    return rule("RollTwice", selector=selector, keep=keep)


def substitute(value=10, selector="will", **fields):
    return rule("SubstituteRoll", selector=selector, value=value, **{"slug": "steady", **fields})


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, [1, 9, 9, 1]),
        ({"success": "one-degree-better"}, [10, 0, 9, 1]),
        ({"failure": "one-degree-worse"}, [1, 9, 0, 10]),
        ({"criticalSuccess": "two-degrees-worse"}, [0, 9, 10, 1]),
        ({"criticalFailure": "to-failure", "failure": "to-success"}, [1, 18, 1, 0]),
        ({"success": "to-critical-failure"}, [1, 0, 9, 10]),
        (
            {"success": "one-degree-better", "failure": "two-degrees-better", "criticalFailure": "to-critical-success"},
            [20, 0, 0, 0],
        ),
        ({"all": "to-critical-success"}, [20, 0, 0, 0]),
        ({"all": "one-degree-worse", "success": "one-degree-better"}, [0, 1, 9, 10]),
        # The entry for all outcomes is passed over where it could change nothing.
        ({"all": "one-degree-worse", "criticalFailure": "to-success"}, [0, 2, 9, 9]),
    ],
)
def test_a_degree_changes_once(odds, changes, expected):
    assert twentieths(odds(adjust(**changes))) == expected


def test_a_later_adjustment_overwrites_an_earlier_one(odds):
    assert twentieths(odds(adjust(success="one-degree-better"), adjust(success="to-failure"))) == [1, 0, 18, 1]


def test_an_adjustment_needs_its_predicate(odds, verdicts):
    bold = adjust("athletics", ["reckless"], success="one-degree-better")
    assert twentieths(odds(bold, name="athletics", dc=21)) == [1, 9, 9, 1]
    assert twentieths(odds(bold, name="athletics", dc=21, options=["reckless"])) == [10, 0, 9, 1]
    assert verdicts(npc(feat(bold)), "athletics")["knack-degree"] == "predicate-failed"
    assert "knack-degree" not in verdicts(npc(feat(bold)), "athletics-dc")


@pytest.mark.parametrize(
    ("test", "naturals"),
    [
        ("check:total:natural:19", [19]),
        ({"gte": ["check:total:delta", 6]}, [17, 18, 19]),
        ({"lt": ["check:total", 19]}, [11, 12]),
    ],
)
def test_an_adjustment_can_depend_on_the_die(odds, test, naturals):
    answer = odds(adjust(predicate=[test], success="one-degree-better"))
    assert [face.natural for face in answer.check.faces if face.because] == naturals


def test_an_adjustment_that_is_misspelt_is_reported(odds):
    (entry,) = odds(adjust(success="much-better")).unevaluated
    assert "adjustment.success" in entry.reason


def note_on(kb, name, *options, description="", **fields):
    owner = feat(rule("Note", title="{item|name}", **fields), description={"value": description})
    return kb.load(npc(owner)).why(name, Situation(options=options)).modifiers[-1]


def test_a_note_is_a_line_of_its_roll(kb):
    note = note_on(kb, "reflex", selector="reflex", text="You may Step.")
    assert (note.label, note.text, note.verdict, note.value) == ("Knack", "You may Step.", "applies", None)


def test_a_note_names_its_outcomes_and_obeys_its_predicate(kb):
    fields = {"selector": "will", "text": "Shrug it off.", "predicate": ["sleep"], "outcome": ["criticalSuccess"]}
    assert note_on(kb, "will", **fields).verdict == "predicate-failed"
    note = note_on(kb, "will", "sleep", **fields)
    assert (note.verdict, note.text) == ("applies", "on a critical success: Shrug it off.")


def test_a_note_can_quote_its_item_without_the_markup(kb):
    story = "<p>Deal @Damage[2d6[fire]] &amp; become @UUID[Compendium.x.y.Item.z]{Hasty}.</p>" + "<p>And so on.</p>" * 9
    text = '<span class="action-glyph">r</span> {item|description}'
    note = note_on(kb, "initiative", selector="initiative", text=text, description=story)
    assert note.details["note"] == "Deal 2d6 fire & become Hasty." + " And so on." * 9
    assert note.text.endswith("…")
    assert len(note.text) < len(note.details["note"])
    assert any(note.details["note"] in reason.text for reason in note.because.because)


def test_a_note_on_damage_received_has_a_list(kb):
    assert note_on(kb, "damage-received", selector="damage-received", text="Ouch.").text == "Ouch."


@pytest.mark.parametrize(("keep", "success"), [("higher", Fraction(3, 4)), ("lower", Fraction(1, 4))])
def test_rolling_twice(odds, keep, success):
    degrees = odds(twice(keep, "attack-roll"), name="attack:claw", dc=23).degrees
    assert degrees["success"] + degrees["critical-success"] == success


def test_higher_and_lower_cancel(odds, verdicts):
    rules = (twice("higher"), twice("higher", "saving-throw"), twice("lower"))
    assert twentieths(odds(*rules)) == [1, 9, 9, 1]
    assert verdicts(npc(feat(*rules)))["knack-roll"] == "suppressed"


STEADY = (
    substitute(selector="athletics"),
    flat(2, "athletics", type="status"),
    rule("AdjustModifier", selector="athletics", predicate=["substitute:steady", "bonus:type:status"], suppress=True),
)


def test_a_substitution_is_a_choice(odds):
    rolled, fixed = (odds(*STEADY, name="athletics", dc=20, options=each).check for each in ([], ["substitute:steady"]))
    assert (rolled.modifier, len(rolled.faces)) == (12, 20)
    assert (fixed.modifier, [face.natural for face in fixed.faces], fixed.degrees["success"]) == (10, [10], 1)


def test_misfortune_cancels_a_substitution_and_what_it_suppressed(odds):
    check = odds(*STEADY, twice("lower", "athletics"), name="athletics", options=["substitute:steady"]).check
    assert (check.modifier, {face.probability for face in check.faces}) == (12, {Fraction(1, 20)})


def test_a_required_substitution_sets_its_option_and_beats_rolling_twice(odds):
    answer = odds(substitute(25, required=True), twice("higher"), flat(1, predicate=["substitute:steady"]))
    assert (answer.check.modifier, [face.natural for face in answer.check.faces]) == (7, [20])


def test_a_substituted_one_counts_as_a_natural_one(odds):
    assert odds(substitute(1, required=True), dc=7).degrees["failure"] == 1


@pytest.mark.parametrize("option", ["hunch", "target:mark:hunch"])
def test_a_counter_can_be_the_substitute_and_unlock_damage(kb, option):
    marked = [{"or": ["hunch", "target:mark:hunch"]}]
    swap = substitute("@item.badge.value", "strike-attack-roll", slug="hunch", required=True, predicate=marked)
    extra = flat(30, "strike-damage", predicate=["check:substitution:hunch"])
    hunch = item("effect", "Hunch", swap, extra, badge={"type": "value", "value": 13})
    hero = kb.load(character(hunch, weapon("Stick", damage={"dice": 1, "die": "d4", "damageType": "bludgeoning"})))
    assert max(hero.odds("attack:stick", dc=12).damage.distribution) == 8
    answer = hero.odds("attack:stick", Situation(options=[option]), dc=12)
    assert (answer.degrees["success"], answer.expected_damage) == (1, 32.5)


def test_a_substitution_whose_predicate_names_its_own_option_is_not_circular(odds):
    assert len(odds(substitute(required=True, predicate=["substitute:steady"])).check.faces) == 20
