"""An item on a creature, during one preparation."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from ruleslawyer.games.pf2e.records import ItemRecord, stored_value
from ruleslawyer.games.pf2e.schemas.items import Effect, Melee, Protection, Weapon
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Expression, Given
from ruleslawyer.model.options import Scope
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.store import Cell, Read
from ruleslawyer.model.values import ABSENT, Value, plain

SELECTIONS = "flags.pf2e.rulesSelections"
BADGE = "system.badge.value"
_LABELS = {
    "system.level.value": "level",
    BADGE: "value",
    "system.acBonus": "AC bonus",
    "system.dexCap": "Dex cap",
    "system.damage.damageType": "damage type",
    "system.damage.dice": "number of damage dice",
    "system.maxRange": "maximum range",
    "system.range": "range increment",
    "system.strength": "Strength requirement",
    **{f"system.runes.{rune}": f"{rune} rune" for rune in ("potency", "resilient", "striking")},
}
# Paths that a schema gives a value even when the document has none: (schema, field).
_DEFAULTED: dict[str, tuple[type[Protection | Weapon], str]] = {
    "system.checkPenalty": (Protection, "check_penalty"),
    "system.speedPenalty": (Protection, "speed_penalty"),
    "system.strength": (Protection, "strength"),
    "system.damage.dice": (Weapon, "dice"),
    "system.damage.damageType": (Weapon, "damage_type"),
    "system.damage.modifier": (Weapon, "damage_modifier"),
    "system.splashDamage.value": (Weapon, "splash"),
    "system.range": (Weapon, "range"),
    "system.maxRange": (Weapon, "longest_range"),
}
_RANGES = ("system.range", "system.maxRange")
_RUNES = ("system.runes.potency", "system.runes.striking", "system.runes.resilient")


@lru_cache(maxsize=1024)
def _in_words(path: str) -> str:
    return _LABELS.get(path) or re.sub(r"(?<=[a-z])(?=[A-Z])|\.", " ", path.removeprefix("system.")).lower()


class Item:
    def __init__(self, record: ItemRecord, key: str, carrier: Carrier, granter: "Item | None" = None) -> None:
        self.record = record
        self.common = common = record.common
        self.name = common.name
        self.type = common.type
        self.slug = record.slug
        self.key = key
        """Tells it from every other item of the creature, in every pass."""
        self.id = common.id
        self.carrier = carrier
        self.source = Source(carrier)
        self.granter = granter
        self.physical = record.physical
        self.is_new = False
        """It is not in the file, so what happens when an item is created is still to happen."""
        self.in_memory = False
        self.selections: dict[str, Any] = {}
        self.answers: dict[int, Any] = {}
        """The answer to each ChoiceSet, by its place. Several may share a flag, which then holds the last."""
        self.standing: list[Condition] = []
        """What must hold for its rules to run. Steps add to this as they go."""
        self.presence: Condition = ALWAYS
        """What must hold for it to count at all. Only a search leaves that open."""
        self.unanswered: list[tuple[int, Condition]] = []
        """For each choice without an answer, its place and what must hold for the rules after it to run."""
        self.grants: dict[int, Item] = {}
        """What its GrantItem rules have granted, by the rule's place."""
        self.attempted: dict[int, str] = {}
        """The GrantItem rules whose link has been followed, each with what went wrong, if anything."""
        self.rechosen = False
        """The question changed one of its choices."""
        self.unrolled = ""
        """The dice of its badge, if neither the file nor the question says what they showed."""
        self.core_rules: list[dict[str, Any]] = []
        self.traits: Sequence[str] = common.traits
        self.oversized = False
        self.cells: dict[str, Cell] = {}
        self.original: Item | None = None
        """The weapon of which this is another usage."""
        self.host: Item | None = None
        """The item that it is attached to, or loaded in."""
        self.extra_options: list[str] = []
        """Options that its own document cannot tell, such as `deity-favored`. They are read with the others."""
        self.grantee_scopes: list[Scope] = []
        """The scopes that show its options after `granter:`."""
        self._scope: Scope | None = None
        self._put_off: list[Callable[[], None]] = []

    def is_copy_of(self, record: ItemRecord) -> bool:
        # A class feature may grant the feat of its own name.
        is_alike = (self.common.category == "classfeature") == (record.common.category == "classfeature")
        return is_alike and (self.type, self.slug) == (record.common.type, record.slug)

    def make_optional(self, presence: Condition) -> None:
        self.presence = presence
        self.standing.append(presence)

    def lineage(self) -> Iterator["Item"]:
        """The item, its granter, that one's granter, and so on."""
        item: Item | None = self
        while item:
            yield item
            item = item.granter

    @property
    def scope(self) -> Scope:
        if self._scope is None and self.granter:
            _ = self.granter.scope  # First, since the changes that wait there may look at this item.
        if self._scope is None:
            from ruleslawyer.games.pf2e.item_options import item_options  # It needs this class.

            waiting, self._put_off = self._put_off, []
            self._scope = item_options(self)
            for change in waiting:
                change()
        return self._scope

    @property
    def has_scope(self) -> bool:
        """Something has looked at its options."""
        return self._scope is not None

    def when_read(self, change: Callable[[], None]) -> None:
        """Make a change before anything can see the item. Most spells and feats are never looked at."""
        if self._scope is None and not self.cells:
            self._put_off.append(change)
        else:
            change()

    def flag(self, option: str) -> Cell:
        """The cell of one of its options, for writing."""
        cell = self.scope.cell(option)
        for scope in self.grantee_scopes:
            scope.flags[f"granter:{option}"] = cell
        return cell

    def cell(self, path: str) -> Cell:
        if self._put_off:
            _ = self.scope
        path = usual_path(path, "item_aliases")
        cell = self.cells.get(path)
        if cell is None:
            cell = self.cells[path] = self._new_cell(path)
        return cell

    def read(self, path: str) -> Read:
        return self.cell(path).read()

    def start(self, path: str, value: Expression) -> None:
        """Give a path another first value than the document's."""
        self.cell(path).initial = value

    def afresh(self, usage: str) -> "Item":
        """The item as it was before any rule changed it, to be made into another usage."""
        other = copy(self)
        other.key, other.original = f"{self.key}/{usage}", self.original or self
        other.cells = {path: Cell(cell.label, cell.initial, cell.style) for path, cell in self.cells.items()}
        other._scope, other._put_off, other.grantee_scopes = None, [], []
        other.extra_options = list(self.extra_options)
        return other

    def listed_range(self) -> tuple[int | None, int | None]:
        """The range increment and the longest range of an attack in a stat block. Older files keep them as traits."""
        attack = self.record.aspect(Melee)
        increment, longest = attack.increment, attack.longest_range
        for trait in self.traits:
            if match := re.fullmatch(r"(thrown|range-increment|range)-(\d{1,4})", trait):
                if match[1] == "range":
                    longest = longest or int(match[2])
                else:
                    increment = increment or int(match[2])
        return increment, longest

    def _new_cell(self, path: str) -> Cell:
        if path.startswith(f"{SELECTIONS}."):
            flag = path[len(SELECTIONS) + 1 :]
            value = stored_value(self.selections, flag)
            if value is not ABSENT:
                label = f"the choice of {flag} on {self.name}"
                return Cell(label, Given(value, f"{label} is {plain(value)}"))
        value = self._stored(path)
        if value is ABSENT:
            return Cell(f"`@item.{path}`", Given(value, f"{self.name} has nothing at `{path}`"))
        label = f"the {_in_words(path)} of {self.name}"
        return Cell(label, Given(value, f"{label} is {plain(value)}"))

    def _stored(self, path: str) -> Value:
        if path == "_id":
            return self.id
        if path == "name":
            return self.name
        if path == "system.slug":
            return self.slug
        if path == "system.level.value" and self.common.level is None and self.type == "effect":
            return 1
        if path == "system.level.value" and self.common.level is None and self.type == "weapon":
            return 0
        if path == "system.frequency.value" and stored_value(self.record.document, path) in (ABSENT, None):
            return stored_value(self.record.document, "system.frequency.max")  # None of its uses is spent.
        if path == "die-upgraded":
            return False
        if self.type == "melee" and path in (*_RANGES, *_RUNES):  # Its numbers already count any runes.
            return self.listed_range()[_RANGES.index(path)] if path in _RANGES else 0
        if path == "flags.pf2e.attackItemBonus" and self.type == "weapon" and self.physical:
            return self.physical.potency or self.record.aspect(Weapon).bonus
        if path == BADGE and self.type == "condition":
            effect = self.record.aspect(Effect)
            return (effect.value or 1) if effect.is_valued else ABSENT
        if self.physical and path in _RUNES:
            rune: int = getattr(self.physical, path.rpartition(".")[2])
            return rune
        model, field = _DEFAULTED.get(path, (None, ""))
        if model and self.type in (("weapon",) if model is Weapon else ("armor", "shield")):
            value: Value = getattr(self.record.aspect(model), field)
            return value
        return stored_value(self.record.document, path)
