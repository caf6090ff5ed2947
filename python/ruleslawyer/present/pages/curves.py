"""The routes of a layout as SVG paths."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

Spot = tuple[int, int]

_CROWD = 12
_TRUNKS = (0.5, 0.65, 0.35, 0.8, 0.2)
"""Where they stand in the gap between two ranks."""
_CORNER = 10


class Curves:
    """Where a crowd of arrows meets, they share one upright trunk, since their curves would merge into a smear."""

    def __init__(self, routes: Iterable[Sequence[Spot]], *, downwards: bool) -> None:
        self._downwards = downwards
        bends = {bend for route in routes for bend in pairwise(route) if not downwards and bend[0][1] != bend[1][1]}
        self._crowds = Counter(spot for bend in bends for spot in bend)
        hubs = sorted(spot for spot, count in self._crowds.items() if count >= _CROWD)
        self._trunks = {spot: _TRUNKS[place % len(_TRUNKS)] for place, spot in enumerate(hubs)}

    def along(self, route: Sequence[Spot]) -> tuple[str, Spot]:
        """The path, and a place for its label."""
        pieces = [self._piece(start, end) for start, end in pairwise(route)]
        middle = (route[0][0] + route[-1][0]) // 2, (route[0][1] + route[-1][1]) // 2
        path = "M{} {}".format(*route[0]) + "".join(piece for piece, _ in pieces)
        return path, next((spot for _, spot in pieces if spot), middle)

    def _piece(self, start: Spot, end: Spot) -> tuple[str, Spot | None]:
        (x, y), (next_x, next_y) = start, end
        if x == next_x or y == next_y:
            return f"L{next_x} {next_y}", None
        hub = max(start, end, key=self._crowds.__getitem__)
        if hub in self._trunks:
            trunk = round(x + (next_x - x) * self._trunks[hub])
            corner = min(_CORNER, abs(next_y - y) // 2)
            right, down = corner if next_x > x else -corner, corner if next_y > y else -corner
            path = f"H{trunk - right}q{right} 0 {right} {down}V{next_y - down}q0 {down} {right} {down}H{next_x}"
            return path, ((trunk + x) // 2, y) if hub == end else ((trunk + next_x) // 2, next_y)
        half_x, half_y = (x + next_x) // 2, (y + next_y) // 2
        handles = f"{x} {half_y} {next_x} {half_y}" if self._downwards else f"{half_x} {y} {half_x} {next_y}"
        return f"C{handles} {next_x} {next_y}", (half_x, half_y)
