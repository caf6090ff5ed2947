"""`plan`, on a made-up game. Brute force checks the common cases, in `tests/oracle`."""

from dataclasses import dataclass

import pytest

from ruleslawyer import RulesLawyerError
from ruleslawyer.model.career import STAND_IN, Gain, Grant, Slot
from ruleslawyer.model.prospect import Batch
from ruleslawyer.model.requirement import NOTHING, AtLeast, Group, Lacks, Owns, Story, either
from ruleslawyer.questions.builds.planning import plan
from toy_game import ToyProspect, ToySyllabus, feat, prospect

TWO_SLOTS = [Slot(kind, level) for kind in ("class", "skill") for level in range(1, 5)]


def takes(route):
    return [(step.level, step.take) for step in route.steps]


def test_a_character_goes_on_from_what_it_has():
    root = feat("Root")
    toy = prospect(root, feat("Branch", Owns("Root")), owned=[root], start=2)
    assert takes(plan(toy, ["Branch"])) == [(3, "Branch")]
    assert (plan(toy, ["Root"]).reached_at, takes(plan(toy, ["Root"]))) == (2, [])


def test_one_increase_cannot_come_both_before_and_after_a_feat():
    study = feat("Study", AtLeast("lore", 1), gains=[Gain("lore", 2)], slots=("skill",))
    batches = [Batch("increase", level, 1, 4, {"lore": NOTHING}, 1) for level in (1, 3)]
    toy = prospect(study, feat("Sage", AtLeast("lore", 3)), slots=TWO_SLOTS, batches=batches, gains=[Gain("lore", 0)])
    assert plan(toy, ["Sage"]).reached_at == 3


def test_what_a_detour_grants_can_rule_the_goal_out():
    picks = [feat("Goal", Owns("Pact"), Lacks(Owns("Curse"))), feat("Pact", grants=[Grant("Mark")])]
    picks += [feat("Mark", grants=[Grant("Curse")], slots=()), feat("Curse", slots=())]
    assert plan(prospect(*picks), ["Goal"]).reached_at is None


def test_two_feats_that_exclude_each_other_do_not_slip_through_on_one_level():
    picks = [feat(kind, Lacks(Owns("wings")), gains=[Gain("wings")], slots=(kind,)) for kind in ("class", "skill")]
    assert plan(prospect(*picks, slots=TWO_SLOTS), ["class"]).reached_at == 1
    assert plan(prospect(*picks, slots=TWO_SLOTS), ["class", "skill"]).reached_at is None


def test_looking_back_sees_what_the_last_level_brought():
    picks = [feat("Goal", Owns("Pact"), Lacks(Owns("curse")), looks_back=True), feat("Pact", gains=[Gain("curse")])]
    assert plan(prospect(*picks), ["Goal"]).reached_at is None


def test_the_goal_may_rest_on_a_story_but_a_detour_may_not():
    shortcut = feat("Shortcut", Story("a patron"), gains=[Gain("lore", 2)])
    picks = [
        feat("Goal", Story("an oath"), AtLeast("lore", 2)),
        shortcut,
        feat("Study", gains=[Gain("lore", 2)], level=3),
    ]
    answer = plan(prospect(*picks), ["Goal"])
    assert (takes(answer), answer.conditions) == ([(3, "Study"), (4, "Goal")], ("an oath",))


def routes():
    return prospect(feat("Goal", either(Owns("Rare"), Owns("Slow"))), feat("Rare", rarity=2), feat("Slow", level=3))


def test_alternatives_come_best_first():
    answer = plan(routes(), ["Goal"], alternatives=5)
    assert (takes(answer), answer.conditions) == ([(1, "Rare"), (2, "Goal")], ("Rare is rare",))
    assert [takes(each) for each in answer.alternatives] == [[(3, "Slow"), (4, "Goal")]]


def test_a_rarity_limit_is_named_when_it_is_to_blame():
    assert plan(routes(), ["Goal"], rarity="uncommon").reached_at == 4
    answer = plan(routes(), ["Goal"], rarity="uncommon", by_level=2)
    assert {reason.text for reason in answer.because.because} == {
        "Goal is wanted",
        "it is wanted by level 2",
        "Goal needs “need 0”",
        "Rare is rare",
        "Slow cannot be taken before level 3",
    }


@dataclass
class WithStandIn(ToyProspect):
    is_expanded: bool = False

    def helpers(self, leaf):
        return [] if self.is_expanded else ["anything"]

    def expand(self, stand_in):
        if stand_in.key != "anything":
            return None
        self.is_expanded = True
        return ["Study"]


def test_a_stand_in_gives_way_to_the_real_picks():
    picks = [feat("Goal", Owns("lore")), feat("Study", gains=[Gain("lore")], level=2)]
    picks.append(feat("anything", gains=[Gain("lore")], slots=(STAND_IN,)))
    slots = [Slot(kind, level) for kind in ("class", STAND_IN) for level in range(1, 5)]
    answer = plan(WithStandIn(ToySyllabus(picks), slots), ["Goal"])
    assert answer.optimal and takes(answer) == [(2, "Study"), (3, "Goal")]


def test_running_out_of_time_is_not_taken_for_impossible():
    # More feats than slots, which the solver can only refute by trying every arrangement.
    picks = [feat(f"Feat {number}") for number in range(30)]
    goal = feat("Goal", Group(tuple(Owns(pick.key) for pick in picks), len(picks)))
    toy = prospect(goal, *picks, slots=[Slot("class", level) for level in range(1, 31)], last_level=30)
    answer = plan(toy, ["Goal"], time_limit=0.001)
    assert (answer.reached_at, answer.complete, answer.because) == (None, False, None)


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"by_level": 5}, "--by-level: a level is from 1 to 4, not 5"),
        ({"rarity": "mythic"}, "--rarity: a rarity is one of common"),
        ({"alternatives": -1}, "--alternatives"),
        ({"time_limit": float("nan")}, "--time-limit"),
        ({"avoid": "Nothing"}, "no feat is called “Nothing”"),
    ],
)
def test_bad_limits(limits, message):
    with pytest.raises(RulesLawyerError, match=message):
        plan(routes(), ["Goal"], **limits)


def test_a_need_that_many_feats_meet_can_come_after_a_feat_that_forbids_it():
    givers = [feat(f"Wings {number}", gains=[Gain("wings")]) for number in range(8)]
    toy = prospect(feat("Goal", Owns("Burrow"), Owns("wings")), feat("Burrow", Lacks(Owns("wings"))), *givers)
    assert plan(toy, ["Goal"]).reached_at == 3
