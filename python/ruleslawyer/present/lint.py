"""Findings in a terminal."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from ruleslawyer.present.lint_wording import (
    FLAGS,
    baseline_remarks,
    evidence_of,
    extent_of,
    gaps_in,
    nothing_found,
    place_of,
    rule_of,
    tallies,
)
from ruleslawyer.present.terminal import console, grid, indented, sentence, show, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.audit.linting.answers import Finding, Lint
from ruleslawyer.questions.audit.linting.codes import SEVERITIES, codes

STYLES = {"error": "bold red", "warning": "yellow", "note": "blue"}
_MOST_IN_FULL = 50
_SAMPLES_OF_A_CODE = 3
_MOST_WITHOUT_A_TABLE = 5
_MOST_NAMED = 3
_LONGEST_EVIDENCE = 180


def print_lint(answer: Lint, *, in_full: bool = False) -> None:
    """Many findings are given as a few of each code, unless `in_full`."""
    screen, findings = console(), answer.findings
    by_code = _by_code(findings)
    if in_full or len(findings) <= _MOST_IN_FULL or len(by_code) == 1:
        _print_by_item(screen, findings)
    else:
        for code, own in by_code.items():
            screen.rule(Text(f"{code}: {counted(len(own), 'finding')}", "bold"), align="left", style="dim")
            _print_by_item(screen, own[:_SAMPLES_OF_A_CODE])
            if more := len(own[_SAMPLES_OF_A_CODE:]):
                show(screen, sentence(f"… and {more:,} more, which `--select {code}` or `--all` shows", "dim"), "")
    if len(findings) > _MOST_WITHOUT_A_TABLE:
        table = grid("right", "left", "left", "left")
        for severity, code, number in tallies(findings):
            table.add_row(f"{number:,}", Text(severity, STYLES[severity]), code, sentence(codes()[code].summary, "dim"))
        table.columns[1].no_wrap = table.columns[2].no_wrap = True
        show(screen, indented(table), "")
    show(screen, _verdict(answer), *(sentence(remark, "dim") for remark in _remarks(answer)))


def _by_code(findings: Sequence[Finding]) -> dict[str, list[Finding]]:
    """The most severe first, among the codes and within each."""
    groups = defaultdict(list)
    for finding in sorted(findings, key=lambda each: SEVERITIES.index(each.severity)):
        groups[finding.code].append(finding)
    return dict(
        sorted(groups.items(), key=lambda pair: (SEVERITIES.index(pair[1][0].severity), -len(pair[1]), pair[0]))
    )


def _print_by_item(screen: Console, findings: Sequence[Finding]) -> None:
    for (_, actor, item), own in groupby(findings, lambda each: (each.file, each.actor, each.item)):
        lines = [Text.assemble(words(item, "bold"), words(f", on {actor}" if actor else "", "dim"))]
        lines += [line for finding in own for line in _lines(screen, finding)]
        # A path is never broken, so that a terminal can open it.
        screen.print(Text("\n").join([*lines, Text()]), soft_wrap=True)


def _lines(screen: Console, finding: Finding) -> Iterator[Text]:
    parts = [
        Text(finding.severity, STYLES[finding.severity]),
        Text(finding.code),
        words(rule_of(finding)),
        words(place_of(finding), "dim"),
    ]
    yield Text("  ") + Text("  ").join(part for part in parts if part)
    details = [sentence(finding.message)]
    details += [words(f"{name}: {_shortened(name, parts)}", "dim") for name, parts in evidence_of(finding)]
    if finding.copies:
        more = len(finding.copies[_MOST_NAMED:])
        details.append(
            words(f"also on: {', '.join(finding.copies[:_MOST_NAMED])}{f' and {more:,} more' * (more > 0)}", "dim")
        )
    if finding.fix:
        details.append(Text.assemble(("Fix: ", "green"), sentence(finding.fix)))
    for line in (line for detail in details for line in detail.wrap(screen, max(screen.width - 4, 20))):
        line.rstrip()
        yield Text("    ") + line


def _shortened(name: str, parts: Sequence[str]) -> str:
    """Flags are there to be copied, so they stay whole."""
    text = ", ".join(parts)
    return text if name == FLAGS else textwrap.shorten(text, _LONGEST_EVIDENCE, placeholder=" …")


def _verdict(answer: Lint) -> Text:
    counts = Counter(finding.severity for finding in answer.findings)
    found = [Text(counted(counts[each], each), STYLES[each]) for each in SEVERITIES if counts[each]]
    nothing = Text(nothing_found(answer), "green" if answer.is_complete else "")
    return Text.assemble(Text(", ").join(found) if found else nothing, f" in {extent_of(answer)}.")


def _remarks(answer: Lint) -> Iterator[str]:
    yield from baseline_remarks(answer)
    if answer.suppressed:
        yield f"{counted(len(answer.suppressed), 'finding')} suppressed; `--json` lists them with their reasons."
    yield from gaps_in(answer)
    if answer.findings:
        yield "`ruleslawyer lint --explain CODE` says what a code means."
