"""Judges the form of one rule's predicates and formulas."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ruleslawyer.errors import shortened
from ruleslawyer.games.formula_syntax import Call, FormulaError, parse
from ruleslawyer.games.formulas import formula
from ruleslawyer.games.pf2e.audit.documents import at_path, audit_table
from ruleslawyer.games.pf2e.audit.fields import INJECTED
from ruleslawyer.games.pf2e.audit.form.content import Flaw
from ruleslawyer.games.pf2e.audit.form.retirements import is_old_predicate
from ruleslawyer.games.pf2e.audit.predicate_fields import predicates_in
from ruleslawyer.games.pf2e.predicates import checked
from ruleslawyer.model.expression import ZERO, Given

_COMPARISONS = ("gt", "gte", "lt", "lte", "eq")
_ARITHMETIC = re.compile(r"[@+*/()]|\s-|-\s")
_NUMBER = re.compile(r"\s*[-+]?\d+(\.\d+)?\s*")
_PATH = re.compile(r"@[a-z]")


def predicate_flaws(raw: dict[str, Any]) -> Iterator[Flaw]:
    for at, predicate in predicates_in(raw):
        # Below the top, a text of such a name is data, and no predicate.
        if predicate and not is_old_predicate(predicate) and not ("." in at and isinstance(predicate, str)):
            yield from _judged(predicate, at)


def _judged(predicate: Any, at: str) -> Iterator[Flaw]:
    try:
        checked(predicate)
    except ValueError as error:
        fix = "" if isinstance(predicate, list) else "Put it in [ ]."
        written = predicate if isinstance(predicate, str) else json.dumps(predicate, default=str, ensure_ascii=False)
        yield Flaw(at, f"`{at}` is malformed: {error}.", {"predicate": shortened(written, 200)}, fix)
        return
    for operand in _operands(predicate):
        if isinstance(operand, str) and _ARITHMETIC.search(INJECTED.sub("1", operand)):
            message = f"A comparison does no arithmetic, so “{operand}” is read as an option, which nothing sets."
            fix = "Work the number out into a flag with an ActiveEffectLike, and inject that: `{actor|flags.…}`."
            yield Flaw(at, message, {"operand": operand}, fix)


def _operands(statement: Any) -> Iterator[Any]:
    if isinstance(statement, list):
        for part in statement:
            yield from _operands(part)
    elif isinstance(statement, dict):
        for operator, operand in statement.items():
            if operator not in _COMPARISONS:
                yield from _operands(operand)
            elif operator != "eq" or not isinstance(operand[1], str):  # `eq` compares any two texts as they are.
                yield from operand


def formula_flaws(key: str, raw: dict[str, Any]) -> Iterator[Flaw]:
    for section in ("numbers", "numbers_or_texts"):
        for field in audit_table("fields")[section].get(key, ()):
            for at, text in _texts(at_path(raw, field), field):
                if problem := _problem(text, needs_number=section == "numbers"):
                    yield Flaw(at, problem[0], {"formula": shortened(text, 200)}, problem[1])


def _texts(value: Any, at: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str) and value:
        yield at, value
    elif isinstance(value, dict) and isinstance(brackets := value.get("brackets"), list):
        for place, bracket in enumerate(brackets):
            yield from _texts(at_path(bracket, "value"), f"{at}.brackets.{place}.value")


@lru_cache(maxsize=2048)
def _problem(text: str, *, needs_number: bool) -> tuple[str, str] | None:
    """What is wrong with a text where a number may stand, and how to mend it."""
    filled = INJECTED.sub("1", text)
    if _PATH.search(filled) and (needs_number or "[" not in filled):
        try:
            parse(filled)
        except FormulaError as error:
            return f"The formula `{shortened(text, 200)}` cannot be read: {error}.", ""
        if isinstance(result := formula(filled, lambda _: ZERO), Given):
            return f"T{result.statement[1:]}.", ""
        return None
    if _NUMBER.fullmatch(filled):
        return None
    if _is_arithmetic(filled) and (needs_number or not re.fullmatch(r"[\d-]+", filled)):
        with_paths = INJECTED.sub(r"@\1.\2", text)
        fix = f"Write `{with_paths}`." if with_paths != text else "Write the result as a number."
        return f"Foundry works out only a formula that has an `@`, so `{shortened(text, 200)}` stays text.", fix
    return (f"“{text[:200]}” is neither a number nor a formula.", "") if needs_number else None


def _is_arithmetic(text: str) -> bool:
    try:
        return isinstance(parse(text).tree, Call)
    except FormulaError:
        return False
