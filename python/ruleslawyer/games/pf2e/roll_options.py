"""A creature's roll options, by domain."""

from collections import defaultdict
from collections.abc import Iterable

from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import TRUE, Constant, Expression, Given
from ruleslawyer.model.options import Layer, Scope, View
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, Style, plain

_NOT_YET = Constant(ABSENT)


class RollOptions:
    def __init__(self, name: str, situation: Situation) -> None:
        self._name = name
        self.domains: dict[str, Scope] = defaultdict(Scope)
        self.everywhere = self.domains["all"]
        self._widest = Layer(self.everywhere)
        self.context: list[Layer] = []
        """What an opposed roll shows the creature from the first step on."""
        self.supposed = Scope()
        self.supposed.give(situation.options, Given(True, "the question supposes it, with `--option`"))
        self.supposed.give(situation.no_options, Given(False, "the question rules it out, with `--no-option`"))
        # An option supposed of a roll's item says nothing about each item that a rule looks over.
        self._supposed_of_creature = Scope({o: t for o, t in self.supposed.flags.items() if not o.startswith("item:")})

    def set(self, options: Iterable[str], source: Source | None, guard: Condition = ALWAYS) -> None:
        for option in options:
            self.everywhere.cell(option).write(TRUE, guard=guard, source=source)

    def measure(
        self, prefix: str, value: Expression, source: Source | None, guard: Condition = ALWAYS, style: Style = plain
    ) -> None:
        """From now on there is an option `PREFIX:VALUE`."""
        cell = Cell(f"`{prefix}`", _NOT_YET, style)
        cell.write(value, guard=guard, source=source)
        self.everywhere.measure(prefix, cell)

    def layers(self, domains: Iterable[str] = ()) -> list[Layer]:
        named = [Layer(self.domains[name]) for name in domains if name != "all" and name in self.domains]
        return [self._widest, *named, *self.context]

    def view(self, domains: Iterable[str] = (), *, parent: Item | None = None, item: Item | None = None) -> View:
        """The options as they stand now, outside any roll."""
        layers = self.layers(domains)
        if parent:
            layers.append(Layer(parent.scope, "parent:"))
        if item:
            layers.append(Layer(item.scope, "item:"))
        phrases = Phrasebook(self._name, item.name if item else "", parent.name if parent else "")
        return View(tuple(layers), phrases, (self._supposed_of_creature if item else self.supposed,))

    def item_view(self, item: Item) -> View:
        """The options of an item alone, which is all that a rule's `definition` sees."""
        return View((Layer(item.scope, "item:"),), Phrasebook(self._name, item.name))
