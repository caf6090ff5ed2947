"""Initiative, rounds, the actions of a turn, Delay and Ready."""

from random import Random

import pytest
from tests.games.pf2e.builders import character, item, npc
from tests.games.pf2e.scenes.turn_taking import TWO, act, broken, gain, turn

from games.pf2e.scenes.staging import play
from playing import codes, told
from ruleslawyer.errors import RulesLawyerError

THREE = {**TWO, "c": npc()}


def actions_of(event):
    return next(line for line in told(event) if " has " in line and "action" in line)


def test_actions_are_counted_only_in_an_encounter_and_on_ones_own_turn():
    replay = play(TWO, act(cost=3), act(cost=3), turn("a"), act("b"), act(cost=2), act(cost=2), act(), act(cost="free"))
    assert broken(replay) == {3: "not-its-turn", 5: "too-few-actions"}


def test_the_reaction_comes_back_at_the_start_of_the_turn_and_is_not_saved():
    reacts = act("b", "reaction")
    replay = play(TWO, turn("a"), reacts, reacts, turn("b"), turn("a"), turn("b"), reacts, reacts)
    assert broken(replay) == {2: "no-reaction-left", 7: "no-reaction-left"}


def test_the_gm_may_deny_a_reaction_before_the_first_turn():
    replay = play(
        TWO, {"initiative": {"order": ["a", "b"], "surprised": "b"}}, act("b", "reaction"), act("a", "reaction")
    )
    assert broken(replay) == {1: "no-reaction-left"}


def test_a_trigger_allows_each_creature_one_response():
    responses = [
        act(who, cost, trigger="turn-start") for who, cost in (("a", "free"), ("a", "reaction"), ("b", "free"))
    ]
    assert broken(play(TWO, turn("a"), *responses)) == {2: "untriggered"}


def test_initiative_ranks_results_and_an_enemy_wins_a_tie():
    cast = {"hero": character(), "friend": character(), "foe": npc(), "sneak": npc()}
    initiative = {"results": {"hero": 18, "friend": 18}, "using": {"sneak": "athletics"}, "ties": ["friend"]}
    replay = play(cast, {"initiative": initiative, "dice": [10, 9]})
    assert told(replay.events[0])[-4:] == ["1. sneak", "2. foe", "3. friend", "4. hero"]


def test_turns_follow_the_order_and_rounds_are_counted():
    replay = play(THREE, {"initiative": ["b", "a", "c"]}, turn("a"), "turn", "turn", turn("c"), "turn")
    assert broken(replay) == {1: "out-of-order"}
    assert replay.standing.details == {"round": 2, "turn": "b"}


def test_a_latecomer_joins_the_order():
    first = {"initiative": {"among": ["a", "b"], "results": {"a": 20, "b": 10}}}
    replay = play(THREE, first, "turn", {"initiative": {"results": {"c": 15}}}, "turn", "initiative")
    assert replay.standing.details == {"round": 1, "turn": "c"}
    assert broken(replay) == {4: "nobody-to-roll-initiative"}


def test_without_an_order_a_second_turn_begins_a_round():
    replay = play(TWO, "turn", turn("b"), turn("a"), turn("a"), {"wait": "1 minute"})
    assert broken(replay) == {0: "no-order-of-turns", 4: "no-waiting-in-encounter"}
    assert replay.standing.details["round"] == 2


def test_the_dead_are_passed_over_and_their_effects_still_run_out():
    slain = {"damage": {"to": "a", "amounts": {"fire": 99}}}
    events = [{"initiative": ["a", "b", "c"]}, "turn", gain("dazzled", "b", **{"from": "a", "for": "1 round"})]
    replay = play(THREE, *events, "turn", slain, "turn", "turn")
    assert replay.standing.details == {"round": 2, "turn": "b"}
    assert "b loses dazzled" in told(replay.events[-1])


def test_being_knocked_out_moves_a_creature_to_before_the_current_turn():
    cast = {"a": npc(), "b": npc(), "hero": {"file": character(attributes={"con": 4}), "hp": 1}}
    felled = {"damage": {"to": "hero", "amounts": {"fire": 1}}}
    replay = play(cast, {"initiative": ["a", "b", "hero"]}, "turn", "turn", felled, "turn", "turn")
    assert replay.standing.details == {"round": 2, "turn": "hero"}


@pytest.mark.parametrize(
    ("conditions", "first", "second"),
    [
        (["slowed=1"], 2, 2),
        (["stunned=4"], 0, 2),
        (["stunned=1", "slowed=2"], 1, 1),
        (["stunned=2", "slowed=1"], 1, 2),
        (["quickened", "slowed=1"], 3, 3),
        (["quickened", "stunned=4"], 0, 4),
    ],
)
def test_slowed_stunned_and_quickened(conditions, first, second):
    replay = play({"a": {"file": npc(), "with": conditions}}, turn("a"), turn("a"))
    assert [int(actions_of(event).split()[2]) for event in replay.events] == [first, second]


def test_stunned_for_a_time_takes_every_action():
    replay = play(TWO, turn("b"), gain("stunned", **{"for": "2 rounds"}), *[turn("a"), turn("b")] * 2, turn("a"))
    assert [actions_of(replay.events[place]) for place in (2, 4, 6)] == ["a has 0 actions"] * 2 + ["a has 3 actions"]


def test_a_restricted_extra_action_pays_only_for_what_it_allows():
    replay = play(TWO, gain("haste"), turn("a"), act(cost=3), act(), act(name="Stride"), act(name="Stride"))
    assert broken(replay) == {3: "extra-action-restricted", 5: "too-few-actions"}


def test_a_slowed_creature_gives_up_its_restricted_action_first():
    replay = play(TWO, gain("quickened", only="step"), gain("slowed"), turn("a"), act(cost=3), act(name="Step"))
    assert broken(replay) == {4: "too-few-actions"}


def test_a_minion_has_two_actions_when_commanded_and_no_reaction():
    cast = {"a": npc(), "pet": npc()}
    cast["pet"]["system"]["traits"] = {"value": ["minion"]}
    command = {"command-minion": {"by": "a", "minion": "pet"}}
    replay = play(cast, turn("a"), act("pet"), command, act("pet", 2), act("pet"), command, act("pet", "reaction"))
    assert broken(replay) == {1: "not-its-turn", 4: "too-few-actions", 5: "commanded-already", 6: "no-reaction-left"}


def test_delay_moves_a_turn_for_good_and_forbids_reactions_meanwhile():
    events = [{"initiative": ["a", "b", "c"]}, "turn", {"delay": "a"}, turn("a"), act(cost="reaction"), "turn"]
    replay = play(THREE, *events, turn("a"), act(cost=3), {"delay": "a"}, "turn", "turn", "turn")
    assert broken(replay) == {3: "out-of-order", 4: "no-reactions-while-delaying", 8: "too-late-to-delay"}
    assert replay.standing.details == {"round": 2, "turn": "a"}


def test_delaying_a_whole_round_loses_the_turn():
    replay = play(TWO, {"initiative": ["a", "b"]}, "turn", {"delay": "a"}, "turn", "turn")
    assert "a has Delayed for a whole round, and that turn is lost" in told(replay.events[-1])


def test_a_creature_can_return_after_the_last_turn_of_the_round_and_burns_only_once():
    burning = {"damage": {"to": "a", "persistent": {"fire": 2}}}
    replay = play(
        TWO, burning, {"initiative": ["a", "b"]}, "turn", {"delay": "a", "dice": [1]}, "turn", turn("a"), "turn"
    )
    assert replay.standing.details == {"round": 2, "turn": "b"}
    assert replay.creatures["a"]["hp"] == 38


def test_a_creature_that_cannot_act_still_regains_its_actions():
    assert told(play(TWO, gain("petrified"), turn("a")).events[1])[1:] == [
        "a has 3 actions",
        "a cannot act while it is petrified",
    ]


def test_delay_ends_benefits_at_once_and_relieves_nothing_early():
    until = {"until": {"end-of": "a"}}
    given = [gain("heroism", **until, **{"from": "a"}), gain("dazzled", **until, **{"from": "b"}), gain("frightened")]
    replay = play(TWO, *given, turn("a"), {"delay": "a"}, turn("b"), turn("a"), "end-turn")
    assert [line for line in told(replay.events[4]) if "loses" in line] == ["a loses Heroism"]
    assert told(replay.events[-1]) == ["a loses dazzled", "a loses frightened"]


def test_a_readied_strike_is_a_reaction_with_the_penalty_of_its_turn():
    strike = {"strike": {"by": "a", "target": "b", "weapon": "bite"}, "dice": [10]}
    ready = {"ready": {"by": "a", "action": "strike"}}
    readied = {**strike, "readied": True}
    replay = play(
        TWO, turn("a"), strike, ready, act(cost="free"), turn("b"), act("b"), {**readied, "trigger": "action"}, readied
    )
    assert (replay.events[1].degree, replay.events[6].degree) == ("success", "failure")
    assert not replay.events[3].legal
    assert set(codes(replay.events[7])) == {"no-reaction-left", "not-readied"}


def test_only_a_single_action_can_be_readied():
    replay = play(TWO, turn("a"), {"ready": {"by": "a", "action": "ponder"}}, turn("b"), act(cost=2, readied=True))
    assert broken(replay) == {3: "cannot-be-readied"}


def test_an_activity_pays_for_its_parts_and_nothing_comes_between_them():
    charger = npc(item("action", "Sudden Charge", actionType={"value": "action"}, actions={"value": 2}))
    stride = act(name="Stride", within="Sudden Charge")
    charge = {"action": {"by": "a", "name": "sudden-charge"}}
    replay = play(
        {"a": charger},
        turn("a"),
        stride,
        charge,
        stride,
        stride,
        stride,
        act(),
        act(name="Strike", within="sudden-charge"),
    )
    assert broken(replay) == {1: "activity-not-under-way", 5: "not-part-of-activity", 7: "activity-not-under-way"}


def test_a_disrupted_activity_costs_all_its_actions_and_has_no_parts():
    replay = play(TWO, turn("a"), act(cost=3, disrupted=True), act(name="Stride", within="ponder"), act())
    assert broken(replay) == {2: "activity-not-under-way", 3: "too-few-actions"}


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"wait": "soon"}, "not a time"),
        ({"initiative": ["a", "a"]}, "listed twice"),
        ({"end-turn": None, "readied": True}, "beside a creature's action"),
        (gain("frightend"), "frightened"),
        (gain("longsword"), "neither a condition nor an effect"),
    ],
)
def test_a_mistake_is_named(event, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play(TWO, event)


@pytest.mark.parametrize("seed", range(2))
def test_no_action_is_spent_twice(seed):
    random = Random(seed)
    events = [{"initiative": ["a", "b"]}]
    for _ in range(50):
        who = random.choice("ab")
        acts = [act(who, cost, disrupted=random.random() < 0.2) for cost in (1, 1, 1, 2, 3, "reaction")]
        events.append(random.choice([*acts, turn(), turn(who), {"delay": who}]))
    left, spent = {"a": {"reaction": 1}, "b": {"reaction": 1}}, 0
    for written, played in zip(events, play(TWO, *events).events, strict=True):
        if played.legal and "actions-regained" in codes(played):
            left[actions_of(played)[0]] = {"action": 3, "reaction": 1}
        elif played.legal and (action := written.get("action")):
            use, amount = ("reaction", 1) if action["cost"] == "reaction" else ("action", action["cost"])
            left[action["by"]][use] -= amount
            assert left[action["by"]][use] >= 0
            spent += 1
    assert spent > 3
