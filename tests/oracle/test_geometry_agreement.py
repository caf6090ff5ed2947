"""The grid's encodings against plain geometry, on seeded layouts."""

from itertools import permutations, product
from random import Random

import clingo
import pytest

from oracle import geometry
from ruleslawyer.resources import ENCODINGS

SEEDS = range(4)


def derived(library, facts, name):
    control = clingo.Control(["--warn=none"])
    control.load(str(ENCODINGS / f"scenes/grid/{library}.lp"))
    control.add("base", [], f"square_feet(5). diagonal_feet(5, 10). narrow_cone(15). {facts}")
    control.ground([("base", [])])
    atoms = [atom for atom in control.symbolic_atoms if atom.symbol.name == name]
    assert all(atom.is_fact for atom in atoms)
    return {tuple(map(plain, atom.symbol.arguments)) for atom in atoms}


def plain(symbol):
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    return symbol.name or tuple(map(plain, symbol.arguments))


def crowd(random, number):
    spaces = []
    while len(spaces) < number:
        space = random.randint(-4, 3), random.randint(-4, 3), random.choice((1, 1, 1, 2, 2, 3))
        if not any(geometry.squares(space) & geometry.squares(other) for other in spaces):
            spaces.append(space)
    return spaces


def placed(spaces):
    return "".join(f"at({who}, ({x}, {y})). space({who}, {side})." for who, (x, y, side) in enumerate(spaces))


def area(space, shape):
    facts = f"{placed([space])} area_shape(0, {shape}). area_tests((-18..18, -18..18), 0)."
    return {square for square, _ in derived("areas", facts, "in_area")}


@pytest.mark.parametrize("seed", SEEDS)
def test_lines_cross_the_same_creatures_both_ways(seed):
    spaces = crowd(Random(seed), 9)
    found = derived("lines", f"{placed(spaces)} traces(0..8, 0..8, any). blocker(0..8, any).", "line_crosses")
    assert found == {
        (one, other, "any", between)
        for one, other, between in permutations(range(9), 3)
        if geometry.passes_through(geometry.centre(spaces[one]), geometry.centre(spaces[other]), spaces[between])
    }
    assert found == {(other, one, kind, between) for one, other, kind, between in found} != set()


@pytest.mark.parametrize("seed", SEEDS)
def test_flanking_agrees_and_is_symmetric(seed):
    spaces = crowd(Random(seed), 9)
    found = derived("opposite_sides", f"{placed(spaces)} surrounds(0..8, 0..8, 0..8).", "on_opposite_sides")
    assert found == {
        three for three in permutations(range(9), 3) if geometry.on_opposite_sides(*[spaces[each] for each in three])
    }
    assert found == {(other, one, middle) for one, other, middle in found} != set()


@pytest.mark.parametrize("seed", SEEDS)
def test_line_of_effect_is_symmetric_and_never_leaves_a_closed_room(seed):
    random = Random(seed)
    # The walls of a diamond touch only at their corners.
    ring = {(x, y) for x, y in product(range(-4, 5), repeat=2) if abs(x) + abs(y) == 3}
    free = sorted(set(product(range(-4, 5), repeat=2)) - ring)
    spots = [(1, 1), (2, 2), *random.sample(free, 7)]
    walls = ring | set(random.sample(sorted(set(free) - set(spots)), 5))
    facts = placed([(*spot, 1) for spot in spots]) + "".join(f"wall({wall})." for wall in walls)
    found = derived("barriers", f"{facts} needs_line(0..8, 0..8).", "walled_off")
    assert found == {(other, one) for one, other in found}
    inside = {who for who, (x, y) in enumerate(spots) if abs(x) + abs(y) < 3}
    assert found >= set(product(inside, set(range(9)) - inside))
    for one, other in found:
        start, end = (geometry.centre((*spots[each], 1)) for each in (one, other))
        nearly = [(x - 0.01, y - 0.01, 1.02) for x, y in walls]
        assert any(geometry.passes_through(start, end, wall) for wall in nearly)


@pytest.mark.parametrize("seed", SEEDS)
def test_areas_agree(seed):
    random = Random(seed)
    (space,), feet = crowd(random, 1), 5 * random.randint(1, 12)
    east, north = random.choice((-1, 1)), random.choice((-1, 1))
    assert area(space, f"burst({space[:2]}, {feet})") == geometry.burst(space[:2], feet)
    assert area(space, f"emanation({feet})") == geometry.emanation(space, feet)
    cone = area(space, f"cone({space[0] + 30 * east, space[1] + 30 * north}, {feet})")
    assert cone == geometry.diagonal_cone(space, east, north, feet)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_line_keeps_to_its_course_and_its_length(seed):
    random = Random(seed)
    toward = random.choice([each for each in product(range(-9, 10), repeat=2) if any(each)])
    covered = area((0, 0, 1), f"line({toward}, 60)")
    far = geometry.centre((20 * toward[0], 20 * toward[1], 1))
    assert all(geometry.passes_through(geometry.centre((0, 0, 1)), far, (*square, 1)) for square in covered)
    assert sorted(max(map(abs, square)) for square in covered) == list(range(1, len(covered) + 1))
    assert covered <= geometry.emanation((0, 0, 1), 60)
    assert not covered <= geometry.emanation((0, 0, 1), 50)
