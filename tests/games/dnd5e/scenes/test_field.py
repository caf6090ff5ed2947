"""Movement, opportunity attacks, falling and sight."""

from games.dnd5e.scenes.fighting import BOW, CLUB, brute, does, gain, lose, script, strike


def move(by, *to, **fields):
    return does("move", by, to=list(to) or None, **fields)


def test_movement_is_spent_through_a_turn():
    script(
        {"a": brute(at=[0, 0])},
        {"turn": "a"},
        (move("a", 2, 2), {"feet": 10}),
        (move("a", path=[[3, 2]]), {"feet": 10}),
        (move("a", path=[[4, 2], [5, 2], [6, 2]]), "path-too-long"),
        {"dash": "a"},
        {"drop-prone": "a"},
        (move("a", path=[[3, 3]]), {"feet": 15}),  # Crawling in difficult terrain.
        {"stand": "a"},
        (move("a", 5, 3), {"feet": 10}),  # 10 + 10 + 15 + 15 + 10 is twice its speed.
        (move("a", 6, 3), "no-movement-left"),
        {"drop-prone": "a"},
        ({"stand": "a"}, "too-little-to-stand"),
        {"turn": "a"},
        gain("a", "grappled"),
        ({"stand": "a"}, "has-no-speed"),
        lose("a", "grappled"),
        {"set": {"to": "a", "attribute": "movespeed", "value": 0}},
        ({"stand": "a"}, "no-such-speed"),
        terrain=[{"kind": "difficult", "squares": [[3, 2], [3, 3]]}],
    )


def test_creatures_and_walls_are_in_the_way():
    cast = {
        "a": brute(at=[0, 0], side="x"),
        "friend": brute(at=[1, 0], side="x"),
        "foe": brute(at=[0, 1], side="y"),
        "rat": brute(at=[3, 0], side="y", size="tiny"),
    }
    script(
        cast,
        (move("a", path=[[0, 1], [0, 2]]), "creature-in-the-way"),
        (move("a", path=[[1, 0]]), "space-taken"),
        (move("a", path=[[-1, -1]]), "cuts-corner"),
        (move("a", path=[[1, 0], [2, 0], [3, 0], [4, 0]]), {"feet": 30}),
        (move("a", 5, 0, mode="fly"), "no-such-speed"),
        gain("a", "frightened", "foe"),
        (move("a", path=[[3, 1]]), "too-frightened"),
        lose("a", "frightened"),
        (move("a", toward="foe"), {"says": "went-to"}),
        strike("a", "foe", 1),
        terrain=[{"kind": "wall", "squares": [[-1, 0]]}],
    )


def test_an_opportunity_attack_comes_just_before_a_foe_leaves_reach():
    cast = {"a": brute(at=[1, 0], side="x", now=10), "b": brute(at=[0, 0], side="y")}
    back = {"place": {"who": "a", "at": [1, 0]}}
    attack = does("opportunity-attack", "b", 10, 3)
    replay = script(
        cast,
        {"turn": "a"},
        move("a", 1, 1),
        (attack, "untriggered"),
        move("a", 2, 1),
        (attack, {"damage": 5}),
        back,
        move("a", 2, 0),
        (attack, "already-spent"),
        back,
        {"turn": "b"},
        {"turn": "a"},
        {"disengage": "a"},
        (move("a", 2, 0), {"says": "provokes-nothing"}),
        (attack, "untriggered"),
        back,
        {"turn": "a"},
        move("a", 5, 0),
        (attack, {"says": "has-died"}),
    )
    assert replay.creatures["a"]["at"] == [1, 0]


def test_an_opportunity_attack_is_in_melee_even_off_the_map():
    script(
        {"a": brute(), "b": brute(attacks=[BOW, CLUB])},
        move("a", feet=10),
        (does("opportunity-attack", "b", weapon="bow"), "needs-melee"),
        (move("a", feet=10), {"doubts": "taken to leave the reach"}),
        (does("opportunity-attack", "b", 10, 3), {"damage": 5}),
    )


def test_a_flier_falls_unless_it_hovers():
    wings = {"walk": 10, "fly": 40}
    cast = {
        "bird": brute(at=[0, 0], speed=wings, resistances=["nonmagical bludgeoning"]),
        "wisp": brute(at=[2, 0], elevation=20, speed=wings | {"hover": 40}),
        "sentry": brute(at=[4, 0], elevation=20),
    }
    replay = script(
        cast,
        (move("bird", mode="fly", elevation=25), {"feet": 25}),
        (gain("bird", "restrained") | {"dice": [3, 4]}, {"damage": 7}),  # The ground is no weapon.
        gain("wisp", "restrained"),
        gain("sentry", "prone"),
    )
    assert [each.get("elevation", 0) for each in replay.creatures.values()] == [0, 20, 20]
    assert "prone" in replay.creatures["bird"]["conditions"]


def test_darkness_blinds_beyond_the_range_of_a_sense():
    cast = {
        "human": brute(at=[0, 0], attacks=[BOW]),
        "dwarf": brute(at=[3, 0], attacks=[BOW], senses={"darkvision": 15}),
        "bat": brute(at=[0, 4], attacks=[BOW], senses={"blindsight": 30}),
    }
    higher, lower = {"total": 7}, {"total": 6}

    def looks(who, *dice):
        return does("check", who, *dice, skill="perception", sense="sight", dc=10)

    script(
        cast,
        (strike("dwarf", "human", 2, 3), higher),
        (strike("human", "dwarf", 2, 3), lower),
        (strike("dwarf", "bat", 2, 3), lower),
        (looks("human"), {"degree": "failure"}),
        (looks("dwarf", 15, 4), {"total": 4}),
        {"lighting": "magical-darkness"},
        (strike("dwarf", "human", 2), {"says": "edges-cancel"}),
        (strike("bat", "human", 2, 3), higher),
        {"lighting": "dim-light"},
        (strike("human", "dwarf", 2), lower),
        (looks("human", 15, 4), {"total": 4}),
        (looks("dwarf", 15), {"total": 15}),
        lighting="darkness",
    )
