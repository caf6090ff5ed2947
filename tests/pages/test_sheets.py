"""The pages of `sheet` and `sheet --diff`."""

import json

import pytest

from commands import CHECKOUT, run
from ruleslawyer import KnowledgeBase, Situation

FIGHTER, ROGUE = "examples/pf2e/fighter.json", "examples/pf2e/rogue.json"
SAGA_PACKS = "examples/swse/packs"
EVERY_GAME = [FIGHTER, "examples/dnd5e/wolf.yaml", "examples/p2v/hedge-scout.yaml", "examples/swse/soldier.yaml"]
BLESSED = ["--with", "bless", "--with", "heroism=6"]
HOSTILE = "</script><img src=x onerror=alert(1)> \"q\" 'q' {{ 7*7 }}"


def statistic(page, name):
    return page.locator(f".sheet:visible [data-name='{name}']")


def steps(reasons):
    return [text for each in reasons for text in (each["text"].replace("`", "").lower(), *steps(each["because"]))]


@pytest.fixture
def hostile_file(tmp_path):
    """A creature whose name, attack and omission are all hostile."""
    wolf = (CHECKOUT / "examples/dnd5e/wolf.yaml").read_text()
    for harmless in ("name: wolf", "name: Bite", "omits: the Strength save against falling prone"):
        wolf = wolf.replace(harmless, f"{harmless.partition(':')[0]}: {json.dumps(HOSTILE)}")
    (tmp_path / "wolf.yaml").write_text(wolf)
    return tmp_path / "wolf.yaml"


def test_a_sheets_workings_are_those_that_why_gives():
    fighter, situation = KnowledgeBase().load(CHECKOUT / FIGHTER), Situation(with_items=["bless", "heroism=6"])
    workings = fighter.sheet(situation, proofs=True).workings
    for name in ("ac", "attack:longsword", "damage:longsword", "senses"):
        explanation = fighter.why(name, situation)
        assert (workings[name].base, workings[name].modifiers) == (explanation.base, explanation.modifiers)
    assert fighter.sheet(situation).workings == {}


def test_sheets_of_different_games_come_out_as_they_do_alone(tmp_path):
    alone = [run("sheet", file, "--packs", SAGA_PACKS, "--json").objects[0] for file in EVERY_GAME]
    together = ["sheet", *EVERY_GAME, "--packs", SAGA_PACKS, "--json"]
    assert run(*together).objects == alone
    assert run(*together, "--html", tmp_path / "page.html").objects == alone


def test_an_earlier_page_is_kept_when_no_file_has_an_answer(written):
    page = written("sheet", "examples/p2v/hedge-scout.yaml")
    earlier = page.read_bytes()
    assert run("sheet", "absent.json", "--html", page).status == 2
    assert page.read_bytes() == earlier


def test_a_number_opens_into_modifiers_and_a_modifier_into_its_proof_by_keyboard(opened):
    page = opened("sheet", FIGHTER, *BLESSED)
    assert page.locator(".supposing code").all_inner_texts() == ["--with bless", "--with heroism=6"]
    attack = statistic(page, "attack:longsword")
    bless = attack.locator(".uncounted ~ .line", has_text="Bless")
    assert attack.inner_text().split() == ["Longsword", "attack", "master", "+18"]
    attack.locator("> summary").press("Enter")
    amounts = attack.locator(".line:not(.uncounted ~ *) b").all_inner_texts()
    assert amounts == ["+4", "+11", "+1", "+2", "+18"]
    assert "Heroism’s +2 is a higher status bonus" in bless.inner_text()
    assert "The question adds" not in bless.inner_text()
    bless.locator("summary").press("Enter")
    bless.get_by_text("The question adds Spell Effect: Bless").wait_for()


def test_a_repeated_proof_is_written_once_and_still_shown_in_full(opened):
    page = opened("sheet", FIGHTER)
    athletics = statistic(page, "athletics")
    strength = athletics.locator(".line", has_text="Strength").first
    assert strength.locator(".proof").count() == 0
    athletics.locator("> summary").click()
    strength.locator("summary").click()
    strength.locator(".proof").wait_for()
    modifier = run("why", FIGHTER, "athletics", "--json").objects[0]["modifiers"][0]
    expected = steps(modifier["because"]["because"])
    assert len(expected) > 1
    assert strength.locator(".proof").inner_text().lower().splitlines() == expected


def test_without_scripts_every_sheet_shows_and_a_repeated_proof_is_a_link_away(opened):
    page = opened("sheet", FIGHTER, ROGUE, scripts=False)
    assert page.locator(".sheet:visible").count() == 2
    athletics = statistic(page, "athletics").first
    athletics.locator("> summary").click()
    athletics.locator(".line summary").first.click()
    athletics.locator(".same").first.click()
    assert "Strength is +4" in page.locator(":target").inner_text()


def test_several_creatures_share_a_page_that_has_every_statistic(opened):
    question = ["sheet", *EVERY_GAME, "absent.json", "--packs", SAGA_PACKS, "--order"]
    page = opened(*question, status=2)
    assert "absent.json: no such file or folder" in page.locator(".notice.bad").inner_text()
    for place, answer in enumerate(run(*question, "--json").objects[:-1]):
        page.locator(".party a").nth(place).click()
        sheet = page.locator(f"#sheet-{place + 1}")
        sheet.wait_for()
        assert page.locator("h1:visible").all_inner_texts() == [answer["name"]]
        names = sheet.locator(".statistic").evaluate_all("all => all.map(each => each.dataset.name)")
        assert sorted(names) == sorted(answer["statistics"])
        assert sheet.locator(".notice li").count() == len(answer["unevaluated"])
        assert sheet.locator(".order td + td").all_text_contents() == [step["step"] for step in answer.get("order", [])]
    page.go_back()
    page.get_by_role("heading", name="Hedge Scout").wait_for()


def test_differences_show_their_causes_and_what_was_added_in_vain(opened):
    flags = ["--with", "bless", "--with", "courageous-anthem", "--with", "clumsy=1", "--without", "dagger"]
    page = opened("sheet", ROGUE, "--diff", *flags)
    group = page.locator("section", has=page.locator("[data-name='ac']"))
    assert group.locator("[data-name='ac']").inner_text().split() == ["Armor", "Class", "20", "→", "19"]
    group.locator("summary").click()
    assert "The question gives Clumsy a value of 1" in group.inner_text()
    assert "still +9" in page.locator("[data-name='attack:rapier']").inner_text()
    assert "Dagger attack" in page.locator("h2:text('Gone') + ul").inner_text()
    assert "is an equal status bonus" in page.locator(".idle").inner_text()


def test_differences_say_so_when_there_are_none(written):
    card = "examples/p2v/hedge-scout.yaml"
    assert "No statistic differs." in written("sheet", "--diff", card, card).read_text()


def test_hostile_text_stays_text_on_a_sheet(opened, hostile_file):
    page = opened("sheet", hostile_file, hostile_file)
    assert page.locator("h1:visible").inner_text() == HOSTILE
    for place in (".party a", ".statistic > summary", ".line", ".notice li"):
        assert any(HOSTILE in text for text in page.locator(place).all_text_contents()), place
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_hostile_text_stays_text_among_differences(opened, hostile_file):
    page = opened("sheet", "--diff", "examples/dnd5e/wolf.yaml", hostile_file)
    assert page.title() == f"{HOSTILE}: what changes"
    assert HOSTILE in page.locator("h2:text('New') + ul").inner_text()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_in_print_no_value_squeezes_its_label(opened):
    page = opened("sheet", "examples/pf2e/fighter.json")
    page.set_viewport_size({"width": 720, "height": 1000})
    page.emulate_media(media="print")
    labels = page.locator(".statistic.rolled > summary > span")
    assert min(labels.evaluate_all("all => all.map(each => each.getBoundingClientRect().width)")) > 150
