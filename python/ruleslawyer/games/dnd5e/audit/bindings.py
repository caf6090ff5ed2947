"""Names that nothing gives a value, and values that nothing reads."""

import re
from collections.abc import Iterator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw, assignments_of, formulas_of
from ruleslawyer.games.dnd5e.audit.tables import AUDIT
from ruleslawyer.games.dnd5e.features import Effect, Outcome, Subfeature, Trigger, Unfinished
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.tables import EFFECTS, RELATIONS

_UNBOUND, _UNUSED = "unbound-variable", "unused-variable"
_CREATURE = "creature"
_GAP = re.compile(r"\{(\w+)\}")
_GIVEN = re.compile(r"\bV(0|[1-9]\d{0,2})\b", re.ASCII)


def unbound(copy: Copy) -> Iterator[Flaw]:
    yield from _gaps(copy)
    yield from _not_given(copy)
    yield from _never_stored(copy)
    for index, subfeature in copy.feature.subfeatures.items():
        yield from _no_creature(index, subfeature)


def _lacks(copy: Copy, name: str) -> str:
    """Why the creature does not give a variable, if it is known not to."""
    if copy.variables is None or int(name[1:]) < (count := len(copy.variables)):
        return ""
    given = {0: "no variables", 1: "only V0"}.get(count, f"only V0 to V{count - 1}")
    return f"{copy.piece.name} gives {given}"


def _gaps(copy: Copy) -> Iterator[Flaw]:
    for name in dict.fromkeys(_GAP.findall(copy.feature.written.text)):
        if _GIVEN.fullmatch(name):
            cause = _lacks(copy, name)
        else:
            hint = did_you_mean(name.upper(), ["NAME", "V0"])
            cause = f"a text can hold only {{NAME}}, {{V0}}, {{V1}} and so on.{hint}" * (name != "NAME")
        if cause:
            yield Flaw(
                _UNBOUND, None, "text", f"{{{name}}} stays unfilled: {cause}", {"name": name}, severity="warning"
            )


def _read(copy: Copy) -> Iterator[tuple[int, str, Formula, Variable]]:
    for index, at, formula in copy.formulas():
        variables = [node for node in formula.nodes if isinstance(node, Variable)]
        areas = [node.operands[-1] for node in formula.nodes if isinstance(node, Relation) and _takes_area(node)]
        variables += [
            Variable(each.token, f"V{number}") for each in areas for number in _GIVEN.findall(each.token.text)
        ]
        firsts = {node.name: node for node in reversed(variables)}
        yield from ((index, at, formula, node) for node in firsts.values())


def _takes_area(relation: Relation) -> bool:
    return "area" in RELATIONS[relation.name]["takes"]


def _not_given(copy: Copy) -> Iterator[Flaw]:
    for index, at, formula, node in _read(copy):
        if not node.is_private and (cause := _lacks(copy, node.name)):
            fix = "Add it to the creature's `variables`, which count from V0."
            yield Flaw(_UNBOUND, index, at, formula.at(node.token, cause), {"name": node.name}, fix)


def _stored(copy: Copy) -> dict[str, tuple[int, str]]:
    return {
        place.name: (index, at)
        for index, subfeature in copy.feature.subfeatures.items()
        for at, place, _ in assignments_of(subfeature)
        if isinstance(place, Variable)
    }


def _never_stored(copy: Copy) -> Iterator[Flaw]:
    stored = _stored(copy)
    for index, at, formula, node in _read(copy) if copy.is_whole else ():
        if node.is_private and node.name not in stored:
            message = formula.at(node.token, "nothing in this feature stores or sets it, so it is always 0")
            yield Flaw(_UNBOUND, index, at, message, {"name": node.name}, severity="warning")


def _no_creature(index: int, subfeature: Subfeature) -> Iterator[Flaw]:
    trigger = subfeature.trigger
    if _binds(trigger) or _is_tried_at_each_roll(subfeature):
        return
    cause = f"the trigger “{trigger.name}” binds no `creature` here"
    fix = "Name `creature` in the trigger, write `any`, or give the effect the target `creatures`."
    # An effect on others binds each of them in turn.
    bound = tuple(f"effects.{n}." for n, each in enumerate(subfeature.outcomes) if each.target != "self")
    for place, outcome in enumerate(subfeature.outcomes):
        if outcome.target == _CREATURE or (outcome.target == "self" and _CREATURE in _nouns(outcome)):
            at = f"effects.{place}.{'target' if outcome.target == _CREATURE else 'effect'}"
            yield Flaw(_UNBOUND, index, at, cause, {"name": _CREATURE}, fix)
    for at, formula in formulas_of(subfeature):
        named = [each for each in (*formula.nodes, *(store.place for store in formula.stores)) if _is_creature(each)]
        if named and not at.startswith(bound):
            yield Flaw(_UNBOUND, index, at, formula.at(named[0].token, cause), {"name": _CREATURE}, fix)


def _binds(trigger: Trigger) -> bool:
    nouns = [each for each in trigger.arguments if isinstance(each, str)]
    return trigger.name in AUDIT["binds_creature"] or any(noun != "self" for noun in nouns)


def _is_tried_at_each_roll(subfeature: Subfeature) -> bool:
    """The other party of that roll or blow is then its `creature`."""
    return subfeature.trigger.name == "passive" and all(
        isinstance(each.effect, Effect) and "counts_at" in EFFECTS[each.effect.code] and not each.ends
        for each in subfeature.outcomes
    )


def _nouns(outcome: Outcome) -> list[object]:
    arguments = outcome.effect.arguments if isinstance(outcome.effect, Effect) else ()
    return [each.holder if isinstance(each, Attribute) else each for each in arguments]


def _is_creature(node: object) -> bool:
    return (isinstance(node, Noun) and node.text == _CREATURE) or (
        isinstance(node, Attribute) and node.holder == _CREATURE
    )


def unused(copy: Copy) -> Iterator[Flaw]:
    if not copy.is_whole:
        return
    written = copy.feature.written
    read = {node.name for *_, node in _read(copy)}
    texts = [written.text, *(formula.text for *_, formula in copy.formulas())]
    texts += [part.text for *_, outcome in copy.outcomes() for part in outcome if isinstance(part, Unfinished)]
    given = {int(number) for text in texts for number in _GIVEN.findall(text)}
    for place, value in enumerate(copy.variables or ()):
        if place not in given:
            message = f"V{place} is given as {value}, and neither the text nor a subfeature reads it"
            yield Flaw(_UNUSED, None, "", message, {"name": f"V{place}"})
    for name, (index, at) in _stored(copy).items():
        # The parser has replaced a read that follows its store in one formula.
        is_reread = any(len(re.findall(rf"\b{name}\b", text)) > 1 for text in texts)
        if name not in read and not is_reread:
            yield Flaw(_UNUSED, index, at, f"{name} is stored, and nothing in this feature reads it", {"name": name})
