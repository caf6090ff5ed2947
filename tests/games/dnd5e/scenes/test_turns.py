"""Initiative, the action economy and rests."""

from games.dnd5e.scenes.fighting import brute, does, gain, hurt, lose, script, strike


def test_initiative_is_a_dexterity_check_and_the_dead_are_passed_over():
    cast = {"slow": brute(abilities={"dex": 6}), "quick": brute(abilities={"dex": 16}), "told": brute(), "tie": brute()}
    replay = script(
        cast,
        ("turn", "no-order-of-turns"),
        {"initiative": {"results": {"told": 20}}, "dice": [14, 10, 12]},  # 12, 13, 20 and 12
        ("initiative", "order-is-set"),
        ({"turn": "quick"}, "out-of-order"),
        {"turn": "told"},
        hurt("quick", fire=30),
        {"turn": "slow"},
        "turn",
        "turn",
    )
    assert replay.standing.details == {"round": 2, "turn": "told", "order": ["told", "quick", "slow", "tie"]}


def test_a_turn_has_one_action_and_one_bonus_action():
    cast = {"a": brute(attacks_per_action=2, attributes={"DASH": 1}), "b": brute(surprised=True)}
    script(
        cast,
        strike("a", "b", 1),  # Nothing is counted before the first turn.
        {"turn": "a"},
        (strike("b", "a"), "not-its-turn"),
        (strike("b", "a", cost="reaction"), "caught-by-surprise"),
        strike("a", "b", 1),
        ({"dodge": "a"}, "already-spent"),
        (does("dodge", "a", cost="bonus"), "not-a-bonus-action"),
        {"dash": "a"},
        strike("a", "b", 1),
        (strike("a", "b"), "already-spent"),
        (strike("a", "b", cost="bonus"), "already-spent"),
        {"turn": "b"},
        (strike("b", "a"), "caught-by-surprise"),
        (does("move", "b", feet=5), "caught-by-surprise"),
        {"turn": "a"},
        strike("b", "a", 1, cost="reaction"),
        (strike("b", "a", cost="reaction"), "already-spent"),
        strike("a", "b", 1, cost="bonus"),
        gain("a", "stunned"),
        (strike("a", "b"), "cannot-act"),
        lose("a", "stunned"),
        strike("a", "b", 1),
    )


def test_a_readied_action_is_one_attack_for_a_reaction():
    readied = strike("a", "b", 10, 3) | {"readied": True}
    replay = script(
        {"a": brute(attacks_per_action=2, at=[0, 0]), "b": brute(at=[1, 0])},
        {"turn": "a"},
        {"ready": "a"},
        (strike("a", "b"), "already-spent"),
        {"turn": "b"},
        (does("cast", "a", spell="step", cost="bonus") | {"readied": True}, "readies-only-actions"),
        does("move", "b", to=[3, 0]),
        (readied | {"trigger": "move"}, {"damage": 5}),
        (readied, "nothing-readied"),
        (strike("a", "b", cost="reaction"), "already-spent"),
        {"turn": "a"},
        {"ready": "a"},
        {"turn": "a"},
        (readied, "nothing-readied"),
    )
    assert replay.creatures["b"]["hp"] == 25


def test_a_long_rest_restores_hit_points_and_slots_and_lifts_one_level_of_exhaustion():
    cast = {
        "worn": brute(with_=["exhaustion=4"]),
        "mage": brute(now=4, attributes={"SPELLSLOTS": 1}),
        "down": brute(now=0, death_saves=True),
    }
    spell = does("cast", "mage", spell="bless", level=1)
    replay = script(
        cast,
        spell,
        ({"rest": "short"}, {"doubts": "death saves of down"}),
        (spell, "no-spell-slot"),
        does("stabilize", "mage", target="down", kit=True),
        {"temp-hp": {"to": "mage", "amount": 3}},
        ({"rest": "long"}, {"says": "too-hurt-to-rest", "doubts": "1d4 hours"}),
        spell,
        (spell, "no-spell-slot"),
        ({"rest": {"length": "long", "who": "mage"}}, {"doubts": "since the last long rest"}),
        {"turn": "mage"},
        ({"rest": "short"}, "no-rest-in-encounter"),
    )
    worn, mage, down = replay.creatures.values()
    assert (worn["hp"], worn["max_hp"], worn["conditions"]) == (30, 30, {"exhausted": 3})
    assert (mage["hp"], mage["temp_hp"], down["hp"]) == (30, 0, 0)
