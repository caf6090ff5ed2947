"""Takes up DamageDice rules: the dice that they add, and what they override in the base damage."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part, category_of, die_name
from ruleslawyer.games.pf2e.elements.damage import DamageDice, DiceOffer
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.statistics.forms import barred, is_form_strike, is_meant_for_forms
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition, Defined, Truthy, Worded, all_of, negation
from ruleslawyer.model.expression import FALSE, TRUE, ZERO, Choose, Constant, Expression, Shown, Wording
from ruleslawyer.model.operators import EQUAL, FLOOR, GREATER, NUMBER_OR, OTHERWISE
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, Failure, Style, Value, plain

FACES: list[int] = table("damage")["faces"]


def offered_dice(roll: DamageRoll) -> list[tuple[Rule[DamageDice], list[Gate]]]:
    found: dict[object, tuple[Rule[DamageDice], list[Gate]]] = {}
    for (rule, active), domain in roll.offered(DiceOffer):
        fields = rule.fields
        inputs = [rule.inputs_exist(raw, roll.roots) for raw in (fields.dice_number, fields.die_size)]
        gates = [
            Gate(IRRELEVANT, all_of(domain.reach, roll.test(fields.only_if, rule.item))),
            Gate("item-inactive", active),
            Gate("predicate-failed", all_of(roll.test(fields.predicate, rule.item), *inputs)),
        ]
        gates += [barred()] * (is_form_strike(roll) and not is_meant_for_forms(rule))
        found.setdefault(rule.key, (rule, [gate for gate in gates if gate.condition is not ALWAYS]))
    return list(found.values())


def slug_of(rule: Rule[Any]) -> str:
    """Unlike a modifier, dice are named after the whole name of their item."""
    return sluggify(rule.fields.slug or (rule.label if rule.raw.get("label") else rule.item.name))


def as_faces(size: Expression) -> Expression:
    """`d6` or 6, as a number."""
    if isinstance(size, Constant):
        text = str(size.value).removeprefix("d")
        return Constant(int(text) if text.isascii() and text.isdigit() and len(text) < 4 else 0)
    faces: Expression = NUMBER_OR(size, ZERO)
    for number in FACES:
        faces = Choose(Truthy(EQUAL(size, f"d{number}")), Constant(number), faces)
    return faces


def stepped(faces: Expression, steps: int) -> Expression:
    """The die that is a step larger or smaller. The largest and the smallest stay as they are."""
    result = faces
    for old, new in zip(FACES[::steps], FACES[::steps][1:], strict=False):
        result = Choose(Truthy(EQUAL(faces, old)), Constant(new), result)
    return result


def _field(rule: Rule[DamageDice], name: str, own: Any) -> Any:
    brackets = (rule.fields.value or {}).get("brackets")
    if not isinstance(brackets, list):
        return own
    values = [each.get("value") if isinstance(each, dict) else None for each in brackets]
    if not any(isinstance(value, dict) and name in value for value in values):
        return own
    picked = [
        bracket | {"value": value.get(name, own)}
        for bracket, value in zip(brackets, values, strict=True)
        if isinstance(value, dict)
    ]
    return {"field": (rule.fields.value or {}).get("field"), "brackets": [*picked, {"value": own}]}


def added_dice(roll: DamageRoll, offered: list[tuple[Rule[DamageDice], list[Gate]]]) -> Iterator[Part]:
    """Dice that name no size or type take those of the base damage, as it has been altered."""
    first = next((part for part in roll.bases if not part.flat), roll.bases[0])
    for rule, gates in offered:
        fields = rule.fields
        raw_number, raw_size = _field(rule, "diceNumber", fields.dice_number), _field(rule, "dieSize", fields.die_size)
        if raw_number is None:
            continue
        number = FLOOR(NUMBER_OR(rule.value(raw_number, roll.roots), ZERO))
        faces = first.faces.read() if raw_size is None else as_faces(rule.value(raw_size, roll.roots))
        kind = Constant(fields.damage_type) if fields.damage_type else roll.bases[0].type.read()
        part = Part(slug_of(rule), rule.label, rule.source, kind, number, faces, tags=fields.tags)
        part.category, part.critical = category_of(fields.damage_type, fields.category), fields.critical
        part.critical_faces = first.critical_faces if raw_size is None else None
        part.outcomes = roll.outcomes(fields.predicate, rule.item)
        has_dice = Worded(all_of(Truthy(GREATER(number, 0)), Truthy(faces)), "", "it comes to no dice")
        part.gates = [*gates, *(Gate("broken-rule", Defined(each)) for each in (number, faces))]
        part.gates.append(Gate("predicate-failed", has_dice))
        yield part


def step_up(part: Part, upgraded: Cell, guard: Condition, rule: Rule[Any]) -> Condition:
    """Make a die a step larger, unless its weapon has had its one step. Returns the condition for that."""
    is_first = Worded(negation(Truthy(upgraded.read())), "", "the die has been made a step larger already")
    part.faces.write(stepped(part.faces.read(), 1), guard=all_of(guard, is_first), source=rule.source)
    return is_first


def upgrade_mark(roll: DamageRoll) -> Cell:
    weapon = roll.item if roll.item and roll.item.type in ("weapon", "melee") else None
    return Cell("whether the die has had its step", OTHERWISE(weapon.read("die-upgraded"), FALSE) if weapon else FALSE)


def apply_overrides(roll: DamageRoll, offered: list[tuple[Rule[DamageDice], list[Gate]]], upgraded: Cell) -> None:
    """Steps come first, then fixed values, of which the last wins."""
    dice = [part for part in roll.bases if not part.flat]
    changed = dice[:1] if roll.item and roll.item.type in ("weapon", "melee") else dice
    overriding = [(rule, rule.fields.override, list(gates)) for rule, gates in offered if rule.fields.override]
    for rule, override, gates in overriding:
        guard = all_of(*[gate.condition for gate in gates])
        if override.upgrade and changed:
            gates += [Gate("suppressed", step_up(part, upgraded, guard, rule)) for part in changed]
            upgraded.write(TRUE, guard=guard, source=rule.source)
        for part in changed if override.downgrade else ():
            part.faces.write(stepped(part.faces.read(), -1), guard=guard, source=rule.source)
    # What holds only on a critical hit goes on top of all the rest.
    for rule, override, gates in sorted(overriding, key=lambda entry: bool(entry[0].fields.critical)):
        guard = all_of(*[gate.condition for gate in gates])
        for part in changed:
            if override.die_size is not None:
                faces = as_faces(rule.value(override.die_size, roll.roots))
                if rule.fields.critical:
                    part.critical_faces = Choose(guard, faces, part.critical_faces or part.faces.read())
                else:
                    rule.write(part.faces, faces, None, guard)
            if override.dice_number is not None:
                rule.write(part.number, NUMBER_OR(rule.value(override.dice_number, roll.roots), ZERO), None, guard)
        for part in roll.bases if override.damage_type else ():
            if part.first_type is roll.bases[0].first_type or not changed or part in changed:
                part.type.write(Constant(override.damage_type), guard=guard, source=rule.source)
        if rule.fields.dice_number is None:
            roll.remarks.append(Line(slug_of(rule), rule.label, rule.source, gates=gates, text=_in_words(rule, roll)))


def shown_value(rule: Rule[Any], roll: DamageRoll, raw: Any, *, is_die: bool = False) -> str | Shown:
    """A field as a reader wants it: what a formula comes to, and not the formula."""
    if not (isinstance(raw, dict) or (isinstance(raw, str) and "@" in raw)):
        return str(raw)
    value = rule.value(raw, roll.roots)
    return Shown(as_faces(value) if is_die else value, partial(_worked_out, die_name if is_die else plain))


def _worked_out(style: Style, value: Value) -> str:
    return "unknown" if value is ABSENT or isinstance(value, Failure) else style(value)


def _in_words(rule: Rule[DamageDice], roll: DamageRoll) -> Wording:
    override = rule.fields.override
    assert override
    changes = {
        ("makes the die a step larger",): override.upgrade,
        ("makes the die a step smaller",): override.downgrade,
        ("makes the die ", shown_value(rule, roll, override.die_size, is_die=True)): override.die_size,
        ("makes it ", shown_value(rule, roll, override.dice_number), " dice"): override.dice_number,
        (f"makes the damage {override.damage_type}",): override.damage_type,
    }
    return tuple(piece for words, made in changes.items() if made for piece in (", ", *words))[1:]
