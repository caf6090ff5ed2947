"""The words for findings and their codes, which the terminal and the pages share."""

import json
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from ruleslawyer.present.text import counted
from ruleslawyer.questions.audit.linting.answers import Finding, Lint, NotRun
from ruleslawyer.questions.audit.linting.codes import SEVERITIES, Code

NEEDS_COMPENDIUM = "It needs the compendium, and is skipped without it."
FLAGS = "flags for why"
_FOR_PROGRAMS = {"kind", "aspect", "problem", "reason", "verdict", "either", "creatures"}
"""Fields of a witness that classify a fault, which its message says in words."""
_RECORDS = {"modifiers", "read", "write", "writes", "orders", "change", "given_by"}
"""Fields that repeat the message or the fix as data."""


def rule_of(finding: Finding) -> str:
    return f"rule {finding.rule}" + f" ({finding.key})" * bool(finding.key) if finding.rule else ""


def place_of(finding: Finding) -> str:
    document = ", ".join(filter(None, (finding.pack, finding.id)))
    return f"{finding.file}:{finding.line}" if finding.line else finding.file + f" ({document})" * bool(document)


def evidence_of(finding: Finding) -> Iterator[tuple[str, list[str]]]:
    """The name and values of each field of the witness that the message and the fix do not give already."""
    told = f"{finding.item} {finding.message} {finding.fix}"
    for name, value in finding.witness.items():
        parts = value if isinstance(value, list | tuple) else [value]
        texts = [each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in parts]
        if name in _FOR_PROGRAMS or name in _RECORDS or value in (None, {}) or all(text in told for text in texts):
            continue
        yield (FLAGS, [shlex.join(texts)]) if name == "flags" else (name.replace("_", " "), texts)


def tallies(findings: Iterable[Finding]) -> list[tuple[str, str, int]]:
    """How many there are of each severity and code: the most severe first, then the most frequent."""
    counts = Counter((finding.severity, finding.code) for finding in findings).most_common()
    return [(*kind, number) for kind, number in sorted(counts, key=lambda tally: SEVERITIES.index(tally[0][0]))]


def nothing_found(answer: Lint) -> str:
    return "No new findings" if answer.in_baseline else "No findings"


def extent_of(answer: Lint) -> str:
    version = f", for system version {answer.system_version}" if answer.system_version else ""
    return f"{counted(answer.items, 'item')} with {counted(answer.rules, 'rule')}{version}"


def baseline_remarks(answer: Lint) -> Iterator[str]:
    if answer.written:
        yield f"{counted(len(answer.in_baseline), 'finding')} written to the baseline `{answer.written}`."
    elif answer.in_baseline or answer.fixed:
        gone = f" {answer.fixed:,} gone, which `--write-baseline` drops." * bool(answer.fixed)
        yield f"{counted(len(answer.in_baseline), 'finding')} known from the baseline.{gone}"


def gaps_in(answer: Lint) -> Iterator[str]:
    """The checks that were not made."""
    if skipped := dict.fromkeys(code for each in answer.skipped for code in each.codes):
        advice = "Give it with `--packs`, or `packs add` it."
        yield f"Skipped without the compendium, in whole or in part: {', '.join(skipped)}. {advice}"
    if crashed := dict.fromkeys(code for each in answer.crashed for code in each.codes):
        yield f"Not run to the end, so findings may be missing: {', '.join(crashed)}."


def crash_of(crash: NotRun) -> str:
    return f"{', '.join(crash.codes)} could not be checked: {crash.reason}"


def sections_of(code: Code) -> list[tuple[str, str, bool]]:
    """Each has a heading, a text, and whether that is an example."""
    sections = [
        ("Why it matters", one_line(code.why), False),
        ("Bad", _example(code.bad), True),
        ("Good", _example(code.good), True),
        ("How to fix it", one_line(code.fix), False),
        ("Limits", one_line(code.limits), False),
    ]
    return [section for section in sections if section[1]]


def one_line(text: str) -> str:
    return " ".join(text.split())


def _example(data: Any) -> str:
    if isinstance(data, str):
        return data.strip()
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=96).strip()
