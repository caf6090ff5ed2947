"""ChoiceSet: makes an answer known to other rules, or holds them up until there is one."""

from typing import Any

from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.inventory.choices import flag_of
from ruleslawyer.games.pf2e.inventory.menus import listed_choices, menu
from ruleslawyer.games.pf2e.item import SELECTIONS
from ruleslawyer.games.pf2e.predicates import checked, options_in
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition, Connective, Worded, all_of, negation
from ruleslawyer.model.expression import FALSE, TRUE, Choose, Constant, Expression
from ruleslawyer.model.values import from_json, plain


class ChoiceSet(Fields):
    roll_option: str = ""
    actor_flag: bool = False
    allow_no_selection: bool = False


def publish_choice(rule: Rule[ChoiceSet]) -> None:
    item, fields, creature = rule.item, rule.fields, rule.creature
    flag = flag_of(item, rule.raw)
    if rule.key[1] not in item.answers:
        if flag not in item.selections or item.is_new or item.rechosen:
            _hold_up(rule, flag)
        return
    selection = item.answers[rule.key[1]]
    if fields.actor_flag:
        for path, value in [("", selection), *(selection.items() if isinstance(selection, dict) else ())]:
            suffix = f".{path}" if path else ""
            answer = item.read(f"{SELECTIONS}.{flag}{suffix}") if value is not None else Constant(None)
            creature.data.cell(f"flags.pf2e.{flag}{suffix}").write(answer, source=rule.source)
    if option := _option(rule, selection):
        creature.options.set([option], rule.source, rule.active())
        item.scope.give([option], TRUE)


def _option(rule: Rule[ChoiceSet], selection: Any) -> str:
    prefix = rule.fields.roll_option or rule.fields.slug
    if not prefix or isinstance(selection, dict | list):
        return ""
    if not is_link(selection):
        return f"{prefix}:{plain(from_json(selection))}"
    stored = dig(rule.raw, "selection")
    if is_link(stored) and not rule.item.is_new:
        # Foundry added the chosen item's slug to the option when the choice was made.
        if stored == selection and ":" in prefix:
            return prefix
        prefix = prefix.rpartition(":")[0] or prefix
    chosen = rule.creature.compendium.linked(selection)
    return f"{prefix}:{chosen.slug if chosen else sluggify(selection.rpartition('.')[2])}"


def _hold_up(rule: Rule[ChoiceSet], flag: str) -> None:
    item, creature = rule.item, rule.creature
    if rule.fields.allow_no_selection:
        if flag not in item.selections:
            item.start(f"{SELECTIONS}.{flag}", Constant(None))
        return
    reason = f"its choice has no answer; give one with {menu(creature, rule.raw).hint(flag)}"
    if flag in item.selections:
        reason += ", after the earlier answer and a comma"
    asked = rule.test(rule.fields.predicate)
    creature.fault(rule.source, reason, all_of(rule.active(), asked))
    item.unanswered.append((rule.source.index or 0, Worded(negation(asked), "", f"{item.name} waits, as {reason}")))


def _take_sole_choice(rule: Rule[ChoiceSet]) -> None:
    """Foundry does not ask when only one of the choices is open."""
    tests = [_is_open(rule, choice) for choice in listed_choices(rule.raw)]
    which: Expression = FALSE
    for place, test in enumerate(tests, 1):
        which = Choose(test, Constant(place), which)
    asked = all_of(rule.test(rule.fields.predicate), Connective("exactly_one", tuple(tests)))
    rule.creature.assumptions.watch((*rule.key, "sole choice"), Choose(asked, which, FALSE), rule.source)


def _is_open(rule: Rule[ChoiceSet], choice: dict[str, Any]) -> Condition:
    try:
        return rule.test(checked(rule.inject(choice["predicate"]))) if choice.get("predicate") else ALWAYS
    except ValueError as error:
        raise BrokenRuleError(f"the predicate of a choice is not valid: {error}") from None


def _stages(rule: Rule[ChoiceSet]) -> dict[str, Any]:
    is_open = rule.item.is_new and flag_of(rule.item, rule.raw) not in rule.item.selections
    could_be_sole = (
        listed_choices(rule.raw) and not rule.raw.get("allowedDrops") and not rule.raw.get("allowNoSelection")
    )
    return {"beforeRoll": _take_sole_choice} if is_open and could_be_sole and not _is_spent(rule) else {}


def _is_spent(rule: Rule[ChoiceSet]) -> bool:
    """Final ranks already show the choice, so one that goes by ranks would be made a second time."""
    predicates = [choice.get("predicate") for choice in listed_choices(rule.raw)]
    return rule.creature.record.has_final_ranks and any(":rank" in option for option in options_in(predicates))


ELEMENTS = {
    "ChoiceSet": Element(
        ChoiceSet, publish_choice, ("choices", "prompt", "allowedDrops", "adjustName", "label"), _stages
    )
}
