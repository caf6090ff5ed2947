import pytest

from games.pf2e import builders
from games.pf2e.scenes.onlookers import armor_class, beast, having, hero, patch, strike
from games.pf2e.scenes.staging import play
from playing import codes, told

ASK = {"detection": {"of": "foe", "by": "hero"}}
PAIR = {"hero": hero(0), "foe": beast(4)}
CRATE = {"obstacles": [patch("cover", [3, 0])]}
SCENT = {"type": "scent", "acuity": "imprecise", "range": 30}
TREMORS = {"type": "tremorsense", "acuity": "precise", "range": 30}


def asked(observer, target="foe"):
    return {"detection": {"of": target, "by": observer}}


def states(replay):
    return [event.details["detection"] for event in replay.events if event.kind == "detection"]


def ruled(to, **more):
    return {"detection": {"of": "foe", "state": to, **more}}


def test_each_vision_in_each_light():
    table = {
        "plain": ["concealed", "hidden", "hidden", "hidden"],
        "low-light-vision": ["observed", "hidden", "hidden", "hidden"],
        "darkvision": ["observed", "observed", "observed", "hidden"],
        "greater-darkvision": ["observed"] * 4,
    }
    creatures = {name: hero(senses=[name] * (name != "plain")) for name in table}
    lights = ("dim", "darkness", "magical-darkness", "greater-darkness")
    events = [each for light in lights for each in ({"light": light}, *map(asked, table))]
    found = states(play(creatures | {"foe": beast()}, *events))
    assert {name: found[place::4] for place, name in enumerate(table)} == table


def test_a_source_sheds_dim_light_to_twice_its_radius_but_not_into_magical_darkness():
    changes = [{"by": "hero", "radius": feet} for feet in (10, 5, 0)]
    changes += [{"at": [5, 0], "radius": 5}, {"level": "magical-darkness", "region": {"squares": [[4, 0]]}}]
    events = [each for change in changes for each in ({"light": change}, ASK)]
    replay = play(PAIR | {"hero": hero(0, light=20)}, ASK, *events, light="darkness")
    assert states(replay) == ["observed", "concealed", "hidden", "hidden", "observed", "hidden"]


def test_the_keenest_sense_counts():
    creatures = {
        "hero": hero(0, 0),
        "dazzled": hero(0, 1, **having("dazzled")),
        "blind": hero(0, 2, **having("blinded")),
        "hound": hero(0, 3, senses=[SCENT], **having("blinded", "deafened")),
        "seer": hero(0, 4, senses=["see-invisibility", SCENT | {"acuity": "vague"}]),
        "mole": hero(1, 0, senses=[TREMORS]),
        "foe": beast(4, 1),
        "sprite": beast(4, 0, elevation=5, **having("invisible")),
        "stalker": beast(7, 0, **having("invisible")),
        "spy": beast(4, 2, **having("unnoticed")),
    }
    expected = {
        ("dazzled", "foe"): "concealed",
        ("blind", "foe"): "hidden",
        ("hound", "foe"): "hidden",
        ("hound", "stalker"): "undetected",
        ("hero", "stalker"): "undetected",
        ("seer", "stalker"): "observed",
        ("mole", "stalker"): "observed",
        ("mole", "sprite"): "undetected",
        ("hero", "spy"): "unnoticed",
        ("seer", "spy"): "undetected",
    }
    assert states(play(creatures, *[asked(*pair) for pair in expected])) == list(expected.values())


def test_mist_and_shadow_conceal():
    fields = {"obstacles": [patch("concealment", [4, 0])], "lighting": [{"level": "dim", "squares": [[0, 0]]}]}
    assert states(play(PAIR, ASK, asked("foe", "hero"), **fields)) == ["concealed", "concealed"]


def test_one_that_vanishes_in_view_is_only_hidden():
    assert states(play(PAIR, {"gain": {"to": "foe", "name": "invisible"}}, ASK)) == ["hidden"]


@pytest.mark.parametrize(
    ("how", "feats", "dc"), [("concealed", [], 5), ("hidden", [], 11), ("hidden", ["Blind-Fight"], 5)]
)
def test_the_flat_check_comes_before_the_attack(how, feats, dc):
    seer = hero(0, 0, *[builders.item("action", name) for name in feats])
    _, lost, made = play(PAIR | {"hero": seer}, ruled(how), strike(dice=[dc - 1]), strike(dice=[dc, 2])).events
    assert (lost.legal, lost.degree, lost.dice) == (True, None, (dc - 1,))
    assert made.dice == (dc, 2)


def test_guessing_the_square_of_the_invisible_elf():
    wrong, right = ({"guess": {"by": "hero", "square": [x, 0]}} for x in (3, 4))
    events = strike(), wrong, strike(dice=[15]), right, strike(dice=[15, 12])
    unguessed, _, missed, _, hit = play(PAIR | {"foe": beast(4, **having("invisible"))}, *events).events
    assert codes(unguessed) == ["square-not-guessed"]
    assert (missed.details["lost"], hit.degree) == ("wrong-square", "success")


def test_a_hider_catches_its_target_off_guard_once():
    shot = strike("foe", "hero")
    events = {"hide": "foe", "dice": [7]}, shot, {"hide": "foe", "dice": [8]}, shot, shot
    replay = play(PAIR, *events, obstacles=[patch("concealment", [4, 0])])
    assert [armor_class(event) for event in replay.events if event.kind == "strike"] == [18, 16, 18]


def test_one_roll_to_hide_meets_each_foe_with_its_own_cover():
    creatures = PAIR | {"wary": hero(4, 4), "flanker": hero(8)}
    obstacles = [patch("cover", [3, 0]), patch("concealment", [4, 2])]
    replay = play(creatures, {"hide": "foe", "dice": [6]}, obstacles=obstacles)
    assert replay.events[0].dice == (6,)
    assert replay.creatures["foe"]["detection"] == {"hero": "hidden"}


def test_speaking_acting_or_losing_cover_gives_a_hider_away():
    hide, around = {"hide": "foe", "dice": [15]}, {"stride": {"by": "hero", "to": [4, 2]}}
    events = ruled("undetected"), {"speak": "foe"}, ASK, {"avert-gaze": "foe"}, ASK, hide, ASK, around, ASK
    assert states(play(PAIR, *events, **CRATE)) == ["undetected", "hidden", "observed", "hidden", "observed"]


def test_each_degree_of_sneak_and_ending_in_the_open():
    moves = [(6, [5, 0]), (5, [4, 0]), (1, [5, 0]), (20, [5, 3])]
    sneaks = [{"sneak": {"by": "foe", "to": to}, "dice": [die]} for die, to in moves]
    hide, too_far = {"hide": "foe", "dice": [15]}, {"sneak": {"by": "foe", "to": [9, 3]}}
    replay = play(PAIR, *[each for sneak in sneaks for each in (hide, sneak, ASK)], too_far, **CRATE)
    assert states(replay) == ["undetected", "hidden", "observed", "observed"]
    assert (replay.events[-1].legal, replay.creatures["foe"]["at"]) == (False, [5, 3])


def test_seeking_improves_by_a_step_or_two():
    def seek(die):
        return {"seek": "hero", "dice": [die]}

    events = ruled("undetected"), seek(11), ASK, seek(12), ASK, seek(12), ASK, ruled("undetected"), seek(20), ASK
    assert states(play(PAIR, *events)) == ["undetected", "undetected", "hidden", "observed", "undetected", "observed"]
    assert states(play(PAIR | {"foe": beast(4, **having("invisible"))}, seek(20), ASK)) == ["hidden"]


def test_seeking_scans_thirty_feet_or_a_region():
    far = {"seek": {"by": "hero", "region": {"from": [8, 0], "to": [10, 2]}}, "dice": [20]}
    replay = play(PAIR | {"foe": beast(9)}, ruled("hidden"), {"seek": "hero"}, far, ASK)
    assert (codes(replay.events[1]), states(replay)[-1]) == (["nothing-to-find"], "observed")


def test_pointing_out_reaches_allies_that_see_and_understand():
    creatures = {
        "seer": hero(0, 1, senses=["see-invisibility"]),
        "hero": hero(0),
        "foe": beast(4, **having("invisible")),
    }
    creatures |= {"deaf": hero(0, 2, **having("deafened")), "blind": hero(0, 3, **having("blinded"))}
    pointing = {"point-out": {"by": "seer", "target": "foe"}, "dice": [5]}
    replay = play(creatures, {"point-out": {"by": "hero", "target": "foe"}}, pointing)
    assert codes(replay.events[0]) == ["cannot-point-at-undetected"]
    assert replay.creatures["foe"]["detection"] == {"hero": "hidden", "deaf": "undetected", "blind": "undetected"}
    assert "deaf misunderstands, and believes that foe is elsewhere" in told(replay.events[1])


def test_a_net_over_the_invisible_and_a_waterfall_are_the_word_of_the_gm():
    events = ruled("concealed"), ruled("hidden", lasting=True), {"avert-gaze": "foe"}, ASK
    assert states(play(PAIR | {"foe": beast(4, **having("invisible"))}, *events)) == ["concealed", "hidden", "hidden"]


def test_an_averted_gaze_helps_against_visual_effects_until_the_next_turn():
    def save(*traits):
        return {"save": {"target": "foe", "statistic": "reflex", "dc": 20, "traits": list(traits)}, "dice": [10]}

    events = {"turn": "foe"}, {"avert-gaze": "foe"}, save("visual"), save(), {"turn": "foe"}, save("visual")
    assert [event.details["total"] for event in play(PAIR, *events).events if event.kind == "save"] == [21, 19, 19]


@pytest.mark.parametrize(
    ("foe", "x", "ruling"),
    [
        (beast(4, **having("invisible")), 1, "wrong-square"),
        (beast(1, size="lg", **having("invisible")), 2, "the guessed square is 10 feet away"),
        (beast(4), 1, "foe is 20 feet away"),
    ],
)
def test_reach_is_measured_to_a_guess_that_is_needed(foe, x, ruling):
    guess = {"guess": {"by": "hero", "square": [x, 0]}}
    event = play(PAIR | {"foe": foe}, guess, strike(weapon="claw", dice=[15])).events[1]
    assert (event.details["lost"] if event.legal else told(event)[0]).startswith(ruling)
