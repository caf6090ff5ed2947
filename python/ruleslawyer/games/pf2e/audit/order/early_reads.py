"""Rules that read an option or a path before another rule writes it, or in the very same turn."""

from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.dependencies import Name, fits, mentions
from ruleslawyer.games.pf2e.audit.order.company import Company, known, place_of
from ruleslawyer.games.pf2e.audit.order.timing import (
    as_advice,
    cited,
    moment,
    move_after,
    prompt_reads,
    situations,
    when,
    writers,
)
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import SurveyedRule, Use

_MOST_TRIED = 5


class _Miss(NamedTuple):
    reader: SurveyedRule
    use: Use
    writer: SurveyedRule
    is_tie: bool
    is_never_seen: bool


def early_reads(survey: PathfinderSurvey) -> Iterator[Fault]:
    misses = []
    for rule in survey.with_key(*known()["read_at_once"], *known()["read_at_once_if"]):
        for use in prompt_reads(rule):
            misses += _misses(rule, use, survey)
            yield from _before_foundry(rule, use, survey)
    reported = set()
    for miss, options in zip(misses, situations([(each.reader, each.writer) for each in misses]), strict=True):
        if options is not None and (miss.reader, miss.use) not in reported:
            reported.add((miss.reader, miss.use))
            yield from _tie(miss) if miss.is_tie else [_too_early(miss)]


def _turn(rule: SurveyedRule) -> tuple[int, float, int]:
    return *moment(rule), place_of(rule.piece)


def _misses(reader: SurveyedRule, use: Use, survey: PathfinderSurvey) -> list[_Miss]:
    name, company = Name(use.kind, use.name), survey.shared(Company)
    if any(each.role == "sets" and (each.kind, each.name) == name for each in reader.uses):
        return []  # It builds on the value so far.
    found = [each.rule for each in survey.shared(writers).get(name, ()) if each.is_seen_by(reader)]
    found = [writer for writer in found if writer.piece.owner is reader.piece.owner]
    late = [
        writer
        for writer in found
        if _turn(writer) > _turn(reader)
        or (_turn(writer) == _turn(reader) and (writer.piece is not reader.piece or writer.index > reader.index))
    ]
    if not late:
        return []
    is_only_source = len(late) == len(found) and all(
        each.rule or each.use.role == "reads" for each in survey.shared(mentions)[name]
    )
    misses = []
    for writer in sorted(late, key=_turn, reverse=True):
        is_tie = _turn(writer) == _turn(reader) and writer.piece is not reader.piece
        is_checked = reader.piece.is_checked or (is_tie and writer.piece.is_checked)
        if not is_checked or not company.can_meet(reader.piece, writer.piece) or _answers(writer, reader):
            continue
        if is_tie and (reader.piece.owner or company.leads_to(writer.piece, reader.piece)):
            continue  # The writer is always acquired first, or the actor's file settles the order.
        misses.append(_Miss(reader, use, writer, is_tie, is_only_source))
        if len(misses) == _MOST_TRIED:
            break
    return misses


def _answers(writer: SurveyedRule, reader: SurveyedRule) -> bool:
    """The writer uses what the reader made, so this order is the intended one, or else it is a cycle."""
    made = {(use.kind, use.name) for use in reader.uses if use.role == "sets"}
    return any((use.kind, use.name) in made for use in prompt_reads(writer))


def _too_early(miss: _Miss) -> Fault:
    reader, use, writer = miss[:3]
    change = move_after(reader, writer.phase, writer.priority)
    message = f"it reads `{use.name}` in {when(reader)}, before {writer.title} sets it in {when(writer)}"
    message += ", and nothing sets it earlier" * miss.is_never_seen
    witness = {use.kind: use.name, "read": cited(reader), "write": cited(writer), "change": change}
    fix = f"give this rule {as_advice(change)}" if change else f"make {writer.title} run before {when(reader)}"
    return Fault("read-before-write", reader.piece, reader.index, message, witness, fix, at=use.field)


def _tie(miss: _Miss) -> Iterator[Fault]:
    reader, use, writer = miss[:3]
    change, names = move_after(reader, writer.phase, writer.priority), [reader.piece.name, writer.piece.name]
    orders = [{"items": names, "sees_the_write": False}, {"items": names[::-1], "sees_the_write": True}]
    witness = {use.kind: use.name, "read": cited(reader), "write": cited(writer), "orders": orders, "change": change}
    message = (
        f"{reader.title} reads `{use.name}` and {writer.title} sets it, both in {when(reader)}, "
        "so the order of the two items decides what is read"
    )
    fix = f"give {reader.title} {as_advice(change)}" if change else f"give {writer.title} a lower priority"
    yield Fault("order-dependent", reader.piece, reader.index, message, witness, fix, at=use.field)
    yield Fault("order-dependent", writer.piece, writer.index, message, witness, fix, at="priority")


def _before_foundry(reader: SurveyedRule, use: Use, survey: PathfinderSurvey) -> Iterator[Fault]:
    for phase, paths in known()["derived_paths"].items() if use.kind == "path" else ():
        if moment(reader)[0] < survey.phases.index(phase) and any(fits(use.name, each) for each in paths):
            change = move_after(reader, phase, 0)
            message = f"it reads `{use.name}` in {when(reader)}, before Foundry works out the {phase}"
            witness = {"path": use.name, "read": cited(reader), "write": {"phase": phase}, "change": change}
            fix = f"give this rule {as_advice(change)}" if change else ""
            yield Fault("read-before-write", reader.piece, reader.index, message, witness, fix, at=use.field)
