import pytest

from games.pf2e.builders import WORN, adventurer, ancestry, character, feat, item, npc, weapon
from games.pf2e.scenes.staging import play
from playing import codes, proof

BLADE = {"damage": {"dice": 1, "die": "d6", "damageType": "slashing"}}


def hero(*items, **entry):
    """Athletics +7. The foe has Fortitude DC 21, Reflex DC 19, Will DC 16, Perception DC 18 and Athletics +10."""
    return {"file": character(ancestry(), adventurer(), *items), **entry}


def duel(*events, actor=None, foe=None):
    return play({"hero": actor or hero(), "foe": foe or npc()}, *events)


def use(action, *dice, by="hero", target="foe", **fields):
    return {action: {"by": by, "target": target, **fields}, "dice": list(dice)}


def own(action, *dice, by="hero", **fields):
    return {action: {"by": by, **fields}, "dice": list(dice)}


def conditions(replay, who):
    return set(replay.creatures[who]["conditions"]) - {"off-guard", "immobilized"}


def broken(replay):
    return [code for event in replay.events if not event.legal for code in codes(event)]


def test_hands_are_counted():
    gear = [weapon("Sword"), weapon("Axe", equipped=WORN), weapon("Club", equipped=WORN)]
    events = [own("interact", draw="axe"), own("interact", draw="club"), own("interact", stow="sword", draw="club")]
    events += [own("interact", grip="club"), own("release", item="axe"), own("interact", grip="club")]
    events += [own("interact", draw="axe", stow="club"), own("release", item="club", hands=1)]
    replay = duel(*events, own("interact", **{"pick-up": "axe"}), own("release", item="sword"), actor=hero(*gear))
    assert broken(replay) == ["too-few-hands", "too-few-hands", "gear-is-dropped", "gear-not-held"]
    assert replay.creatures["hero"]["holds"] == {"axe": 1, "club": 1}


@pytest.mark.parametrize(
    ("action", "dice", "on_foe", "on_hero"),
    [
        ("grapple", [20], {"restrained"}, set()),
        ("grapple", [14], {"grabbed"}, set()),
        ("grapple", [13], set(), set()),
        ("grapple", [2], set(), {"prone"}),
        ("trip", [12], {"prone"}, set()),
        ("trip", [2], set(), {"prone"}),
        ("demoralize", [16], {"frightened"}, set()),
    ],
)
def test_results_by_degree(action, dice, on_foe, on_hero):
    replay = duel(use(action, *dice))
    assert (conditions(replay, "foe"), conditions(replay, "hero")) == (on_foe, on_hero)


def test_a_critical_trip_hurts():
    assert duel(use("trip", 20, 4)).creatures["foe"]["hp"] == 36


def test_maneuvers_take_the_multiple_attack_penalty():
    replay = duel({"turn": "hero"}, *[use("trip", 13, dc=11)] * 4)
    assert [event.details.get("total") for event in replay.events[1:]] == [20, 15, 10, None]


def test_a_hold_lasts_to_the_end_of_the_next_turn_and_can_be_renewed():
    start = [{"turn": "hero"}, use("grapple", 14), {"turn": "foe"}, {"turn": "hero"}]
    assert conditions(duel(*start), "foe") == {"grabbed"}
    assert conditions(duel(*start, {"turn": "foe"}), "foe") == set()
    assert conditions(duel(*start, use("grapple", 14), {"turn": "foe"}), "foe") == {"grabbed"}
    assert conditions(duel(*start, use("grapple", 10)), "foe") == set()
    assert conditions(duel(*start, own("release", creature="foe")), "foe") == set()


def test_a_maneuver_needs_a_hand_reach_and_size():
    whip = weapon("Whip", traits=["trip", "reach"], runes={"potency": 1})
    actor, foe = hero(whip, weapon("Sword"), at=[0, 0]), {"file": npc(), "at": [2, 0]}
    replay = duel(use("trip"), use("trip", weapon="sword"), use("trip", 10, weapon="whip"), actor=actor, foe=foe)
    assert sorted(broken(replay)) == ["deed-needs-hand", "deed-too-far", "deed-too-far", "deed-weapon-unfit"]
    assert replay.events[2].details["total"] == 18
    giant = npc()
    giant["system"]["traits"] = {"size": {"value": "huge"}}
    assert broken(duel(use("trip"), foe=giant)) == ["deed-too-large"]
    assert not broken(duel(use("trip", 10), foe=giant, actor=hero(feat(name="Titan Wrestler"))))


def test_escape():
    grab = use("grapple", 10, by="foe", target="hero")
    replay = duel({"turn": "foe"}, grab, {"turn": "hero"}, own("escape", 1), own("escape", 20))
    assert (broken(replay), conditions(replay, "hero")) == (["escape-too-soon"], {"grabbed"})
    replay = duel(grab, own("escape", 13, statistic="athletics"), own("escape"))
    assert (broken(replay), conditions(replay, "hero")) == (["escape-needless"], set())
    assert "foe’s Athletics DC 20" in proof(replay.events[1])


def test_escape_from_a_thing_needs_its_dc():
    replay = duel(own("escape"), own("escape", 10, dc=15), actor=hero(**{"with": "restrained"}))
    assert (broken(replay), conditions(replay, "hero")) == (["escape-has-no-dc"], set())


def test_demoralize_works_once_in_ten_minutes_and_better_when_understood():
    replay = duel(use("demoralize", 16, understood=False), use("demoralize"))
    assert (replay.events[0].details["total"], codes(replay.events[1])) == (12, ["deed-too-soon"])


def test_a_feint_opens_the_guard_to_one_melee_attack():
    actor = hero(weapon("Sword", **BLADE), train={"deception": 1})
    attack = own("check", 10, statistic="attack:sword", target="foe", against="ac")
    replay = duel({"turn": "hero"}, use("feint", 11), attack, attack, actor=actor)
    assert [event.degree for event in replay.events[2:]] == ["success", "failure"]
    assert broken(duel(use("feint"))) == ["deed-untrained"]


def test_disarm():
    take = [use("disarm", die, by="foe", target="hero", item="sword") for die in (8, 15)]
    attack, actor = own("check", 10, statistic="attack:sword"), hero(weapon("Sword", **BLADE))
    replay = duel(take[0], attack, own("interact", grip="sword"), attack, actor=actor)
    assert [replay.events[each].details["total"] for each in (1, 3)] == [15, 17]
    assert duel(*take, actor=actor).creatures["hero"]["holds"] == {}


def test_sense_motive_is_secret():
    (event,) = duel(use("sense-motive", 10), foe=npc(item("action", "Lie"))).events
    assert {"check-is-secret", "deed-learns"} <= set(codes(event))


def placed(*events, **entry):
    replay = duel(*events, actor=hero(at=[0, 0], **entry), foe={"file": npc(), "at": [1, 0]})
    assert replay.legal
    return {token.id: (token.x, token.y) for token in replay.standing.tokens}, replay


@pytest.mark.parametrize(
    ("event", "where"),
    [
        (use("shove", 14), {"hero": (0, 0), "foe": (2, 0)}),
        (use("shove", 20), {"hero": (0, 0), "foe": (3, 0)}),
        (use("reposition", 14, to=[1, 1]), {"hero": (0, 0), "foe": (1, 1)}),
        (use("tumble-through", 19, path=[[1, 0], [2, 0]]), {"hero": (2, 0), "foe": (1, 0)}),
        (use("tumble-through", 18, path=[[1, 0], [2, 0]]), {"hero": (0, 0), "foe": (1, 0)}),
    ],
)
def test_skill_actions_that_move_someone(event, where):
    assert placed(event)[0] == where


def test_a_critical_escape_allows_a_stride():
    assert placed(own("escape", 20, dc=10, to=[0, 1]), **{"with": "grabbed"})[0]["hero"] == (0, 1)


def test_moving_ends_a_hold():
    assert conditions(placed(use("grapple", 14), own("step", to=[0, 1]))[1], "foe") == set()


def test_a_creature_that_is_knocked_out_drops_what_it_holds():
    replay = duel({"damage": {"to": "hero", "amounts": {"fire": 5}}}, actor=hero(weapon("Sword"), hp=1))
    assert replay.creatures["hero"]["holds"] == {}


def test_a_dropped_weapon_cannot_strike_until_it_is_picked_up():
    strike = use("strike", 2, weapon="sword")
    events = [own("release", item="sword"), strike, own("interact", **{"pick-up": "sword"}), strike]
    replay = duel(*events, actor=hero(weapon("Sword", **BLADE)))
    assert [event.legal for event in replay.events] == [True, False, True, True]


def test_a_creature_that_is_put_to_sleep_drops_what_it_holds():
    replay = duel({"gain": {"to": "hero", "name": "unconscious"}}, actor=hero(weapon("Sword")))
    assert replay.creatures["hero"]["holds"] == {}
    assert [reason.code for reason in replay.events[-1].because.because].count("gear-dropped") == 1
