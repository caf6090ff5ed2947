"""Changes that replace or add a whole part of an item: persistent damage, and descriptions."""

import json
from collections.abc import Callable

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.elements.properties.request import Apply, Outcome, Request, checked_damage_type
from ruleslawyer.games.pf2e.item_edits import Edit
from ruleslawyer.games.pf2e.predicates import Predicate, bind
from ruleslawyer.games.pf2e.rule import BrokenRuleError
from ruleslawyer.games.pf2e.statistics.note_text import plain_text
from ruleslawyer.games.pf2e.tables import damage_category
from ruleslawyer.games.schema import Schema, Whole
from ruleslawyer.model.condition import ALWAYS
from ruleslawyer.model.expression import Choose, Constant, Shown
from ruleslawyer.model.values import from_json

_LONGEST_TEXT = 300


class _Persistent(Schema):
    formula: str | Whole
    damage_type: str
    dc: Whole = 15


def _persistent(request: Request) -> Apply:
    request.allow("override")
    damage = request.rule.validated(_Persistent, request.rule.inject(request.raw))
    data = {"formula": str(damage.formula), "damageType": checked_damage_type(damage.damage_type), "dc": damage.dc}

    def apply(edit: Edit) -> Outcome:
        item = edit.item
        for field, value in data.items():
            edit.write(item.cell(f"system.persistent.{field}"), Constant(from_json(value)))
        edit.replace_flag("damage:type", damage.damage_type)
        edit.replace_flag("damage:category", damage_category(damage.damage_type))
        if edit.guard is ALWAYS:  # A grant is altered before it arrives, and conditions are told apart by their type.
            document = item.record.document
            altered = document | {"system": document["system"] | {"persistent": data}}
            item.record = item.record.part(altered, f"altered to {json.dumps(data)}")
        return request.becomes(edit, Constant(f"{damage.formula} {damage.damage_type}, with DC {damage.dc} to end it"))

    return apply


class _Paragraph(Schema):
    text: str
    title: str = ""
    predicate: Predicate = ()


def _description(request: Request) -> Apply:
    request.allow("add", "override")
    rule = request.rule
    if not isinstance(request.raw, list):
        raise BrokenRuleError("a description is a list of paragraphs, each with a `text`")
    paragraphs = [rule.validated(_Paragraph, each) for each in request.raw]
    predicates = [rule.inject(list(each.predicate)) for each in paragraphs]

    def apply(edit: Edit) -> Outcome:
        view = rule.creature.options.view(parent=rule.item, item=edit.item)
        words: list[str | Shown] = ["its description gains:" if request.mode == "add" else "its description becomes:"]
        for each, predicate in zip(paragraphs, predicates, strict=True):
            parts = filter(None, (plain_text(rule, each.title), plain_text(rule, each.text)))
            text = " " + shortened(": ".join(parts), _LONGEST_TEXT)
            shown = bind(predicate, view)
            words.append(Shown(Choose(shown, Constant(text), Constant(""))) if each.predicate else text)
        return Outcome(tuple(words), edit.guard)

    return apply


KINDS: dict[str, Callable[[Request], Apply]] = {
    "description": _description,
    "persistent": _persistent,
}
