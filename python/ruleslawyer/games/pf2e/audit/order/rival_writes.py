"""Rules of different items that write one path in the same turn, with a result that depends on which is first."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.order.coexistence import Coexistence, place_of
from ruleslawyer.games.pf2e.audit.order.timing import cited, moment, situations, when, writers
from ruleslawyer.games.pf2e.audit.order.trials import LEVEL, TRIAL_LEVEL, outcomes, value_given
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.elements.modes import MODES
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.store import Cell
from ruleslawyer.model.survey import SurveyedRule
from ruleslawyer.model.values import ABSENT, from_json

_MOST_TRIED = 5


class _Pair(NamedTuple):
    path: str
    rule: SurveyedRule
    rival: SurveyedRule


def rival_writes(survey: PathfinderSurvey) -> Iterator[Fault]:
    pairs, reported = list(_pairs(survey)), set()
    possible = situations([pair[1:] for pair in pairs])
    tried = outcomes([(_after(path, rule, rival), _after(path, rival, rule)) for path, rule, rival in pairs])
    for (path, rule, rival), options, results in zip(pairs, possible, tried, strict=True):
        if options is None or None in results or results[0] == results[1] or (path, rule.piece) in reported:
            continue
        reported.add((path, rule.piece))
        names = [rule.piece.name, rival.piece.name]
        orders = [{"items": names, "value": results[0]}, {"items": names[::-1], "value": results[1]}]
        witness: dict[str, Any] = {"path": path, "writes": [cited(rule), cited(rival)], "orders": orders}
        witness |= {"level": TRIAL_LEVEL, "options": options}
        first, second = (json.dumps(each, ensure_ascii=False) for each in results)
        message = (
            f"it and {rival.title} both write `{path}` in {when(rule)}: "
            f"the result is {first} if {names[0]} comes first, and {second} if {names[1]} does"
        )
        fix = "give the rule that should have the last word a higher `priority`"
        if rule.raw["mode"] == rival.raw["mode"] and all(type(each) is int for each in results):
            fix += ", or use the mode `upgrade` in both"
        yield Fault("order-dependent", rule.piece, rule.index, message, witness, fix, at="path")


def _pairs(survey: PathfinderSurvey) -> Iterator[_Pair]:
    coexistence = survey.shared(Coexistence)
    for name, found in survey.shared(writers).items():
        turns = defaultdict(list)
        for rule, _ in found if name.kind == "path" and len(found) > 1 else ():
            if not rule.piece.owner and _is_plain(rule):
                turns[moment(rule), place_of(rule.piece)].append(rule)
        for rules in turns.values():
            kinds = {rule.raw["mode"] for rule in rules}
            for rule in rules if len(kinds) > 1 or "override" in kinds else ():
                rivals = (each for each in rules if rule.piece.is_checked and _are_rivals(rule, each, coexistence))
                yield from (_Pair(name.text, rule, rival) for rival in islice(rivals, _MOST_TRIED))


def _is_plain(rule: SurveyedRule) -> bool:
    """Its value is known from the level alone."""
    value, mode = rule.raw.get("value"), rule.raw.get("mode")
    if rule.key != "ActiveEffectLike" or not isinstance(mode, str) or mode not in MODES:
        return False
    is_single = isinstance(value, str | int | float) or (isinstance(value, dict) and "brackets" in value)
    read = {use.name for use in rule.uses if use.role == "reads" and use.field.startswith("value")}
    return is_single and read <= {LEVEL} and not (isinstance(value, str) and "{" in value)


def _are_rivals(rule: SurveyedRule, other: SurveyedRule, coexistence: Coexistence) -> bool:
    first, second = rule.piece, other.piece
    if first is second or (rule.raw["mode"], rule.raw["value"]) == (other.raw["mode"], other.raw["value"]):
        return False
    # What needs or is granted by another item comes after it, and has the last word as it should.
    return coexistence.can_meet(first, second) and not (
        coexistence.leads_to(first, second) or coexistence.leads_to(second, first)
    )


def _after(path: str, *rules: SurveyedRule) -> Expression:
    defaults = table("paths")["actor_defaults"]
    cell = Cell(path, Constant(from_json(defaults[path]) if path in defaults else ABSENT))
    for rule in rules:
        cell.write(value_given(rule.raw["value"], {}), MODES[rule.raw["mode"]])
    return cell.read()
