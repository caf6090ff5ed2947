"""TempHP, FastHealing and LoseHitPoints: what rules do to Hit Points, other than change their maximum."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.records import stored_value
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.claims import Claim, claim_of, constants, resolved_number
from ruleslawyer.games.pf2e.statistics.features import Feature
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.schema import Schema, Several
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import NEVER, Worded, any_of
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named, Shown
from ruleslawyer.model.options import Layer
from ruleslawyer.model.statistic import Line, Statistic, Total, passes
from ruleslawyer.model.values import is_number

_HIT_POINTS = "system.attributes.hp"
_LABELS = {
    "temp-hp": "Temporary Hit Points",
    "fast-healing": "Fast healing",
    "regeneration": "Regeneration",
    "hp-lost": "Hit Points lost",
}
_DICE = re.compile(r"\d*d\d+(\s*[+-]\s*\d+)?")


class _Share(NamedTuple):
    """A line of one of these statistics."""

    line: Line
    stopped_by: Sequence[str] = ()


def _offer(creature: Creature, name: str, share: _Share) -> None:
    creature.offers.add(share, name)
    creature.offers.add(Feature(name, _statistic))


def _statistic(creature: Creature, name: str) -> Statistic:
    shares = creature.offers.of(_Share, name)
    lines = [share.line for share in shares]
    stored = stored_value(creature.record.document, f"{_HIT_POINTS}.temp")
    if name == "temp-hp" and is_number(stored) and stored > 0:
        lines.insert(0, Line("stored", "In the file", RULES, Given(stored, f"the file has {stored} left"), "base"))
    counts = {line: passes(line.gates) for line in lines}
    statistic = Statistic(name, _LABELS[name], "Vitality", STACKING, lines, "number", exists=any_of(*counts.values()))
    stoppers: Expression = Constant("")
    for line, stopped_by in reversed(shares):
        if stopped_by:
            stoppers = Choose(counts[line], Constant(f"deactivated by {' or '.join(stopped_by)}"), stoppers)
            statistic.details["deactivation"] = (Shown(stoppers),)
    return statistic


class Events(Schema):
    on_create: bool = False
    on_turn_start: bool = False


class TempHP(Fields):
    value: Any
    events: Events | None = None


def give_temporary(rule: Rule[TempHP]) -> None:
    creature = rule.creature
    wielded = [Layer(item.scope, "self:weapon:") for item in creature.of_type("weapon") if equipment.is_equipped(item)]
    test = bind(rule.fields.predicate, creature.options.view(parent=rule.item).including(*wielded))
    claim = claim_of(rule, test)
    offer_temporary(rule, claim, resolved_number(rule, rule.fields.value), rule.fields.events)


def offer_temporary(rule: Rule[Any], claim: Claim, value: Expression, events: Events | None = None) -> None:
    """Temporary Hit Points never add up: the most counts. Without `events`, they come when the item does."""
    creature, amount = rule.creature, op.MAXIMUM(op.TRUNCATE(value), 0)
    on_create, on_turn_start = (events.on_create, events.on_turn_start) if events else (True, False)
    claim, stored = claim.needing(amount), stored_value(creature.record.document, f"{_HIT_POINTS}.temp")
    if not on_create:
        when = "they come at the start of each turn" if on_turn_start else "the rule names no event that gives them"
        claim = claim.provided("not-now", Worded(NEVER, "", when))
    elif is_number(stored) and not rule.item.is_new:
        claim = claim.provided("not-now", Worded(NEVER, "", f"they came with {rule.item.name}; {stored} are left"))
    creature.data.cell(f"{_HIT_POINTS}.temp").write(amount, op.GREATEST, guard=claim.holds, source=rule.source)
    details = constants(on_create=on_create, on_turn_start=on_turn_start)
    line = claim.line(amount=amount, type="base", details=details, text="renewed each turn" * on_turn_start)
    _offer(creature, "temp-hp", _Share(line))


class FastHealing(Fields):
    value: Any
    type: Literal["fast-healing", "regeneration"] = "fast-healing"
    details: str = ""
    deactivated_by: Several = ()


def heal_each_turn(rule: Rule[FastHealing]) -> None:
    fields, claim = rule.fields, claim_of(rule)
    if fields.deactivated_by and fields.type != "regeneration":
        raise BrokenRuleError("only regeneration can have `deactivatedBy`")
    details = constants(deactivated_by=list(fields.deactivated_by))
    remark = rule.words(fields.details) if fields.details else ""
    if isinstance(fields.value, str) and _DICE.fullmatch(fields.value):
        line = claim.line(text=f"{fields.value} {remark}".strip(), details=details | constants(dice=fields.value))
    else:
        amount = resolved_number(rule, fields.value)
        line = claim.needing(amount).line(amount=amount, text=remark, details=details)
    _offer(rule.creature, fields.type, _Share(line, fields.deactivated_by))


class LoseHitPoints(Fields):
    value: Any
    recoverable: bool = True


def lose_hit_points(rule: Rule[LoseHitPoints]) -> None:
    creature, recoverable = rule.creature, rule.fields.recoverable
    amount = op.TRUNCATE(op.ABSOLUTE(resolved_number(rule, rule.fields.value)))
    claim = claim_of(rule).needing(amount)
    text = "" if recoverable else f"they cannot be healed while {rule.item.name} lasts"
    _offer(
        creature, "hp-lost", _Share(claim.line(amount=amount, text=text, details=constants(recoverable=recoverable)))
    )
    if not recoverable:
        creature.data.cell(f"{_HIT_POINTS}.unrecoverable").write(amount, op.ADD, guard=claim.holds, source=rule.source)
    if creature.record.common.hit_points is not None:
        if creature.type in ("character", "npc"):
            creature.offers.add(Feature("current-hp", _current))
        if rule.item.is_new:  # Otherwise the file has them taken off already.
            left = creature.data.cell(f"{_HIT_POINTS}.value")
            left.write(op.MAXIMUM(op.SUBTRACT(left.read(), amount), 0), guard=claim.holds, source=rule.source)


def _current(creature: Creature, name: str) -> Statistic:
    left, lost = (creature.data.read(f"{_HIT_POINTS}.{field}") for field in ("value", "unrecoverable"))
    left.cell.label, lost.cell.label = "the number left", "the number that cannot be healed"
    most = Named("the most it can have", op.MAXIMUM(op.SUBTRACT(Total(creature.fixed_statistics["hp"]), lost), 0))
    line = Line(name, "Left", RULES, op.MINIMUM(left, most), "base", credit=left)
    return Statistic(name, "Current Hit Points", "Vitality", STACKING, [line], "number")


ELEMENTS = {
    "TempHP": Element(TempHP, give_temporary, ("value",)),
    "FastHealing": Element(FastHealing, heal_each_turn, ("value",)),
    "LoseHitPoints": Element(LoseHitPoints, lose_hit_points, ("value",)),
}
