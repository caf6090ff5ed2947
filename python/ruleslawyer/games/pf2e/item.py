"""An item on a creature, during one preparation."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Any

from ruleslawyer.games.pf2e.records import ItemRecord, stored_value
from ruleslawyer.games.pf2e.schemas.items import Effect, Protection, Weapon
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import FALSE, TRUE, Expression, Given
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
}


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
        self.standing: list[Condition] = []
        """What must hold for its rules to run. Steps add to this as they go."""
        self.unanswered: list[tuple[int, Condition]] = []
        """For each choice without an answer, its place and what must hold for the rules after it to run."""
        self.grants: dict[int, Item] = {}
        """What its GrantItem rules have granted, by the rule's place."""
        self.attempted: dict[int, str] = {}
        """The GrantItem rules whose link has been followed, each with what went wrong, if anything."""
        self.rechosen = False
        """The question changed one of its choices."""
        self.core_rules: list[dict[str, Any]] = []
        self.traits: Sequence[str] = common.traits
        self.oversized = False
        self.cells: dict[str, Cell] = {}
        self.original: Item | None = None
        """The weapon of which this is another usage."""
        self.host: Item | None = None
        """The item that it is attached to."""

    def is_copy_of(self, record: ItemRecord) -> bool:
        return (self.type, self.slug) == (record.common.type, record.slug)

    def lineage(self) -> Iterator["Item"]:
        """The item, its granter, that one's granter, and so on."""
        item: Item | None = self
        while item:
            yield item
            item = item.granter

    @cached_property
    def scope(self) -> Scope:
        from ruleslawyer.games.pf2e.item_options import item_options  # It needs this class.

        return item_options(self)

    def cell(self, path: str) -> Cell:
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

    def used_as(self, name: str, changes: dict[str, bool]) -> "Item":
        """Another usage of a weapon, as it stands now. `changes` sets or clears options; later writes stay its own."""
        usage, flags = copy(self), self.scope.flags.items()
        usage.name, usage.key, usage.cells, usage.original = name, f"{self.key}/{name}", {}, self
        usage.scope = Scope({option: flag.read() if isinstance(flag, Cell) else flag for option, flag in flags})
        usage.scope.flags.update({option: TRUE if there else FALSE for option, there in changes.items()})
        paths = {cell: path for path, cell in self.cells.items()}
        for prefix, cells in self.scope.measures.items():
            usage.scope.measures[prefix] = [usage.cell(paths[cell]) if cell in paths else cell for cell in cells]
        return usage

    def _new_cell(self, path: str) -> Cell:
        if self.original:
            cell = self.original.cell(path)
            return Cell(cell.label, cell.read(), cell.style)
        if path.startswith(f"{SELECTIONS}."):
            flag = path[len(SELECTIONS) + 1 :]
            value = stored_value(self.selections, flag)
            if value is not ABSENT:
                label = f"the choice of {flag} on {self.name}"
                return Cell(label, Given(value, f"{label} is {plain(value)}"))
        value = self._stored(path)
        if value is ABSENT:
            return Cell(f"`@item.{path}`", Given(value, f"{self.name} has nothing at `{path}`"))
        words = _LABELS.get(path) or re.sub(r"(?<=[a-z])(?=[A-Z])|\.", " ", path.removeprefix("system.")).lower()
        label = f"the {words} of {self.name}"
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
        if path == BADGE and self.type == "condition":
            effect = self.record.aspect(Effect)
            return (effect.value or 1) if effect.is_valued else ABSENT
        if self.physical and path in ("system.runes.potency", "system.runes.striking", "system.runes.resilient"):
            rune: int = getattr(self.physical, path.rpartition(".")[2])
            return rune
        model, field = _DEFAULTED.get(path, (None, ""))
        if model and self.type in (("weapon",) if model is Weapon else ("armor", "shield")):
            value: Value = getattr(self.record.aspect(model), field)
            return value
        return stored_value(self.record.document, path)
