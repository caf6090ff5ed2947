import pytest

from games.pf2e import builders
from games.pf2e.scenes.onlookers import armor_class, beast, having, hero, patch, strike
from games.pf2e.scenes.staging import codes, play, told

ASK = {"detection": {"of": "foe", "by": "hero"}}
PAIR = {"hero": hero(0), "foe": beast(4)}
CRATE = {"obstacles": [patch("cover", [3, 0])]}
SCENT = {"type": "scent", "acuity": "imprecise", "range": 30}
TREMORS = {"type": "tremorsense", "acuity": "precise", "range": 30}


def state(observer=None, target=None, **fields):
    return play({"hero": observer or hero(0), "foe": target or beast(4)}, ASK, **fields).events[0].details["detection"]


def states(replay):
    return [event.details["detection"] for event in replay.events if event.kind == "detection"]


def ruled(to, **more):
    return {"detection": {"of": "foe", "state": to, **more}}


@pytest.mark.parametrize(
    ("senses", "expected"),
    [
        ([], ["concealed", "hidden", "hidden", "hidden"]),
        (["low-light-vision"], ["observed", "hidden", "hidden", "hidden"]),
        (["darkvision"], ["observed", "observed", "observed", "hidden"]),
        (["greater-darkvision"], ["observed"] * 4),
    ],
)
def test_each_vision_in_each_light(senses, expected):
    lights = ("dim", "darkness", "magical-darkness", "greater-darkness")
    events = [each for light in lights for each in ({"light": light}, ASK)]
    assert states(play(PAIR | {"hero": hero(0, senses=senses)}, *events)) == expected


def test_a_source_sheds_dim_light_to_twice_its_radius_but_not_into_magical_darkness():
    events = [each for feet in (20, 10, 5) for each in ({"light": {"by": "hero", "radius": feet}}, ASK)]
    assert states(play(PAIR, *events, light="darkness")) == ["observed", "concealed", "hidden"]
    assert state(hero(0, light=20), lighting=[{"level": "magical-darkness", "squares": [[4, 0]]}]) == "hidden"


def test_one_in_darkness_sees_into_the_light():
    assert state(light="darkness", lighting=[{"radius": 5, "squares": [[5, 0]]}]) == "observed"


@pytest.mark.parametrize(
    ("observer", "target", "expected"),
    [
        (hero(0, **having("dazzled")), None, "concealed"),
        (hero(0, **having("blinded")), None, "hidden"),
        (hero(0, **having("blinded", "deafened")), None, "undetected"),
        (hero(0, senses=[SCENT], **having("blinded", "deafened")), None, "hidden"),
        (hero(0, senses=[SCENT], **having("blinded", "deafened")), beast(7), "undetected"),
        (None, beast(4, **having("invisible")), "undetected"),
        (hero(0, senses=["see-invisibility"]), beast(4, **having("invisible")), "observed"),
        (hero(0, senses=[TREMORS]), beast(4, **having("invisible")), "observed"),
        (hero(0, senses=[TREMORS]), beast(4, elevation=5, **having("invisible")), "undetected"),
        (None, beast(4, **having("unnoticed")), "unnoticed"),
        (hero(0, senses=[SCENT | {"acuity": "vague"}]), beast(4, **having("unnoticed")), "undetected"),
    ],
)
def test_the_keenest_sense_counts(observer, target, expected):
    assert state(observer, target) == expected


def test_mist_conceals():
    assert state(obstacles=[patch("concealment", [4, 0])]) == "concealed"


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
    replay = play(PAIR, {"hide": "foe", "dice": [6]}, shot, shot, obstacles=[patch("concealment", [4, 0])])
    assert [armor_class(event) for event in replay.events[1:]] == [18, 18]
    replay = play(PAIR, {"hide": "foe", "dice": [8]}, shot, shot, obstacles=[patch("concealment", [4, 0])])
    assert [armor_class(event) for event in replay.events[1:]] == [16, 18]


def test_one_roll_to_hide_meets_each_foe_with_its_own_cover():
    creatures = PAIR | {"wary": hero(4, 4), "flanker": hero(8)}
    obstacles = [patch("cover", [3, 0]), patch("concealment", [4, 2])]
    replay = play(creatures, {"hide": "foe", "dice": [6]}, obstacles=obstacles)
    assert replay.events[0].dice == (6,)
    assert replay.creatures["foe"]["detection"] == {"hero": "hidden"}


@pytest.mark.parametrize("event", [{"avert-gaze": "foe"}, {"stride": {"by": "hero", "to": [4, 2]}}])
def test_acting_or_losing_cover_gives_a_hider_away(event):
    assert states(play(PAIR, {"hide": "foe", "dice": [15]}, ASK, event, ASK, **CRATE)) == ["hidden", "observed"]


@pytest.mark.parametrize(
    ("die", "to", "expected"),
    [(6, [5, 0], "undetected"), (5, [5, 0], "hidden"), (1, [5, 0], "observed"), (20, [4, 2], "observed")],
)
def test_sneak(die, to, expected):
    events = {"hide": "foe", "dice": [15]}, {"sneak": {"by": "foe", "to": to}, "dice": [die]}, ASK
    replay = play(PAIR, *events, **CRATE)
    assert (states(replay), replay.creatures["foe"]["at"]) == ([expected], to)


def test_sneaking_is_at_half_speed():
    assert not play(PAIR, {"sneak": {"by": "foe", "to": [8, 0]}}).legal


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
