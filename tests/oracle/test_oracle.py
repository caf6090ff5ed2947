"""The oracle against cases worked out on paper, so that agreeing with it means something."""

import ast
from pathlib import Path

import pytest

from oracle.modifiers import evaluate
from oracle.strategies import character


def flat(slug, value, **more):
    return {"key": "FlatModifier", "selector": "all", "slug": slug, "value": value, **more}


def write(mode, value, **more):
    return {"key": "ActiveEffectLike", "path": "flags.pf2e.count", "mode": mode, "value": value, **more}


COUNT = flat("count", "@actor.flags.pf2e.count")
EVICTION = [flat("ward", 1), flat("ward", 2, predicate=["absent"])]


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        ([flat("a", 1, type="status"), flat("b", 2, type="status"), flat("c", -1, type="status"), flat("d", 4)], 5),
        ([flat("a", "floor(-@actor.level / 2)"), flat("b", "2 + 3"), flat("c", 9, max=1)], -2),
        ([write("add", 3), write("multiply", 2), COUNT], 3),
        ([write("add", 3), write("multiply", 1.5, phase="beforeDerived"), COUNT], 4),
        (
            [
                flat("a", 3),
                {"key": "AdjustModifier", "selector": "will", "slug": "a", "mode": "multiply", "value": 0.5},
            ],
            1,
        ),
        (EVICTION, 0),
        (EVICTION[::-1], 1),
    ],
)
def test_will(rules, total):
    assert evaluate(character(rules), "will").total == total


@pytest.mark.parametrize(("selector", "totals"), [("ac", [10, 11]), ("all", [11, 11])])
def test_a_dc_only_domain_evicts_before_any_test_unless_by_the_book(selector, totals):
    document = character([rule | {"selector": selector} for rule in EVICTION[::-1]])
    assert [evaluate(document, "ac", by_the_book=flag).total for flag in (False, True)] == totals


def test_the_oracle_imports_nothing_from_the_product():
    modules = [file for file in Path(__file__).parent.glob("*.py") if not file.name.startswith("test_")]
    nodes = [node for file in modules for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports
    assert [line for line in imports if "ruleslawyer" in line] == []
