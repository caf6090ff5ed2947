"""Lays out a roll's modifiers as the lines of a statistic, with the gates that Foundry puts them through."""

from collections.abc import Sequence

from ruleslawyer.games.pf2e.statistics.adjustments import Adjusted, adjust
from ruleslawyer.games.pf2e.statistics.forms import reshape
from ruleslawyer.games.pf2e.statistics.modifier import Modifier
from ruleslawyer.games.pf2e.statistics.penalties import attack_penalties
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.condition import ALWAYS, Condition, Fact, Judged, Symbol, all_of
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line

STACKING = "pf2e/stacking"
_SAME_SLUG = "pf2e/same_slug"


def lines_of(roll: Roll, modifiers: Sequence[Modifier], *, pretested: bool, adjustable: bool = True) -> list[Line]:
    modifiers = [*modifiers, *attack_penalties(roll)]
    return list(lines_by_modifier(roll, modifiers, pretested=pretested, adjustable=adjustable).values())


def lines_by_modifier(
    roll: Roll, modifiers: Sequence[Modifier], *, pretested: bool, adjustable: bool = True
) -> dict[Modifier, Line]:
    """`pretested` says that Foundry tests predicates, except on DC-only domains, before it evicts namesakes."""
    namesakes: dict[tuple[str, str], list[Modifier]] = {}
    for modifier in modifiers:
        if not modifier.fixed:
            namesakes.setdefault((modifier.slug, modifier.pool), []).append(modifier)
    kept = {modifier: Judged() for group in namesakes.values() if len(group) > 1 for modifier in group}
    adjusted = adjust(roll, modifiers, kept) if adjustable else {}
    lines = {modifier: _line(modifier, kept.get(modifier, ALWAYS), adjusted.get(modifier)) for modifier in modifiers}
    for group in namesakes.values():
        if len(group) > 1:
            _state_namesakes(roll, group, kept, lines, pretested)
    reshape(roll, lines, STACKING)
    if not kept:
        return lines
    # Whichever namesake is kept takes the place of the first, which decides ties.
    places = {modifier: place for place, modifier in enumerate(lines)}
    places |= {modifier: places[group[0]] for group in namesakes.values() for modifier in group}
    return {modifier: lines[modifier] for modifier in sorted(lines, key=places.__getitem__)}


def _line(modifier: Modifier, kept: Condition, adjusted: Adjusted | None) -> Line:
    amount, label, unsuppressed = adjusted or (modifier.amount, modifier.label, ALWAYS)
    gates = [
        Gate(verdict, condition)
        for verdict, condition in (
            (IRRELEVANT, modifier.reach),
            ("item-inactive", modifier.active),
            ("predicate-failed", modifier.predicate),
            ("broken-rule", modifier.sound),
            ("same-slug", kept),
            ("suppressed", unsuppressed),
        )
        if condition is not ALWAYS
    ]
    line = Line(modifier.slug, label, modifier.source, amount, modifier.type, gates)
    line.pool, line.forced, line.details, line.credit = (
        modifier.pool,
        modifier.forced,
        modifier.details,
        modifier.credit,
    )
    return line


def _state_namesakes(
    roll: Roll, group: list[Modifier], kept: dict[Modifier, Judged], lines: dict[Modifier, Line], pretested: bool
) -> None:
    by_the_book = roll.creature.situation.by_the_book
    facts = []
    previous: Judged | Symbol = Symbol("nobody")
    for modifier in group:
        exists = all_of(modifier.reach, modifier.active, modifier.sound)
        present = all_of(exists, modifier.predicate) if by_the_book else exists
        is_tested = pretested and (modifier.domain is None or modifier.domain.shared or "check" in roll.domains)
        facts += [
            Fact(_SAME_SLUG, "namesake", (kept[modifier], lines[modifier], previous, modifier.amount)),
            Fact(_SAME_SLUG, "namesake_tests", (kept[modifier], present, modifier.predicate if is_tested else ALWAYS)),
        ]
        previous = kept[modifier]
    for modifier in group:
        kept[modifier].facts = facts
