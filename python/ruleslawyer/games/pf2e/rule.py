"""One rule element of an item, and what all elements have in common."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from ruleslawyer.games.formulas import Lookup
from ruleslawyer.games.pf2e import equipment, values
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.injection import InjectionError, inject
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import actor_path, item_path
from ruleslawyer.games.pf2e.predicates import Predicate, bind
from ruleslawyer.games.pf2e.records import stored_value
from ruleslawyer.games.pf2e.slugs import reduced_name
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.schema import Model, Schema, first_problem
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import ALWAYS, Condition, Defined, all_of
from ruleslawyer.model.expression import Expression, Given, Operator
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, Value


class Fields(Schema):
    slug: str = ""
    label: str = ""
    predicate: Predicate = ()
    only_if: Predicate = ()
    """For built-in rules: where this fails, answers do not mention the rule at all."""


Own = TypeVar("Own", bound=Fields)


class BrokenRuleError(Exception):
    """Raised by an element's translation. It disables that rule alone."""


class Rule(Generic[Own]):
    fields: Own

    def __init__(self, creature: Creature, item: Item, raw: dict[str, Any], source: Source, place: int) -> None:
        self.creature = creature
        self.item = item
        self.raw = raw
        self.source = source
        self.key = (item.key, place)
        """Names the rule in every pass."""

    @property
    def is_built_in(self) -> bool:
        return self.source.index is None

    def read_fields(self, schema: type[Own], verbatim: Iterable[str] = ()) -> None:
        filled = {name: raw if name in verbatim else self.inject(raw) for name, raw in self.raw.items()}
        self.fields = self.validated(schema, filled)

    @staticmethod
    def validated(schema: type[Model], data: object) -> Model:
        try:
            return schema.model_validate(data)
        except ValidationError as error:
            place, cause = first_problem(error)
            raise BrokenRuleError(f"`{place}` is not valid: {cause}" if place else cause) from None

    def inject(self, data: Any) -> Any:
        return inject(data, self._property)

    def _property(self, root: str, path: str) -> Value:
        return self.known(f"{root}|{path}", self.lookup(f"{root}.{path}"))

    def known(self, name: str, expression: Expression) -> Value:
        """A value that the translation itself needs. If it is not plain to see, the solver checks it."""
        return self.creature.assumptions.value((*self.key, name), expression, self.source)

    def lookup(self, path: str, roots: Mapping[str, Lookup] = {}) -> Expression:
        root, _, rest = path.partition(".")
        if root in roots:
            return roots[root](rest)
        if root == "actor":
            return actor_path(self.creature, rest)
        if root == "item":
            return item_path(self.creature, self.item, rest)
        if root == "armor":
            return actor_path(self.creature, f"wornArmor.{rest}")
        if root == "rule":
            return Given(stored_value(self.raw, rest), "")
        return Given(ABSENT, f"this rule has no `@{root}` here")

    def value(self, raw: Any, roots: Mapping[str, Lookup] = {}) -> Expression:
        return values.resolve(raw, lambda path: self.lookup(path, roots))

    def inputs_exist(self, raw: Any, roots: Mapping[str, Lookup] = {}) -> Condition:
        """A formula about a condition or a target that is not there switches its rule off, which is no fault."""
        optional = tuple(table("paths")["optional"])
        return all_of(*[Defined(self.lookup(p, roots)) for p in values.paths_in(raw) if p.startswith(optional)])

    def active(self) -> Condition:
        """Whether the rule's item lets it run, as things stand."""
        item, index = self.item, self.source.index
        needs = [*item.standing, *[met for place, met in item.unanswered if index is not None and place < index]]
        if item.physical:
            must_equip = self.raw.get("requiresEquipped") is not False
            needs.append(equipment.equipped(item) if must_equip else equipment.at_hand(item))
            must_invest = self.raw.get("requiresInvestment")
            if must_invest is None:
                must_invest = must_equip and not self.is_built_in
            if must_invest and equipment.can_be_invested(item):
                needs.append(equipment.invested(item))
        return all_of(*needs)

    def test(self, predicate: Predicate, domains: Iterable[str] = ()) -> Condition:
        """A predicate on the creature's options as they stand now."""
        return bind(predicate, self.creature.options.view(domains, parent=self.item)) if predicate else ALWAYS

    def applies(self, domains: Iterable[str] = ()) -> Condition:
        return all_of(self.active(), self.test(self.fields.predicate, domains))

    def write(self, cell: Cell, operand: Expression, operator: Operator | None, guard: Condition) -> None:
        """A write that a sheet checks, and reports if it is broken."""
        self.creature.preparation.writes.append(cell.write(operand, operator, guard=guard, source=self.source))

    def words(self, text: str) -> str:
        """A text of the rule in English. A key that the language files lack is read by its last part."""
        text = self._filled_in(text)
        english = self.creature.compendium.translate(text)
        if english is None:
            last = [part for part in text.split(".") if part not in table("phrases")["empty_key_parts"]][-1]
            return title(sluggify(last))
        return self._filled_in(english)

    def _filled_in(self, text: str) -> str:
        try:
            return str(self.inject(text))
        except InjectionError:
            return text

    @property
    def label(self) -> str:
        text = self.raw.get("label")
        words = self.words(text) if isinstance(text, str) and text else self.item.name
        words = words.replace("{item}", self.item.name)
        return reduced_name(words) if words == self.item.name else words

    @property
    def slug(self) -> str:
        own = self.fields.slug if hasattr(self, "fields") else self.raw.get("slug")
        return sluggify(own if isinstance(own, str) and own else self.label)


class Element(NamedTuple):
    """How the rules of one key are translated."""

    schema: type[Fields]
    run: Callable[[Rule[Any]], None]
    verbatim: tuple[str, ...] = ()
    """Fields that are not injected in advance, since the element may never need them."""
    stages: Callable[[Rule[Any]], Mapping[str, Callable[[Rule[Any]], None]]] | None = None
    """What else the rule does, by phase."""
    when_broken: Callable[[Rule[Any], str], None] | None = None
