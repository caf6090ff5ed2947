"""Durations, conditions, what they forbid, owned abilities, Reactive Strike and auras."""

import pytest
from tests.games.pf2e.builders import item, npc, rule
from tests.games.pf2e.scenes.turn_taking import BITE, TWO, act, broken, gain, turn

from games.pf2e.scenes.staging import play
from playing import told

BLESS = "Compendium.pf2e.spell-effects.Item.Spell Effect: Bless"


def conditions(replay, who="a"):
    return replay.creatures[who]["conditions"]


def places_telling(replay, line):
    return [place for place, event in enumerate(replay.events) if line in told(event)]


def ability(name, *traits, kind="action", **system):
    return item("action", name, traits=traits, actionType={"value": kind}, actions={"value": 1}, **system)


def use(name):
    return {"action": {"by": "a", "name": name}}


def test_three_rounds_end_at_the_start_of_the_creators_fourth_turn():
    replay = play(TWO, turn("a"), gain("dazzled", "b", **{"from": "a", "for": "3 rounds"}), *[turn("b"), turn("a")] * 3)
    assert places_telling(replay, "b loses dazzled") == [7]


@pytest.mark.parametrize(
    ("until", "place"),
    [({"end-of": "a", "turns": 0}, 2), ({"start-of": "a"}, 3), ({"end-of": "a"}, 4), ({"end-of": "b", "turns": 2}, 5)],
)
def test_until_a_turn(until, place):
    replay = play(TWO, turn("a"), gain("dazzled", until=until), *[turn("b"), turn("a")] * 2)
    assert places_telling(replay, "a loses dazzled") == [place]


def test_an_effect_has_its_own_duration_across_waiting_and_fighting():
    replay = play(TWO, gain("heroism", **{"from": "a"}), {"wait": "594 seconds"}, turn("a"), turn("a"))
    assert places_telling(replay, "a loses Heroism") == [3]


def test_time_passes_in_order_of_expiry():
    given = [
        gain(name, **{"for": span})
        for name, span in (("deafened", "1 hour"), ("dazzled", "1 minute"), ("prone", "2 days"))
    ]
    replay = play(TWO, *given, gain("frightened", value=3), {"wait": "1 day"})
    assert told(replay.events[-1]) == [
        "the clock runs for 1 day",
        "a loses frightened",
        "a loses dazzled",
        "a loses deafened",
    ]


def test_an_effect_for_the_encounter_ends_with_it():
    assert conditions(play(TWO, turn("a"), gain("dazzled", **{"for": "encounter"}), "end-encounter")) == {}


def test_redundant_conditions_keep_their_own_durations():
    given = [gain("slowed", value=2, **{"for": "1 round"}), gain("slowed", value=1, **{"for": "6 rounds"})]
    assert conditions(play(TWO, *given)) == {"slowed": 2}
    assert conditions(play(TWO, *given, {"wait": "1 round"})) == {"slowed": 1}
    assert conditions(play(TWO, *given, {"lose": {"by": "a", "name": "slowed"}})) == {}
    assert conditions(play(TWO, *given, {"lose": {"by": "a", "name": "slowed", "value": 1}}, {"wait": "1 round"})) == {}


def test_a_granted_condition_ends_only_with_its_granter():
    replay = play(
        TWO, gain("grabbed"), {"lose": {"by": "a", "name": "immobilized"}}, {"lose": {"by": "a", "name": "prone"}}
    )
    assert broken(replay) == {1: "granted-by-another", 2: "nothing-to-lose"}


def test_frightened_counts_down_at_the_end_of_ones_own_turn():
    assert conditions(play(TWO, gain("frightened", value=2), turn("b"), turn("a"), turn("b"))) == {"frightened": 1}


@pytest.mark.parametrize(("die", "left"), [(3, 3), (10, 2), (19, 1)])
def test_retching(die, left):
    replay = play(TWO, gain("sickened", value=3), {"retch": {"by": "a", "dc": 15}, "dice": [die]})
    assert conditions(replay) == {"sickened": left}


def test_immunity_stops_a_condition():
    immune = npc()
    immune["system"]["attributes"]["immunities"] = [{"type": "paralyzed"}]
    replay = play({"a": immune}, gain("paralyzed"), gain("dazzled"))
    assert told(replay.events[0]) == ["a is immune to paralyzed"]
    assert conditions(replay) == {"dazzled": True}


def test_temporary_immunity_stops_what_comes_later_and_ends_nothing():
    blinds = gain("blinded", ability="Blindness")
    immunity = {"immunity": {"to": "a", "name": "blindness", "for": "1 minute"}}
    assert "blinded" in conditions(play(TWO, blinds, immunity))
    replay = play(TWO, immunity, blinds, {"wait": "1 minute"}, blinds)
    assert places_telling(replay, "a gains blinded") == [3]


@pytest.mark.parametrize(
    ("condition", "forbidden", "allowed"),
    [
        ("paralyzed", act(), act(name="Recall Knowledge")),
        ("restrained", act(traits=["attack"]), act(name="Escape", traits=["attack"])),
        ("grabbed", act(traits=["move"]), act()),
        ("prone", act(traits=["move"]), act(name="Crawl", traits=["move"])),
        ("confused", act(cost="reaction"), act(traits=["attack"])),
        ("fleeing", {"ready": {"by": "a", "action": "stride"}}, act(traits=["move"])),
        ("effect-rage", act(traits=["concentrate"]), act(name="Seek", traits=["concentrate"])),
    ],
)
def test_a_condition_forbids_some_actions(condition, forbidden, allowed):
    assert list(broken(play(TWO, gain(condition), forbidden, allowed))) == [1]


@pytest.mark.parametrize(("die", "lost"), [(4, [1]), (5, [])])
def test_a_grabbed_creature_may_lose_a_manipulate_action(die, lost):
    replay = play(TWO, gain("grabbed"), act(traits=["manipulate"], dice=[die]))
    assert places_telling(replay, "a's ponder is disrupted: its cost is spent, and it has no effect") == lost


def test_an_ability_can_forbid_reactions():
    assert broken(play({"a": npc(ability("Slow", kind="passive"))}, act(cost="reaction"))) == {0: "reactions-forbidden"}


def test_what_fascination_allows_is_left_to_the_gm():
    replay = play(TWO, gain("fascinated"), act(traits=["concentrate"]))
    assert replay.legal
    assert "for the GM to judge" in replay.events[1].unevaluated[0]


def test_frequency_flourish_and_press():
    owner = npc(
        ability("Roar", frequency={"max": 1, "per": "PT1M"}), ability("Twirl", "flourish"), ability("Push", "press")
    )
    first = [turn("a"), use("roar"), use("roar"), use("push"), use("twirl"), use("twirl"), use("dance")]
    replay = play(
        {"a": owner}, *first, turn("a"), use("twirl"), use("roar"), "end-encounter", {"wait": "1 minute"}, use("roar")
    )
    limit = "limit-reached"
    assert broken(replay) == {2: limit, 3: "press-needs-penalty", 5: limit, 6: "no-such-ability", 9: limit}


def test_a_daily_use_comes_back_with_daily_preparations():
    owner = npc(ability("Roar", frequency={"max": 1, "per": "day"}))
    replay = play({"a": owner}, use("roar"), {"rest": "a"}, use("roar"), {"prepare": "a"}, use("roar"))
    assert broken(replay) == {2: "limit-reached"}


def test_a_stance_replaces_the_last_and_ends_with_the_encounter():
    def stance(name):
        return ability(name, "stance", selfEffect={"uuid": f"Compendium.pf2e.feat-effects.Item.Effect: {name}"})

    cast = {"a": npc(stance("Panache"), stance("Parry"))}
    events = [use("panache"), turn("a"), use("panache"), use("parry"), turn("a"), use("parry")]
    replay = play(cast, *events, "end-encounter")
    assert broken(replay) == {0: "stance-needs-encounter", 3: "limit-reached"}
    assert places_telling(replay, "a loses Panache") == [5]
    assert replay.creatures["a"]["effects"] == []


GUARDED = {
    "a": {"file": npc(BITE), "at": [0, 0]},
    "b": {"file": npc(BITE, ability("Reactive Strike", kind="reaction")), "at": [1, 0]},
}


def reactive_strike(die, by="b", target="a"):
    return {"reactive-strike": {"by": by, "target": target, "weapon": "bite"}, "dice": [die]}


@pytest.mark.parametrize(("die", "disrupted"), [(10, []), (16, [1])])
def test_a_critical_reactive_strike_disrupts_a_manipulate_action(die, disrupted):
    replay = play(GUARDED, turn("a"), act(traits=["manipulate"]), reactive_strike(die))
    assert replay.legal
    assert places_telling(replay, "a's ponder is disrupted: its cost is spent, and it has no effect") == disrupted


def test_a_reactive_strike_needs_the_ability_a_trigger_and_reach():
    fiddles = act("b", traits=["manipulate"])
    assert broken(play(GUARDED, fiddles, reactive_strike(5, "a", "b"))) == {1: "lacks-reactive-strike"}
    assert broken(play(GUARDED, act(), reactive_strike(5))) == {1: "untriggered"}
    far = {**GUARDED, "a": {"file": npc(), "at": [3, 0]}}
    assert broken(play(far, act(traits=["manipulate"]), reactive_strike(5))) == {1: "untriggered"}


@pytest.mark.parametrize(("move", "legal"), [("stride", True), ("step", False)])
def test_leaving_a_square_triggers_a_reactive_strike_unless_by_a_step(move, legal):
    assert play(GUARDED, {move: {"by": "a", "to": [-1, 0]}}, reactive_strike(5)).legal is legal


def test_a_ranged_attack_triggers_a_reactive_strike_and_is_not_disrupted():
    spit = item(
        "melee", "Spit", traits=["range-increment-30"], bonus={"value": 12}, damageRolls=BITE["system"]["damageRolls"]
    )
    strike = {"strike": {"by": "a", "target": "b", "weapon": "spit"}, "dice": [10]}
    replay = play({**GUARDED, "a": {"file": npc(spit), "at": [0, 0]}}, strike, reactive_strike(16))
    assert [event.degree for event in replay.events] == ["success", "critical-success"]


def test_tactical_reflexes_gives_one_more_reaction_for_striking():
    guard = npc(BITE, ability("Reactive Strike", kind="reaction"), ability("Tactical Reflexes", kind="passive"))
    provoked = [act(traits=["manipulate"]), reactive_strike(2)]
    replay = play({"a": npc(), "b": guard}, turn("b"), turn("a"), *provoked * 3)
    assert broken(replay) == {7: "no-reaction-left"}
    assert (replay.creatures["a"]["actions"], replay.creatures["b"]["reactions"]) == (0, 0)


def test_an_aura_reaches_allies_within_it_until_they_leave():
    aura = item("action", "Banner", rule("Aura", radius=10, effects=[{"uuid": BLESS, "affects": "allies"}]))
    cast = {
        "a": {"file": npc(), "at": [2, 0], "side": "one"},
        "b": {"file": npc(), "at": [4, 1], "side": "one"},
        "foe": {"file": npc(), "at": [0, 1], "side": "other"},
        "owner": {"file": npc(aura), "at": [0, 0], "side": "one"},
    }

    def blessed(*events):
        return [who for who, each in play(cast, *events).creatures.items() if each["effects"] and who != "owner"]

    assert blessed() == ["a"]
    assert blessed({"stride": {"by": "a", "to": [3, 0]}}, {"stride": {"by": "b", "to": [2, 1]}}) == ["b"]
    assert blessed({"damage": {"to": "owner", "amounts": {"fire": 99}}}) == []
