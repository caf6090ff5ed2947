"""A saved damage roll: its base, its dice and its modifiers, which stack in two pools."""

from collections.abc import Iterator, Sequence

from ruleslawyer.games.pf2e.damage.assembly import something_to_modify
from ruleslawyer.games.pf2e.damage.dice import as_faces, stepped
from ruleslawyer.games.pf2e.damage.parts import PERSISTENT, Part, category_of
from ruleslawyer.games.pf2e.rolls import formulas
from ruleslawyer.games.pf2e.rolls.modifiers import exact, line_of, mark_of, predicate_gates
from ruleslawyer.games.pf2e.rolls.schema import BaseDamage, Dice, Modifier, Override, Roll
from ruleslawyer.games.pf2e.rolls.setting import Setting, slug_of
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.model.condition import Condition, Truthy, all_of
from ruleslawyer.model.expression import ZERO, Constant, Expression
from ruleslawyer.model.operators import ADD, LESS
from ruleslawyer.model.saved_roll import Damage, Mark, Replay
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic
from ruleslawyer.model.store import Cell


def damage_replay(setting: Setting) -> Replay:
    flags = setting.message.flags
    roll = setting.message.rolls[0] if setting.message.rolls else Roll()
    is_critical = flags.context.outcome == "criticalSuccess"
    bases = [part for base in roll.base for part in _base_parts(base, setting.item)]
    gates = [predicate_gates(each, setting) for each in flags.dice]
    overriding = [
        (each.override, all_of(*[gate.condition for gate in own]), setting.source(each))
        for each, own in zip(flags.dice, gates, strict=True)
        if each.override and each.critical in (None, is_critical)
    ]
    _override(bases, overriding, roll.most_steps)

    dealt, marks = list(bases), {}
    for each, own in zip(flags.dice, gates, strict=True):
        line, part = _dice_line(each, own, bases, setting)
        dealt += [part] if part else []
        marks[line] = mark_of(each)
    modifiers = dict(_modifier_line(each, dealt if bases else [], setting) for each in flags.modifiers or ())
    return Replay(
        statistic=Statistic("roll", "the roll", "", STACKING, list(modifiers), form="damage"),
        lines=[*map(_line, bases), *modifiers, *marks],
        marks=modifiers | marks,
        recorded_total=exact(sum(each.modifier for each in flags.modifiers or () if each.enabled and not each.ignored)),
        recorded_result=None if roll.total is None else exact(roll.total),
        damage=Damage(
            is_critical=is_critical,
            has_base=bool(bases),
            recorded_formula=formulas.in_words(roll.formula),
            recorded_pools=formulas.pools_of(roll.formula),
        ),
        notes=[] if bases else ["The message does not record the base damage, so the formula is as Foundry rolled it."],
    )


def _base_parts(base: BaseDamage, item: str) -> Iterator[Part]:
    named = ("base", "Base damage", Source(Carrier(item or "Base damage")), Constant(base.damage_type))
    category = category_of(base.damage_type, base.category)
    if base.dice_number and base.die_size:
        yield Part(*named, Constant(base.dice_number), as_faces(Constant(base.die_size)), category=category)
    if base.modifier:
        yield Part(*named, flat=Constant(exact(base.modifier)), category=category)


def _override(bases: list[Part], overriding: Sequence[tuple[Override, Condition, Source]], most_steps: int) -> None:
    """Steps come first, then fixed values, of which the last wins."""
    steps = Cell("the number of steps that the die has had", ZERO)
    for part in [part for part in bases if not part.flat][:1]:
        for override, guard, source in overriding:
            if override.upgrade:
                may_step = all_of(guard, Truthy(LESS(steps.read(), most_steps)))
                part.faces.write(stepped(part.faces.read(), 1), guard=may_step, source=source)
                steps.write(Constant(1), ADD, guard=guard, source=source)
            if override.downgrade:
                part.faces.write(stepped(part.faces.read(), -1), guard=guard, source=source)
        for override, guard, source in overriding:
            if override.die_size:
                part.faces.write(as_faces(Constant(override.die_size)), guard=guard, source=source)
            if override.dice_number is not None:
                part.number.write(Constant(override.dice_number), guard=guard, source=source)
    for override, guard, source in overriding:
        for part in bases if override.damage_type else ():
            if part.first_type is bases[0].first_type:
                part.type.write(Constant(override.damage_type), guard=guard, source=source)


def _type(own: str, dealt: Sequence[Part]) -> Expression:
    return Constant(own) if own or not dealt else dealt[0].type.read()


def _line(part: Part) -> Line:
    return Line(part.slug, part.label, part.source, part.flat, gates=part.gates, portion=part.portion())


def _dice_line(dice: Dice, gates: list[Gate], bases: list[Part], setting: Setting) -> tuple[Line, Part | None]:
    """Dice that name no size or type take those of the base damage."""
    named = (slug_of(dice), setting.label(dice), setting.source(dice))
    faces = (
        as_faces(Constant(dice.die_size))
        if dice.die_size
        else next((b.faces.read() for b in bases if not b.flat), None)
    )
    if not (dice.dice_number and faces):
        text = _in_words(dice.override) if dice.override else f"adds {dice.dice_number or 'no'} dice"
        return Line(*named, gates=gates, text=text), None
    part = Part(*named, _type(dice.damage_type, bases), Constant(dice.dice_number), faces, gates=gates)
    part.category, part.critical = category_of(dice.damage_type, dice.category), dice.critical
    return _line(part), part


def _in_words(override: Override) -> str:
    changes = {
        "makes the die a step larger": override.upgrade,
        "makes the die a step smaller": override.downgrade,
        f"makes the die {override.die_size}": override.die_size,
        f"makes it {override.dice_number} dice": override.dice_number,
        f"makes the damage {override.damage_type}": override.damage_type,
    }
    return ", ".join(words for words, is_made in changes.items() if is_made)


def _modifier_line(modifier: Modifier, dealt: list[Part], setting: Setting) -> tuple[Line, Mark]:
    line, mark = line_of(modifier, setting), mark_of(modifier)
    part = Part(line.slug, "", line.source, _type(modifier.damage_type, dealt), flat=line.amount)
    part.category, part.critical = category_of(modifier.damage_type, modifier.damage_category), modifier.critical
    line.portion, line.pool = part.portion(), PERSISTENT * (part.category == PERSISTENT)
    if dealt and (found := something_to_modify(line, part, dealt)) is not None:
        line.gates.append(Gate("predicate-failed", found))
        mark = mark._replace(unmarked_gate=found)
    return line, mark
