"""GrantItem. The inventory adds the items; these steps have the solver say which it should add."""

from collections.abc import Callable
from typing import Any

from ruleslawyer.games.pf2e.inventory.choices import flag_of, rules_of
from ruleslawyer.games.pf2e.inventory.growth import is_still_to_grant
from ruleslawyer.games.pf2e.item import SELECTIONS
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.steps.conditions import admit
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Worded
from ruleslawyer.model.expression import FALSE, Choose, Constant, Expression
from ruleslawyer.model.options import Layer


class GrantItem(Fields):
    uuid: str
    in_memory_only: bool = False
    reevaluate_on_update: bool = False
    alterations: tuple[Any, ...] = ()


def _place(rule: Rule[GrantItem]) -> int:
    return rule.key[1]


def grant_in_memory(rule: Rule[GrantItem]) -> None:
    if not rule.fields.in_memory_only:
        if rule.item.physical and rule.item.is_new:
            raise BrokenRuleError("gear can grant only conditions, with `inMemoryOnly`")
        return
    item, applies = rule.item, rule.applies()
    if _place(rule) not in item.attempted:
        rule.creature.assumptions.watch((*rule.key, "grant"), _link_if(rule, applies), rule.source)
    elif problem := item.attempted[_place(rule)]:
        rule.creature.fault(rule.source, problem, applies)
    elif condition := item.grants.get(_place(rule)):
        _alter_grant(rule)
        present = Worded(applies, "", f"{item.name} does not impose {condition.name} now")
        condition.standing.append(present)
        admit(rule.creature, condition, present, rule.source)


def _withhold(rule: Rule[GrantItem], reason: str) -> None:
    condition = rule.item.grants.get(_place(rule))
    if condition and condition.in_memory:
        condition.standing.append(Worded(NEVER, "", f"the rule that grants {condition.name} is broken: {reason}"))


def _alter_grant(rule: Rule[GrantItem]) -> None:
    for raw in rule.fields.alterations:
        from ruleslawyer.games.pf2e.elements.alterations import Alteration, alter  # Few grants need that family.

        alter(rule, rule.item.grants[_place(rule)], rule.validated(Alteration, raw), ALWAYS)


def _track(rule: Rule[GrantItem]) -> None:
    """Other rules find tracked gear by its id, and see its options under the name of the flag."""
    flag, gear = str(rule.raw["flag"]), rule.item.grants[_place(rule)]
    rule.write(rule.creature.data.cell(f"flags.pf2e.trackedItems.{flag}"), Constant(gear.id), None, ALWAYS)
    rule.creature.options.context.append(Layer(gear.scope, f"{sluggify(flag)}:"))


def _link_if(rule: Rule[GrantItem], condition: Condition) -> Expression:
    try:
        return Choose(condition, Constant(rule.inject(rule.fields.uuid)), FALSE)
    except ValueError as error:
        if not _rests_on_choice_not_made(rule):
            rule.creature.fault(rule.source, str(error), condition)
        return FALSE


def _rests_on_choice_not_made(rule: Rule[GrantItem]) -> bool:
    """The ChoiceSet reports a missing answer itself. One that was never asked leaves nothing to grant."""
    flags = {flag_of(rule.item, raw) for _, raw in rules_of(rule.item, "ChoiceSet")} - rule.item.selections.keys()
    return any(f"{SELECTIONS}.{flag}}}" in rule.fields.uuid for flag in flags)


def _grant_if_due(rule: Rule[GrantItem]) -> None:
    rule.creature.assumptions.watch((*rule.key, "grant"), _link_if(rule, rule.applies()), rule.source)


def _reevaluate(rule: Rule[GrantItem]) -> None:
    link = _link_if(rule, rule.applies())
    held = link.then.value if isinstance(link, Choose) and isinstance(link.then, Constant) else False
    guess = held if _place(rule) in rule.item.grants else False
    rule.creature.assumptions.suppose((*rule.key, "grant"), link, guess, rule.source)


def _stages(rule: Rule[GrantItem]) -> dict[str, Callable[[Rule[GrantItem]], None]]:
    raw, item = rule.raw, rule.item
    stages: dict[str, Callable[[Rule[GrantItem]], None]] = {}
    if raw.get("inMemoryOnly") or item.physical:
        return stages
    granted = item.grants.get(_place(rule))
    if granted and granted.is_new and raw.get("alterations"):
        stages["base"] = _alter_grant
    if granted and granted.physical and raw.get("track") and raw.get("flag"):
        stages["load"] = _track
    # Foundry tests these predicates on a creature that is fully prepared.
    if raw.get("reevaluateOnUpdate") and raw.get("predicate"):
        stages["beforeRoll"] = _reevaluate
    elif is_still_to_grant(item, raw) and _place(rule) not in item.attempted:
        stages["beforeRoll"] = _grant_if_due
    return stages


_VERBATIM = ("uuid", "alterations", "preselectChoices")
ELEMENTS = {"GrantItem": Element(GrantItem, grant_in_memory, _VERBATIM, _stages, _withhold)}
