"""`option-never-read`: a toggle that changes nothing."""

import re
from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.documents import part
from ruleslawyer.games.pf2e.audit.fields import all_texts
from ruleslawyer.games.pf2e.audit.satisfiability.patterns import built_in, spellings
from ruleslawyer.games.slugs import camel_case
from ruleslawyer.games.wildcards import Wildcards, fits
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule

_SELECTION = re.compile(r"rulesSelections\.(\w+)")


class _Demand:
    """Every option that some predicate or text reads."""

    def __init__(self, survey: Survey) -> None:
        holders: list[Piece | SurveyedRule] = [*survey.pieces, *survey.rules]
        read = {use.name for holder in holders for use in holder.uses if use.role == "reads" and use.kind == "option"}
        self._names = {spelling for name in read for spelling in spellings(name)}
        self._wildcards = Wildcards()
        for name in self._names:
            if "*" in name:
                self._wildcards.add(name)

    def has(self, option: str) -> bool:
        if "*" in option:
            start = option.partition("*")[0]
            return any(fits(name, option) for name in self._names if name.startswith(start))
        if option in self._names or built_in("read").covers(option) or self._wildcards.matching(option):
            return True
        prefix, _, ending = option.rpartition(":")
        return ending.lstrip("-").isdigit() and prefix in self._names


def options_never_read(survey: Survey) -> Iterator[Fault]:
    toggles = [rule for rule in survey.with_key("RollOption") if rule.piece.is_checked and rule.raw.get("toggleable")]
    demand = _Demand(survey) if toggles else None
    for rule in toggles:
        options = [use.name for use in rule.uses if use.role == "sets" and use.kind == "option"]
        if demand and options and not any(map(demand.has, options)) and not _is_selection_used(rule, options[0]):
            yield _fault(rule, options)


def _is_selection_used(rule: SurveyedRule, option: str) -> bool:
    """A toggle's choice is also a flag of its item, which formulas and injections read."""
    if not rule.raw.get("suboptions"):
        return False
    if rule.raw.get("alwaysActive") and len(rule.piece.rules) == 1:  # A menu that only keeps count for the player.
        return True
    system = part(rule.piece.document, "system")
    return any(camel_case(option) in _SELECTION.findall(text) for _, text in all_texts(system))


def _fault(rule: SurveyedRule, options: list[str]) -> Fault:
    option = options[-1] if len(options) == 2 and "*" not in options[-1] else options[0]
    others = [other for other in rule.piece.rules if other.key != "RollOption" and other.phase]
    unguarded = [other for other in others if not other.raw.get("predicate")]
    fix = f"Test `{option}` in the rule that it is to switch, or remove the toggle."
    if len(unguarded) == 1:
        fix = f"Give rule {unguarded[0].index + 1} ({unguarded[0].key}) the predicate `{option}`, or remove the toggle."
    witness = {"option": option, "sets": options, "rules_without_predicate": [other.index + 1 for other in unguarded]}
    message = f"nothing reads `{option}`, so this toggle changes nothing"
    return Fault("option-never-read", rule.piece, rule.index, message, witness, fix, at="option")
