"""Runs clingo on a program."""

from collections.abc import Iterable
from pathlib import Path

import clingo

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import ENCODINGS, KB
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.solution import Solution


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
    control = ground(files, program.text())  # Named, since a solve handle does not keep its control alive.
    with control.solve(yield_=True) as models:
        solution = Solution(program, next(iter(models)).symbols(shown=True))
    if solution.undecided:
        stalled = next(fact for fact in program.facts if int(_first_argument(fact)) in solution.undecided)
        raise RulesLawyerError(f"this is a bug in ruleslawyer, whose encodings left this undecided: {stalled}")
    return solution


def _escaped(file: Path) -> str:
    return file.as_posix().replace("\\", "\\\\").replace('"', '\\"')


def _first_argument(fact: str) -> str:
    argument = fact.partition("(")[2].partition(",")[0].rstrip(").")
    return argument if argument.isdigit() else "0"
