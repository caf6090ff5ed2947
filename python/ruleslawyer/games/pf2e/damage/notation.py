"""Reads Foundry's damage notation, such as `2d6+4` or `(@actor.level)d6[persistent,fire]`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.formulas import Lookup, formula
from ruleslawyer.games.pf2e.damage.parts import Part, category_of
from ruleslawyer.model.condition import Defined
from ruleslawyer.model.expression import ZERO, Constant, Expression
from ruleslawyer.model.operators import NUMBER_OR, TRUNCATE
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate

_DICE = re.compile(r"(?P<number>\d*|\w*\(.*\)|@[\w.]+\s)\s*d(?P<faces>\d+|\(.*\))", re.DOTALL)
_FLAVORED = re.compile(r"(?P<formula>.*)\[(?P<flavors>[^\[\]]*)\]", re.DOTALL)
_CATEGORIES = ("persistent", "precision", "splash")
_DEEPEST = 20


class Instance(NamedTuple):
    formula: str
    type: str
    category: str = ""


def split(text: str, separators: str) -> Iterator[str]:
    """The pieces between separators that are outside all brackets. A minus stays with its piece."""
    depth = start = 0
    for place, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if not depth and character in separators and text[start:place].strip():
            yield text[start:place].strip()
            start = place + (character != "-")
    yield text[start:].strip()


def instances(text: str) -> Iterator[Instance]:
    """The typed pieces of what stands in an `@Damage` link."""
    for piece in split(next(split(text, "|")).strip("{}"), ","):
        match = _FLAVORED.fullmatch(piece)
        flavors = [flavor.strip() for flavor in split(match["flavors"], ",")] if match else []
        category = next((flavor for flavor in flavors if flavor in _CATEGORIES), "")
        kind = next((flavor for flavor in flavors if flavor not in _CATEGORIES), "untyped")
        yield Instance(match["formula"] if match else piece, kind, category)


def _terms(text: str, category: str, depth: int = 0) -> Iterator[tuple[str, str]]:
    for term in split(text, "+-"):
        match = _FLAVORED.fullmatch(term)
        own = match["flavors"] if match and match["flavors"] in _CATEGORIES else category
        term = match["formula"] if match else term
        is_wrapped = term.startswith("(") and term.endswith(")") and len(list(split(term[1:-1], ""))) == 1
        if is_wrapped and depth < _DEEPEST and not _DICE.fullmatch(term):
            yield from _terms(term[1:-1], own, depth + 1)
        elif term:
            yield term, own


def parts_of(instance: Instance, label: str, source: Source, lookup: Lookup) -> Iterator[Part]:
    def number(text: str) -> Expression:
        plain = text.replace(" ", "")
        if re.fullmatch(r"-?\d{1,4}", plain, re.ASCII):
            return Constant(int(plain))
        worked_out.append(TRUNCATE(NUMBER_OR(formula(text, lookup), ZERO)))
        return worked_out[-1]

    kind = lookup(instance.type[1:]) if instance.type.startswith("@") else Constant(instance.type)
    usual = category_of(instance.type, instance.category)
    # Text with no term in it is taken whole, so that it is reported as a broken formula.
    whole = [(instance.formula, usual)] if instance.formula else []
    for term, category in list(_terms(instance.formula, usual)) or whole:
        worked_out: list[Expression] = []
        if dice := _DICE.fullmatch(term):
            part = Part("base", label, source, kind, number(dice["number"] or "1"), number(dice["faces"]))
        else:
            part = Part("base", label, source, kind, flat=number(term))
        part.category, part.gates = category, [Gate("broken-rule", Defined(each)) for each in worked_out]
        yield part
