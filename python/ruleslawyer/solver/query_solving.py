"""Grounds and solves a user's program over the view, and gives its models as plain data."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import clingo
from clingo import Symbol, SymbolType

from ruleslawyer.solver.query_reading import add_to, located, refusal

_BYTES_OF_A_MODEL = 64
_MOST_WARNINGS = 5


def solve(program: str, view: str, arguments: list[str], models: int, deadline: float, room: int) -> dict[str, Any]:
    """`models` is how many are wanted, or 0 for all. `room` is how many bytes they may take as text."""
    messages: list[str] = []
    control = clingo.Control(
        [*arguments, f"--models={models}", "--opt-mode=optN", "--single-shot", "--warn=no-atom-undefined"],
        logger=lambda _, message: messages.append(message),
    )
    try:
        control.add("base", [], view)
        add_to(control, program)
        control.ground([("base", [])])
    except RuntimeError as error:
        raise refusal(*located(next((each for each in messages if "error" in each), str(error)))) from None
    found = _Found(room)
    result = None
    try:
        with control.solve(on_model=found.keep, async_=True) as handle:
            # A program that grounding has decided gets a moment more, so that its one model is not lost.
            deadline = max(deadline, time.monotonic() + 0.1)
            # The handle's own wait keeps a second core busy.
            while not handle.wait(0) and time.monotonic() < deadline:
                time.sleep(0.005)
            if not handle.wait(0):
                handle.cancel()
                found.ran_out = "time"
            result = handle.get()
    except MemoryError:
        found.ran_out = "memory"
    except RuntimeError as error:
        if not any(sign in str(error) for sign in ("alloc", "MemoryError", "temporarily unavailable")):
            raise refusal(*located(str(error))) from None
        found.ran_out = "memory"
    is_exhausted = bool(result and result.exhausted)
    warnings = dict.fromkeys(f"line {line}: {text}" if line else text for text, line, _ in map(located, messages))
    return {
        "models": found.models or found.best_so_far(),
        "optimal": bool(found.models),
        "has_more": not is_exhausted,
        "ran_out": found.ran_out,
        "warnings": list(warnings)[:_MOST_WARNINGS],
    }


class _Found:
    def __init__(self, room: int) -> None:
        self.models: list[dict[str, Any]] = []
        self.ran_out: str | None = None
        self._improving: tuple[list[int], Sequence[Symbol]] | None = None
        self._room = room

    def keep(self, model: clingo.Model) -> bool:
        if model.cost and not model.optimality_proven:
            self._improving = model.cost, model.symbols(shown=True)
            return True
        self.models.append(data := _as_data(model.cost, model.symbols(shown=True)))
        self._room -= _BYTES_OF_A_MODEL + len(str(data))
        if self._room < 0:
            self.ran_out = "memory"
        return self._room >= 0

    def best_so_far(self) -> list[dict[str, Any]]:
        return [_as_data(*self._improving)] if self._improving else []


def _as_data(cost: list[int], symbols: Sequence[Symbol]) -> dict[str, Any]:
    tables: dict[str, list[list[Any]]] = defaultdict(list)
    for symbol in set(symbols):
        is_atom = symbol.type == SymbolType.Function
        row = [_value(each) for each in (symbol.arguments if is_atom else [symbol])]
        tables[f"{'-' * symbol.negative + symbol.name if is_atom else ''}/{len(row)}"].append(row)
    for rows in tables.values():
        rows.sort(key=lambda row: [(0, each) if isinstance(each, int) else (1, str(each)) for each in row])
    return {"cost": cost, "atoms": dict(sorted(tables.items()))}


def _value(symbol: Symbol) -> Any:
    kind = symbol.type
    if kind == SymbolType.Number:
        return symbol.number
    return symbol.string if kind == SymbolType.String else {"term": str(symbol)}
