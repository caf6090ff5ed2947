"""Changes to an item's numbers: bonuses, runes, dice and counters."""

from collections.abc import Callable

from ruleslawyer.games.pf2e.elements.modes import MODES
from ruleslawyer.games.pf2e.elements.properties.request import Apply, Outcome, Request
from ruleslawyer.games.pf2e.item import BADGE
from ruleslawyer.games.pf2e.item_edits import Edit, so_far
from ruleslawyer.games.pf2e.item_options import bulk_name, dice_rolled, die_faces, with_striking
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.rule import BrokenRuleError
from ruleslawyer.games.pf2e.steps.gear import SHIELD
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Defined, Truthy, Worded, negation
from ruleslawyer.model.expression import TRUE, ZERO, Constant, Expression, truth_of
from ruleslawyer.model.values import ABSENT, is_number, plain


def _has_number(edit: Edit, label: str, value: Expression) -> Edit:
    return edit.only_if(Worded(Defined(op.GREATEST(value, ABSENT)), "", f"{edit.item.name} has no {label}"))


def _number(request: Request) -> Apply:
    rule, known, value = request.rule, request.known, request.number()

    def apply(edit: Edit) -> Outcome:
        item = edit.item
        cell = item.cell(known.get("paths", {}).get(item.type, known["path"]))
        old: Expression = so_far(cell)
        if "default" in known:
            by_trait = [first for trait, first in known.get("default_by_trait", {}).items() if trait in item.traits]
            old = op.OTHERWISE(old, [*by_trait, known["default"]][0])
        else:
            edit = _has_number(edit, known["label"], old)
        new = MODES[request.mode](old, value)
        if "step" in known:
            new = op.MULTIPLY(op.FLOOR(op.DIVIDE(new, known["step"])), known["step"])
        for bound, operator in (("least", op.MAXIMUM), ("most", op.MINIMUM)):
            new = operator(new, known[bound]) if bound in known else new
        edit.write(cell, new)
        if "shield" in known and item is rule.creature.roles.get("heldShield"):
            edit.write(rule.creature.data.cell(f"{SHIELD}.{known['shield']}"), cell.read())
        return request.becomes(edit, new)

    return apply


def _rune(request: Request) -> Apply:
    known, change_number = request.known, _number(request)

    def apply(edit: Edit) -> Outcome:
        outcome, is_etched = change_number(edit), Truthy(edit.item.read(known["path"]))
        if "option" in known:
            edit.set_flag(known["option"], truth_of(is_etched))
        if known.get("magical"):
            edit.only_if(is_etched).add_trait("magical")
        if edit.item.type == "weapon":
            edit.write(dice_rolled(edit.item), with_striking(edit.item))
        return outcome

    return apply


def _dice(request: Request) -> Apply:
    value = request.number()

    def apply(edit: Edit) -> Outcome:
        weapon = edit.item
        edit = edit.only_if(Worded(Truthy(die_faces(weapon).read()), "", f"{weapon.name} rolls no dice"))
        new = MODES[request.mode](with_striking(weapon), value)
        edit.write(weapon.cell(request.known["path"]), new)
        edit.write(dice_rolled(weapon), with_striking(weapon))
        return request.becomes(edit, new)

    return apply


def _die(request: Request) -> Apply:
    request.allow("upgrade", "downgrade", "override")
    sizes, mode = table("alterations")["die_sizes"], request.mode
    if mode == "override" and isinstance(chosen := request.number(), Constant) and chosen.value not in sizes:
        raise BrokenRuleError(f"a damage die has {', '.join(map(str, sizes))} faces, not {plain(chosen.value)}")

    def apply(edit: Edit) -> Outcome:
        weapon = edit.item
        faces, upgraded = die_faces(weapon), weapon.cell("die-upgraded")
        old, step = so_far(faces), sizes[1] - sizes[0]
        edit = edit.only_if(Worded(Truthy(old), "", f"{weapon.name} rolls no dice"))
        if mode == "upgrade":
            spent = f"the die of {weapon.name} has already been made larger, which happens only once"
            edit = edit.only_if(Worded(negation(Truthy(so_far(upgraded))), "", spent))
            new: Expression = op.MINIMUM(op.ADD(old, step), sizes[-1])
            edit.write(upgraded, TRUE)
        elif mode == "downgrade":
            new = op.MAXIMUM(op.SUBTRACT(old, step), sizes[0])
        else:
            new = chosen
            edit.only_if(Truthy(op.GREATER(new, old))).write(upgraded, TRUE)
        edit.write(faces, new)
        return request.becomes(edit, new, lambda value: f"d{plain(value)}")

    return apply


def _counter(request: Request) -> Apply:
    value = request.number()

    def apply(edit: Edit) -> Outcome:
        item = edit.item
        edit = _has_number(edit, "value", so_far(item.cell(BADGE)))
        new = op.MAXIMUM(
            MODES[request.mode](so_far(item.cell(BADGE)), value), op.OTHERWISE(item.read("badge.min"), ZERO)
        )
        if item.type == "effect":
            new = op.MINIMUM(new, op.OTHERWISE(_counter_limit_of(edit), new))
        edit.write(item.cell(BADGE), new)
        return request.becomes(edit, new)

    return apply


def _counter_limit_of(edit: Edit) -> Expression:
    labels = dig(edit.item.record.document, "system.badge.labels")
    return op.OTHERWISE(
        so_far(edit.item.cell("badge.max")), len(labels) if isinstance(labels, list) and labels else None
    )


def _counter_limit(request: Request) -> Apply:
    value = request.number()

    def apply(edit: Edit) -> Outcome:
        item, old = edit.item, _counter_limit_of(edit)
        edit = _has_number(_has_number(edit, "counter", so_far(item.cell(BADGE))), "limit on its counter", old)
        new = op.MAXIMUM(MODES[request.mode](old, value), op.OTHERWISE(item.read("badge.min"), ZERO))
        labels = dig(item.record.document, "system.badge.labels")
        new = op.MINIMUM(new, len(labels)) if isinstance(labels, list) and labels else new
        edit.write(item.cell(request.known["path"]), new)
        edit.write(item.cell(BADGE), new, op.MINIMUM)
        return request.becomes(edit, new)

    return apply


def _bulk(request: Request) -> Apply:
    request.allow("override")
    bulk = request.rule.known("bulk", request.number())
    if not is_number(bulk):
        raise BrokenRuleError("the Bulk should be a number")

    def apply(edit: Edit) -> Outcome:
        edit.write(edit.item.cell(request.known["path"]), Constant(bulk))
        edit.replace_flag("bulk", bulk_name(float(bulk)))
        return request.becomes(edit, Constant(bulk_name(float(bulk))))

    return apply


KINDS: dict[str, Callable[[Request], Apply]] = {
    "bulk": _bulk,
    "counter": _counter,
    "counter-limit": _counter_limit,
    "dice": _dice,
    "die": _die,
    "number": _number,
    "rune": _rune,
}
