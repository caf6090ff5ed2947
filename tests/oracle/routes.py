"""The cost of moving on a grid, by a plain search over squares."""

import heapq
from itertools import product


def cheapest(start, goal, walls, surcharges, squares=1, diagonal=(5, 10), limit=200):
    """In feet, or None. A creature covers `squares` by `squares`, and pays for the worst of them."""

    def under(x, y):
        return [(x + east, y + north) for east, north in product(range(squares), repeat=2)]

    def is_walled(x, y):
        return not walls.isdisjoint(under(x, y))

    queue, seen = [(0, 0, start)], set()
    while queue:
        cost, parity, (x, y) = heapq.heappop(queue)
        if (x, y) == goal:
            return cost
        if (parity, x, y) in seen:
            continue
        seen.add((parity, x, y))
        for east, north in product((-1, 0, 1), repeat=2):
            to, is_diagonal = (x + east, y + north), bool(east and north)
            if to == (x, y) or is_walled(*to) or (is_diagonal and is_walled(x + east, y) and is_walled(x, y + north)):
                continue
            total = (
                cost + (diagonal[parity] if is_diagonal else 5) + max(surcharges.get(each, 0) for each in under(*to))
            )
            if total <= limit:
                heapq.heappush(queue, (total, parity ^ is_diagonal, to))
    return None
