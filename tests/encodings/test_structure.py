"""What must be true of the encodings as texts, whatever facts they are given."""

import re
from pathlib import Path

import networkx as nx
import pytest

import ruleslawyer.model
import ruleslawyer.solver
from encoding_text import Rule, rules_of, with_includes
from ruleslawyer.resources import ENCODINGS, KB

# The rules for scenes have tests of their own.
FILES = sorted(
    file for top in (ENCODINGS, KB) for file in top.rglob("*.lp") if "scenes" not in file.relative_to(top).parts
)
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")


RULES = {file: rules_of(file.read_text(encoding="utf-8")) for file in FILES}


# Each search is a program of its own. Everything else may be grounded together, and has to need no search.
SEARCH_FOLDERS = [ENCODINGS / name for name in ("audit", "best", "builds", "remedies", "research")]
SEARCH_FOLDERS += [ENCODINGS / "p2v" / name for name in ("conversion", "parties")]
EVALUATION = {file for file in FILES if not any(map(file.is_relative_to, SEARCH_FOLDERS))}
INCLUDED = {other for file in FILES for other in with_includes(file) - {file}}
SEARCHES = [with_includes(file) for file in FILES if file not in EVALUATION | INCLUDED]


def derived(file):
    return {head for rule in RULES[file] for head in rule.heads}


def read(file):
    return {predicate for rule in RULES[file] for predicate in rule.positive | rule.guarded}


def header(file):
    """The predicates listed after "Reads" and after "Derives" in the opening comment."""
    opening = file.read_text(encoding="utf-8").partition("\n\n")[0]
    match = re.search(r"(?m)^% Reads (.*(?:\n% {9}.*)*)\n% Derives (.*(?:\n% {9}.*)*)", opening)
    assert match, f"{file.name} does not open with what it reads and derives"
    return listed(match[1]), listed(match[2])


def listed(section):
    # Two spaces set a remark apart from the predicates on its line.
    columns = [line.lstrip("% ").partition("  ")[0] for line in section.splitlines()]
    atoms = re.findall(r"(\w+)\(([^()]*)\)", " ".join(columns))
    return {f"{name}/{arguments.count(',') + 1}" for name, arguments in atoms}


def guarded_cycles(rules):
    graph = nx.DiGraph((body, head) for rule in rules for body in rule.positive | rule.guarded for head in rule.heads)
    guarded = {(body, head) for rule in rules for body in rule.guarded for head in rule.heads}
    return {(body, head) for body, head in guarded if nx.has_path(graph, head, body)}


def test_no_cycle_passes_through_negation_or_an_aggregate():
    assert guarded_cycles([rule for file in EVALUATION for rule in RULES[file]]) == set()


def test_the_evaluation_includes_no_search_and_the_searches_leave_no_file_out():
    assert set().union(*SEARCHES) - EVALUATION == set(FILES) - EVALUATION
    assert set().union(*map(with_includes, EVALUATION)) == EVALUATION


def test_choices_and_preferences_count_as_reading():
    rules = rules_of("{ takes(Pick) : offered(Pick) }. #minimize { 1, Pick : costly(Pick) }.")
    assert rules == [Rule({"takes/1"}, set(), {"offered/1"}), Rule(set(), {"costly/1"}, set())]


@pytest.mark.parametrize("body", ["not holds(1)", "#count { Node : holds(Node) } > 1", "holds(Node) : node(Node)"])
def test_the_cycle_check_sees_each_kind_of_guard(body):
    assert guarded_cycles(rules_of(f"holds(Node) :- value(Node). value(2) :- {body}.")) == {("holds/1", "value/1")}


@each_file
def test_the_header_agrees_with_the_rules(file):
    reads, derives = header(file)
    assert reads - read(file) == set(), "listed, but never read"
    assert derives - derived(file) == set(), "listed, but never derived"
    assert read(file) - derived(file) - reads == set(), "read, but not listed"


@each_file
def test_what_a_header_does_not_list_is_private(file):
    """The files of a program share one namespace, so two helpers of one name would feed each other's rules."""
    private = derived(file) - header(file)[1]
    others = {other for program in (EVALUATION, *SEARCHES) if file in program for other in program} - {file}
    clashes = {(other.name, name) for other in others for name in private & (derived(other) | read(other))}
    assert clashes == set()


@each_file
def test_variables_are_whole_words(file):
    code = re.sub(r'"[^"\n]*"|%.*', "", file.read_text(encoding="utf-8"))
    assert re.findall(r"\b[A-Z]\w?\b", code) == []


def test_the_core_names_no_game():
    games = re.compile(r"pf2e|sf2e|pathfinder|starfinder|foundry|swse|\bsaga\b|dnd|\b5e\b", re.IGNORECASE)
    folders = [Path(package.__path__[0]) for package in (ruleslawyer.model, ruleslawyer.solver)]
    files = [*(ENCODINGS / "core").glob("*.lp"), *(file for folder in folders for file in folder.rglob("*.py"))]
    files += [*(ENCODINGS / "builds").glob("*.lp"), *(ENCODINGS / "audit").glob("*.lp")]
    files += (ENCODINGS / "remedies").glob("*.lp")
    files += (ENCODINGS / "scenes").rglob("*.lp")
    assert len(files) > 20
    assert [file.name for file in files if games.search(file.read_text(encoding="utf-8"))] == []
