"""Says so when a modifier that does not apply has evicted its namesake, and the book would give another total."""

from collections.abc import Mapping

from ruleslawyer.model.statistic import Statistic
from ruleslawyer.questions.answers import Figure
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.solution import Solution


def ask_evictions(statistic: Statistic, program: Program) -> None:
    for line in statistic.lines:
        if line.has_gate("same-slug"):
            program.ask(line)


def may_differ_from_book(statistic: Statistic, solution: Solution) -> bool:
    namesakes = [line for line in statistic.lines if line.has_gate("same-slug")]
    verdicts = {(line.slug, solution.verdict(line)) for line in namesakes}
    return any(verdict == "same-slug" and (slug, "predicate-failed") in verdicts for slug, verdict in verdicts)


def differences(found: Mapping[str, Figure], by_the_book: Mapping[str, Figure]) -> tuple[str, ...]:
    changed = [
        f"{name} {by_the_book[name].display}"
        for name, figure in found.items()
        if name in by_the_book and by_the_book[name].display != figure.display
    ]
    lead = "As in Foundry, a modifier that does not apply has evicted one of the same slug that does."
    return (f"{lead} The book gives {', '.join(changed)}; `--by-the-book` shows that.",) if changed else ()
