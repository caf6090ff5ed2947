"""The attributes of every party at one moment, as expressions. A default follows whatever it reads."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.sheets.circumstances import CIRCUMSTANCES, SELF, TARGET, Circumstances, attribute_key
from ruleslawyer.games.dnd5e.sheets.parties import Party, blank
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named, Wording
from ruleslawyer.model.operators import OTHERWISE
from ruleslawyer.model.preparation import Fault
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, passes
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, plain

CONDITION_OF = {row["attribute"]: slug for slug, row in CONDITIONS.items()}


def sayings(party: Party, attribute: str) -> tuple[str, str] | None:
    if ATTRIBUTES[attribute]["kind"] == "condition":
        return f"{party.name} is {attribute.lower()}", f"{party.name} is not {attribute.lower()}"
    holding, failing = CIRCUMSTANCES["sayings"].get(attribute, ("", ""))
    return (holding.format(party.name), failing.format(party.name)) if holding else None


class Input(NamedTuple):
    """Something that a question can suppose."""

    key: str
    kind: str
    label: str
    sayings: tuple[str, str] | None = None
    """The clauses that say that it holds, and that it does not."""
    party: Party | None = None
    name: str = ""
    """The attribute or the relation."""


class Assignment(NamedTuple):
    """A `Set` or a `store`, made if it passes its gates."""

    slug: str
    source: Source
    gates: Sequence[Gate]
    value: Expression
    reads: frozenset[str]
    text: str

    @property
    def happens(self) -> Condition:
        return passes(self.gates)


class _Reading(NamedTuple):
    cell: Cell
    reads: frozenset[str]


class World:
    def __init__(self, own: Party, target: Party, circumstances: Circumstances, *, is_open: bool) -> None:
        """An open world marks each input that a remedy could change."""
        self.own, self.target, self.circumstances, self.is_open = own, target, circumstances, is_open
        self.parties = {SELF: own, TARGET: target}
        self.faults: list[Fault] = []
        self.order: list[Source] = []
        """The passive subfeatures, as they have run."""
        self.assignments: dict[str, tuple[Assignment, ...]] = {}
        self.usual: dict[str, Expression] = {}
        """What a roll brings with it, by key, unless the question says otherwise."""
        self._readings: dict[str, _Reading] = {}
        self._read_so_far: set[str] = set()

    def fork(self) -> "World":
        """For one roll, whose triggers may set what no other statistic should see."""
        other = copy(self)
        other.assignments, other.usual, other._readings = dict(self.assignments), dict(self.usual), dict(self._readings)
        other._read_so_far = set()
        return other

    def party(self, noun: str) -> Party:
        word = sluggify(noun)
        named = [each for each in (self.target, self.own) if not each.is_blank and sluggify(each.written.name) == word]
        if word not in self.parties and named:
            return named[0]
        if word not in self.parties:
            name = "another creature" if word == "any" else f"the {noun}"
            self.parties[word] = blank(word, name, len(self.parties) + 1)
        return self.parties[word]

    @contextmanager
    def tracing(self) -> Iterator[set[str]]:
        """Collects the keys of all that is read meanwhile, however indirectly, for reporting what could change it."""
        outer, self._read_so_far = self._read_so_far, set()
        try:
            yield self._read_so_far
        finally:
            outer |= self._read_so_far
            self._read_so_far = outer

    def attribute(self, party: Party, name: str) -> Expression:
        label = name if "." in name else party.its(name)
        about = Input(attribute_key(party.word, name), "attribute", label, sayings(party, name), party, name)
        return self.read(about, lambda: self.written(party, name))

    def read(self, about: Input, otherwise: Callable[[], Expression]) -> Expression:
        if about.key not in self._readings:
            with self.tracing() as reads:
                start = self.supposed(about, self.usual.get(about.key) or otherwise())
            self._readings[about.key] = _Reading(Cell(about.label, start), frozenset({about.key, *reads}))
        cell, reads_so_far = self._readings[about.key]
        if later := self.assignments.get(about.key, ())[len(cell.writes) :]:
            cell = Cell(cell.label, cell.initial, writes=list(cell.writes))  # A fork may share the old one.
            for each in later:
                cell.write(each.value, guard=each.happens, source=each.source)
            reads_so_far = reads_so_far.union(*[each.reads for each in later])
            self._readings[about.key] = _Reading(cell, reads_so_far)
        self._read_so_far |= reads_so_far
        return cell.read() if cell.writes else cell.initial

    def supposed(self, about: Input, otherwise: Expression) -> Expression:
        value = otherwise
        if about.key in self.circumstances.given:
            given = self.circumstances.given[about.key]
            clause = about.sayings[not given] if about.sayings else f"{about.label} is {plain(given)}"
            value = self._if_open_to(about, Given(given, f"the question supposes that {clause}"), otherwise)
        if self.is_open:
            changed = OTHERWISE(Changeable(None, "", kind=about.kind, about=about), value)
            value = self._if_open_to(about, changed, value)
        return value

    def open_to(self, party: Party, name: str) -> Condition:
        is_in_doubt = name in CONDITION_OF and party.written.condition_immunities
        return party.open_to(CONDITION_OF[name]) if is_in_doubt else ALWAYS

    def _if_open_to(self, about: Input, value: Expression, otherwise: Expression) -> Expression:
        is_open_to = self.open_to(about.party, about.name) if about.party else ALWAYS
        return value if is_open_to is ALWAYS else Choose(is_open_to, value, otherwise)

    def written(self, party: Party, name: str) -> Expression:
        """By the file, or else by default."""
        if party.is_blank and (usual := CIRCUMSTANCES["blank"].get(name)):
            return Given(usual, f"without a file, {party.its(name)} is taken as {usual}")
        formula, is_given = party.starts[name]
        value, label = self.compiled(formula, party).value, name if "." in name else party.its(name)
        if isinstance(value, Constant):
            said = plain(value.value)
            return Given(value.value, f"the file gives {label} {said}" if is_given else f"{label} is {said} by default")
        if is_given:  # Through a cell, so that a chain of long formulas does not exhaust Python's stack.
            (cell := Cell(label, Constant(ABSENT))).write(value)
            return Named(f"{label}, in the file {formula.text},", cell.read())
        return Named(f"{label}, by default {formula.text},", value)

    def compiled(self, formula: Formula, party: Party) -> Compiled:
        return Compiled(formula, OwnAttributes(self, party))

    def assign(self, key: str, assignment: Assignment) -> None:
        self.assignments[key] = (*self.assignments.get(key, ()), assignment)
        self._forget_readers(key)

    def bring(self, key: str, value: Expression) -> None:
        self.usual[key] = value
        self._readings.pop(key, None)
        self._forget_readers(key)

    def _forget_readers(self, key: str) -> None:
        self._readings = {
            other: each for other, each in self._readings.items() if other == key or key not in each.reads
        }

    def may_have(self, party: Party, name: str) -> bool:
        """Whether anything speaks of a condition. If nothing does, its rules would only clutter an answer."""
        key = attribute_key(party.word, name)
        return self.is_open or key in self.circumstances.given or key in self.assignments or party.starts[name].is_given

    def report(self, source: Source, reason: Wording, matters: Condition, selectors: frozenset[str] | None) -> None:
        self.faults.append(Fault(source, "", matters, selectors, reason))


class OwnAttributes(NamedTuple):
    """The scope of a default, or of a formula in a creature's file."""

    world: World
    party: Party

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        assert isinstance(leaf, Attribute)
        return self.world.attribute(self.party, leaf.name)

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        raise AssertionError("`starting_attributes` lets no relation through")
