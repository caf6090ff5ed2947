"""Grounds one encoding on plain facts, for judgements that need no evaluation."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeAlias

from clingo import SymbolType

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver.run import ground
from ruleslawyer.solver.terms import LARGEST_NUMERATOR, string, text_of

Row: TypeAlias = tuple[str, *tuple[int | str, ...]]
"""A predicate and its arguments."""


def derive(encoding: str, facts: Iterable[Row]) -> dict[str, list[tuple[Any, ...]]]:
    """The arguments of the shown atoms, by predicate."""
    text = "\n".join(f"{fact[0]}({','.join(map(_term, fact[1:]))})." for fact in facts)
    control = ground([ENCODINGS / f"{encoding}.lp"], text)
    rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
    with control.solve(yield_=True) as models:
        for atom in next(iter(models)).symbols(shown=True):
            arguments = [each.number if each.type == SymbolType.Number else text_of(each) for each in atom.arguments]
            rows[atom.name].append(tuple(arguments))
    return rows


def _term(argument: int | str) -> str:
    if isinstance(argument, str):
        return string(argument)
    if abs(argument) > LARGEST_NUMERATOR:
        raise RulesLawyerError(f"{argument} is too large a number to work with")
    return str(argument)
