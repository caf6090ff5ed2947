"""An export is solved by clingo alone, to the answer that ruleslawyer gives."""

import json
import math
import re
import subprocess
import sys
from fractions import Fraction

import clingo
import pytest

from commands import CHECKOUT, run
from ruleslawyer import KnowledgeBase, Situation

EXAMPLES = CHECKOUT / "examples"
BUFFED = Situation(with_items=["heroism=6", "bless", "frightened=2"])


@pytest.fixture(scope="module")
def base():
    return KnowledgeBase([EXAMPLES / "swse/packs"])


def by_name(symbols):
    shown = {}
    for atom in symbols:
        key, value = atom.arguments
        if value.type == clingo.SymbolType.Function:
            value = Fraction(*(each.number for each in value.arguments))
        else:
            value = value.number if value.type == clingo.SymbolType.Number else value.string
        shown.setdefault(atom.name, {})[key.string] = value
    return shown


def solved(program):
    messages = []
    control = clingo.Control(["0"], logger=lambda _, message: messages.append(message))
    control.add(program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as handle:
        (model,) = [each.symbols(shown=True) for each in handle]
    assert messages == []
    return by_name(model)


def stock_clingo(*files):
    result = subprocess.run([sys.executable, "-m", "clingo", "--outf=2", *files], capture_output=True, check=False)
    assert result.stderr == b""
    return [clingo.parse_term(atom) for atom in json.loads(result.stdout)["Call"][0]["Witnesses"][-1]["Value"]]


def test_stock_clingo_finds_what_why_does(tmp_path):
    question = ["examples/pf2e/fighter.json", "attack:longsword", "--with", "heroism=6", "--with", "bless"]
    (file := tmp_path / "attack.lp").write_text(run("export", *question).out, encoding="utf-8")
    shown, (why,) = by_name(stock_clingo(file)), run("why", *question, "--json").objects
    assert shown["total"] == {"attack:longsword": why["total"]}
    assert shown["verdict"] == {f"attack:longsword/{each['id']}": each["verdict"] for each in why["modifiers"]}
    assert shown["beaten_by"] == {"attack:longsword/bless": "attack:longsword/heroism"}


@pytest.mark.parametrize(
    ("file", "situation"),
    [
        ("pf2e/fighter.json", BUFFED),
        ("pf2e/rogue.json", Situation(target_with=["off-guard"])),
        ("pf2e/bog-lurker.json", Situation(with_items=["enfeebled=9"])),
        ("swse/scout.yaml", Situation()),
    ],
)
def test_a_whole_sheet_is_derived(base, file, situation):
    creature = base.load(EXAMPLES / file)
    shown, figures = solved(creature.export(None, situation).program), creature.sheet(situation).statistics
    assert shown["total"] == {name: each.total for name, each in figures.items() if each.total is not None}
    assert shown["average"] == {name: math.floor(10 * each.average) for name, each in figures.items() if each.formula}


def test_the_total_follows_the_facts(base):
    program = base.load(EXAMPLES / "pf2e/fighter.json").export("ac").program
    edited, count = re.subn(r"(?m)^(statistic\(1),10,", r"\1,15,", program)
    assert count == 1
    assert solved(edited)["total"]["ac"] == solved(program)["total"]["ac"] + 5


def test_it_is_self_contained_and_names_stay_text(base):
    document = json.loads((EXAMPLES / "pf2e/fighter.json").read_text(encoding="utf-8"))
    plain = base.load(document).export("ac").program
    assert not re.search(r"#include|#script|@", re.sub(r'"[^"\n]*"|%.*', "", plain))
    assert "% encodings/core/stacking.lp" in plain
    document["name"] = 'Torva"\n:- #true. %* \x1b[31m'
    hostile = base.load(document).export("ac").program
    assert "\x1b" not in hostile
    assert solved(hostile) == solved(plain)


def test_exported_content_answers_a_query_as_query_does(base, tmp_path):
    question = EXAMPLES / "research/best-circumstances.lp"
    (file := tmp_path / "content.lp").write_text(base.export(game="pf2e").program, encoding="utf-8")
    atoms = stock_clingo(file, question)
    (model,) = base.query(question.read_text(encoding="utf-8"), game="pf2e").models
    assert {atom.name for atom in atoms} == {"circumstance", "helped"}
    assert sum(atom.name == "helped" for atom in atoms) == len(model.atoms["helped/1"]) > 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["examples/pf2e/fighter.json", "fortitud"], "Did you mean fortitude?"),
        (["--with", "bless"], "they need its FILE"),
        (["--game", "chess"], "--game: it should be one of dnd5e, p2v, pf2e, swse"),
        (["examples/pf2e/fighter.json", "--game", "swse"], "this creature’s game is pf2e"),
    ],
)
def test_bad_questions_say_why(arguments, message):
    result = run("export", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
