"""What a modifier can come to after the adjustments of its own item."""

from collections.abc import Iterator
from dataclasses import replace

from ruleslawyer.games.pf2e.audit.modifier_uses import stated_slug
from ruleslawyer.games.pf2e.audit.stacking.amounts import bid_of
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, predicate_of
from ruleslawyer.model.bonus import UNBOUNDED, Bid, Sign

_SETTING = ("override", "upgrade", "downgrade")


def as_adjusted(flat: Flat) -> Iterator[Flat]:
    """With wider bounds. An adjustment that turns a bonus into a penalty, or back, makes it two modifiers."""
    least, most, turning = flat.bid.least, flat.bid.most, []
    for rule in flat.piece.rules:
        if rule.key != "AdjustModifier" or rule.raw.get("suppress") or stated_slug(rule) != flat.slug:
            continue
        mode, operand, predicate = rule.raw.get("mode"), bid_of(flat.bid.type, rule.raw), predicate_of(rule, rule.raw)
        if predicate is None or not rule.phase:
            continue
        is_alike = operand.sign == flat.bid.sign or not operand.most
        is_negation = mode == "multiply" and operand.sign == "penalty"
        if is_negation or (mode in _SETTING and not is_alike and operand.most < UNBOUNDED):
            sign: Sign = "bonus" if flat.bid.sign == "penalty" else "penalty"
            bounds = [min(each, UNBOUNDED) for each in (flat.bid.least * operand.least, flat.bid.most * operand.most)]
            turned = Bid(flat.bid.type, sign, bounds[0], bounds[1]) if is_negation else operand
            turning.append({"nand": predicate})
            yield replace(flat, bid=turned, predicate=[*flat.predicate, *predicate], is_conditional=True)
        elif mode in _SETTING:
            least, most = min(least, operand.least), max(most, operand.most)
        elif mode == "add" and is_alike:
            most = min(most + operand.most, UNBOUNDED)
        else:
            least, most = 0, UNBOUNDED
    bid, predicate = flat.bid._replace(least=least, most=most), [*flat.predicate, *turning]
    yield replace(flat, bid=bid, predicate=predicate, is_conditional=bool(predicate))
