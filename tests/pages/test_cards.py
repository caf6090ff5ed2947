"""The page of `convert`."""

import json
import re

import pytest

from commands import CHECKOUT, run

LURKER = "examples/pf2e/bog-lurker.json"
HOSTILE = """</script><img src=x onerror=alert(1)>"'{{ 7*7 }}"""
PIXELS_IN_A_MILLIMETRE = 96 / 25.4


def sizes(page):
    boxes = [each.bounding_box() for each in page.locator(".face").all()]
    return {tuple(round(box[side] / PIXELS_IN_A_MILLIMETRE) for side in ("width", "height")) for box in boxes}


def sheets(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.fixture
def hydra(tmp_path):
    """It has more attacks than a card has room for."""
    creature = json.loads((CHECKOUT / LURKER).read_text())
    jaws = next(item for item in creature["items"] if item["name"] == "Jaws")
    creature["items"] += [jaws | {"_id": f"head{number:012}", "name": f"Head {number}"} for number in range(14)]
    creature["items"].append({"_id": "hostile000000000", "name": HOSTILE, "type": "action", "system": {}})
    (tmp_path / "hydra.json").write_text(json.dumps(creature | {"name": HOSTILE}))
    return tmp_path / "hydra.json"


def test_a_card_has_what_the_terminal_has(opened):
    answer = run("convert", LURKER, "--to", "p2v", "--json").objects[0]
    page = opened("convert", LURKER, "--to", "p2v", "--proof", scripts=False)
    assert page.locator(".numbers div").all_text_contents()[:3] == ["Points26", "Fight10", "Armor16"]
    assert "Jaws 1 AP, melee 1, strike, 15 piercing" in page.locator(".entry").all_text_contents()
    assert "Sunk in the Mire: only prose says what it does" in page.inner_text(".workings .notice")
    assert page.locator(".derivations summary code").all_inner_texts() == [*answer["derivations"]]
    assert page.is_visible("text=Armor Class is 20")


def test_cards_print_whole_and_nine_to_a_sheet(opened):
    page = opened("convert", *[LURKER] * 10, "--to", "p2v")
    page.emulate_media(media="print", color_scheme="dark")
    assert sizes(page) == {(63, 88)}
    assert page.evaluate("getComputedStyle(document.querySelector('.face')).backgroundColor") == "rgb(255, 255, 255)"
    assert "only prose says what it does" in page.inner_text("main")

    page.evaluate("document.querySelector('.on-paper').remove()")
    assert sheets(page, "A4") == 2
    # Half a card more would fit on this paper, if cards could be cut in two.
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(width="210mm", height="160mm"))) == 4
    page.evaluate("document.querySelector('.creature').remove()")
    assert sheets(page, "A4") == sheets(page, "Letter") == 1


def test_a_long_creature_goes_on_to_another_card_and_hostile_text_stays_text(opened, hydra):
    page = opened("convert", hydra, "missing.json", "--to", "p2v", status=2)
    titles = page.locator(".face h2").all_text_contents()
    assert len(titles) > 1
    assert set(titles) == {HOSTILE} == {page.title()}
    assert page.locator(".entry", has_text="Head").count() == 14
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert "missing.json" in page.inner_text(".on-screen .notice.bad")
    page.emulate_media(media="print")
    assert sizes(page) == {(63, 88)}


def test_a_page_names_its_situation_and_outlasts_a_run_with_no_card(written):
    page = written("convert", LURKER, "--to", "p2v", "--with", "elite")
    assert run("convert", "missing.json", "--to", "p2v", "--html", page).status == 2
    assert "<code>--with elite</code>" in page.read_text()


def test_a_page_does_not_take_the_place_of_the_card(tmp_path):
    result = run("convert", LURKER, "--to", "p2v", "--output", tmp_path / "out", "--html", tmp_path / "out")
    assert result.status == 2
    assert "the same file" in result.err
