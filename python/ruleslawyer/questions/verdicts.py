"""Each line of a statistic with its verdict, its one-line reason and its proof."""

import re
from collections import Counter
from collections.abc import Sequence

from ruleslawyer.model.condition import Condition, Defined
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import IRRELEVANT, Line, Statistic
from ruleslawyer.model.store import Read
from ruleslawyer.model.values import is_number, json_number, plain, signed, to_json
from ruleslawyer.questions import damage
from ruleslawyer.questions.answers import Modifier, Reason, Rival
from ruleslawyer.questions.proofs import Prover, Reasons, distinct, walk
from ruleslawyer.solver.solution import Solution

_OPTION_IN_BRACKETS = re.compile(r" \(`[^()]*`\)$")
_MOST_IN_A_HEADLINE = 3


def relevant_lines(statistic: Statistic, solution: Solution) -> list[Line]:
    return [line for line in statistic.lines if solution.verdict(line) != IRRELEVANT]


def explain_lines(statistic: Statistic, solution: Solution) -> tuple[Modifier, ...]:
    lines = relevant_lines(statistic, solution)
    seen: Counter[str] = Counter()
    ids = {}
    for line in lines:
        seen[line.slug] += 1
        ids[line] = line.slug if seen[line.slug] == 1 else f"{line.slug}#{seen[line.slug]}"
    return tuple(_explain(line, lines, ids, solution) for line in lines)


def _explain(line: Line, lines: Sequence[Line], ids: dict[Line, str], solution: Solution) -> Modifier:
    winner = solution.beaten_by(line, lines)
    amount = None if line.amount is None else solution.value(line.amount)
    text, details = solution.words(line.text), {name: to_json(solution.value(v)) for name, v in line.details.items()}
    if line.portion:
        term = solution.damage_term(line)
        text, details = text or damage.described(term), {"damage_type": term.type, **details}
        if term.faces:
            amount, details["dice"] = damage.mean(term), f"{term.dice}d{term.faces}"
    return Modifier(
        id=ids[line],
        slug=line.slug,
        label=solution.words(line.label),
        type=line.type,
        value=json_number(amount) if is_number(amount) else None,
        source=(credited(line.credit, solution) or line.source).carrier.name,
        verdict=solution.verdict(line),
        beaten_by=Rival(ids[winner], winner.slug) if winner else None,
        because=proof(line, winner, solution),
        text=text,
        details=details,
    )


def credited(read: Read | None, solution: Solution) -> Source | None:
    """Whatever last changed a cell."""
    if read is None:
        return None
    for write in reversed(read.cell.writes[: read.version]):
        if solution.outcome(write) == "changed":
            return write.source or credited(write.operand if isinstance(write.operand, Read) else None, solution)
    return credited(read.cell.initial if isinstance(read.cell.initial, Read) else None, solution)


def proof(line: Line, winner: Line | None, solution: Solution) -> Reason:
    prover, verdict, stopped = Prover(solution), solution.verdict(line), solution.stopped_at(line)
    deciding = () if stopped is None else prover.condition(line.gates[stopped].condition)
    passed = [gate for gate in line.gates[:stopped] if gate.verdict not in (IRRELEVANT, "broken-rule", "suppressed")]
    grounds = [reason for gate in passed for reason in prover.condition(gate.condition)]
    parts = () if verdict in ("item-inactive", "broken-rule") else (line.amount, *(line.portion or ()))
    value = [reason for part in parts if part for reason in prover.value(part)]
    remarks = [
        Reason("remark", solution.words(words), prover.value(support) if support else ())
        for words, support in line.remarks
    ]
    because = distinct([*deciding, *_origin(line.source, prover), *grounds, *value, *remarks])
    if winner:
        return Reason(verdict, _defeat(line, winner, verdict, solution), because)
    if stopped is None:
        return Reason(verdict, _success(line, solution), because or _plain_grounds(line, prover))
    return Reason(verdict, headline(line.gates[stopped].condition, deciding, solution), because)


def _plain_grounds(line: Line, prover: Prover) -> Reasons:
    """For a line with nothing else to show: what makes it relevant, or at least where it comes from."""
    relevance = [
        reason for gate in line.gates if gate.verdict == IRRELEVANT for reason in prover.condition(gate.condition)
    ]
    return distinct(relevance) or (Reason("item", f"it comes from {line.source.carrier.name}"),)


def _origin(source: Source, prover: Prover) -> Reasons:
    if source.index is None:
        return prover.origin(source)
    return (Reason("rule", f"it is {source.title}", prover.origin(source)),)


def headline(gate: Condition, reasons: Reasons, solution: Solution) -> str:
    if isinstance(gate, Defined):
        return Prover(solution).failure(gate.expression)
    sentences = dict.fromkeys(_sentence(reason) for reason in reasons[:_MOST_IN_A_HEADLINE])
    return "; ".join(sentences) + "; and more" * (len(reasons) > _MOST_IN_A_HEADLINE) or "its condition cannot be met"


def _sentence(reason: Reason) -> str:
    if reason.code == "connective" and reason.because:
        parts = [_sentence(part) for part in reason.because[:_MOST_IN_A_HEADLINE]]
        return ", and ".join(parts) + ", and so on" * (len(reason.because) > _MOST_IN_A_HEADLINE)
    if reason.code == "option-absent":
        reason = next((part for part in walk(reason.because) if part.code == "switch"), reason)
    text = _OPTION_IN_BRACKETS.sub("", reason.text)
    late = next((part for part in reason.because if part.code == "too-late"), None)
    if late and reason.code == "option-absent" and late.text.startswith("rule "):
        return f"{text} when this rule runs: {late.text}"
    return text


def _kind(line: Line, solution: Solution) -> str:
    amount = solution.value(line.amount) if line.amount else 0
    if line.type == "ability":
        return "attribute modifier"
    return f"{line.type} {'penalty' if is_number(amount) and amount < 0 else 'bonus'}"


def _success(line: Line, solution: Solution) -> str:
    label = solution.words(line.label)
    if line.amount is None:
        return f"{label} applies"
    if line.type == "base":
        return f"{label} counts, as a base of {plain(solution.value(line.amount))}"
    return f"{label} counts, as a {signed(solution.value(line.amount))} {_kind(line, solution)}"


def _defeat(line: Line, winner: Line, verdict: str, solution: Solution) -> str:
    name = solution.words(winner.label)
    if name == solution.words(line.label):
        name = (
            winner.source.carrier.name
            if winner.source.carrier.name != line.source.carrier.name
            else f"the other {name}"
        )
    if line.amount is None or winner.amount is None:
        return f"{name} takes its place"
    theirs, ours = solution.value(winner.amount), solution.value(line.amount)
    rival, kind = f"{name}’s {signed(theirs)}", _kind(winner, solution)
    if verdict != "outstacked":
        futile = ", although it does not apply itself" * (solution.verdict(winner) == "predicate-failed")
        return f"{rival} has the same slug (`{line.slug}`), and is the one that is kept{futile}"
    if winner.forced:
        return f"{rival} is the {kind} that must be used"
    if theirs == ours:
        return f"{rival} is an equal {kind}, and only one counts"
    return f"{rival} is a {'worse' if kind.endswith('penalty') else 'higher'} {kind}"
