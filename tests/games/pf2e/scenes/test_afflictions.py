"""Afflictions. The victim has Fortitude +11, so against DC 21 a 2 fails, a 10 succeeds, and 1 and 20 are critical."""

import pytest

from games.pf2e.builders import feat, flat, item, npc
from games.pf2e.scenes.staging import play
from playing import codes
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.scenes.magic.affliction_text import read_affliction

ARSENIC = {
    "traits": "poison",
    "level": 1,
    "dc": 21,
    "onset": "10 minutes",
    "maximum-duration": "5 minutes",
    "stages": [
        {"effects": [f"1d{faces} poison", f"sickened={stage}"], "interval": "1 minute"}
        for stage, faces in enumerate((4, 6, 8), 1)
    ],
}
VENOM = {
    "traits": "poison",
    "level": 5,
    "dc": 21,
    "maximum-duration": "6 rounds",
    "stages": [{"effects": f"enfeebled={stage}", "interval": "1 round"} for stage in (1, 2, 3)],
}
TEXT = (
    "<p><strong>Saving Throw</strong> @Check[fortitude|dc:21]</p><p><strong>Maximum Duration</strong> 6 rounds</p>"
    "<p><strong>Stage 1</strong> @Damage[1d6[poison]] damage and "
    "@UUID[Compendium.pf2e.conditionitems.Item.Clumsy]{Clumsy 1} (1 round)</p>"
    "<p><strong>Stage 2</strong> clumsy 2, and the victim hums and sways (1 round)</p>"
)


def dose(*dice):
    return {"expose": {"target": "victim", "affliction": "bane"}, "dice": list(dice)}


def turn(*dice):
    return [{"turn": "victim"}, {"end-turn": None, "dice": list(dice)}]


def suffer(affliction, *events, victim=None):
    return play({"victim": victim or npc()}, *events, afflictions={"bane": affliction})


def victim(replay):
    return replay.standing.creatures["victim"]


def stage(replay):
    return victim(replay).get("afflictions", {}).get("bane")


@pytest.mark.parametrize(("die", "reached"), [(20, None), (10, None), (2, 1), (1, 2)])
def test_the_initial_save(die, reached):
    assert stage(suffer(VENOM, dose(die))) == reached


@pytest.mark.parametrize(("die", "reached"), [(20, None), (10, 1), (2, 3), (1, 3)])
def test_a_save_at_the_end_of_the_turn_moves_the_stage_and_its_condition(die, reached):
    replay = suffer(VENOM, {"turn": "victim"}, dose(1), {"end-turn": None, "dice": [die]})
    assert stage(replay) == victim(replay)["conditions"].get("enfeebled") == reached


def test_arsenic_waits_for_its_onset_and_leaves_sickened_behind():
    assert stage(suffer(ARSENIC, dose(2), {"wait": "9 minutes"})) == 0
    begun = [dose(2), {"wait": "10 minutes", "dice": [3]}]
    assert (victim(replay := suffer(ARSENIC, *begun))["hp"], stage(replay)) == (37, 1)
    replay = suffer(ARSENIC, *begun, {"wait": "1 hour", "dice": [5, 1] * 4})
    assert "ran-its-course" in codes(replay.events[-1])
    assert (stage(replay), victim(replay)["conditions"]) == (None, {"sickened": 3})


def test_only_a_poison_builds_up_even_in_its_onset():
    assert stage(suffer(VENOM, dose(2), dose(2))) == 2
    assert stage(suffer(VENOM | {"traits": "disease"}, dose(2), dose(2))) == 1
    assert stage(suffer(ARSENIC, dose(2), {"wait": "5 minutes"}, dose(1), {"wait": "5 minutes"})) == 3


@pytest.mark.parametrize(("dice", "reached"), [([10], 2), ([10, 10], 1), ([20], 1), ([10, 2, 10], 3)])
def test_virulent(dice, reached):
    turns = [event for die in dice for event in turn(die)]
    assert stage(suffer(VENOM | {"traits": ["poison", "virulent"]}, dose(1), *turns)) == reached


def test_immunity_bonuses_and_incapacitation_go_by_traits():
    immune = npc()
    immune["system"]["attributes"]["immunities"] = [{"type": "poison"}]
    assert codes(suffer(VENOM, dose(), victim=immune).events[0]) == ["immune-to-affliction"]
    assert stage(suffer(VENOM, dose(9), victim=npc(feat(flat(1, "fortitude", predicate=["poison"]))))) is None
    numbing = VENOM | {"traits": "incapacitation"}
    assert [stage(suffer(numbing | {"level": level}, dose(2))) for level in (2, 3)] == [None, 1]


def test_a_cure_takes_the_stage_away():
    cure = {"cure": {"target": "victim", "affliction": "bane"}}
    replay = suffer(VENOM, dose(2), cure, cure)
    assert (victim(replay)["conditions"], [event.legal for event in replay.events]) == ({}, [True, True, False])


def test_an_ability_is_read_and_its_prose_is_a_doubt():
    snake = npc(item("action", "Venom", traits=["poison"], description={"value": TEXT}))
    bite = {"expose": {"target": "victim", "affliction": "venom", "by": "snake"}}
    replay = play({"snake": snake, "victim": npc()}, bite | {"dice": [2, 4]}, bite | {"dice": [2]})
    assert (victim(replay)["hp"], victim(replay)["conditions"]) == (36, {"clumsy": 2})
    assert "the victim hums and sways" in replay.events[1].unevaluated[0]


@pytest.mark.parametrize(
    "text", ["<p>It stings.</p>", TEXT.replace(" (1 round)", ""), TEXT.replace("6 rounds", "ages")]
)
def test_what_cannot_be_read_is_refused(text):
    with pytest.raises(RulesLawyerError, match="Venom cannot be read as an affliction"):
        read_affliction("Venom", text, bool)


@pytest.mark.parametrize(("die", "reach"), [(2, -1), (11, 1), (20, 3)])
def test_the_counteract_table(die, reach):
    """At each rank, the highest level that the table lists, and the next."""
    fields = {"by": "mage", "target": "mage", "effect": "ward", "statistic": "athletics", "dc": 21}
    cells = [(rank, 2 * (rank + reach) + over, over) for rank in range(11) for over in (0, 1)]
    cells = [cell for cell in cells if cell[1] >= -1]
    events = [{"counteract": fields | {"rank": rank, "target-level": level}, "dice": [die]} for rank, level, _ in cells]
    found = [event.details["counteracted"] for event in play({"mage": npc()}, *events).events]
    assert found == ["no" if over else "yes" for _, _, over in cells]


@pytest.mark.parametrize(("rank", "die", "left"), [(2, 11, None), (1, 11, 1), (9, 1, 1)])
def test_an_affliction_is_counteracted_at_half_its_level(rank, die, left):
    fields = {"by": "victim", "target": "victim", "effect": "bane", "statistic": "athletics", "rank": rank}
    assert stage(suffer(VENOM | {"stages": [{}]}, dose(2), {"counteract": fields, "dice": [die]})) == left
