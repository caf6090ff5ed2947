"""The page of `odds`."""

import json
from fractions import Fraction

import pytest

from commands import CHECKOUT, run
from ruleslawyer.present.odds_wording import bands

FIGHTER, LURKER = "examples/pf2e/fighter.json", "examples/pf2e/bog-lurker.json"
HOSTILE = "</script><img src=x onerror=alert(1)> \"q\" 'q' {{ 7*7 }}"
QUESTIONS = {
    "pf2e": [FIGHTER, "attack:longsword", "--target", LURKER],
    "p2v": ["examples/p2v/hedge-scout.yaml", "attack:sickle", "--target", "examples/p2v/bog-lurker.yaml"],
    "dnd5e": ["examples/dnd5e/wolf.yaml", "attack:bite", "--dc", "14", "--option", "ally-near-target"],
}


def measured(page, selector, side):
    return page.locator(selector).evaluate_all(f"all => all.map(each => each.getBoundingClientRect().{side})")


def percentages(page, selector):
    return [float(text.strip("<>%")) / 100 for text in page.locator(selector).all_inner_texts()]


@pytest.mark.parametrize("game", QUESTIONS)
def test_the_charts_and_the_tables_have_the_answers_numbers(opened, game):
    page, (answer,) = opened("odds", *QUESTIONS[game]), run("odds", *QUESTIONS[game], "--json").objects
    degrees = [chance for name, chance in answer["degrees"].items() if (game, name) != ("dnd5e", "critical-failure")]
    track = measured(page, ".track > div", "width")[0]
    assert [width / track for width in measured(page, ".track div div", "width")] == pytest.approx(degrees, abs=0.005)
    assert percentages(page, ".degrees td b") == pytest.approx(degrees, abs=0.001)
    faces = page.locator(".faces li").evaluate_all("all => all.map(each => each.className)")
    assert faces == [face["degree"] for face in answer["faces"]]

    chances = {str(each["amount"]): each["probability"] for each in answer["distribution"]}
    assert page.locator(".amounts tbody th").all_inner_texts() == list(chances)
    assert percentages(page, ".amounts th + td") == pytest.approx(list(chances.values()), abs=0.001)
    per_pixel = percentages(page, ".grid span")[0] / measured(page, ".grid", "height")[0]
    drawn = [height * per_pixel for height in measured(page, ".bar > div", "height")]
    assert drawn == pytest.approx(list(chances.values()), abs=2 * per_pixel)
    assert page.locator(".notice li").count() == len(answer["unevaluated"])


def test_a_check_alone_has_no_damage_and_healing_alone_no_check(written):
    check = written("odds", FIGHTER, "will", "--dc", "20").read_text()
    assert 'class="card check"' in check
    assert "Expected" not in check
    healing = written("odds", "examples/pf2e/cleric.json", "damage:heal").read_text()
    assert "Expected healing <b>4.5</b>" in healing
    assert "This is one roll of Heal" in healing
    assert 'class="card check"' not in healing


def test_doubled_damage_falls_evenly_into_bands():
    doubled = {amount: Fraction(1, 60) for amount in range(2, 122, 2)}
    assert len({band.chance for band in bands(doubled, 40)}) == 2
    assert {band.chance for band in bands(doubled, 40, in_pairs=True)} == {Fraction(1, 30)}


def test_hostile_text_stays_text_and_the_targets_folder_is_left_out(opened, tmp_path):
    target = tmp_path / "target.json"
    target.write_text(json.dumps(json.loads((CHECKOUT / LURKER).read_text()) | {"name": HOSTILE}))
    page = opened("odds", FIGHTER, "attack:longsword", "--target", target, "--nth-attack", "2")
    assert HOSTILE in page.locator(".check h2").inner_text()
    assert page.locator(".supposing code").all_inner_texts() == ["--target target.json", "--nth-attack 2"]
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
