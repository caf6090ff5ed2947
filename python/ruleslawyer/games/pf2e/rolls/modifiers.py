"""A recorded modifier as a line, with the gates that the recorded options decide."""

from ruleslawyer.games.pf2e.predicates import checked, options_in
from ruleslawyer.games.pf2e.rolls.schema import Entry, Modifier
from ruleslawyer.games.pf2e.rolls.setting import TABLE, Setting, slug_of
from ruleslawyer.model.condition import ALWAYS, NEVER, Worded, negation
from ruleslawyer.model.expression import Constant
from ruleslawyer.model.saved_roll import Mark
from ruleslawyer.model.statistic import Gate, Line
from ruleslawyer.model.values import Number, from_json, is_number


def exact(amount: float) -> Number:
    value = from_json(round(float(amount), 2))
    assert is_number(value)  # The schema bounds it.
    return value


def predicate_gates(entry: Entry, setting: Setting) -> list[Gate]:
    test = setting.test(entry.predicate)
    return [] if test is ALWAYS else [Gate("predicate-failed", test)]


def line_of(modifier: Modifier, setting: Setting) -> Line:
    gates = predicate_gates(modifier, setting)
    for known in TABLE["suppressions"] if _is_suppressible(modifier) else ():
        suppresses = setting.test(known["predicate"], f"modifier:type:{modifier.type}")
        gates.append(Gate("suppressed", Worded(negation(suppresses), "", known["reason"])))
    if modifier.ignored and _is_stray(modifier):  # No rule gives it, so the switch is all that there is to go by.
        gates.append(Gate("suppressed", Worded(NEVER, "", "it names no source, and was switched off")))
    source = setting.source(modifier, is_built_in=not (modifier.source or modifier.custom or _is_stray(modifier)))
    line = Line(
        slug_of(modifier), setting.label(modifier), source, Constant(exact(modifier.modifier)), modifier.type, gates
    )
    line.forced = modifier.force and modifier.type == "ability"
    return line


def mark_of(entry: Entry) -> Mark:
    doubt = _doubt(entry.predicate)
    if not isinstance(entry, Modifier):
        return Mark(entry.enabled and not entry.ignored, entry.ignored, doubt)
    if entry.ignored and _is_suppressible(entry):
        doubt = "it has an adjustment that can suppress it, whose predicate is not recorded"
    return Mark(entry.enabled and not entry.ignored, entry.ignored, doubt, _is_stray(entry), _is_inherent(entry))


def _doubt(predicate: object) -> str:
    """Why Foundry may have decided a predicate otherwise, with no switch touched."""
    try:
        checked(predicate)
    except ValueError:
        return "its predicate cannot be read here, and may be in the syntax of another version"
    if any(option.startswith("parent:") for option in options_in(predicate)):
        return "its predicate tests its own item, whose options are not recorded"
    if any("{" in option for option in options_in(predicate)):
        return "its predicate has a value in braces, which is not recorded"
    return ""


def _is_suppressible(modifier: Modifier) -> bool:
    return any(adjustment.suppress for adjustment in modifier.adjustments)


def _is_inherent(modifier: Modifier) -> bool:
    return modifier.type in TABLE["inherent"]["types"] or modifier.slug in TABLE["inherent"]["slugs"]


def _is_stray(modifier: Modifier) -> bool:
    is_traceable = modifier.source or modifier.domains or modifier.predicate or modifier.custom
    return not (is_traceable or _is_inherent(modifier) or modifier.slug in TABLE["sourceless"])
