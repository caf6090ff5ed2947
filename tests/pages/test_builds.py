"""The pages of `validate` and `plan`."""

import json
import shlex

import pytest

from commands import run
from games.swse.academy import ENTRY, ITEMS
from ruleslawyer.questions.builds.validation import _FAULTS
from ruleslawyer.resources import table

HOSTILE = """</script><img src=x onerror=alert(1)>"'{{ 7*7 }}"""
PARTIES = "examples/p2v/parties"


def feat(name, level, *needs):
    system = {"level": {"value": level}, "category": "class", "traits": {"value": ["fighter"]}, "rules": []}
    return {
        "name": name,
        "type": "feat",
        "system": system | {"prerequisites": {"value": [{"value": n} for n in needs]}},
    }


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    feats = [
        feat("Jab", 1),
        feat("Feint", 1),
        feat("Cross", 2, "Jab or Feint"),
        feat("Hook", 4, "Cross", "expert in Stealth"),
        feat("Oath", 1, "member of the Grey Order"),
        feat(HOSTILE, 1, f"member of {HOSTILE}"),
    ]
    (folder / "feats.json").write_text(json.dumps(feats))
    (folder / "items.db").write_text("\n".join(map(json.dumps, ITEMS)))
    (folder / "entry.json").write_text(json.dumps(ENTRY))
    return "--packs", folder


@pytest.fixture
def fighter(tmp_path):
    def write(feats, name="Borin"):
        levels = {level: {"feats": {"class": each}} for level, each in feats.items()}
        file = tmp_path / "fighter.json"
        file.write_text(
            json.dumps({"game": "pf2e", "name": name, "ancestry": "Dwarf", "class": "Fighter", "levels": levels})
        )
        return file

    return write


def arrows(route):
    def title(arrow, end):
        return route.locator(f"#{arrow.get_attribute(end)} > a").inner_text()

    return {(title(each, "data-from"), title(each, "data-to")) for each in route.locator(".arrow").all()}


def test_a_build_shows_each_problem_with_its_cause_and_a_waiver_that_works(opened, fighter, packs):
    command = ("validate", fighter({1: "Oath", 2: "Cross", 4: "Jab"}), *packs)
    (answer,) = run(*command, "--json").objects
    page = opened(*command, status=1, scripts=False)
    assert page.inner_text(".verdict b") == "Not legal"
    assert page.locator(".feat .line b").all_text_contents() == [each["name"] for each in answer["feats"]]
    assert page.locator(".issue > p").count() == len(answer["problems"])
    cause, fix, waiver = page.locator("[data-group=error] dd").all_inner_texts()
    assert "it comes at level 4" in cause
    assert "take the feat later" in fix
    assert "Grey Order" in page.inner_text("[data-group=doubt]")
    assert page.locator("details[open] b").all_text_contents() == ["Oath", "Cross"]
    assert run(*command, *shlex.split(waiver)).status == 0


def test_several_inputs_of_several_games_share_a_page(opened, packs):
    files = (f"{PARTIES}/veteran.yaml", "missing.json", f"{PARTIES}/ferry-watch.yaml", "examples/swse/soldier.yaml")
    page = opened("validate", *files, *packs, "--packs", "examples/swse/packs", "--json", status=2)
    assert page.locator("nav .badge").all_text_contents()[:2] == ["Not legal", "Legal"]
    assert "missing.json" in page.inner_text("section.notice")
    assert "Train the skill first" in page.inner_text("#build-0 .problems")
    assert "17 points each" in page.inner_text("#build-1")
    assert page.locator("#build-2 .feat").count() > 0


def test_with_no_answer_there_is_no_page(written):
    assert not written("validate", "missing.json", status=2).exists()


def test_every_fault_and_breach_has_a_fix():
    fixes, breaches = table("fixes"), table("p2v/party_problems")["rules"].values()
    assert set(_FAULTS) <= set(fixes["characters"])
    assert {code for section in breaches for code in section} == set(fixes["rosters"])


def test_a_plan_is_a_timeline_beside_its_tree_and_so_is_each_alternative(opened, packs):
    page = opened("plan", "Hook", "--class", "fighter", "--ancestry", "dwarf", "--alternatives", 1, *packs)
    routes = page.locator(".route").all()
    openers = [route.locator(".step", has_text="class feat").locator("> a").first.inner_text() for route in routes]
    assert sorted(openers) == ["Feint", "Jab"]
    for route, opener in zip(routes, openers, strict=True):
        skills = {("Trained in Stealth", "Expert in Stealth"), ("Expert in Stealth", "Hook")}
        assert arrows(route) == {(opener, "Cross"), ("Cross", "Hook"), *skills}
    assert routes[1].locator(".step", has_text="not in the first route").locator("> a").inner_text() == openers[1]
    timeline, tree = (routes[0].locator(each).bounding_box() for each in (".timeline", ".canvas"))
    assert timeline["x"] + timeline["width"] < tree["x"]
    routes[0].locator(".step > a", has_text="Cross").press("Enter")
    assert ["Stealth" in each for each in page.locator(".box.is-aside").all_text_contents()] == [True, True]


def test_a_saga_plan_names_what_the_gm_has_to_allow(opened, packs):
    page = opened("plan", "Orders", "--class", "rover", "--game", "swse", *packs, scripts=False)
    assert page.inner_text(".route .notice li") == "Member of The Watch"
    assert ("Marshal", "Orders") in arrows(page)


def test_an_impossible_plan_shows_its_obstacles_and_its_limits(opened, packs):
    page = opened("plan", "Hook", "--class", "fighter", "--by-level", 3, *packs, status=1)
    assert page.inner_text(".verdict") == "There is no plan."
    assert "Hook cannot be taken before level 4" in page.locator(".obstacles li").all_text_contents()
    assert page.inner_text(".supposing code") == "--by-level 3"


def test_hostile_text_stays_text(opened, fighter, packs):
    build = opened("validate", fighter({1: HOSTILE}, HOSTILE), *packs)
    plan = opened("plan", HOSTILE, "--class", "fighter", *packs)
    assert HOSTILE in build.locator(".feat b").all_text_contents()
    assert plan.inner_text(".goal > a") == HOSTILE
    for page in (build, plan):
        assert (page.inner_text("h1"), page.locator("img").count(), page.locator("script").count()) == (HOSTILE, 0, 1)
