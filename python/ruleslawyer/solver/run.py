"""Runs clingo on a program."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import clingo

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import ENCODINGS, KB
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.solution import Solution

_LONGEST_KEPT = 30_000


def files_of(program: Program) -> list[Path]:
    """The encodings and tables that a program needs. Each loaded rule costs time, used or not."""
    return [
        *(ENCODINGS / f"{name}.lp" for name in sorted(program.encodings)),
        *(KB / f"{name}.lp" for name in sorted(program.tables)),
    ]


def ground(files: Iterable[Path], facts: str) -> clingo.Control:
    def log(code: clingo.MessageCode, message: str) -> None:
        # Encodings include what they rely on, so one file is often named twice.
        if code != clingo.MessageCode.FileIncluded:
            messages.append(message)

    messages: list[str] = []
    control = clingo.Control(logger=log)
    includes = "".join(f'#include "{_escaped(file)}".\n' for file in files)
    try:
        control.add("base", [], includes + facts)
        control.ground([("base", [])])
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise RulesLawyerError(f"this is a bug in ruleslawyer, whose encodings clingo refused: {messages[0]}")
    return control


def solve(program: Program, *, proofs: bool = False) -> Solution:
    """Evaluate a program. With `proofs`, every part is reported, with what it rests on."""
    files = files_of(program) + ([ENCODINGS / "core/proofs.lp"] if proofs else [])
    text = program.text()
    solution = Solution(program, (_kept_model if len(text) <= _LONGEST_KEPT else _model)(tuple(files), text))
    if solution.undecided:
        stalled = next(fact for fact in program.facts if int(_first_argument(fact)) in solution.undecided)
        raise RulesLawyerError(f"this is a bug in ruleslawyer, whose encodings left this undecided: {stalled}")
    return solution


def _model(files: tuple[Path, ...], facts: str) -> Sequence[clingo.Symbol]:
    control = ground(files, facts)  # Named, since a solve handle does not keep its control alive.
    with control.solve(yield_=True) as models:
        model: clingo.Model = next(iter(models))
        return model.symbols(shown=True)


# A program holds only what its question reaches, so a scene states the same small ones again and again.
_kept_model = lru_cache(maxsize=512)(_model)


def _escaped(file: Path) -> str:
    return file.as_posix().replace("\\", "\\\\").replace('"', '\\"')


def _first_argument(fact: str) -> str:
    argument = fact.partition("(")[2].partition(",")[0].rstrip(").")
    return argument if argument.isdigit() else "0"
