"""The page of `why`."""

import json

from commands import run

FIGHTER = "examples/pf2e/fighter.json"
HOSTILE = "</script><img src=x onerror=alert(1)> \"q\" 'q' {{ 7*7 }}"


def test_the_page_has_the_sum_what_does_not_count_and_the_remedy(opened):
    page = opened("why", FIGHTER, "attack:longsword", "bless", "--with", "bless", "--with", "heroism=6", scripts=False)
    assert page.locator(".result").inner_text().split() == ["Longsword", "attack", "+18"]
    assert page.locator(".line:not(.uncounted ~ *) b").all_inner_texts() == ["+4", "+11", "+1", "+2", "+18"]
    (bless,) = page.locator(".uncounted ~ .line[open]").all_inner_texts()
    assert "Heroism’s +2 is a higher status bonus" in bless
    assert "The question adds Spell Effect: Bless" in bless
    assert page.locator(".remedies code").all_inner_texts() == ["--without spell-effect-heroism"]


def test_proof_opens_every_line(opened):
    question = ["why", "examples/swse/soldier.yaml", "reflex", "--packs", "examples/swse/packs"]
    page = opened(*question, "--proof")
    assert page.locator(".line[open]").count() == len(run(*question, "--json").objects[0]["modifiers"])
    assert page.locator("div.line").first.inner_text().split() == ["10", "Base"]


def test_the_page_says_when_nothing_can_help(written):
    page = written("why", "examples/pf2e/rogue.json", "attack:rapier", "str").read_text()
    assert "Nothing can make it apply: Rapier has the finesse trait" in page
    assert "That leaves out rebuilding the creature" in page


def test_the_total_is_marked_when_something_is_not_evaluated(written):
    page = written("why", "examples/dnd5e/wolf.yaml", "damage:bite").read_text()
    assert "Leaving out what is not evaluated" in page
    assert "the Strength save against falling prone" in page


def test_hostile_text_stays_text(opened):
    rule = {"key": "FlatModifier", "selector": "will", "value": 2, "slug": "odd", "label": HOSTILE}
    page = opened("why", FIGHTER, "will", "odd", "--with", json.dumps(rule | {"predicate": [HOSTILE]}))
    for place in (".line[open] summary", ".line[open] .proof", ".advice h2"):
        assert HOSTILE in page.locator(place).inner_text(), place
    assert "<img src=x" in page.locator(".supposing").inner_text()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_lines_that_look_alike_and_do_not_count_are_folded(opened):
    rule = {"key": "FlatModifier", "selector": "will", "value": 1, "label": "Knack"}
    rules = [rule | {"slug": f"knack-{word}", "predicate": [word, "calm"]} for word in ("ash", "elm", "oak")]
    question = ["why", FIGHTER, "will", *[word for each in rules for word in ("--with", json.dumps(each))]]
    printed = run(*question).out
    assert (printed.count("Knack"), "Knack (3 lines)" in printed, "3 of them need more" in printed) == (1, True, True)
    assert "calm" in printed
    assert run(*question, "--proof").out.count("Knack does not count") == 3

    page = opened(*question[:3], "knack-elm", *question[3:], scripts=False)
    assert "Knack (3 lines)" in page.inner_text(".fold[open] > summary")
    assert page.locator(".fold .line").count() == 3
    assert "elm" in page.inner_text(".fold .line[open] .proof")
