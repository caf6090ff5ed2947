"""The statistic `alterations`: every change that a rule makes to an item, or would make, in words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.properties.request import Outcome
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import is_ranged
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.statistics.weapons import strikes
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Worded, all_of, any_of, negation
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Statistic

_MOST_REFUSALS = 3
"""A rule that looks over more items than this lists only those that it fits."""


class Attempt(NamedTuple):
    item: Item
    fits: Condition
    outcome: Outcome | None
    """None if the rule is broken."""


@dataclass(slots=True, eq=False)
class Ledger:
    """What one rule tries on each item."""

    rule: Rule[Any]
    label: str
    active: Condition
    problem: str = ""
    attempts: list[Attempt] = field(default_factory=list)
    unfinished: list[Callable[[], object]] = field(default_factory=list)
    """Calling these makes the attempts that were put off."""


def open_ledger(rule: Rule[Any], label: str, active: Condition) -> Ledger:
    creature, ledger = rule.creature, Ledger(rule, label, active)
    creature.offers.add(ledger)
    creature.preparation.off_sheet["alterations"] = partial(alterations, creature)
    return ledger


def alterations(creature: Creature) -> Statistic:
    present = {item: NEVER for item in creature.items if item.in_memory} | dict(creature.conditions)
    present |= {strike.weapon: strike.exists for strike in strikes(creature) if strike.weapon not in creature.items}
    lines: list[Line] = []
    for ledger in creature.offers.of(Ledger):
        while ledger.unfinished:
            ledger.unfinished.pop(0)()
        lines += _lines(ledger, present)
    return Statistic("alterations", "Alterations", "Items", STACKING, lines, "list")


def _is_worth_a_line(item: Item) -> bool:
    """Another grip or type of damage would only repeat its weapon's line."""
    return item.original is None or is_ranged(item) != is_ranged(item.original)


def _lines(ledger: Ledger, present: Mapping[Item, Condition]) -> Iterator[Line]:
    attempts = [attempt for attempt in ledger.attempts if _is_worth_a_line(attempt.item)]
    are_many = len(attempts) > _MOST_REFUSALS
    listed = [all_of(present.get(item, ALWAYS), fits if are_many else ALWAYS) for item, fits, _ in attempts]
    for (item, fits, outcome), is_listed in zip(attempts, listed, strict=True):
        line = _line(ledger, is_listed, fits)
        if outcome is None:
            line.text = f"{item.name}: its {ledger.label}"
            line.gates.append(Gate("broken-rule", Worded(NEVER, "", ledger.problem)))
        else:
            words = outcome.words
            line.text = f"{item.name}: {words}" if isinstance(words, str) else (f"{item.name}: ", *words)
            line.gates.append(Gate("predicate-failed", outcome.happens))
            if outcome.result:
                line.details, line.remarks = {"result": outcome.result}, [(words, outcome.result)]
        yield line
    refusal = Worded(NEVER, "", f"{ledger.rule.creature.name} has no item that it could change")
    if are_many:
        first = attempts[0]
        reason = f"it fits none of the {len(attempts)} items that it looks over, of which {first.item.name} is one"
        refusal = Worded(all_of(first.fits, NEVER), "", reason)
    line = _line(ledger, negation(any_of(*listed)), refusal)
    line.text = f"the {ledger.label} of no item"
    yield line


def _line(ledger: Ledger, is_listed: Condition, fits: Condition) -> Line:
    rule = ledger.rule
    gates = [Gate(IRRELEVANT, is_listed), Gate("item-inactive", ledger.active), Gate("predicate-failed", fits)]
    return Line(rule.slug, rule.label, rule.source, gates=gates)
