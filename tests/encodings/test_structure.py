"""What must be true of the encodings as texts, whatever facts they are given."""

import re
from pathlib import Path
from typing import NamedTuple

import networkx as nx
import pytest
from clingo import ast

import ruleslawyer.model
import ruleslawyer.solver
from ruleslawyer.resources import ENCODINGS, KB

FILES = sorted([*ENCODINGS.rglob("*.lp"), *KB.rglob("*.lp")])
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")


class Rule(NamedTuple):
    heads: set[str]
    positive: set[str]
    guarded: set[str]
    """What it reads through `not`, an aggregate or a conditional literal."""


def descendants(node):
    yield node
    for key in node.child_keys:
        child = getattr(node, key)
        for each in [child] if isinstance(child, ast.AST) else child or ():
            yield from descendants(each)


def predicates_in(node):
    atoms = [each.symbol for each in descendants(node) if each.ast_type == ast.ASTType.SymbolicAtom]
    terms = [term for atom in atoms for term in atom.unpool()]
    return {f"{term.name}/{len(term.arguments)}" for term in terms}


def is_positive(literal):
    return (
        literal.ast_type == ast.ASTType.Literal
        and literal.sign == ast.Sign.NoSign
        and literal.atom.ast_type == ast.ASTType.SymbolicAtom
    )


def head_of(statement):
    if statement.ast_type != ast.ASTType.Rule:
        return Rule(set(), set(), set())
    if statement.head.ast_type != ast.ASTType.Aggregate:
        return Rule(predicates_in(statement.head), set(), set())
    # A choice derives its elements, and reads their conditions.
    elements = statement.head.elements
    chosen = {name for element in elements for name in predicates_in(element.literal)}
    return Rule(chosen, set(), {name for each in elements for part in each.condition for name in predicates_in(part)})


def rules_of(text):
    statements = []
    ast.parse_string(re.sub(r"(?m)^#include .*$", "", text), statements.append)
    rules = []
    for statement in statements:
        if statement.ast_type == ast.ASTType.ShowSignature and statement.name:
            rules.append(Rule(set(), {f"{statement.name}/{statement.arity}"}, set()))
        elif statement.ast_type in (ast.ASTType.Rule, ast.ASTType.ShowTerm, ast.ASTType.Minimize):
            rules.append(rule := head_of(statement))
            for literal in statement.body:
                (rule.positive if is_positive(literal) else rule.guarded).update(predicates_in(literal))
    return rules


RULES = {file: rules_of(file.read_text(encoding="utf-8")) for file in FILES}


def with_includes(file):
    names = re.findall(r'(?m)^#include "(.*)"', file.read_text(encoding="utf-8"))
    return {file}.union(*(with_includes((file.parent / name).resolve()) for name in names))


# Each search is a program of its own. Everything else may be grounded together, and has to need no search.
SEARCH_FOLDERS = [ENCODINGS / name for name in ("audit", "best", "builds", "remedies", "research")]
# A game's rules for scenes share a namespace with the neutral ones.
SCENES = {file for file in FILES if "scenes" in file.relative_to(ENCODINGS.parent).parts}
EVALUATION = {file for file in FILES if not any(map(file.is_relative_to, SEARCH_FOLDERS))} - SCENES
INCLUDED = {other for file in FILES for other in with_includes(file) - {file}}
SEARCHES = [with_includes(file) for file in FILES if file not in EVALUATION | INCLUDED | SCENES]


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
    assert set().union(*SEARCHES) - EVALUATION == set(FILES) - EVALUATION - SCENES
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
    others = {other for program in (EVALUATION, SCENES, *SEARCHES) if file in program for other in program} - {file}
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
