"""The pages of `lint`."""

import json

import pytest

from commands import run
from ruleslawyer.questions.audit.linting.codes import codes

HOSTILE = """</script><img src=x onerror=alert(1)>"'{{ 7*7 }}"""
MODIFIER = {"key": "FlatModifier", "selector": "ac", "value": 1}
MALFORMED = MODIFIER | {"predicate": "raging"}
NEVER = MODIFIER | {"predicate": ["raging", {"not": "raging"}]}


@pytest.fixture
def items(tmp_path):
    def write(file, rules_by_name):
        documents = [
            {"name": name, "type": "feat", "system": {"rules": [rule]}} for name, rule in rules_by_name.items()
        ]
        (tmp_path / file).write_text(json.dumps(documents))
        return tmp_path / file

    return write


def names(page):
    return page.locator("#findings > :not([hidden]) h3").all_text_contents()


def test_findings_are_filtered_and_come_a_batch_at_a_time(opened, items):
    many = items("many.json", {f"Charm {number}": MALFORMED for number in range(105)})
    few = items("few.json", {"Odd Ward": MODIFIER | {"selector": "mundane-attack"}, "Lost Ward": NEVER})
    page = opened("lint", many, few, status=1)
    assert page.inner_text("#count") == "107 of 107, the first 100 shown"
    page.click("#more")
    assert len(names(page)) == 107
    assert page.is_hidden("#more")

    page.fill("[name=text]", "WARD odd")
    assert names(page) == ["Odd Ward"]
    page.fill("[name=text]", "")
    page.select_option("[name=source]", "few")
    assert sorted(names(page)) == ["Lost Ward", "Odd Ward"]
    page.select_option("[name=code]", "invalid-rule")
    assert names(page) == []
    assert page.is_visible("#none")

    page.click("[data-only=never-true]")
    page.wait_for_selector("#count:text-is('1 of 107')")
    assert names(page) == ["Lost Ward"]
    page.click("[type=reset]")
    page.uncheck("[name=severity][value=error]")
    assert "Odd Ward" in names(page)
    assert not any(name.startswith("Charm") for name in names(page))


def test_without_scripts_all_is_there_and_hostile_text_stays_text(opened, items, tmp_path):
    file = items("<b>\"it's.json", {HOSTILE: MODIFIER | {"predicate": [HOSTILE, {"not": HOSTILE}]}})
    page = opened("lint", file, tmp_path / "missing.json", status=2, scripts=False)
    assert set(names(page)) == {HOSTILE}
    assert page.get_attribute(".finding", "data-source") == file.stem
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert "missing.json" in page.inner_text(".notice.bad")
    assert "Skipped without the compendium" in page.inner_text(".notice.warning")
    assert page.is_hidden("#filters")

    assert page.is_hidden("#code-never-true")
    page.locator(".finding[data-code=never-true] .code").press("Enter")
    assert "How to fix it" in page.inner_text("#code-never-true")


def test_a_page_with_no_new_findings_says_what_the_baseline_holds(written, items, tmp_path):
    file, baseline = items("one.json", {"Charm": MALFORMED}), tmp_path / "known.json"
    run("lint", file, "--write-baseline", baseline)
    html = written("lint", file, "--baseline", baseline, "--json").read_text()
    assert "No new findings" in html
    assert "1 finding known from the baseline" in html


def test_a_suppressed_finding_is_listed_with_its_reason(written, tmp_path):
    flags = {"ruleslawyer": {"suppress": [{"code": "never-true", "reason": "A macro handles it."}]}}
    file = tmp_path / "ward.json"
    file.write_text(json.dumps({"name": "Ward", "type": "feat", "system": {"rules": [NEVER]}, "flags": flags}))
    html = written("lint", file, "--select", "never-true").read_text()
    assert "A macro handles it." in html.partition("1 finding suppressed")[2]


def test_codes_have_a_page(written):
    assert written("lint", "--codes").read_text().count('<article id="code-') == len(codes())
    assert written("lint", "--explain", "never-true").read_text().count('<article id="code-') == 1


def test_a_page_does_not_take_the_place_of_another_output(tmp_path):
    result = run("lint", "examples/module", "--sarif", tmp_path / "out", "--html", tmp_path / "out")
    assert result.status == 2
    assert "the same file" in result.err
