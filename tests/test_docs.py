"""The manual's examples are run, and must print what the manual shows.

After a change to the output, `RULESLAWYER_REWRITE_DOCS=1 python -m pytest tests/test_docs.py` updates the pages.
"""

import os
import re
import shlex

import pytest

from commands import CHECKOUT, run

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]
TRANSCRIPT = re.compile(r"```console\n\$ ruleslawyer (.*)\n((?s:.*?))```")
PROGRAM = re.compile(r"```python\n((?s:.*?))```")
LINK = re.compile(r"\]\((?!https?:)([^)#]+)")


def pages_with(pattern):
    pages = [page for page in PAGES if pattern.search(page.read_text(encoding="utf-8"))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def replayed(match):
    result = run(*shlex.split(match[1]))
    assert result.status in (0, 1), result.err
    return f"```console\n$ ruleslawyer {match[1]}\n{result.out.rstrip()}\n```"


@pages_with(TRANSCRIPT)
def test_commands_print_what_the_page_shows(page):
    text = page.read_text(encoding="utf-8")
    fresh = TRANSCRIPT.sub(replayed, text)
    if os.environ.get("RULESLAWYER_REWRITE_DOCS"):
        page.write_text(fresh, encoding="utf-8")
    assert fresh == page.read_text(encoding="utf-8")


@pages_with(PROGRAM)
def test_python_examples_run(page, monkeypatch, capsys):
    monkeypatch.chdir(CHECKOUT)
    for program in PROGRAM.findall(page.read_text(encoding="utf-8")):
        exec(program, {})
    assert capsys.readouterr().out


@pages_with(LINK)
def test_links_lead_somewhere(page):
    targets = LINK.findall(page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
