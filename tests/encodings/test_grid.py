"""The grid alone, with the numbers of more than one game."""

from random import Random

import clingo
import pytest
from tests.oracle.routes import cheapest

from ruleslawyer.resources import ENCODINGS

ALTERNATING, UNIFORM = (5, 10), (5, 5)


def solve(file, facts, diagonal=ALTERNATING, side=5):
    control = clingo.Control(["--warn=none"])
    control.load(str(ENCODINGS / "scenes/grid" / file))
    control.add("base", [], f"square_feet({side}). diagonal_feet{diagonal}. square_reach(2). {facts}")
    control.ground([("base", [])])
    return lambda name, arity: [atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(name, arity)]


def measured(facts, name="distance", **grid):
    return {(str(one), str(other)): feet.number for one, other, feet in solve("distance.lp", facts, **grid)(name, 3)}


@pytest.mark.parametrize(
    ("square", "feet", "reach"),
    [((1, 1), 5, 5), ((2, 2), 15, 10), ((3, 3), 20, 20), ((4, 4), 30, 30), ((4, 1), 20, 20)],
)
def test_diagonals_alternate_but_a_reach_of_ten_feet_takes_two(square, feet, reach):
    facts = f"at(a, (0, 0)). at(b, {square}). measures(a, b)."
    assert (measured(facts)["a", "b"], measured(facts, "reach_distance")["a", "b"]) == (feet, reach)


def test_another_game_has_other_numbers():
    assert measured("at(a, (0, 0)). at(b, (4, 4)). measures(a, b).", diagonal=(2, 2), side=2)["a", "b"] == 8


def test_a_space_is_a_cube():
    facts = "at(a, (0, 0)). space(a, 2). at(b, (2, 0)). elevation(b, 20). measures(a, b)."
    assert measured(facts)["a", "b"] == 15


def test_distance_is_symmetric_and_is_the_cost_of_the_cheapest_open_route():
    random = Random(1)
    spots = {number: (random.randint(-5, 5), random.randint(-5, 5)) for number in range(24)}
    facts = (
        "".join(f"at({number}, {spot})." for number, spot in spots.items()) + "measures(A, B) :- at(A, _), at(B, _)."
    )
    for number in range(4, 24):
        facts += f"space({number}, {random.randint(1, 4)}). elevation({number}, {5 * random.randint(0, 6)})."
    found = measured(facts)
    assert len(found) == 24 * 24
    assert all(feet == found[other, one] for (one, other), feet in found.items())
    assert all(found["0", str(other)] == cheapest(spots[0], spots[other], set(), {}) for other in range(4))


@pytest.mark.parametrize("seed", range(12))
def test_a_found_route_costs_what_a_plain_search_says_and_so_does_following_it(seed):
    random = Random(seed)
    diagonal, squares = random.choice([ALTERNATING, UNIFORM]), random.choice([1, 1, 2])
    spots = [(x, y) for x in range(-2, 6) for y in range(-2, 6) if not (0 <= x < 2 and 0 <= y < 2)]
    random.shuffle(spots)
    goal, walls = spots[0], set(spots[1 : 24 // squares**2])
    surcharges = {spot: random.choice([5, 10]) for spot in spots[24:44]}
    facts = f"at(a, (0, 0)). space(a, {squares}). mover(a, land)."
    facts += "".join(f"wall({wall}). terrain({wall}, wall)." for wall in walls)
    facts += "".join(f"terrain({spot}, {feet})." for spot, feet in surcharges.items())
    facts += "cell_surcharge((X, Y, 0), Feet) :- underfoot((X, Y), Square), terrain(Square, Feet), Feet != wall."
    move, slack = "move(1, a, walk, 60)", 0
    while True:
        atoms = solve("search.lp", f"{facts} heads_for({goal}). happens(seeks_route({move}, {slack})).", diagonal)
        again = [following for _, following in atoms("then", 2) if following.name == "seeks_route"]
        if atoms("breaks", 1) or not again:
            break
        slack = again[0].arguments[1].number
    expected = cheapest((0, 0), goal, walls, surcharges, squares, diagonal, limit=60)
    assert bool(atoms("breaks", 1)) == (expected is None)
    if expected is not None:
        route = sorted(fact.arguments[1:] for (fact,) in atoms("marks", 1))
        assert route[-1][-1].number == expected
        path = "".join(
            f"waypoint({index}, ({cell.arguments[0]}, {cell.arguments[1]}))." for index, cell, *_ in route[1:]
        )
        followed = solve("paths.lp", f"{facts} {path} happens(follows({move})).", diagonal)
        assert sorted(fact.arguments[1:] for (fact,) in followed("marks", 1)) == route
        assert not followed("breaks", 1)
