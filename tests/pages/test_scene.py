"""The page of `play`."""

import json
import re

import pytest

from commands import CHECKOUT, run
from ruleslawyer.model.scene import Standing
from ruleslawyer.present.pages.scene_steps import spans

EXAMPLES = CHECKOUT / "examples"
SKIRMISH = "examples/pf2e/scenes/skirmish.yaml"
HOSTILE = """</script><img src=x onerror=alert(1)>"'{{ 7*7 }}"""
SCOUT, WOLF = str(EXAMPLES / "p2v/hedge-scout.yaml"), str(EXAMPLES / "dnd5e/wolf.yaml")


@pytest.fixture
def scene(tmp_path):
    def write(game, creatures, events=(), **more):
        file = tmp_path / "scene.json"
        file.write_text(json.dumps({"game": game, "creatures": creatures, "events": events, **more}))
        return file

    return write


def seen(page, selector):
    return page.eval_on_selector_all(
        selector,
        """all => all.filter(each => each.checkVisibility() && !each.closest("[hidden]"))
            .map(each => each.textContent.trim())""",
    )


def places(page):
    return page.eval_on_selector_all(
        ".piece:not([hidden])",
        """all => Object.fromEntries(all.map(each => {
            const {e, f, a} = each.transform.baseVal.consolidate().matrix;
            return [each.dataset.id, [e, f, a].map(number => Math.round(100 * number) / 100)];
        }))""",
    )


def test_a_scene_steps_across_its_map(opened):
    page = opened("play", SKIRMISH, "--proof", "4", status=1)
    assert places(page) == {"torva": [0.5, 0.5, 1], "pip": [5.5, 1.5, 1], "lurker": [4, 1, 2]}
    assert "difficult" in seen(page, ".legend li")
    assert seen(page, ".status span") == ["before the first turn"]

    page.click("#next-illegal")
    assert seen(page, "#position, .status span") == ["2 of 4", "round 1 · torva’s turn"]
    assert "Illegal: lurker is 15 feet away" in seen(page, "[aria-current]")[0]
    assert "[Player Core, Strike (p. 418)]" in seen(page, "[aria-current]")[0]

    page.keyboard.press("ArrowRight")
    assert places(page)["torva"] == [2.5, 0.5, 1]
    assert len(seen(page, ".map .move")) == 1
    assert seen(page, "[data-id=lurker] .state") == ["70/70 HP"]

    page.click("#next")
    assert seen(page, "[data-id=lurker] .state") == ["46/70 HP, off-guard −24 HP"]
    assert seen(page, ".map .move") == seen(page, ".facts") == []
    assert seen(page, "[aria-current] .proof")
    page.click("#in-full")
    assert "actions 1" in seen(page, "[data-id=torva] .facts div")

    page.keyboard.press("ArrowRight")
    assert seen(page, "#position") == ["4 of 4"]
    page.goto(f"{page.url}#event-1")
    page.wait_for_selector("[aria-current][data-position='1 of 4']")
    assert places(page)["torva"] == [0.5, 0.5, 1]

    page.set_viewport_size({"width": 360, "height": 740})
    assert len(seen(page, ".step")) == 1
    page.click("#whole-log")
    assert len(seen(page, ".step")) == 5
    page.emulate_media(media="print")
    assert seen(page, "button, input") == []


def test_landmarks_are_numbered_alike_on_the_map_and_in_its_legend(written):
    page = written("play", "examples/p2v/skirmish.yaml").read_text()
    on_the_map = set(re.findall(r"<title>([^<]+)</title><g class=.landmark.*?>(\d)</text>", page))
    in_the_legend = set(re.findall(r">(\d)</text></g>\s*</svg>([^<,]+)", page))
    assert on_the_map == {(name, number) for number, name in in_the_legend}
    assert sorted(number for _, number in on_the_map) == ["1", "2", "3", "4"]


def test_without_scripts_it_has_the_whole_log_and_the_ending(opened):
    answer = run("play", "examples/dnd5e/ambush.yaml", "--json").objects[0]
    page = opened("play", "examples/dnd5e/ambush.yaml", status=1, scripts=False)
    text = page.inner_text("main")
    lines = [each["text"] for event in answer["events"] for each in (event["because"], *event["because"]["because"])]
    assert [line for line in [*lines, *answer["unevaluated"]] if line.replace("`", "") not in text] == []
    assert "0/12 HP, incapacitated, prone, unconscious, dying" in text
    assert page.locator(".piece:not([hidden]) .down").count() == 1
    assert not page.is_visible(".stepper")


def test_a_field_has_its_edge_borders_and_loads_and_hostile_text_stays_text(opened, scene):
    file = scene(
        "p2v",
        {HOSTILE: {"file": SCOUT, "side": HOSTILE, "at": [1, 1]}, "foe": {"file": SCOUT, "side": "b", "at": [6, 4]}},
        [{"turn": HOSTILE, "note": HOSTILE}, {"stride": {"by": HOSTILE, "to": [2, 3]}}],
        grid=[9, 6],
        terrain=[
            {"kind": "door", "from": [3, 1], "to": [3, 2], "border": [1, 0]},
            {"kind": "magma", "from": [5, 0], "to": [7, 1]},
        ],
        loads={HOSTILE: {"at": [0, 5]}},
    )
    page = opened("play", file)
    page.fill("#step", "2")
    assert page.get_attribute(".ground", "width") == "9"
    assert page.get_attribute(".map .border", "d") == "M4 1v1M4 2v1"
    assert [page.get_attribute(f".area >> nth={each}", "d") for each in (0, 1)] == ["M5 0h3v1H5zM5 1h3v1H5z"] * 2
    assert {"door", "difficult", "hazardous", HOSTILE} <= {*seen(page, ".legend li")}
    assert places(page)[HOSTILE] == [2.5, 3.5, 1]
    assert seen(page, ".roster b") == [HOSTILE, "foe"]
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_a_vast_map_leaves_out_its_empty_stretches(written, scene):
    creatures = {"near": {"file": WOLF, "side": "red", "at": [0, 0]}, "far": {"file": WOLF, "at": [900, 2]}}
    html = written("play", scene("dnd5e", creatures)).read_text()
    pieces = re.findall(r'class="piece" data-id="(\w+)".*?translate\((.*?)\).*?token (side-\d)', html)
    assert sorted(pieces) == [("far", "8.5 2.5", "side-0"), ("near", "0.5 0.5", "side-1")]
    assert re.findall(r">([^<]+)</text>", html)[:9] == ["0", "1", "2", "3", "…", "897", "898", "899", "900"]


def test_a_scene_without_a_map_and_a_response_in_the_step_of_its_trigger(opened, scene):
    creatures = {
        "torva": {"file": str(EXAMPLES / "pf2e/fighter.json"), "side": "party"},
        "lurker": {"file": str(EXAMPLES / "pf2e/bog-lurker.json"), "side": "bog"},
    }
    events = [
        {"turn": "torva"},
        {"raise-a-shield": {"by": "torva"}},
        {"turn": "lurker"},
        {"strike": {"by": "lurker", "target": "torva", "weapon": "jaws"}, "dice": [15, 4, 4]},
        {"shield-block": {"by": "torva"}},
    ]
    page = opened("play", scene("pf2e", creatures, events))
    page.fill("#step", "4")
    assert seen(page, ".board") == []
    assert seen(page, "#position") == ["4–5 of 5"]
    assert seen(page, "[data-id=torva] .state .badge") == ["−8 HP"]


def test_json_is_the_same_beside_a_page(tmp_path):
    file = tmp_path / "scene.html"
    result = run("play", "examples/p2v/skirmish.yaml", "--json", "--html", file)
    assert result.out == run("play", "examples/p2v/skirmish.yaml", "--json").out
    assert "score: wardens 7, marsh 3 · winner: wardens" in file.read_text()
    assert "book, claimed by wardens" in file.read_text()


def test_what_lasts_is_written_once_for_each_run_of_steps():
    assert spans(["ab", "a", "ab", "bb"]) == [("a", 0, 2), ("b", 0, 0), ("b", 2, 3)]


def test_a_standing_takes_terrain_or_layers():
    assert Standing(creatures={}, summaries={}, terrain={(0, 0): "mud"}).terrain == {(0, 0): "mud"}
    assert Standing(creatures={}, summaries={}, layers=(("mud", 0, 0), ("fog", 0, 0))).terrain == {(0, 0): "fog"}


def test_the_full_state_of_5e_has_labels_and_no_bookkeeping(written):
    page = written("play", "examples/dnd5e/fight.yaml").read_text()
    assert "Armor Class: 14" in page
    assert not re.search(r"damage\.amount|attack\.weapon|Turns completed|moveremain", page)
