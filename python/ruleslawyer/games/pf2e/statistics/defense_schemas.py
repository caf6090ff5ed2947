"""The fields that a stat block's immunities, weaknesses and resistances share with the rule elements."""

from collections.abc import Callable

from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.statistics.defense_entries import Entry, Kind, kind_named
from ruleslawyer.games.schema import Schema, Whole, at
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.source import Source


class Custom(Schema):
    definition: Predicate
    label: str = "a case of its own"


class Scope(Schema):
    definition: Predicate = ()
    exceptions: tuple[str | Custom, ...] = ()
    double_vs: tuple[str | Custom, ...] = ()
    apply_once: bool = False

    def entry(
        self, kind: str, name: str, source: Source, amount: Expression | None, words: Callable[[str], str], label: str
    ) -> Entry:
        def read(case: str | Custom) -> Kind:
            return kind_named(case) if isinstance(case, str) else Kind("custom", words(case.label), case.definition)

        against = Kind(name, label, self.definition) if name == "custom" else kind_named(name)
        exceptions, doubling = tuple(map(read, self.exceptions)), tuple(map(read, self.double_vs))
        return Entry(kind, against, source, amount, exceptions, doubling, self.apply_once)


class Listed(Scope):
    type: str
    value: Whole = 0
    label: str = "a case of its own"


class ListedDefenses(Schema):
    immunity: tuple[Listed, ...] = at("system.attributes.immunities", ())
    weakness: tuple[Listed, ...] = at("system.attributes.weaknesses", ())
    resistance: tuple[Listed, ...] = at("system.attributes.resistances", ())
