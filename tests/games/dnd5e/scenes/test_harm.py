"""Damage, healing, dying and conditions."""

from games.dnd5e.scenes.fighting import brute, does, gain, hurt, lose, script, strike


def test_resistance_comes_before_vulnerability_and_rounds_down():
    defenses = {"resistances": ["fire", "cold", "nonmagical slashing"], "vulnerabilities": ["cold", "acid"]}
    replay = script(
        {"a": brute(hp=100, immunities=["poison"], **defenses)},
        (hurt("a", fire=7), {"damage": 3}),
        (hurt("a", cold=7), {"damage": 6}),
        (hurt("a", acid=7, poison=9, force=1), {"damage": 15}),
        (hurt("a", slashing=9), {"damage": 4}),
        (hurt("a", slashing=9, magical=True), {"damage": 9}),
        gain("a", "petrified"),
        (hurt("a", fire=8, force=8), {"damage": 8}),  # Two resistances count as one.
        {"heal": {"to": "a", "amount": 40}},
    )
    assert replay.creatures["a"]["hp"] == 100 - 45 + 40


def test_temporary_hit_points_are_lost_first_and_never_add_up():
    replay = script(
        {"a": brute(now=5, death_saves=True), "b": brute(now=5, death_saves=True)},
        *({"temp-hp": {"to": who, "amount": amount}} for who, amount in [("a", 8), ("a", 3), ("b", 8)]),
        hurt("a", fire=12),
        hurt("b", fire=42),  # 29 is left over, one short of its maximum.
    )
    a, b = replay.creatures.values()
    assert (a["hp"], a["temp_hp"], a["conditions"], b["dying"]) == (1, 0, {}, True)


def test_at_0_hit_points():
    cast = {"a": brute(), "monster": brute(now=3), "spared": brute(now=3)}
    cast |= {name: brute(now=3, death_saves=True) for name in ("crushed", "stabbed", "healed")}
    replay = script(
        cast,
        strike("a", "monster", 10, 1),
        (strike("a", "monster"), "is-dead"),
        strike("a", "spared", 10, 6, **{"knock-out": True}),
        (hurt("crushed", force=33), {"says": "massive-damage"}),
        hurt("stabbed", force=32),
        hurt("stabbed", force=1),
        (strike("a", "stabbed", 10, 10, 1, 1), {"says": "has-died"}),  # It is critical, and so two failures.
        hurt("healed", force=9),
        {"heal": {"to": "healed", "amount": 2}},
        {"heal": {"to": "monster", "amount": 2}},
    )
    assert [who for who, each in replay.creatures.items() if each["dead"]] == ["monster", "crushed", "stabbed"]
    spared, healed = replay.creatures["spared"], replay.creatures["healed"]
    assert (spared["hp"], spared["dying"], set(spared["conditions"])) == (
        0,
        False,
        {"unconscious", "incapacitated", "prone"},
    )
    assert (healed["hp"], healed["dying"], healed["conditions"]) == (2, False, {"prone": True})


def test_death_saves_and_first_aid():
    cast = {name: brute(now=0, death_saves=True) for name in ("lucky", "doomed", "steady", "tended")}
    saves = [("lucky", 20), ("doomed", 1), ("doomed", 9), ("steady", 10), ("steady", 9), ("steady", 19), ("steady", 10)]
    replay = script(
        cast | {"medic": brute(skills={"medicine": 3})},
        (does("stabilize", "medic", 6, target="tended"), {"degree": "failure"}),
        (does("stabilize", "medic", 7, target="tended"), {"says": "is-stable"}),
        (does("stabilize", "medic", target="tended"), "not-dying"),
        *({"turn": who, "dice": [face]} for who, face in saves),
        {"turn": "steady"},
        {"turn": "tended"},
        hurt("tended", fire=1),
    )
    fates = {
        who: (each["hp"], each["dead"], each["dying"], each["death_saves"]) for who, each in replay.creatures.items()
    }
    assert fates == {
        "lucky": (1, False, False, {}),
        "doomed": (0, True, False, {}),
        "steady": (0, False, False, {}),
        "tended": (0, False, True, {"failure": 1}),
        "medic": (30, False, False, {}),
    }


def test_a_condition_lasts_while_any_source_does():
    cast = {"a": brute(), "b": brute(), "c": brute(), "proof": brute(condition_immunities=["poisoned", "exhaustion"])}
    replay = script(
        cast | {"spent": brute(attributes={"EXHAUSTED": 4})},
        gain("a", "stunned", "b"),
        gain("a", "stunned", "c"),
        (lose("a", "incapacitated"), "no-such-condition"),
        lose("a", "stunned", "b"),
        (lose("a", "stunned", "b"), "not-from-that-source"),
        (gain("proof", "poisoned"), {"says": "immune-to-condition"}),
        *({"set": {"to": who, "attribute": "exhausted", "value": 6}} for who in ("proof", "c")),
    )
    a, _, c, proof, spent = replay.creatures.values()
    assert a["conditions"] == {"stunned": True, "incapacitated": True}
    assert (c["dead"], proof["dead"], proof["conditions"], spent["max_hp"]) == (True, False, {}, 15)


def test_an_object_has_hit_points_and_ignores_poison():
    replay = script(
        {"a": brute()},
        (hurt("door", poison=9, psychic=9), {"damage": 0}),
        (strike("a", "door", 10), {"degree": "failure"}),
        (strike("a", "door", 11, 6), {"says": "is-destroyed"}),
        objects={"door": {"ac": 15, "hp": 8}},
    )
    assert replay.creatures["door"]["dead"]
