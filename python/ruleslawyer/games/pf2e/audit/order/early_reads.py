"""Rules that read an option or a path before another rule writes it, or in the very same turn."""

from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.dependencies import Name
from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.audit.order.coexistence import Coexistence, place_of
from ruleslawyer.games.pf2e.audit.order.timing import (
    PHASES,
    as_advice,
    chosen_writers,
    cited,
    moment,
    move_after,
    prompt_reads,
    situations,
    when,
    writers,
)
from ruleslawyer.games.pf2e.audit.order.trials import outcomes, value_given
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.wildcards import fits
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import SurveyedRule, Use

_MOST_TRIED = 100


class _Miss(NamedTuple):
    reader: SurveyedRule
    use: Use
    writer: SurveyedRule
    is_tie: bool


def early_reads(survey: PathfinderSurvey) -> Iterator[Fault]:
    misses = []
    for rule in survey.with_key(*audit_table("order")["read_at_once"], *audit_table("order")["read_at_once_if"]):
        for use in prompt_reads(rule):
            misses += _misses(rule, use, survey)
            yield from _before_foundry(rule, use)
    misses = _mattering(misses)
    reported: set[object] = set()
    for miss, options in zip(misses, situations([(each.reader, each.writer) for each in misses]), strict=True):
        if options is not None and (miss.reader, miss.use.name) not in reported:
            reported.add((miss.reader, miss.use.name))
            for fault in _tie(miss) if miss.is_tie else [_too_early(miss)]:
                # An item often repeats a rule for each weapon or rank, and one finding says it all.
                if (place := (fault.code, fault.piece, miss.use.name)) not in reported:
                    reported.add(place)
                    yield fault


def _turn(rule: SurveyedRule) -> tuple[int, float, int]:
    return *moment(rule), place_of(rule.piece)


def _place(rule: SurveyedRule) -> tuple[int, float, int]:
    """Among the rules of its own item."""
    return *moment(rule), rule.index


def _misses(reader: SurveyedRule, use: Use, survey: PathfinderSurvey) -> list[_Miss]:
    name, coexistence, turn = Name(use.kind, use.name), survey.shared(Coexistence), _turn(reader)
    if "*" in use.name or any(each.role == "sets" and (each.kind, each.name) == name for each in reader.uses):
        return []  # It builds on the value so far.
    found = [each.rule for each in survey.shared(writers).get(name, ()) if each.is_seen_by(reader)]
    if use.kind == "path":
        found += [rule for rule in survey.shared(chosen_writers)(use.name) if _turn(rule) > turn]
    is_own = any(each.piece is reader.piece and _place(each) < _place(reader) for each in found)
    if use.kind == "option" and (is_own or use.name in audit_table("order")["imitated_options"]):
        found = [each for each in found if each.piece is reader.piece]  # Another item's option only shares the name.
    misses = []
    for writer in sorted((each for each in found if _turn(each) >= turn), key=_turn, reverse=True):
        is_apart = writer.piece is not reader.piece
        is_tie = _turn(writer) == turn and is_apart
        if _turn(writer) == turn and not is_apart and (writer.index < reader.index or _is_ladder(reader, writer)):
            continue
        is_checked = reader.piece.is_checked or (is_tie and writer.piece.is_checked)
        if not is_checked or not coexistence.can_meet(reader.piece, writer.piece) or _answers(writer, reader):
            continue
        if is_tie and (reader.piece.owner or coexistence.comes_first(writer.piece, reader.piece)):
            continue  # An actor's file has settled the order, or else the usual one is right.
        if _adds_nothing(writer, reader) or (is_apart and writer.phase != reader.phase and _waits_for_foundry(writer)):
            continue
        misses.append(_Miss(reader, use, writer, is_tie))
    return misses[:_MOST_TRIED]


def _is_ladder(reader: SurveyedRule, writer: SurveyedRule) -> bool:
    """An item that raises ranks one step each lists them from the top, so that each sees the old rank below it."""
    return all(str(each.raw.get("path")).endswith(".rank") for each in (reader, writer))


def _adds_nothing(writer: SurveyedRule, reader: SurveyedRule) -> bool:
    """Both are upgrades, and the reader has all the values from which the writer works out its own."""
    ours, theirs = ({use.name for use in prompt_reads(each) if use.field == "value"} for each in (reader, writer))
    return writer.raw.get("mode") == reader.raw.get("mode") == "upgrade" and bool(theirs) and theirs <= ours


def _waits_for_foundry(writer: SurveyedRule) -> bool:
    """A change to Foundry's own data that is put off to a later phase is meant to come after every ordinary rule."""
    return "phase" in writer.raw and str(writer.raw.get("path")).startswith("system.")


def _mattering(misses: list[_Miss]) -> list[_Miss]:
    """Without those whose formula comes to the same whether or not it sees the upgrade."""
    trials = {
        place: (value_given(formula, {}), value_given(formula, {use.name: amount}))
        for place, (reader, use, writer, _) in enumerate(misses)
        if writer.raw.get("mode") == "upgrade" and type(amount := writer.raw.get("value")) is int
        if use.field == "value" and "{" not in (formula := reader.raw["value"])
    }
    results = zip(trials, outcomes(list(trials.values())), strict=True)
    idle = {place for place, (without, seeing) in results if without is not None and without == seeing}
    return [miss for place, miss in enumerate(misses) if place not in idle]


def _answers(writer: SurveyedRule, reader: SurveyedRule) -> bool:
    """The writer uses what the reader made, so this order is the intended one, or else it is a cycle."""
    made = {(use.kind, use.name) for use in reader.uses if use.role == "sets"}
    return any((use.kind, use.name) in made for use in prompt_reads(writer))


def _too_early(miss: _Miss) -> Fault:
    reader, use, writer = miss[:3]
    change = move_after(reader, writer.phase, writer.priority)
    message = f"it reads `{use.name}` in {when(reader)}, before {writer.title} sets it in {when(writer)}"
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


def _before_foundry(reader: SurveyedRule, use: Use) -> Iterator[Fault]:
    for phase, paths in audit_table("order")["derived_paths"].items() if use.kind == "path" else ():
        if moment(reader)[0] < PHASES.index(phase) and any(fits(use.name, each) for each in paths):
            change = move_after(reader, phase, 0)
            message = f"it reads `{use.name}` in {when(reader)}, before Foundry works out the {phase}"
            witness = {"path": use.name, "read": cited(reader), "write": {"phase": phase}, "change": change}
            fix = f"give this rule {as_advice(change)}" if change else ""
            yield Fault("read-before-write", reader.piece, reader.index, message, witness, fix, at=use.field)
