"""Puts a damage roll together: its base, the modifiers and dice that rules add, and their alterations."""

from collections.abc import Sequence

from ruleslawyer.games.pf2e.damage import dice
from ruleslawyer.games.pf2e.damage.alterations import Alterations
from ruleslawyer.games.pf2e.damage.parts import PERSISTENT, DamageRoll, Part, category_of
from ruleslawyer.games.pf2e.statistics.modifier import Modifier, offered_modifiers
from ruleslawyer.games.pf2e.statistics.riders import finish
from ruleslawyer.games.pf2e.statistics.totalling import lines_by_modifier
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, any_of
from ruleslawyer.model.expression import ZERO, Constant, Shown
from ruleslawyer.model.operators import AT_LEAST, EQUAL
from ruleslawyer.model.statistic import Gate, Line, Statistic


def assemble(
    roll: DamageRoll, statistic: Statistic, own: Sequence[Modifier] = (), extra: Sequence[Part] = ()
) -> Statistic:
    offered, upgraded = dice.offered_dice(roll), dice.upgrade_mark(roll)
    alterations = Alterations(roll, upgraded)
    alterations.apply(roll.bases)
    dice.apply_overrides(roll, offered, upgraded)
    added = [*extra, *dice.added_dice(roll, offered)]
    flats = _modifier_lines(roll, [*own, *offered_modifiers(roll)])
    alterations.apply([*added, *flats.values()])
    for line, part in flats.items():
        line.portion = part.portion()
        if (found := something_to_modify(line, part, [*roll.bases, *added])) is not None:
            line.gates.append(Gate("predicate-failed", found))
    statistic.form = "damage"
    statistic.lines = [*map(_line, roll.bases), *flats, *map(_line, added), *alterations.lines(), *roll.remarks]
    return finish(roll, statistic)


def _line(part: Part) -> Line:
    label = (Shown(part.name.read()),) if part.name.writes else part.label
    return Line(part.slug, label, part.source, part.flat, gates=part.gates, portion=part.portion())


def _modifier_lines(roll: DamageRoll, modifiers: list[Modifier]) -> dict[Line, Part]:
    """Modifiers stack in two pools, persistent and the rest, whatever their types of damage."""
    base, categories = roll.bases[0], {}
    for modifier in modifiers:
        fields = modifier.offer.rule.fields if modifier.offer else None
        kind = fields.damage_type if fields else ""
        category = categories[modifier] = category_of(
            kind, fields.damage_category if fields else modifier.damage_category
        )
        if (
            modifier.offer
            and modifier.offer.rule.is_built_in
            and not (kind or category)
            and base.category == PERSISTENT
        ):
            category = categories[modifier] = PERSISTENT  # Elite and weak change the first entry, whatever it is.
        modifier.pool = PERSISTENT * (category == PERSISTENT)
        modifier.details["damage_type"] = Constant(kind) if kind else base.type.read()
        modifier.options = [*modifier.options, "damage", *[f"damage:category:{category}"] * bool(category)]
        modifier.options += [f"damage:tag:{tag}" for tag in modifier.tags]
    parts = {}
    for modifier, line in lines_by_modifier(roll, modifiers, pretested=True).items():
        kind_now = modifier.details.pop("damage_type")
        part = parts[line] = Part(modifier.slug, "", modifier.source, kind_now, flat=line.amount or ZERO)
        part.category, part.tags, part.gates = categories[modifier], modifier.tags, list(line.gates)
        if modifier.offer:
            rule = modifier.offer.rule
            part.critical, part.outcomes = rule.fields.critical, roll.outcomes(rule.fields.predicate, rule.item)
    return parts


def something_to_modify(line: Line, part: Part, dealt: Sequence[Part]) -> Condition | None:
    """A typed bonus or a penalty needs damage of its own type and category to be there already."""
    assert line.amount
    follows_base = not isinstance(part.first_type, Constant) and part.category == dealt[0].category
    if follows_base or (line.type in ("ability", "untyped") and _is_plainly_positive(line)):
        return None
    matches = [
        all_of(Truthy(EQUAL(other.type.read(), part.type.read())), *[gate.condition for gate in other.gates])
        for other in dealt
        if other.category == part.category
    ]
    matches += [Truthy(AT_LEAST(line.amount, 0))] * (line.type in ("ability", "untyped"))
    wanted = f"there is no {part.category} ".replace("  ", " "), Shown(part.type.read()), " damage for it to modify"
    return Worded(any_of(*matches), "", wanted)


def _is_plainly_positive(line: Line) -> bool:
    return isinstance(line.amount, Constant) and isinstance(line.amount.value, int) and line.amount.value >= 0
