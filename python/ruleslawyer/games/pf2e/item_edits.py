"""Guarded changes to an item that keep its options in step with each other."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ruleslawyer.games.dice import parse_dice
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import trait_options
from ruleslawyer.games.pf2e.tables import damage_category, table
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import FALSE, TRUE, Constant, Expression, Operator, truth_of
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell, Read, Write, now

_SIZED = re.compile(r"([a-z][-a-z]+)-(\d{0,3}d[1-9]\d?|\d{1,4})")


def has(item: Item, option: str) -> Condition:
    """Whether an item has a flag, as things stand."""
    flag = item.scope.flags.get(option, FALSE)
    return Truthy(flag.read() if isinstance(flag, Cell) else flag)


def so_far(cell: Cell) -> Read:
    """The value that a change starts from. Its proof does not mention that change as coming too late."""
    return Cell(cell.label, cell.initial, cell.style, list(cell.writes)).read()


def options_after(item: Item, start: str) -> list[str]:
    """What follows `start` in each flag that the item has, or that a rule may give it."""
    return [option[len(start) :] for option in item.scope.flags if option.startswith(start)]


def _size(annotation: str) -> Fraction:
    dice = parse_dice(annotation)
    return Fraction(dice.number * (dice.faces + 1), 2) + dice.flat


def _rune_grade(rune: str) -> tuple[str, int]:
    grade, _, family = rune.partition("-")
    grades = table("weapons")["rune_grades"]
    return (family, grades.index(grade) + 1) if grade in grades else (rune, 0)


@dataclass(slots=True)
class Edit:
    """One rule's changes to one item."""

    item: Item
    guard: Condition
    source: Source
    time: int = field(default_factory=now)
    """When the rule ran. A change that was put off is dated back, so that later rules see it."""

    def only_if(self, *conditions: Condition) -> "Edit":
        return replace(self, guard=all_of(self.guard, *conditions))

    def write(self, cell: Cell, operand: Expression, operator: Operator | None = None) -> Write:
        write = cell.write(operand, operator, guard=self.guard, source=self.source)
        write.time = self.time
        return write

    def set_flag(self, option: str, truth: Expression = TRUE) -> None:
        self.write(self.item.flag(option), truth)

    def replace_flag(self, prefix: str, value: str | None) -> None:
        """For options of which an item has one, such as `rarity:rare`."""
        for other in options_after(self.item, f"{prefix}:"):
            if other != value:
                self.set_flag(f"{prefix}:{other}", FALSE)
        if value:
            self.set_flag(f"{prefix}:{value}")

    def set_damage_type(self, damage_type: str) -> None:
        self.write(self.item.cell("system.damage.damageType"), Constant(damage_type))
        self.replace_flag("damage:category", damage_category(damage_type))

    def add_trait(self, trait: str, *, even_if_smaller: bool = False) -> "Edit":
        """Of two traits that differ only in size, such as deadly d6 and deadly d8, the larger stays."""
        sizes = {}
        if new := _SIZED.fullmatch(trait):
            kin = [match for other in options_after(self.item, "trait:") if (match := _SIZED.fullmatch(other))]
            sizes = {match[0]: _size(match[2]) - _size(new[2]) for match in kin if match[1] == new[1]}
            sizes.pop(trait, None)
        edit = self._unless_it_has([f"trait:{t}" for t, lead in sizes.items() if lead >= 0 and not even_if_smaller])
        for other in sizes:
            edit.set_flag(f"trait:{other}", FALSE)
        for option in trait_options([trait]):
            edit.set_flag(option)
        if trait in table("items")["magical_traits"]:
            edit.set_flag("magical")
        return edit

    def remove_trait(self, trait: str) -> None:
        own, *families = trait_options([trait])
        self.set_flag(own, FALSE)
        traits = options_after(self.item, "trait:")
        for family in families:
            self._keep_if_any(family, [other for other in traits if family in list(trait_options([other]))[1:]])
        if trait in table("items")["magical_traits"]:
            self._keep_if_any("magical", table("items")["magical_traits"])

    def add_property_rune(self, rune: str) -> "Edit":
        """A greater rune takes the place of a lesser one of its kind."""
        family, grade = _rune_grade(rune)
        grades = {other: _rune_grade(other) for other in options_after(self.item, "rune:property:")}
        kin = {f"rune:property:{other}": its for other, (kind, its) in grades.items() if kind == family}
        edit = self._unless_it_has([option for option, its in kin.items() if its > grade])
        for option in [option for option, its in kin.items() if its < grade]:
            edit.set_flag(option, FALSE)
        edit.set_flag(f"rune:property:{rune}")
        return edit

    def _unless_it_has(self, options: list[str]) -> "Edit":
        reasons = {o: f"{self.item.name} already has {o.rpartition(':')[2]}" for o in options}
        return self.only_if(*[Worded(negation(has(self.item, o)), "", reason) for o, reason in reasons.items()])

    def _keep_if_any(self, option: str, traits: list[str]) -> None:
        self.set_flag(option, truth_of(any_of(*[has(self.item, f"trait:{trait}") for trait in traits])))
