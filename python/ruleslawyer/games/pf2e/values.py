"""Translates the value of a rule (a number, a formula or brackets) into an expression."""

import re
from typing import Any

from ruleslawyer.games.formula_syntax import FormulaError, parse
from ruleslawyer.games.formulas import Lookup, formula
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Truthy, all_of
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, Given, Named
from ruleslawyer.model.values import Failure, from_json

_INTEGER = re.compile(r"\s*-?\d{1,18}\s*", re.ASCII)


def is_formula(raw: object) -> bool:
    """Foundry evaluates a string only if it has an `@`: "2 + 3" stays text."""
    return isinstance(raw, str) and "@" in raw


def resolve(raw: Any, lookup: Lookup) -> Expression:
    if is_formula(raw):
        return formula(raw, lookup)
    if isinstance(raw, str) and _INTEGER.fullmatch(raw):
        return Constant(int(raw))
    if isinstance(raw, dict) and isinstance(raw.get("brackets"), list):
        return _brackets(raw, lookup)
    return Constant(from_json(raw))


def _brackets(raw: dict[str, Any], lookup: Lookup) -> Expression:
    field = str(raw.get("field") or "actor|level")
    position = op.NUMBER_OR(op.OTHERWISE(lookup(field.replace("|", ".", 1)), ZERO), ZERO)
    expression: Expression = ZERO
    for bracket in reversed(raw["brackets"]):
        if not isinstance(bracket, dict):
            return Given(Failure("unknown"), "each of its brackets should be an object with a value")
        bounds = [Truthy(op.AT_LEAST(position, resolve(bracket.get("start") or 0, lookup)))]
        if bracket.get("end") is not None:
            bounds.append(Truthy(op.AT_MOST(position, resolve(bracket["end"], lookup))))
        expression = Choose(all_of(*bounds), resolve(bracket.get("value", 0), lookup), expression)
    return Named("the value of the matching bracket", expression)


def paths_in(raw: object) -> tuple[str, ...]:
    try:
        return parse(raw).paths if isinstance(raw, str) and is_formula(raw) else ()
    except FormulaError:
        return ()
