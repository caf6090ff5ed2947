"""Places the boxes of a directed graph in ranks, so that most arrows run one way and few cross.

`along` is the way in which the arrows run, and `across` the way in which a rank spreads.
"""

from bisect import bisect_right, insort
from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

import networkx as nx

if TYPE_CHECKING:
    _Graph = nx.DiGraph[Hashable]

_SWEEPS = 8
_GAP_ACROSS = 12
_LANE = 10
_HEAD = 9
_ASIDE = 9
"""An arrow that runs backwards keeps this far from the middle of a box, clear of one that runs forwards."""


class Point(NamedTuple):
    along: float
    across: float


class Layout(NamedTuple):
    middles: dict[str, Point]
    routes: dict[tuple[str, str], list[Point]]
    """From the edge of one box to the edge of the other. A box's arrow to itself has none."""
    extent: Point


def lay_out(
    sizes: Mapping[str, Point], links: Sequence[tuple[str, str]], gap: float, stages: Mapping[str, int] | None = None
) -> Layout:
    """`gap` is between ranks. With `stages`, every box of an earlier stage comes before any of a later one."""
    links = [(source, target) for source, target in links if source != target]
    ranks = _ranks(list(sizes), links, stages)
    chains = {link: _chain(*link, ranks) for link in links}
    graph: _Graph = nx.DiGraph()
    graph.add_nodes_from((box, {"rank": ranks[box], "size": size}) for box, size in sizes.items())
    for chain in chains.values():
        graph.add_nodes_from(chain[1:-1], size=Point(0, _LANE))
        graph.add_nodes_from((stop, {"rank": rank}) for rank, stop in enumerate(chain, graph.nodes[chain[0]]["rank"]))
        nx.add_path(graph, chain)
    rows = _ordered(graph)
    across = _spread(graph, rows)
    depths = [max(graph.nodes[each]["size"].along for each in row) for row in rows]
    starts = list(accumulate((depth + gap for depth in depths), initial=0.0))
    middles = {box: Point(starts[ranks[box]] + depths[ranks[box]] / 2, across[box]) for box in sizes}

    def route(source: str, target: str) -> list[Point]:
        is_backward = ranks[source] > ranks[target]
        first, last = (target, source) if is_backward else (source, target)
        points = []
        for rank, stop in enumerate(chains[source, target], ranks[first]):
            side = across[stop] + _ASIDE * (is_backward and stop in sizes)
            slack = (depths[rank] - graph.nodes[stop]["size"].along) / 2
            opening, closing = starts[rank], starts[rank] + depths[rank]
            span = (closing - slack if stop == first else opening, opening + slack if stop == last else closing)
            points += [Point(along, side) for along in span]
        points = list(dict.fromkeys(reversed(points) if is_backward else points))
        # The last stretch is straight, so that the head sits square on the line.
        if points[-2].across != points[-1].across:
            points.insert(-1, Point(points[-1].along + (_HEAD if is_backward else -_HEAD), points[-1].across))
        return points

    breadth = max(across[each] + graph.nodes[each]["size"].across / 2 for each in graph)
    return Layout(middles, {link: route(*link) for link in links}, Point(starts[-1] - gap, breadth))


def _ranks(boxes: Sequence[str], links: Sequence[tuple[str, str]], stages: Mapping[str, int] | None) -> dict[str, int]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(boxes)
    graph.add_edges_from(links)
    # In this order, the only links that run backwards are those that close a cycle.
    order = list(nx.dfs_postorder_nodes(graph))[::-1]
    order.sort(key=lambda box: stages[box] if stages else 0)
    ranks: dict[str, int] = {}
    for _, stage in groupby(order, key=lambda box: stages[box] if stages else 0):
        least = max(ranks.values(), default=-1) + 1
        for box in stage:
            ranks[box] = max([least, *(ranks[each] + 1 for each in nx.all_neighbors(graph, box) if each in ranks)])
    # A box moves up to what it affects, where that makes the arrows no longer in all.
    for box in () if stages else reversed(order):
        later = [ranks[each] for each in nx.all_neighbors(graph, box) if ranks[each] > ranks[box]]
        if later and 2 * len(later) >= graph.degree[box]:
            ranks[box] = min(later) - 1
    used = {rank: place for place, rank in enumerate(sorted(set(ranks.values())))}
    return {box: used[rank] for box, rank in ranks.items()}


def _chain(source: str, target: str, ranks: Mapping[str, int]) -> list[Hashable]:
    """A link has a stop in each rank that it passes. Links to one box share theirs, which keeps a large graph tidy."""
    is_backward = ranks[source] > ranks[target]
    first, last = (target, source) if is_backward else (source, target)
    return [first, *((target, is_backward, rank) for rank in range(ranks[first] + 1, ranks[last])), last]


def _ordered(graph: "_Graph") -> list[list[Hashable]]:
    """Each rank is sorted by where its neighbours are, down and up in turn. The fewest crossings win."""
    rows: list[list[Hashable]] = [[] for _ in {graph.nodes[stop]["rank"] for stop in graph}]
    both_ways: nx.Graph[Hashable] = nx.Graph(graph)
    for stop in nx.dfs_preorder_nodes(both_ways):
        rows[graph.nodes[stop]["rank"]].append(stop)
    tried = [[list(row) for row in rows]]
    for sweep in range(_SWEEPS):
        neighbours = graph.succ if sweep % 2 else graph.pred
        for fixed, row in pairwise(rows[::-1] if sweep % 2 else rows):
            places = {stop: place for place, stop in enumerate(fixed)}
            pulls = {stop: median(places[each] for each in neighbours[stop]) for stop in row if neighbours[stop]}
            moved = iter(sorted(pulls, key=pulls.__getitem__))
            row[:] = [next(moved) if stop in pulls else stop for stop in row]
        tried.append([list(row) for row in rows])
    return min(tried, key=lambda each: _crossings(graph, each))


def _crossings(graph: "_Graph", rows: Sequence[Sequence[Hashable]]) -> int:
    count = 0
    for row, following in pairwise(rows):
        places = {stop: place for place, stop in enumerate(following)}
        ends: list[int] = []
        for end in (end for stop in row for end in sorted(places[each] for each in graph.succ[stop])):
            count += len(ends) - bisect_right(ends, end)
            insort(ends, end)
    return count


def _spread(graph: "_Graph", rows: Sequence[Sequence[Hashable]]) -> dict[Hashable, float]:
    """Each stop as near to its neighbours as the others of its rank allow."""
    breadths = {stop: graph.nodes[stop]["size"].across for stop in graph}
    across: dict[Hashable, float] = {}
    for row in rows:
        across.update(zip(row, _packed([0] * len(row), [breadths[stop] for stop in row]), strict=True))
    # The sweeps start from the fullest rank, which has the least freedom.
    fullest = max(range(len(rows)), key=lambda rank: sum(breadths[stop] for stop in rows[rank]))
    down, up = [(row, graph.pred) for row in rows], [(row, graph.succ) for row in rows]
    outwards, inwards = down[fullest + 1 :] + up[:fullest][::-1], up[fullest:][::-1] + down[: fullest + 1]
    for row, neighbours in (outwards + inwards) * (_SWEEPS // 2) + outwards:
        wishes = [
            median(across[each] for each in neighbours[stop] or list(nx.all_neighbors(graph, stop)) or row)
            for stop in row
        ]
        across.update(zip(row, _packed(wishes, [breadths[stop] for stop in row]), strict=True))
    least = min(across[stop] - breadths[stop] / 2 for stop in across)
    return {stop: place - least for stop, place in across.items()}


def _packed(wishes: Sequence[float], breadths: Sequence[float]) -> list[float]:
    """The middles nearest to the wishes at which nothing overlaps. Those that would collide move as one block."""
    offsets = list(accumulate(((one + other) / 2 + _GAP_ACROSS for one, other in pairwise(breadths)), initial=0.0))
    blocks: list[tuple[float, int]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        start, count = wish - offset, 1
        while blocks and blocks[-1][0] > start:
            earlier, more = blocks.pop()
            start, count = (start * count + earlier * more) / (count + more), count + more
        blocks.append((start, count))
    starts = (start for start, count in blocks for _ in range(count))
    return [start + offset for start, offset in zip(starts, offsets, strict=True)]
