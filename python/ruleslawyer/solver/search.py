"""Searches: programs with choices, of which the best model is wanted, or a reason why there is none."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import clingo

from ruleslawyer.model.condition import Symbol
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver.run import ground
from ruleslawyer.solver.terms import LARGEST_NUMERATOR, string, text_of

Atoms: TypeAlias = dict[str, list[tuple[Any, ...]]]
"""The arguments of the shown atoms, by predicate."""
Term: TypeAlias = int | str | Symbol | tuple["Term", ...]
"""A tuple is a function: its name, then its arguments. A string is text."""


class Found(NamedTuple):
    atoms: Atoms | None
    is_complete: bool
    """The model is proven the best, or there is proven to be none."""


def term_text(term: Term) -> str:
    if isinstance(term, Symbol):
        return term.name
    if isinstance(term, tuple):
        return f"{term[0]}({','.join(map(term_text, term[1:]))})" if len(term) > 1 else str(term[0])
    return string(term) if isinstance(term, str) else str(max(-LARGEST_NUMERATOR, min(int(term), LARGEST_NUMERATOR)))


def _value(symbol: clingo.Symbol) -> Any:
    kind = symbol.type
    if kind == clingo.SymbolType.Number:
        return symbol.number
    return text_of(symbol) if kind == clingo.SymbolType.String else (symbol.name, *map(_value, symbol.arguments))


class Facts:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def add(self, predicate: str, *arguments: Term) -> None:
        self.lines.append(f"{term_text((predicate, *arguments))}.")


class Search:
    def __init__(self, encodings: Iterable[str], facts: Facts, seconds: float | None = None) -> None:
        self._has_cost = False
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._control = ground([ENCODINGS / f"{name}.lp" for name in encodings], "\n".join(facts.lines))
        # Best models are cheap and rare, so it pays to start from no cost and give way, not to improve step by step.
        self._control.configuration.solver.opt_strategy = "usc"  # type: ignore[union-attr]

    def _finish(self, handle: clingo.SolveHandle) -> clingo.SolveResult:
        # Waiting in short turns lets Ctrl-C through.
        while not handle.wait(0.05):
            if self._deadline is not None and time.monotonic() > self._deadline:
                handle.cancel()
        return handle.get()

    def best(self) -> Found:
        latest: list[Sequence[clingo.Symbol]] = []

        def keep(model: clingo.Model) -> None:
            latest[:] = [model.symbols(shown=True)]
            self._has_cost = bool(model.cost)

        with self._control.solve(on_model=keep, async_=True) as handle:
            result = self._finish(handle)
        if not latest:
            return Found(None, bool(result.unsatisfiable))
        atoms: Atoms = defaultdict(list)
        for atom in latest[0]:
            atoms[atom.name].append(tuple(map(_value, atom.arguments)))
        return Found(atoms, result.exhausted or not self._has_cost)

    def _literal(self, atom: Term) -> int | None:
        found = self._control.symbolic_atoms[clingo.parse_term(term_text(atom))]
        return found.literal if found else None

    def conflict(self, relaxations: Sequence[Term]) -> tuple[list[Term], bool]:
        """Some of these atoms, early ones if possible, that cannot all be false, and whether none is needless."""
        self._control.configuration.solve.opt_mode = "ignore"  # type: ignore[union-attr]
        atoms = {-literal: atom for atom in relaxations if (literal := self._literal(atom))}
        needed: list[int] = []
        order = list(atoms)
        # The shortest start of the list that is in conflict ends in a member of the set.
        while (is_enough := self._is_impossible(needed)) is False and order:
            low, high = 0, len(order)
            while high - low > 1:
                middle = (low + high) // 2
                verdict = self._is_impossible(needed + order[:middle])
                if verdict is None:
                    return [atoms[each] for each in needed + order[:high]], False
                low, high = (low, middle) if verdict else (middle, high)
            needed.append(order[high - 1])
            order = order[: high - 1]
        return [atoms[each] for each in reversed(needed)], bool(is_enough)

    def needs_each(self, conflict: Sequence[Term], without: Sequence[Term]) -> bool:
        """Whether leaving out any one member ends a conflict, even if none of these other atoms is true."""
        members, others = ([-each for each in map(self._literal, atoms) if each] for atoms in (conflict, without))
        rests = ([each for each in members if each != member] for member in members)
        return all(self._is_impossible(rest + others) is False for rest in rests)

    def _is_impossible(self, assumptions: list[int]) -> bool | None:
        with self._control.solve(assumptions, async_=True) as handle:
            result = self._finish(handle)
        return None if result.unknown else bool(result.unsatisfiable)
