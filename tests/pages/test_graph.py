"""The page of `graph`."""

import json

import pytest

from commands import run
from ruleslawyer.present.pages.graph import graph_page
from ruleslawyer.questions.audit.graph_answers import Edge, Graph, Node

HOSTILE = """</script><img src=x onerror=alert(1)>"'{{ 7*7 }}"""
SPILLING = """() => [...document.querySelectorAll(".box text")].filter(text => {
  const inner = text.getBBox(), outer = text.parentNode.querySelector("rect").getBBox();
  return inner.x + inner.width > outer.x + outer.width || inner.y + inner.height > outer.y + outer.height;
}).map(text => text.textContent)"""


def feat(name, *needs):
    system = {"level": {"value": 1}, "rules": [], "prerequisites": {"value": [{"value": each} for each in needs]}}
    return {"name": name, "type": "feat", "system": system}


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    feats = [feat("Egg", "Hen"), feat("Chick", "Egg"), feat("Hen", "Chick"), feat(HOSTILE, "Egg"), feat("Root")]
    feats += [feat(f"Twig {number}", "Root") for number in range(150)]
    file = tmp_path_factory.mktemp("packs") / "feats.json"
    file.write_text(json.dumps(feats))
    return "--packs", file


def is_in_view(page, box):
    inner, outer = box.bounding_box(), page.locator(".canvas").bounding_box()
    return outer["y"] <= inner["y"] <= outer["y"] + outer["height"] - inner["height"]


@pytest.mark.parametrize(
    "asked",
    [
        ("examples/pf2e/fighter.json", "will", "--with", "frightened=2"),
        ("examples/pf2e/fighter.json",),
        ("examples/p2v/bog-lurker.yaml", "armor"),
        ("examples/swse/soldier.yaml", "reflex", "--packs", "examples/swse/packs"),
        ("dnd5e/pounce",),
    ],
)
def test_the_drawing_and_the_words_hold_the_whole_graph_without_graphviz(written, monkeypatch, asked):
    monkeypatch.setenv("PATH", "")
    (answer,) = run("graph", *asked, "--json").objects
    html = written("graph", *asked, "--json").read_text()
    assert html.count('<a class="box') == html.count(" data-entry>") == len(answer["nodes"]) > 0
    assert all(f'data-from="{edge["source"]}" data-to="{edge["target"]}"' in html for edge in answer["edges"])


def test_a_graph_without_nodes_says_so(written):
    assert "There is nothing to draw." in written("graph", "examples/p2v/bog-lurker.yaml").read_text()


def test_a_cycle_is_marked_in_words_and_hostile_text_stays_text(opened, packs):
    page = opened("graph", "Egg", "--feats", *packs, scripts=False)
    assert page.inner_text(".cycles li") == "Egg → Chick → Hen → Egg"
    assert page.locator(".box", has_text="in a cycle").count() == page.locator(".arrow.cycle").count() == 3
    assert HOSTILE in page.locator(".entries h3").all_text_contents()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    page.locator(".box", has_text="Hen").click()
    assert page.locator(":target dd").all_text_contents() == ["Chick", "Egg"]


def test_names_that_may_be_each_other_are_no_cycle():
    nodes = (Node("n0", "option", "trait:*"), Node("n1", "option", "trait:fear"))
    edges = (Edge("n0", "n1", "may-be"), Edge("n1", "n0", "may-be"))
    assert "in a cycle" not in graph_page(Graph(name="x", view="item", summary="", nodes=nodes, edges=edges), [])


def test_a_large_graph_can_be_searched_followed_and_fitted(opened, packs):
    page = opened("graph", "Root", "--feats", "--limit", 150, *packs)
    assert "Left out for size: 1." in page.inner_text(".note")
    assert is_in_view(page, page.locator(".box.focus"))
    page.fill("input", "twig 100")
    page.press("input", "Enter")
    assert page.locator(".entries h3:visible").all_text_contents() == [page.inner_text(".chosen h3")] == ["Twig 100"]
    assert is_in_view(page, page.locator(".box.is-chosen"))
    assert page.locator(".arrow:not(.is-aside)").count() == 1
    page.fill("input", "")
    page.locator(".box", has_text="Twig 100").click()
    page.click(".chosen a")
    assert page.inner_text(".chosen h3") == "Root"
    page.click("text=Fit")
    assert page.locator(".drawing").bounding_box()["height"] <= page.locator(".canvas").bounding_box()["height"]


def test_text_stays_inside_its_box_and_a_verdict_is_spelt_out(opened):
    page = opened("graph", "examples/pf2e/fighter.json", "will", "--with", "frightened=2")
    assert page.evaluate(SPILLING) == []
    assert page.locator(".box", has_text="Rock Dwarf").locator(".alert").text_content() == "predicate failed"
    assert page.inner_text(".supposing code") == "--with frightened=2"
