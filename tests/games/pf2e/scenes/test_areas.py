import re

import pytest

from games.pf2e.scenes.onlookers import beast, hero
from games.pf2e.scenes.staging import play
from playing import codes, proof, told
from ruleslawyer.errors import RulesLawyerError

EAST, DIAGONAL = [20, 0], [20, 20]


def area(**shape):
    return {"area": {"by": "hero", **shape}}


def widths(event):
    return [int(last) - int(first) + 1 for first, last in re.findall(r"columns (\S+) to (\S+)", proof(event))]


def test_the_templates():
    templates = [
        (area(burst=5, at=[9, 9]), [2, 2]),
        (area(burst=10, at=[9, 9]), [2, 4, 4, 2]),
        (area(burst=15, at=[9, 9]), [2, 4, 6, 6, 4, 2]),
        (area(burst=20, at=[9, 9]), [2, 6, 6, 8, 8, 6, 6, 2]),
        (area(burst=30, at=[9, 9]), [2, 6, 8, 10, 10, 12, 12, 10, 10, 8, 6, 2]),
        (area(cone=15, toward=[0, 9]), [1, 3, 3]),
        (area(cone=15, toward=DIAGONAL), [3, 2, 1]),
        (area(cone=30, toward=[0, 9]), [2, 4, 6, 8, 6, 2]),
        (area(cone=30, toward=DIAGONAL), [6, 5, 5, 4, 3, 1]),
        (area(cone=60, toward=[0, 9]), [2, 4, 6, 8, 10, 12, 14, 16, 14, 10, 6, 2]),
        (area(emanation=5), [3, 3, 3]),
        (area(emanation=10), [3, 5, 5, 5, 3]),
        (area(line=30, toward=EAST), [6]),
        (area(line=30, toward=DIAGONAL), [1, 1, 1, 1]),
        (area(line=60, toward=[12, 4]), [1, 3, 3, 3]),
    ]
    replay = play({"hero": hero(0)}, *[event for event, _ in templates])
    assert [widths(event) for event in replay.events] == [rows for _, rows in templates]


def test_a_large_creature_emanates_from_its_sides_and_breathes_from_any_edge():
    events = area(emanation=5), area(emanation=10), area(cone=15, toward=[9, 1])
    near, far, cone = play({"hero": hero(0, size="lg")}, *events).events
    assert (widths(near), widths(far)) == ([4, 4, 4, 4], [4, 6, 6, 6, 6, 4])
    assert "row 1, columns 2 to 4" in proof(cone)


def test_a_fireball_catches_one_square_of_a_space_but_not_what_is_behind_a_wall_or_high_above():
    creatures = {"hero": hero(0), "ogre": beast(13, size="lg"), "far": beast(14, 3), "safe": beast(10, -3)}
    creatures |= {"low": beast(10, elevation=15), "high": beast(9, elevation=20)}
    wall = {"kind": "wall", "from": [7, -2], "to": [13, -2]}
    (event,) = play(creatures, area(burst=20, at=[10, 0]), terrain=[wall]).events
    assert told(event)[:3] == ["low is in the area", "ogre is in the area", "a wall shields safe from the area"]


def test_an_area_needs_a_line_to_its_origin_and_a_way_to_point():
    wall = {"kind": "wall", "from": [2, -9], "to": [2, 9]}
    replay = play({"hero": hero(0)}, area(burst=5, at=[5, 0]), area(cone=15, toward=[0, 0]), terrain=[wall])
    assert [codes(event) for event in replay.events] == [["area-origin-walled-off"], ["area-aimed-at-self"]]


def test_without_positions_it_is_not_judged():
    assert "not judged" in play({"hero": hero(), "foe": beast()}, area(line=30, toward="foe")).unevaluated[0]


def test_a_shape_needs_its_aim():
    with pytest.raises(RulesLawyerError, match="a `burst` with `at`"):
        play({"hero": hero(0)}, area(burst=20))
