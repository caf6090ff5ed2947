"""Programs as text that people read and that stock clingo solves."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from ruleslawyer.model.condition import Worded
from ruleslawyer.model.expression import Named
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.store import Write
from ruleslawyer.model.values import plain
from ruleslawyer.resources import ENCODINGS, KB
from ruleslawyer.solver.program import Part, Program
from ruleslawyer.solver.spelling import HIDDEN, comment

_INCLUDE = re.compile(r'(?m)^#include "(.*)"\.\n')
_TOKEN = re.compile(r'%.*|"[^"\n]*"|#\w+|\w+')
_HEADINGS = {
    "Statistics and their modifiers": ("statistic", "modifier"),
    "Lines, and the gates that each must pass": ("line", "gate"),
    "Modifiers that compete": ("group", "rival", "cause", "forced"),
    "Changes to the creature's data, each with the one before it": ("write",),
    "Conditions": ("connective", "part", "test"),
    "Values": ("literal", "operation", "choice"),
}
_REMARKED = ("statistic", "line", "write", "connective", "test", "operation", "choice")


def section(heading: str, lines: Iterable[str]) -> str:
    rule = "%" * 100
    return "\n".join([rule, comment(heading), rule, "", *lines]).rstrip() + "\n\n"


def encodings(files: Iterable[Path], *, without: Collection[Path] = ()) -> str:
    """Each file once, under its name, followed by what it includes."""
    seen = {file.resolve() for file in without}

    def sections(file: Path) -> Iterator[str]:
        if file not in seen:
            seen.add(file)
            text = file.read_text(encoding="utf-8")
            root = next(folder.resolve() for folder in (ENCODINGS, KB) if file.is_relative_to(folder.resolve()))
            yield section(f"{root.name}/{file.relative_to(root).as_posix()}", [_INCLUDE.sub("", text)])
            for name in _INCLUDE.findall(text):
                yield from sections((file.parent / name).resolve())

    return "".join(text for file in files for text in sections(file.resolve()))


def hidden(encoding: str, public: Collection[str]) -> str:
    """One of our encodings with its other names out of a query's reach. Constants too, since `#const` replaces them."""

    def renamed(match: re.Match[str]) -> str:
        token = match[0]
        return HIDDEN + token if token[0].islower() and token != "not" and token not in public else token

    return _TOKEN.sub(renamed, encoding)


def facts(program: Program) -> str:
    """The facts of a program under headings, with what each node stands for beside it."""
    *stated, _, count = program.text().split("\n")
    remarks: dict[int, str] = {}
    for part, number in program.numbers.items():
        if remark := _remark(part):
            remarks.setdefault(number, remark)
    headings = {predicate: heading for heading, predicates in _HEADINGS.items() for predicate in predicates}
    lines: dict[str, list[str]] = defaultdict(list, {heading: [] for heading in _HEADINGS})
    for fact in sorted(stated, key=lambda fact: (_node(fact), not fact.startswith("statistic("))):
        predicate, node = fact.partition("(")[0], _node(fact)
        is_remarked = node in remarks and predicate in _REMARKED
        lines[headings.get(predicate, "The game's own")].append(
            f"{fact:<40} {comment(remarks[node])}" if is_remarked else fact
        )
    lines["Values"].append(count)
    return "".join(section(f"Facts: {heading}", members) for heading, members in lines.items() if members)


def _node(fact: str) -> int:
    """The node that a fact is about. A modifier is listed with its statistic."""
    numbers = re.findall(r"\d+", fact) or ["0"]
    return int(numbers[fact.startswith("modifier(")])


def _remark(part: Part) -> str:
    match part:
        case Statistic():
            return part.label
        case Line():
            return f"{part.slug} ({part.type}), from {part.source.title}"
        case Write():
            return part.cell.label + (f", by {part.source.title}" if part.source else "")
        case Has():
            return f"the option {part.option}"
        case OptionComparison():
            return f"{plain(part.left)} {part.operator.name} {plain(part.right)}"
        case Named():
            return part.label
        case Worded(holding=str(sentence)):
            return sentence
    return ""
