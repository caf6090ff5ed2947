"""Reads the predicates out of encodings."""

import re
from typing import NamedTuple

from clingo import ast


class Rule(NamedTuple):
    heads: set[str]
    positive: set[str]
    guarded: set[str]
    """What it reads through `not`, an aggregate or a conditional literal."""


def atoms_in(node):
    """Each look at a node is a call into clingo, so this stops short of the terms."""
    kind = node.ast_type
    if kind == ast.ASTType.SymbolicAtom:
        yield node.symbol
    elif kind == ast.ASTType.Literal:
        yield from atoms_in(node.atom)
    elif kind not in (ast.ASTType.Comparison, ast.ASTType.Guard):
        for key in node.child_keys:
            child = getattr(node, key)
            for each in [child] if isinstance(child, ast.AST) else child or ():
                yield from atoms_in(each)


def predicates_in(node):
    terms = [term for atom in atoms_in(node) for term in atom.unpool()]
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
