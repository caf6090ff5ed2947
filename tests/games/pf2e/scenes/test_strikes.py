import pytest

from games.pf2e.builders import feat, item, rule
from games.pf2e.scenes.harm_cast import arm, beast, fighter, legal, of, strike, turn
from games.pf2e.scenes.staging import play
from playing import codes, proof, told
from ruleslawyer import RulesLawyerError

SWORD = arm("Sword", group="sword")
SPECIALIST = feat(rule("CriticalSpecialization"))


def degrees(replay):
    return [event.details["degree"] for event in replay.events if event.kind == "strike" and event.legal]


def test_a_miss_a_hit_and_a_critical_hit():
    replay = play({"hero": fighter(SWORD), "foe": beast()}, *[strike("sword", *d) for d in ([10], [11, 3], [20, 5])])
    assert degrees(replay) == ["failure", "success", "critical-success"]
    assert of(replay, "foe")["hp"] == 40 - 7 - 18


@pytest.mark.parametrize(("name", "second", "third"), [("sword", -5, -10), ("knife", -4, -8)])
def test_the_multiple_attack_penalty_is_that_of_the_weapon_in_use(name, second, third):
    hero = fighter(SWORD, arm("Knife", traits=["agile"]))
    attacks = [strike("sword", 2), strike(name, 11 - second, 1), strike(name, min(10 - third, 19))]
    replay = play({"hero": hero, "foe": beast()}, turn("hero"), *attacks, turn("hero"), strike(name, 11, 1))
    assert degrees(replay) == ["failure", "success", "failure", "success"]
    assert f"{third}" in proof(replay.events[3]).replace("−", "-")


@pytest.mark.parametrize(("feet", "penalty"), [(120, 0), (125, -2), (360, -4), (720, -10)])
def test_the_range_penalty_of_a_crossbow(feet, penalty):
    cast = {"hero": fighter(arm("Bow", range=120), at=[0, 0]), "foe": beast(at=[feet // 5, 0])}
    document = cast["foe"]["file"]
    document["system"]["attributes"]["ac"]["value"] = 10
    replay = play(cast, strike("bow", 6 - penalty), strike("bow", 7 - penalty, 1))
    assert degrees(replay) == ["failure", "success"]


def test_reach_and_range_limit_a_strike():
    hero = fighter(SWORD, arm("Pike", traits=["reach"]), arm("Dart", range=5), at=[0, 0])
    cast = {"hero": hero, "foe": beast(at=[2, 2]), "far": beast(at=[7, 0])}
    replay = play(
        cast, strike("sword"), strike("pike", 2), strike("dart", target="far"), strike("sword", target="hero")
    )
    assert legal(replay) == [False, True, False, False]
    assert codes(replay.events[0]) == ["strike-out-of-reach"]
    assert told(replay.events[2]) == ["far is 35 feet away, and Dart carries 30 feet at most"]


def test_an_unknown_weapon_gets_a_suggestion():
    with pytest.raises(RulesLawyerError, match=r"no weapon or attack called “swrod”.*sword"):
        play({"hero": fighter(SWORD), "foe": beast()}, strike("swrod"))


def test_deadly_is_not_doubled_and_fatal_changes_the_die():
    hero = fighter(arm("Rapier", "d6", traits=["deadly-d8"]), arm("Pick", "d6", traits=["fatal-d10"]))
    replay = play({"hero": hero, "foe": beast()}, strike("rapier", 20, 1, 8), strike("pick", 20, 10, 9))
    assert [event.details["damage"] for event in replay.events] == [2 * 5 + 8, 2 * 14 + 9]


def test_immunity_to_critical_hits_leaves_the_deadly_die():
    foe = beast(attributes={"immunities": [{"type": "critical-hits"}]})
    replay = play({"hero": fighter(arm("Rapier", traits=["deadly-d8"])), "foe": foe}, strike("rapier", 20, 1, 8))
    assert replay.events[0].details["damage"] == 5 + 8


def test_a_nonlethal_strike_takes_a_penalty_and_knocks_out():
    blows = [strike("sword", 12, nonlethal=True), strike("sword", 13, 1, nonlethal=True)]
    replay = play({"hero": fighter(SWORD), "foe": beast(hp=5)}, *blows)
    assert degrees(replay) == ["failure", "success"]
    foe = of(replay, "foe")
    assert (foe["hp"], foe["dead"], "unconscious" in foe["conditions"]) == (0, False, True)


def test_a_construct_ignores_a_fist_unless_it_is_made_lethal():
    blows = [strike("unarmed-attack", 15, 2), strike("unarmed-attack", 15, 2, nonlethal=False)]
    replay = play({"hero": fighter(), "foe": beast(traits=["construct"])}, *blows)
    assert [event.details["damage"] for event in replay.events] == [0, 6]


def test_a_bomb_splashes_its_target_on_a_miss_and_its_neighbours_on_a_hit():
    bomb = arm("Bomb", kind="fire", range=20, traits=["splash"], splashDamage={"value": 2})
    cast = {
        "hero": fighter(bomb, at=[0, 0]),
        "foe": beast(at=[3, 0]),
        "near": beast(at=[4, 1]),
        "far": beast(at=[5, 0]),
    }
    replay = play(cast, strike("bomb", 2), strike("bomb", 10), strike("bomb", 20, 3))
    assert [of(replay, who)["hp"] for who in ("foe", "near", "far")] == [40 - 2 - (6 + 2), 38, 40]


@pytest.mark.parametrize(
    ("group", "save", "expected"), [("sword", [], "off-guard"), ("hammer", [1], "prone"), ("hammer", [20], None)]
)
def test_critical_specialization_gives_its_condition(group, save, expected):
    hero = fighter(arm("Arm", group=group), SPECIALIST)
    replay = play({"hero": hero, "foe": beast()}, strike("arm", 20, 1, *save))
    conditions = of(replay, "foe")["conditions"]
    assert expected in conditions if expected else not conditions


def test_a_note_is_told_for_its_own_degree():
    note = rule("Note", selector="strike-attack-roll", outcome=["failure"], title="Follow-through", text="Step back.")
    replay = play({"hero": fighter(SWORD, feat(note)), "foe": beast()}, strike("sword", 10), strike("sword", 11, 1))
    assert ["Follow-through: Step back." in told(event) for event in replay.events] == [True, False]


def test_a_stat_block_strikes_with_its_listed_attack():
    replay = play({"hero": fighter(), "foe": beast()}, strike("bite", 2, 6, by="foe", target="hero"))
    assert of(replay)["hp"] == 10


def test_a_brawlers_critical_hit_slows_through_the_attackers_next_turn():
    creatures = {"hero": fighter(arm("Knuckles", group="brawling"), SPECIALIST), "foe": beast()}
    events = [turn("hero"), strike("knuckles", 20, 1, 1), turn("foe"), turn("hero")]
    assert "slowed" in of(play(creatures, *events), "foe")["conditions"]
    assert "slowed" not in of(play(creatures, *events, turn("foe")), "foe")["conditions"]


@pytest.mark.parametrize(
    ("activity", "parts", "expected"),
    [("double-slice", 2, ["success", "success", "failure"]), ("vicious-swing", 1, ["success", "failure"])],
)
def test_an_activity_changes_how_its_strikes_are_counted(activity, parts, expected):
    """The last Strike would hit at -5, and misses at -10."""
    within = [strike("sword", 11, 1) | {"within": activity}] * parts
    begins = {"action": {"by": "hero", "name": activity, "cost": 2}}
    replay = play({"hero": fighter(SWORD), "foe": beast()}, turn("hero"), begins, *within, strike("sword", 16, 1))
    assert [event.degree for event in replay.events[2:]] == expected


def test_an_archer_who_is_cut_down_by_a_reaction_does_not_shoot():
    archer = fighter(arm("Bow", range=60), hp=1)
    answer = {"reactive-strike": {"by": "foe", "target": "hero", "weapon": "bite"}, "dice": [10, 1]}
    replay = play({"hero": archer, "foe": beast(feat(name="Reactive Strike"))}, strike("bow", 20, 8), answer)
    assert (legal(replay), of(replay)["hp"], of(replay, "foe")["hp"]) == ([True, True], 0, 40)


def test_an_attack_without_damage_hits_for_none():
    tongue = item("melee", "Tongue", bonus={"value": 12}, attackEffects={"value": ["grab"]})
    replay = play({"hero": beast(tongue), "foe": beast()}, strike("tongue", 10))
    assert codes(replay.events[0])[-2:] == ["strike-is-harmless", "strike-carries"]
    assert of(replay, "foe")["hp"] == 40


def test_a_wrong_die_names_its_event_once():
    with pytest.raises(RulesLawyerError, match=r"^events\[0\]\.dice: die 1 "):
        play({"hero": beast(), "foe": beast()}, strike("bite", 21))
