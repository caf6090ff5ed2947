"""Casting. The mage has DC 20 and +12 to attack; the others have AC 18, Reflex +9, Will +6 and 40 Hit Points."""

import pytest

from games.pf2e.builders import item, npc
from games.pf2e.scenes.staging import play
from playing import codes
from ruleslawyer.errors import RulesLawyerError


def spell(name, *, traits=(), entry="slots", time="2", feet="30 feet", target="1 creature", text="", **system):
    fields = {"time": time, "range": feet, "target": target, "description": text, "level": 1}
    system = {key: {"value": value} for key, value in fields.items()} | system
    location = {"value": entry, "signature": True}
    return item("spell", name, traits=["concentrate", *traits], location=location, **system) | {"_id": name}


def entry(kind, name, **slots):
    fields = {"prepared": {"value": kind}, "tradition": {"value": "arcane"}, "spelldc": {"dc": 20, "value": 12}}
    return item("spellcastingEntry", name, slots=slots, **fields) | {"_id": name}


def harm(formula, kind="fire", **more):
    return {"0": {"formula": formula, "type": kind, **more}}


def save(statistic, basic=False):
    return {"save": {"statistic": statistic, "basic": basic}}


HEROISM = "@UUID[Compendium.pf2e.spell-effects.Item.Spell Effect: Heroism]"
MAGE = npc(
    entry("spontaneous", "slots", slot1={"max": 2, "value": 1}, slot2={"max": 1, "value": 1}),
    entry("prepared", "book", slot1={"max": 2, "prepared": [{"id": "Jolt"}, {"id": "Jolt", "expended": True}]}),
    entry("innate", "blood"),
    spell(
        "Blast",
        damage=harm("2d6"),
        defense=save("reflex", basic=True),
        area={"type": "burst", "value": 10},
        heightening={"type": "interval", "interval": 1, "damage": {"0": "1d6"}},
    ),
    spell("Dart", traits=["cantrip", "attack"], time="1", damage=harm("1d4")),
    spell("Jolt", entry="book"),
    spell("Unread", entry="book"),
    spell("Gift", entry="blood"),
    spell("Glow (At Will)", entry="blood"),
    spell("Knack", traits=["focus"]),
    spell("Scare", defense=save("will"), traits=["incapacitation", "mental"]),
    spell("Rite", time="10 minutes"),
    spell("Cheer", text=HEROISM, duration={"value": "10 minutes"}),
    spell("Hum", text=f"{HEROISM} You can Dismiss it.", duration={"value": "", "sustained": True}),
    spell("Unravel", traits=["cantrip"], counteraction=True),
    spell(
        "Mend",
        time="1 to 3",
        traits=["healing", "vitality"],
        damage=harm("1d8", "vitality", kinds=["damage", "healing"]),
        defense=save("fortitude", basic=True),
        overlays={
            "one": {"system": {"time": {"value": "1"}, "range": {"value": "touch"}}},
            "all": {"system": {"time": {"value": "3"}, "area": {"type": "emanation", "value": 30}}},
        },
    ),
)
TURN = {"turn": "mage"}
CROWD = {"next": {}, "far": {}}


def cast(name, *dice, **fields):
    fields = {key.replace("_", "-"): value for key, value in ({"target": "near"} | fields).items()}
    return {"cast": {"by": "mage", "spell": name, **fields}, "dice": list(dice)}


def scene(*events, **changes):
    creatures = {"mage": {"file": MAGE, "at": [0, 0]}, "near": {"file": npc(), "at": [5, 0]}}
    creatures |= {who: {"file": npc(), "at": at} for who, at in (("next", [5, 1]), ("far", [12, 0])) if who in changes}
    return play({who: each | changes.get(who, {}) for who, each in creatures.items()}, *events)


def legal(replay):
    return [event.legal for event in replay.events]


def of(replay, field, who="near"):
    return replay.standing.creatures[who][field]


@pytest.mark.parametrize(("die", "lost"), [(20, 0), (11, 3), (2, 7), (1, 14)])
def test_a_basic_save_with_one_roll_for_all(die, lost):
    replay = scene(cast("blast", die, 2, 3, 4, at=[5, 1], target=[]), **CROWD)
    assert [of(replay, "hp", who) for who in ("near", "next", "far")] == [40 - lost, 33, 40]


def test_slots_go_from_the_lowest_and_heighten():
    replay = scene(*[cast("blast", 2, 1, 1, 1)] * 3)
    assert [event.details.get("damage") for event in replay.events] == [2, 3, None]
    assert codes(replay.events[2]) == ["spell-spent"]


@pytest.mark.parametrize(
    ("name", "times"), [("jolt", 1), ("unread", 0), ("gift", 1), ("knack", 1), ("glow", 3), ("nil", 0)]
)
def test_what_pays_for_a_spell(name, times):
    assert sum(legal(scene(*[cast(name)] * 3))) == times


def test_preparations_fill_every_pool_and_refocus_one():
    replay = scene(cast("jolt"), {"rest": "mage"}, {"prepare": "mage"}, *[cast("jolt")] * 3)
    assert legal(replay) == [True] * 5 + [False]
    assert legal(scene(cast("knack"), {"refocus": "mage"}, cast("knack"), cast("knack"))) == [True] * 3 + [False]


def test_other_spells_can_be_prepared_in_the_slots_that_there_are():
    choices = [{"prepare": {"by": "mage", "spells": {1: each}}} for each in (["unread"] * 3, "blast", "unread")]
    replay = scene({"rest": "mage"}, *choices, cast("jolt"), cast("unread"), cast("unread"))
    assert legal(replay) == [True, False, False, True, False, True, False]


def test_a_cantrip_spends_nothing():
    assert "spends-on-spell" not in codes(scene(cast("dart", 2)).events[0])


def test_spell_attacks_take_the_multiple_attack_penalty():
    replay = scene(TURN, cast("dart", 16, 3), cast("dart", 10), cast("jolt"))
    assert [event.details.get("degree") for event in replay.events[1:3]] == ["critical-success", "failure"]
    assert (of(replay, "hp"), legal(replay)[-1]) == (34, False)


def test_an_illegal_casting_costs_nothing():
    wrong = [
        (cast("jolt", target="far"), "spell-out-of-range"),
        (cast("blast", target=[], at=[12, 0]), "spell-out-of-range"),
        (cast("blast", target="far", at=[5, 1]), "outside-the-area"),
        (cast("jolt", target=["near", "next"]), "spell-too-many-targets"),
        (cast("jolt", target=[]), "spell-needs-target"),
        (cast("jolt", rank=2), "spell-not-at-rank"),
        (cast("rite"), "spell-too-long"),
        (cast("mend"), "spell-needs-form"),
        (cast("mend", actions=1), "spell-out-of-touch"),
    ]
    replay = scene(TURN, *[event for event, _ in wrong], cast("jolt"), **CROWD)
    assert [codes(event) for event in replay.events[1:-1]] == [[code] for _, code in wrong]
    assert replay.events[-1].legal


def test_a_stupefied_caster_may_waste_the_slot():
    replay = scene(cast("jolt", 6), cast("jolt"), cast("gift", 7), mage={"with": ["stupefied=2"]})
    assert ["spell-is-lost" in codes(event) for event in replay.events] == [True, False, False]
    assert legal(replay) == [True, False, True]


def test_prose_is_a_doubt_until_the_event_states_it_and_incapacitation_goes_by_rank():
    assert "only the text of scare" in scene(cast("scare", 5, rank=2)).unevaluated[0]
    replay = scene(cast("scare", 5, rank=2, failure=["frightened=2"]))
    assert (of(replay, "conditions"), replay.unevaluated) == ({"frightened": 2}, ())
    assert of(scene(cast("scare", 5, rank=1, failure=["frightened=2"])), "conditions") == {}


def test_one_roll_heals_the_living_and_harms_the_undead():
    undead = npc()
    undead["system"]["attributes"]["hp"]["negativeHealing"] = True
    replay = scene(cast("mend", 2, 5, actions=3, target=[]), near={"hp": 10}, next={"file": undead}, far={"hp": 10})
    assert [of(replay, "hp", who) for who in ("near", "next", "far")] == [15, 35, 10]


def test_a_linked_effect_lasts_its_time_or_until_counteracted():
    assert of(scene(cast("cheer"), {"wait": "9 minutes"}), "effects") == ["spell-effect-heroism"]
    assert of(scene(cast("cheer"), {"wait": "10 minutes"}), "effects") == []
    assert of(scene(cast("cheer"), cast("unravel", 8, counteract="cheer")), "effects") == []


@pytest.mark.parametrize(
    ("events", "remains"),
    [
        ([TURN], True),
        ([TURN, TURN], False),
        ([TURN, {"sustain": {"by": "mage", "spell": "hum"}}, TURN], True),
        ([TURN, *[{"sustain": {"by": "mage", "spell": "hum"}}] * 2, TURN, TURN], False),
        ([{"sustain": {"by": "mage", "spell": "hum"}, "disrupted": True}], False),
        ([{"dismiss": {"by": "mage", "spell": "hum"}}], False),
    ],
)
def test_a_sustained_spell(events, remains):
    replay = scene(TURN, cast("hum"), *events)
    assert (all(legal(replay)), bool(of(replay, "effects"))) == (True, remains)


def test_sustaining_stops_at_ten_minutes_and_only_some_spells_are_dismissed():
    assert [bool(of(scene(cast("hum"), {"wait": f"{n} minutes"}), "effects")) for n in (9, 10)] == [True, False]
    assert codes(scene(cast("cheer"), {"dismiss": {"by": "mage", "spell": "cheer"}}).events[1]) == ["not-dismissible"]


def test_a_breath_is_read_from_its_links():
    text = "@Damage[2d6[fire]] in a @Template[cone|distance:30] (@Check[reflex|dc:19|basic] save)"
    breath = item("action", "Breath", description={"value": text}, actionType={"value": "action"}, actions={"value": 2})
    event = {"save": {"by": "mage", "ability": "breath", "toward": [5, 0]}, "dice": [10, 9, 4, 4]}
    replay = scene(TURN, event, event, mage={"file": npc(breath)}, **CROWD)
    assert ([of(replay, "hp", who) for who in ("near", "next", "far")], legal(replay)[2]) == ([36, 32, 40], False)


def test_a_trap_with_its_own_degrees():
    trap = {"target": ["near", "far"], "statistic": "will", "dc": 20, "damage": "1d6+2 mental"}
    trap |= {"success": "half damage", "failure": ["full damage", "slowed=1 for 1 minute"]}
    replay = scene({"save": trap, "dice": [14, 1, 4]}, far={})
    assert (of(replay, "hp"), of(replay, "hp", "far"), of(replay, "conditions", "far")) == (37, 34, {"slowed": 1})
    with pytest.raises(RulesLawyerError, match="is not a consequence"):
        scene({"save": trap | {"failure": "slowed for ages"}}, far={})


def test_a_counteract_check_is_no_attack():
    replay = scene(cast("cheer"), cast("unravel", 8, counteract="cheer"))
    assert "Counteract check: 8 +10" in "".join(reason.text for reason in replay.events[1].because.because)
