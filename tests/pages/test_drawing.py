"""Where a drawing puts its boxes and arrows."""

import random
from itertools import combinations, pairwise

import networkx as nx
import pytest

from ruleslawyer.present.pages.drawing import Arrow, Box, draw
from ruleslawyer.present.pages.layout import Point, lay_out


def random_graph(seed):
    chance = random.Random(seed)
    sizes = {f"n{n}": Point(chance.randint(30, 200), chance.randint(30, 90)) for n in range(chance.randint(1, 25))}
    links = {tuple(chance.choices(list(sizes), k=2)) for _ in range(chance.randint(0, 35))}
    return sizes, sorted(links)


def corners(middle, size):
    return [Point(middle.along + way * size.along / 2, middle.across + way * size.across / 2) for way in (-1, 1)]


def overlap(one, other):
    return all(one[0][axis] < other[1][axis] - 0.01 and other[0][axis] < one[1][axis] - 0.01 for axis in (0, 1))


@pytest.mark.parametrize("seed", range(20))
def test_boxes_stand_apart_and_arrows_join_them_without_passing_through_any(seed):
    sizes, links = random_graph(seed)
    layout = lay_out(sizes, links, 40)
    boxes = {key: corners(layout.middles[key], size) for key, size in sizes.items()}
    assert not any(overlap(*pair) for pair in combinations(boxes.values(), 2))
    assert all(min(low) > -0.01 and high.across < layout.extent.across + 0.01 for low, high in boxes.values())
    assert set(layout.routes) == {(source, target) for source, target in links if source != target}
    for (source, target), route in layout.routes.items():
        way = layout.middles[source].along < layout.middles[target].along
        assert way or nx.has_path(nx.DiGraph(links), target, source), "only a cycle runs backwards"
        assert (route[0].along, route[-1].along) == (boxes[source][way].along, boxes[target][not way].along)
        for start, end in pairwise(route):
            stretch = [Point(*map(extreme, start, end)) for extreme in (min, max)]
            assert not any(overlap(stretch, box) for box in boxes.values())


def test_a_tree_has_no_crossings():
    links = [("a", "y"), ("b", "x"), ("c", "y"), ("d", "x"), ("x", "top"), ("y", "top")]
    across = lay_out(dict.fromkeys([*"abcdxy", "top"], Point(50, 20)), links, 40).middles
    assert [dict(links)[key] for key in sorted("abcd", key=across.get)] == sorted("xxyy", key=across.get)


def test_stages_keep_their_order_where_no_arrow_asks_for_it():
    middles = lay_out(dict.fromkeys("abc", Point(50, 20)), [], 40, {"a": 7, "b": 1, "c": 1}).middles
    assert middles["b"].along == middles["c"].along < middles["a"].along


def test_long_text_is_wrapped_and_then_cut_and_a_box_may_point_at_itself():
    drawing = draw(
        [Box("a", "self:condition:frightened", ["x" * 900])], [Arrow("a", "a")], downwards=False, text_width=130
    )
    texts = [line.text for line in drawing.boxes[0].lines]
    assert (texts[:2], len(texts), texts[-1][-1]) == (["self:condition:", "frightened"], 7, "…")
    assert drawing.arrows[0].path.startswith(f"M{drawing.boxes[0].x + drawing.boxes[0].width} ")
