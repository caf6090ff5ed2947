"""Reads the predicates out of encodings."""

import re
from typing import NamedTuple

from clingo import ast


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


def with_includes(file):
    names = re.findall(r'(?m)^#include "(.*)"', file.read_text(encoding="utf-8"))
    return {file}.union(*(with_includes((file.parent / name).resolve()) for name in names))
