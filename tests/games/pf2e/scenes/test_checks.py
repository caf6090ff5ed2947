import pytest

from games.pf2e.builders import adventurer, ancestry, character, feat, flat, item, npc, rule
from games.pf2e.scenes.staging import play
from playing import codes, proof, told
from ruleslawyer import RulesLawyerError


def hero(*items):
    """Athletics +7, Will +7."""
    return character(ancestry(), adventurer(), *items)


def check(*dice, by="hero", statistic="athletics", **fields):
    return {"check": {"by": by, "statistic": statistic, **fields}, "dice": list(dice)}


def degrees(replay):
    return [event.degree for event in replay.events]


def test_the_four_degrees_and_the_natural_die():
    cases = [(18, 15), (8, 15), (7, 15), (2, 19), (20, 28), (20, 37), (1, 8), (1, -2)]
    replay = play({"hero": hero()}, *[check(die, dc=dc) for die, dc in cases])
    assert degrees(replay) == [
        *("critical-success", "success", "failure", "critical-failure"),
        *("success", "failure", "failure", "success"),
    ]
    assert told(replay.events[1]) == ["hero rolls Athletics: 8 +7 = 15 against DC 15, a success"]
    assert "check-natural-shifts" in codes(replay.events[4])


def test_a_dc_is_ten_and_the_modifier_as_the_creature_is_now():
    replay = play(
        {"hero": hero(), "foe": {"file": npc(), "with": "frightened=2"}}, check(10, target="foe", against="reflex")
    )
    assert degrees(replay) == ["success"]
    assert "foe’s Reflex DC 17" in proof(replay.events[0])
    assert "Frightened" in proof(replay.events[0])


def test_the_gms_modifiers_stack_by_type():
    blessed = hero(feat(flat(1, "athletics", type="status")))
    (event,) = play({"hero": blessed}, check(10, modifiers={"status": 2, "circumstance": -1})).events
    assert (event.degree, event.details["total"]) == (None, 18)


def test_several_creatures_roll_in_order_and_in_secret():
    (event,) = play({"a": npc(), "b": npc()}, check(3, 12, by=["b", "a"], statistic="will", dc=18, secret=True)).events
    assert [line[:20] for line in told(event) if "Will" in line] == ["b rolls Will: 3 +6 =", "a rolls Will: 12 +6 "]
    assert "check-is-secret" in codes(event)


def test_a_rule_adjusts_the_degree_after_the_natural_die():
    resolve = feat(rule("AdjustDegreeOfSuccess", selector="will", adjustment={"success": "one-degree-better"}))
    replay = play({"hero": hero(resolve)}, check(20, statistic="will", dc=30), check(5, statistic="will", dc=15))
    assert degrees(replay) == ["critical-success", "failure"]
    assert "Knack" in told(replay.events[0])[-1]


def test_incapacitation_protects_a_creature_of_a_higher_level():
    saves = [check(5, statistic="will", dc=15, traits="incapacitation", rank=rank) for rank in (2, 3)]
    assert degrees(play({"hero": hero()}, *saves)) == ["success", "failure"]


def test_flat_checks_take_no_modifiers_and_some_need_no_die():
    events = [{"flat-check": {"by": "hero", "dc": dc}, "dice": 11} for dc in (11, 12, 1, 21)]
    replay = play({"hero": {"file": hero(), "with": "frightened=3"}}, *events)
    assert degrees(replay) == ["success", "failure", "success", "failure"]
    assert [event.dice for event in replay.events] == [(11,), (11,), (), ()]


def test_fortune_and_misfortune():
    luck = [{"fortune": True}, {"misfortune": True}, {"fortune": True, "misfortune": True}]
    replay = play({"hero": hero()}, *[check(9, 15 if "misfortune" not in each else 3, **each) for each in luck])
    assert [event.details["total"] for event in replay.events] == [22, 10, 16]
    assert replay.events[2].dice == (9,)


def test_a_substitution_takes_the_place_of_the_die_when_it_is_chosen():
    assured = hero(feat(rule("SubstituteRoll", selector="athletics", slug="sure", value=10)))
    replay = play({"hero": assured}, check(option="substitute:sure"), check(2))
    assert [(event.details["total"], event.dice) for event in replay.events] == [(17, ()), (9, (2,))]


@pytest.mark.parametrize(
    ("element", "dice", "first"),
    [
        (rule("RollTwice", selector="athletics", keep="higher"), (4, 12), 19),
        (flat(2, "athletics", removeAfterRoll="if-enabled"), (4,), 13),
    ],
)
def test_a_roll_uses_an_effect_up(element, dice, first):
    replay = play({"hero": hero(item("effect", "Omen", element))}, check(4, statistic="will"), check(*dice), check(4))
    assert [event.details["total"] for event in replay.events] == [11, first, 11]
    assert replay.creatures["hero"]["effects"] == []


def reroll(die):
    return {"reroll": "hero", "dice": die}


def test_a_reroll_stands_even_if_it_is_worse():
    replay = play({"hero": {"file": hero(), "hero-points": 2}}, check(3, dc=15), reroll(12), check(9, dc=15), reroll(2))
    assert (replay.events[0].degree, replay.events[2].degree) == ("success", "failure")
    assert replay.creatures["hero"]["hero_points"] == 0


def test_a_reroll_needs_a_point_and_no_other_fortune():
    events = [check(3, 4, dc=15, fortune=True), reroll(12), check(3, dc=15), reroll(4), reroll(20)]
    replay = play({"hero": {"file": hero(), "hero-points": 1}}, *events, check(3, dc=15), reroll(20))
    assert [number for number, event in enumerate(replay.events) if not event.legal] == [1, 4, 6]
    assert (codes(replay.events[1]), codes(replay.events[6])) == (["second-fortune-effect"], ["no-hero-point"])


def test_a_hero_point_cancels_misfortune():
    replay = play(
        {"hero": {"file": hero(), "hero-points": 1}}, check(15, 2, dc=15, misfortune=True), {"reroll": "hero"}
    )
    assert replay.events[0].details["total"] == 22


def test_hero_points_stop_at_three_and_lapse():
    cast, award = {"hero": {"file": hero(), "hero-points": 2}}, {"award-hero-points": {"to": "hero", "points": 2}}
    assert play(cast, award).creatures["hero"]["hero_points"] == 3
    assert play(cast, award, "end-session").creatures["hero"]["hero_points"] == 0


def aid(die, statistic="athletics"):
    return {"aid": {"by": "ally", "ally": "hero", "statistic": statistic}, "dice": die}


PREPARE = {"prepare-aid": {"by": "ally", "ally": "hero"}}


@pytest.mark.parametrize(
    ("rank", "die", "bonus"), [(1, 19, 2), (3, 19, 3), (4, 19, 4), (1, 8, 1), (1, 5, 0), (1, 1, -1)]
)
def test_aid(rank, die, bonus):
    ally = {"file": hero(), "train": {"athletics": rank}}
    replay = play({"hero": hero(), "ally": ally}, PREPARE, check(10), aid(die), check(10))
    assert [replay.events[each].details["total"] for each in (1, 3)] == [17 + bonus, 17]


def test_aid_needs_preparing_and_does_not_help_a_save():
    events = [check(10), aid(19), PREPARE, check(10, statistic="will"), aid(19)]
    replay = play({"hero": hero(), "ally": npc()}, *events)
    assert (codes(replay.events[1]), codes(replay.events[4])) == (["aid-unprepared"], ["untriggered"])


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (check(statistic="athletic"), r"events\[0\].*Did you mean athletics"),
        (check(statistic="ac"), "is not a check"),
        (check(against="will"), "needs a `target`"),
    ],
)
def test_a_mistaken_check_is_named(event, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play({"hero": hero()}, event)


def test_a_rule_for_flat_checks_helps_only_its_owner():
    lucky = hero(feat(rule("RollTwice", selector="flat-check", keep="higher")))
    events = [{"flat-check": {"by": who, "dc": 11}, "dice": [3, 15]} for who in ("foe", "hero", "foe")]
    assert degrees(play({"hero": lucky, "foe": npc()}, *events)) == ["failure", "success", "failure"]
