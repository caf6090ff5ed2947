"""Attacks, checks and saves. A brute has +4 to hit, AC 12, and a club for 1d6+2."""

from games.dnd5e.scenes.fighting import BOW, CLUB, brute, does, gain, lose, script, strike

HIT, MISS = {"degree": "success"}, {"degree": "failure"}


def test_an_attack_hits_on_the_armor_class_and_a_20_doubles_the_dice():
    cast = {"a": brute(), "b": brute(hp=99), "wall": brute(ac=30), "sack": brute(ac=2)}
    script(
        cast,
        (strike("a", "b", 8, 3), HIT | {"total": 12, "damage": 5}),
        (strike("a", "b", 7), MISS),
        (strike("a", "wall", 20, 3, 4), {"degree": "critical-success", "damage": 9}),
        (strike("a", "sack", 1), MISS),
        (strike("a", "b", 9, cover="half"), MISS),
        (strike("a", "b", 13, 1, cover="three-quarters"), HIT),
        (strike("a", "b", 2, 6, advantage=True), {"total": 10}),
        (strike("a", "b", 2, 20, disadvantage=True), {"total": 6}),
        (strike("a", "b", 2, advantage=True, disadvantage=True), {"says": "edges-cancel"}),
        (strike("a", "a"), "targets-itself"),
    )


def test_reach_and_range():
    cast = {
        "a": brute(at=[0, 0], side="x", attacks=[CLUB, BOW]),
        "near": brute(at=[4, 4], side="y"),
        "far": brute(at=[12, 0], side="y"),
        "beyond": brute(at=[13, 0], side="y"),
        "walled": brute(at=[-3, 0], side="y"),
    }
    script(
        cast,
        (strike("a", "near", weapon="club"), "out-of-reach"),
        (strike("a", "near", 8, 8), {"damage": 8}),  # Four diagonals are 20 feet.
        (strike("a", "near", **{"knock-out": True}), "knock-out-at-range"),
        (strike("a", "far", 19, 3), {"total": 7}),
        (strike("a", "beyond"), "out-of-range"),
        (strike("a", "walled"), "total-cover"),
        {"place": {"who": "beyond", "at": [0, 1]}},
        (strike("a", "near", 19, 3), {"total": 7}),
        gain("beyond", "stunned"),
        (strike("a", "near", 3), {"total": 7}),
        terrain=[{"kind": "wall", "from": [-2, -3], "to": [-2, 3]}],
    )


def test_conditions_give_advantage_and_disadvantage():
    cast = {"a": brute(at=[0, 0]), "b": brute(at=[1, 0], hp=99), "archer": brute(at=[4, 0], attacks=[BOW])}
    higher, lower, alone = {"total": 7}, {"total": 6}, {"total": 6}
    steps = []
    for who, condition, expected in [
        ("a", "poisoned", lower),
        ("a", "blinded", lower),
        ("a", "invisible", higher),
        ("a", "frightened", lower),
        ("a", "restrained", lower),
        ("b", "restrained", higher),
        ("b", "blinded", higher),
        ("b", "invisible", lower),
    ]:
        steps += [gain(who, condition), (strike("a", "b", 2, 3), expected), lose(who, condition)]
    script(
        cast,
        *steps,
        gain("b", "prone"),
        (strike("a", "b", 2, 3), higher),
        (strike("archer", "b", 2, 3), lower),
        gain("b", "paralyzed"),
        (strike("archer", "b", 2), alone),
        (strike("archer", "b", 8, 4), {"damage": 4}),
        (strike("a", "b", 2, 8, 3, 4), {"damage": 9}),
        gain("a", "charmed", "b"),
        (strike("a", "b"), "charmed-by"),
    )


def test_dodge_and_help():
    script(
        {"a": brute(), "b": brute(), "c": brute()},
        {"turn": "b"},
        {"dodge": "b"},
        (does("save", "b", 2, 9, ability="dex", dc=9), HIT),
        {"turn": "a"},
        (strike("a", "b", 19, 2), MISS),
        {"turn": "b"},
        {"turn": "c"},
        does("help", "c", ally="a", target="b"),
        {"turn": "a"},
        (strike("a", "b", 2, 3), {"total": 7}),
        (strike("a", "b", 2, cost="bonus"), {"total": 6}),
    )


def test_a_guess_at_a_distance_is_reported():
    replay = script(
        {"a": brute(attacks=[CLUB, BOW]), "b": brute(with_="prone")},
        (strike("a", "b", 2, 3), {"unevaluated": []}),
        (strike("a", "b", 2, 3, weapon="bow"), {"total": 6, "doubts": "within 5 feet"}),
        {"suppose": {"that": "a", "is": "distance", "to": "b", "value": 5}},
        (strike("a", "b", 2, 3, weapon="bow"), {"total": 7, "unevaluated": []}),
    )
    assert replay.legal


def test_checks_and_saves():
    scores = {"str": 7, "dex": 14, "wis": 13}
    script(
        {"a": brute(abilities=scores, skills={"stealth": 6}, saves={"wis": 5})},
        (does("check", "a", 12, skill="athletics", dc=10), HIT | {"total": 10}),
        (does("check", "a", 20, skill="str", dc=19), MISS),  # A 20 or a 1 is nothing special.
        (does("check", "a", 1, skill="stealth", dc=7), HIT),
        (does("check", "a", 5, skill="acrobatics"), {"total": 7, "degree": None}),
        (does("save", "a", 5, ability="wis", dc=10), HIT),
        (does("save", "a", 6, ability="dex", dc=10, cover="half"), HIT | {"total": 10}),
        {"set": {"to": "a", "attribute": "exhausted", "value": 2}},
        (does("check", "a", 9, 3, skill="wis"), {"total": 4}),
        (does("save", "a", 9, ability="con", dc=10), MISS),
        {"set": {"to": "a", "attribute": "exhausted", "value": 3}},
        (does("save", "a", 19, 9, ability="con", dc=10), MISS),
        gain("a", "deafened"),
        (does("check", "a", skill="perception", sense="hearing", dc=1), MISS),
        gain("a", "unconscious"),
        (does("save", "a", ability="dex", dc=1), MISS),
        (does("check", "a", skill="athletics"), "is-senseless"),
    )
