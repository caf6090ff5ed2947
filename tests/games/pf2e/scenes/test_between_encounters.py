"""What goes on while no turns are taken."""

import pytest

from games.pf2e.builders import feat, item, rule
from games.pf2e.scenes.harm_cast import beast, damage, fighter, of, turn
from games.pf2e.scenes.staging import play
from playing import codes

BURNS = damage({}, persistent={"fire": 1})


def wait(time, *dice):
    return {"wait": time, "dice": list(dice)}


@pytest.mark.parametrize(("dice", "dead", "hp"), [([5, 5, 5], True, 0), ([5, 12, 11], False, 1)])
def test_the_dying_roll_recovery_checks_as_time_passes(dice, dead, hp):
    hero = of(play({"hero": fighter()}, damage(18), wait("1 hour", *dice)))
    assert (hero["dead"], hero["hp"]) == (dead, hp)


@pytest.mark.parametrize(("time", "hp", "burning"), [("2 rounds", 38, True), ("1 hour", 30, False)])
def test_persistent_damage_goes_on_for_a_minute_at_most(time, hp, burning):
    hero = of(play({"hero": beast()}, BURNS, wait(time, *[2] * 10)))
    assert (hero["hp"], bool(hero["persistent_damage"])) == (hp, burning)


def test_a_rule_lowers_the_dc_of_one_type_of_persistent_damage():
    fields = {"itemType": "condition", "property": "pd-recovery-dc", "predicate": ["item:damage:type:fire"]}
    hardy = beast(feat(rule("ItemAlteration", mode="downgrade", value=10, **fields)))
    replay = play({"hero": hardy}, damage({}, persistent={"fire": 1, "acid": 1}), turn("hero"), turn("hero", 10, 10))
    assert list(of(replay)["persistent_damage"]) == ["acid"]


@pytest.mark.parametrize(("time", "left"), [("9 minutes", 1), ("10 minutes", 0)])
def test_an_effect_that_the_scene_opens_with_runs_out(time, left):
    assert len(of(play({"hero": beast(**{"with": ["heroism"]})}, wait(time)))["effects"]) == left


def test_an_effect_of_the_file_runs_out_under_its_own_name():
    glow = item("effect", "Effect: Faint Glow", duration={"value": 1, "unit": "minutes"})
    event = play({"hero": beast(glow)}, wait("1 minute")).events[0]
    assert event.because.because[codes(event).index("effect-lost")].text == "hero loses Faint Glow"


@pytest.mark.parametrize(
    ("event", "wounded"), [(wait("1 hour"), None), ({"travel": {"by": "hero", "time": "1 hour"}}, 1)]
)
def test_travel_is_not_the_rest_that_ends_wounded(event, wounded):
    assert of(play({"hero": fighter(**{"with": ["wounded=1"]})}, event))["conditions"].get("wounded") == wounded


def test_a_night_gets_a_knocked_out_creature_back_on_its_feet():
    assert of(play({"hero": fighter(hp=0)}, {"rest": "hero"}))["conditions"] == {}
