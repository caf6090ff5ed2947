"""The answer to `test`, in a terminal."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.present.lines import amount, kind_of, line_table, proof_tree
from ruleslawyer.present.terminal import console, indented, sentence, show, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.answers import Modifier
from ruleslawyer.questions.scenarios import CaseResult, FileResult, Mismatch, ScenarioResults

_MARKS = {"passed": ("✓ ", "green"), "failed": ("✗ ", "bold red"), "error": ("! ", "bold yellow")}


def print_scenarios(answer: ScenarioResults, *, proofs: bool = False) -> None:
    parts: list[RenderableType] = []
    for file in answer.files:
        parts += [] if file.error else [words(file.file, "bold"), *_file(file, proofs), ""]
    show(console(), *parts, _summary(answer))


def _file(file: FileResult, proofs: bool) -> list[RenderableType]:
    parts: list[RenderableType] = []
    said = set()
    for case in file.cases:
        parts.append(indented(Text.assemble(_MARKS[case.outcome], words(case.name))))
        if case.error:
            parts.append(indented(Text("As above.", "dim") if case.error in said else words(case.error, "yellow"), 6))
            said.add(case.error)
        elif case.mismatches:
            parts += [indented(part, 6) for part in failure(file.file, case, proofs=proofs)]
            parts += [""] * (case is not file.cases[-1])
        else:
            parts += [indented(sentence(note, "yellow"), 6) for note in case.notes if note not in said]
            said.update(case.notes)
    return parts


def _summary(answer: ScenarioResults) -> Text:
    counts = [
        Text(f"{answer.count('passed')} passed", "green" if answer.passes else ""),
        *[Text(f"{answer.count('failed')} failed", "bold red")] * bool(answer.count("failed")),
        *[Text(f"{answer.count('error')} could not be run", "bold yellow")] * bool(answer.count("error")),
        *[Text(f"{answer.left_out} left out by name")] * bool(answer.left_out),
    ]
    checks = sum(case.checks for file in answer.files for case in file.cases)
    extent = f" ({counted(checks, 'check')} in {counted(len(answer.files), 'file')})"
    return Text.assemble(Text(", ").join(counts), (extent, "dim"))


def headline(mismatch: Mismatch) -> str:
    if not mismatch.statistic:
        return f"expected every rule to be evaluated, but {counted(len(mismatch.unevaluated), 'rule')} could not be"
    if mismatch.field == "exists" and mismatch.actual == "absent":
        return f"{mismatch.statistic}: expected, but the creature has no such statistic"
    field = "" if mismatch.field in ("total", "exists", "verdict", "entries", "has") else mismatch.field
    subject = ", ".join(filter(None, (mismatch.statistic, mismatch.modifier, field)))
    expected, actual = (_shown(value, mismatch.field) for value in (mismatch.expected, mismatch.actual))
    return f"{subject}: expected {'to have ' * (mismatch.field == 'has')}{expected}, found {actual}"


def _shown(value: object, field: str) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    if field in ("change", "value") and isinstance(value, int | float):
        return f"{value:+}"
    return "none" if value is None else str(value)


def failure(file: str, case: CaseResult, *, proofs: bool) -> list[RenderableType]:
    """For each statistic, what was not as expected, then its lines, then the proofs that bear on it."""
    parts: list[RenderableType] = []
    for _, group in groupby(case.mismatches, key=lambda mismatch: mismatch.statistic):
        mismatches = list(group)
        parts += [""] * bool(parts)
        for each in mismatches:
            place = f"  {file}:{each.line}" if each.line else ""
            parts.append(Text.assemble(words(headline(each), "red"), words(place, "dim")))
            parts += [words(each.hint)] if each.hint else []
        first, suspects = mismatches[0], {suspect for each in mismatches for suspect in each.suspects}
        parts += [indented(_lines(first.modifiers, first.base))] if first.modifiers else []
        parts += [proof_tree(line) for line in first.modifiers if proofs or line.id in suspects]
        for entry in first.unevaluated:
            rule = f", rule {entry.rule} ({entry.key})" if entry.rule else ""
            parts.append(sentence(f"Not evaluated: {entry.item}{rule}: {entry.reason}", "yellow"))
    return parts + [sentence(note, "italic") for note in case.notes]


def _lines(lines: Sequence[Modifier], base: int) -> RenderableType:
    rows = [(Text(str(base)), Text("Base"), Text(), Text())] if base else []
    for line in sorted(lines, key=lambda line: line.verdict != "applies"):
        applies = line.verdict == "applies"
        source = "" if line.source in (line.label, RULEBOOK.name) else line.source
        remark = " · ".join(filter(None, (line.text if line.text != line.label else "", source)))
        said = words(remark, "dim") if applies else sentence(f"not counted: {line.because.text}")
        rows.append((words(amount(line), "" if applies else "dim"), words(line.id), words(kind_of(line), "dim"), said))
    return line_table(rows)
