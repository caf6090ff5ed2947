"""The checks of features and creatures, and where each flaw of a feature is reported."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from ruleslawyer.games.dnd5e.audit import bindings, conditions, form, words
from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw
from ruleslawyer.games.dnd5e.audit.cycles import trigger_cycles
from ruleslawyer.games.dnd5e.audit.survey import FeatureSurvey
from ruleslawyer.model.fault import Check, Fault

_UNREADABLE = ("invalid-feature", "stack-error", "unknown-name")


def _fault(copy: Copy, flaw: Flaw) -> Fault:
    """A flaw of a feature that a creature only names is put at the name."""
    rule, at, message, witness = None, flaw.at, flaw.message, dict(flaw.witness)
    if copy.held_at or copy.written_at is None:
        witness = {"feature": copy.name} | witness
    if copy.written_at is None or (copy.held_at and flaw.subfeature is None and not at):
        part = "" if flaw.subfeature is None else f", subfeature {flaw.subfeature + 1}"
        at, message = copy.held_at, f"{copy.name}{part}: {message}"
    elif flaw.subfeature is None:
        at = ".".join(filter(None, (copy.written_at, at)))
    else:
        rule = copy.first_rule + flaw.subfeature
    return Fault(flaw.code, copy.piece, rule, message, witness, flaw.fix, flaw.severity, at)


def _each_feature(find: Callable[[Copy], Iterable[Flaw]], survey: FeatureSurvey) -> Iterator[Fault]:
    """A creature answers for what its variables make of a feature, and for naming one that cannot be read."""

    @cache
    def flaws(copy: Copy) -> list[Flaw]:
        return list(find(copy))

    def identity(flaw: Flaw) -> tuple[object, ...]:
        return flaw.code, flaw.subfeature, flaw.at, flaw.witness

    for copy in survey.checked:
        if not (origin := copy.origin):
            yield from (_fault(copy, flaw) for flaw in flaws(copy))
            continue
        inherited = [
            identity(each) for each in flaws(origin) if origin.piece.is_checked or each.code not in _UNREADABLE
        ]
        yield from (_fault(copy, flaw) for flaw in flaws(copy) if identity(flaw) not in inherited)


def _creatures(survey: FeatureSurvey) -> Iterator[Fault]:
    for read in survey.creatures:
        yield from read.faults
        yield from words.wrong_in_creature(read) if read.piece.is_checked else ()


def _cycles(survey: FeatureSurvey) -> Iterator[Fault]:
    for company in (each for each in survey.companies if each and each[0].piece.is_checked):
        for copy, flaw, members in trigger_cycles(company):
            is_inherited = len(members) == 1 and copy.origin and any(trigger_cycles([copy.origin]))
            if not is_inherited:
                yield _fault(copy, flaw)


CHECKS: tuple[Check, ...] = (
    Check(_UNREADABLE, partial(_each_feature, form.unreadable_parts)),
    Check(("invalid-creature", "dangling-reference", "unknown-word", "unknown-name", "stack-error"), _creatures),
    Check(("unknown-word",), partial(_each_feature, words.wrong_words)),
    Check(("unknown-word",), partial(_each_feature, words.words_for_numbers)),
    Check(("unknown-word",), partial(_each_feature, words.likely_slips)),
    Check(("eager-store",), partial(_each_feature, form.eager_stores)),
    Check(("under-construction",), partial(_each_feature, form.unfinished_parts)),
    Check(("unbound-variable",), partial(_each_feature, bindings.unbound)),
    Check(("unused-variable",), partial(_each_feature, bindings.unused)),
    Check(("division-by-zero",), partial(_each_feature, conditions.zero_divisors)),
    Check(("never-true", "always-true"), partial(_each_feature, conditions.settled_conditions)),
    Check(("trigger-cycle",), _cycles),
)
