"""`validate`, `eligible` and `prerequisites`, on a made-up game."""

import pytest

from ruleslawyer import RulesLawyerError
from ruleslawyer.model.career import Gain, Slot
from ruleslawyer.model.chronicle import Ladder
from ruleslawyer.model.requirement import AtLeast, Group, Lacks, Owns, Story, either
from ruleslawyer.questions.builds.eligibility import eligible
from ruleslawyer.questions.builds.prerequisites import prerequisites
from ruleslawyer.questions.builds.validation import validate
from ruleslawyer.questions.builds.waivers import read_waivers
from toy_game import ToySyllabus, chronicle, feat, taken

ROOT, BRANCH = feat("Root"), feat("Branch", Owns("Root"), level=2)


def verdicts(answer):
    return {each.name: each.verdict for each in answer.feats}


def codes(answer):
    return [problem.code for problem in answer.problems]


def proof(answer, name):
    return next(each for each in answer.feats if each.name == name).clauses[0].because


def test_a_feat_is_judged_at_the_level_where_it_was_taken():
    answer = validate(chronicle(taken(BRANCH, 2), taken(ROOT, 3)), "")
    assert (answer.legal, verdicts(answer)) == (False, {"Branch": "unmet", "Root": "met"})
    assert proof(answer, "Branch").text == "Root: not at level 2; it comes at level 3"


def test_a_granted_feat_counts():
    giver = taken(feat("Giver"), 1)
    answer = validate(chronicle(giver, taken(ROOT, 1, giver), taken(BRANCH, 2)), "")
    assert answer.legal and proof(answer, "Branch").text == "Root: granted by Giver at level 1"


def test_a_feat_does_not_meet_its_own_prerequisite_through_what_it_grants():
    branch = taken(BRANCH, 2)
    assert verdicts(validate(chronicle(branch, taken(ROOT, 2, branch)), "")) == {"Branch": "unmet"}


def test_a_feat_is_not_ruled_out_by_what_it_gives():
    first, second = (feat(name, Lacks(Owns("wings")), gains=[Gain("wings")]) for name in ("First", "Second"))
    assert verdicts(validate(chronicle(taken(first, 1), taken(second, 2)), "")) == {"First": "met", "Second": "unmet"}


def test_a_story_is_a_warning():
    answer = validate(chronicle(taken(feat("Oath", Story("sworn to a lord")), 1)), "")
    assert (answer.legal, verdicts(answer), codes(answer)) == (True, {"Oath": "ask"}, ["prerequisite"])


def test_equal_additions_of_different_levels_all_count():
    gains = [Gain("attack", 1, level, adds=True) for level in range(1, 5)]
    early, late = (taken(feat(f"At {level}", AtLeast("attack", 3)), level) for level in (2, 3))
    assert verdicts(validate(chronicle(early, late, gains=gains), "")) == {"At 2": "unmet", "At 3": "met"}


def test_two_feats_cannot_both_rest_on_one_increase():
    feats = [taken(feat(skill, AtLeast(skill, 2)), level) for skill, level in (("climb", 2), ("swim", 3))]
    ladders = [Ladder("climb", 2), Ladder("swim", 2)]
    assert validate(chronicle(*feats, ladders=ladders, increases=[2, 3]), "").legal
    assert codes(validate(chronicle(*feats, ladders=ladders, increases=[2, 4]), "")) == ["prerequisite"]


@pytest.mark.parametrize(
    ("waiver", "problems"),
    [
        ("rare-gift", []),
        ("Rare Gift=need 0", ["rarity"]),
        ("Rare Gift=rarity", ["prerequisite"]),
        ("Rare Gift=wings", ["prerequisite", "idle-waiver", "rarity"]),
    ],
)
def test_waivers(waiver, problems):
    rare = chronicle(taken(feat("Rare Gift", Owns("Root"), rarity=2), 1))
    assert codes(validate(rare, "", read_waivers(None, [waiver]))) == problems


def test_a_rare_feat_without_prerequisites_can_be_allowed():
    rare = chronicle(taken(feat("Gift", rarity=2), 1))
    assert codes(validate(rare, "")) == ["rarity"]
    assert codes(validate(rare, "", read_waivers(None, ["Gift"]))) == []


def test_a_recorded_waiver_holds_for_its_character_alone(tmp_path):
    file = tmp_path / "waivers.yaml"
    for character, legal in (("toy", True), ("Another", False)):
        file.write_text(f"waivers: [{{feat: Branch, character: {character}, reason: a quest}}]")
        answer = validate(chronicle(taken(BRANCH, 2)), "", read_waivers(str(file), []))
        assert (answer.legal, "a quest" in proof(answer, "Branch").text) == (legal, legal)


def test_names_stay_text():
    odd = feat('a"). :- not x. %\\\n')
    assert validate(chronicle(taken(odd, 1), taken(feat("Next", Owns(odd.key)), 2)), "").legal


def offering():
    twig = feat("Twig", Owns("Branch"))
    leap = feat("Leap", either(AtLeast("climb", 2), Owns("Root")), slots=("skill",))
    slots = [Slot("class", 2), Slot("skill", 2)]
    fields = {"ladders": [Ladder("climb", 1)], "raisable": {"climb": 2}}
    return chronicle(level=1, candidates=[ROOT, BRANCH, twig, leap], slots=slots, **fields)


def test_eligible_names_each_single_step_that_would_do():
    found = {each.name: (each.verdict, set(each.one_step)) for each in eligible(offering(), "", 2).feats}
    assert found == {
        "Root": ("met", set()),
        "Branch": ("unmet", {"Root"}),
        "Leap": ("unmet", {"Root", "climb 2"}),
        "Twig": ("unmet", set()),
    }


def test_eligible_for_one_slot():
    assert verdicts(eligible(offering(), "", 2, "Skill")) == {"Leap": "unmet"}
    with pytest.raises(RulesLawyerError, match="level 2 has no “general” slot; it has class, skill"):
        eligible(offering(), "", 2, "general")


def test_a_chain_that_loops_ends():
    hen, egg = feat("Hen", Group((Owns("Egg"), Story("a coop")), 1)), feat("Egg", Owns("Hen"))
    (answer,) = prerequisites(ToySyllabus([hen, egg]), ["Hen"])
    (group,) = answer.chain.because
    assert [each.text for each in group.because] == ["Egg, level 1", "“a coop”, for the GM to say"]
    assert [each.text for each in group.because[0].because] == ["Hen, level 1 (see above)"]
    assert answer.unlocks == ("Egg",)
