"""Plain geometry in exact fractions, where a square's side is 1. A space is (x, y, side)."""

from fractions import Fraction
from itertools import product


def centre(space):
    x, y, side = space
    return x + Fraction(side, 2), y + Fraction(side, 2)


def squares(space):
    x, y, side = space
    return set(product(range(x, x + side), range(y, y + side)))


def passes_through(start, end, space):
    """Clips the segment to the open square, one axis at a time."""
    first, last = Fraction(0), Fraction(1)
    for low, begin, finish in zip(space[:2], start, end, strict=True):
        high = low + space[2]
        if begin == finish:
            if not low < begin < high:
                return False
            continue
        enter, leave = sorted((edge - begin) / (finish - begin) for edge in (low, high))
        first, last = max(first, enter), min(last, leave)
    return first < last


def on_opposite_sides(one, other, middle):
    start, end, side = centre(one), centre(other), middle[2]

    def crosses(axis, edge):
        if start[axis] == end[axis]:
            return False
        share = (edge - start[axis]) / (end[axis] - start[axis])
        across = start[1 - axis] + share * (end[1 - axis] - start[1 - axis])
        return 0 <= share <= 1 and middle[1 - axis] <= across <= middle[1 - axis] + side

    return any(crosses(axis, middle[axis]) and crosses(axis, middle[axis] + side) for axis in (0, 1))


def walked(starts, feet, diagonals=0):
    """The squares within a walk, where every second diagonal costs 10 feet."""
    left = {(square, diagonals): feet for square in starts}
    frontier = list(left)
    for (x, y), parity in frontier:
        for east, north in product((-1, 0, 1), repeat=2):
            is_diagonal = bool(east and north)
            reached = (x + east, y + north), (parity + is_diagonal) % 2
            rest = left[(x, y), parity] - (10 if is_diagonal and parity else 5)
            if rest > left.get(reached, -1):
                left[reached] = rest
                frontier.append(reached)
    return {square for square, _ in left}


def burst(corner, feet):
    """The step from a corner into a square is a first diagonal."""
    return walked(squares((corner[0] - 1, corner[1] - 1, 2)), feet - 5, diagonals=1)


def emanation(space, feet):
    return walked(squares(space), feet)


def diagonal_cone(space, east, north, feet):
    x, y, side = space
    corner = x + side * (east > 0), y + side * (north > 0)
    return {
        (column, row)
        for column, row in burst(corner, feet)
        if (column >= corner[0]) == (east > 0) and (row >= corner[1]) == (north > 0)
    }
