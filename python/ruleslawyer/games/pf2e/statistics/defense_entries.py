"""One immunity, weakness or resistance, and how those of a creature merge."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition, Fact, Judged, Symbol, Worded, negation
from ruleslawyer.model.expression import ZERO, Constant, Expression, Shown, Wording
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line, passes

# Keeping the highest value, and the first of equals, is what Foundry does with modifiers of one slug.
_MERGING = "pf2e/same_slug"


class Kind(NamedTuple):
    """What a defense is against, or makes an exception of."""

    name: str
    label: str
    definition: Predicate | None
    """None if no roll option tells it, so that it is for the players to apply."""


@cache
def known_types() -> dict[str, Predicate | None]:
    types, damage = table("iwr"), table("damage")
    damage_types = [*(name for names in damage["categories"].values() for name in names), *damage["other_types"]]
    known: dict[str, Predicate | None] = dict.fromkeys(types["not_automated"])
    known |= {name: (f"damage:type:{name}",) for name in damage_types}
    known |= {name: (f"damage:category:{name}",) for name in damage["categories"]}
    known |= {name: (f"damage:material:{name}",) for name in types["materials"]}
    known |= {name: ("item:type:condition", f"item:slug:{name}") for name in types["conditions"]}
    known |= {name: (f"item:trait:{name}",) for name in types["item_traits"]}
    known |= {name: ({"or": [f"item:trait:{name}", f"origin:action:trait:{name}"]},) for name in types["action_traits"]}
    known |= {name: tuple(definition) for name, definition in types["definitions"].items()}
    return known | {old: known[new] for old, new in types["old_names"].items()}


def kind_named(name: str) -> Kind:
    return Kind(name, name.replace("-", " "), known_types().get(name))


class Entry(NamedTuple):
    kind: str
    """`immunity`, `weakness` or `resistance`; `unaffected` for damage that means nothing to the creature; or
    `no-effect` for an immunity to the whole of what deals it."""
    against: Kind
    source: Source
    amount: Expression | None = None
    exceptions: tuple[Kind, ...] = ()
    doubling: tuple[Kind, ...] = ()
    once: bool = False
    gates: Sequence[Gate] = ()
    mode: Literal["add", "remove", "override"] = "add"

    @property
    def stands(self) -> Condition:
        return passes(self.gates)

    @property
    def predicate(self) -> Predicate:
        """What it takes of damage, or of an effect, to meet it."""
        if self.against.definition is None:
            return ({"or": []},)
        return (*self.against.definition, *[{"not": _any_of(self.exceptions)}] * bool(self.exceptions))

    @property
    def doubled_if(self) -> Predicate:
        return (_any_of(self.doubling),)

    @property
    def words(self) -> Wording:
        asides = [
            f"{introduction} {' or '.join(each.label for each in cases)}"
            for introduction, cases in (("except", self.exceptions), ("doubled against", self.doubling))
            if cases
        ]
        amount: tuple[str | Shown, ...] = (" ", Shown(self.amount)) if self.amount else ()
        return (self.against.label, *amount, f" ({'; '.join(asides)})" if asides else "")

    def is_like(self, other: "Entry") -> bool:
        pairs = ((self.exceptions, other.exceptions), (self.doubling, other.doubling))
        return self.against == other.against and all(sorted(map(repr, a)) == sorted(map(repr, b)) for a, b in pairs)


def _any_of(cases: Sequence[Kind]) -> dict[str, Any]:
    return {"or": [{"and": list(each.definition)} for each in cases if each.definition is not None]}


def merged(entries: Sequence[Entry]) -> list[tuple[Entry, Line]]:
    """The entries that add a defense, each with the gates that later and stronger entries put before it."""
    groups: list[list[tuple[Entry, Line]]] = []
    by_name: dict[str, list[list[tuple[Entry, Line]]]] = defaultdict(list)
    undoers = [(place, entry) for place, entry in enumerate(entries) if entry.mode != "add"]
    for place, entry in enumerate(entries):
        if entry.mode != "remove":
            undoing = [later for at, later in undoers if at > place and _undoes(later, entry)]
            gates = [*entry.gates, *map(_spared_by, undoing)]
            line = Line(sluggify(entry.against.label), entry.words, entry.source, None, entry.kind, gates)
            if entry.amount:
                line.details["amount"] = entry.amount
                line.remarks = [(("its value is ", Shown(entry.amount)), entry.amount)]
            line.details["against"] = Constant(entry.against.name)
            group = next((group for group in by_name[entry.against.name] if group[0][0].is_like(entry)), None)
            if group is None:
                groups.append(group := [])
                by_name[entry.against.name].append(group)
            group.append((entry._replace(gates=gates), line))
    for group in groups:
        if len(group) > 1:
            _keep_highest(group)
    return [pair for group in groups for pair in group]


def _undoes(later: Entry, entry: Entry) -> bool:
    if later.mode == "remove":
        return later.against.name == entry.against.name
    return later.mode == "override" and later.is_like(entry)


def _spared_by(later: Entry) -> Gate:
    verb = "removes" if later.mode == "remove" else "overrides"
    return Gate("suppressed", Worded(negation(later.stands), "", f"{later.source.title} {verb} it"))


def _keep_highest(group: Sequence[tuple[Entry, Line]]) -> None:
    facts: list[Fact] = []
    previous: Judged | Symbol = Symbol("nobody")
    for entry, line in group:
        kept = Judged(facts)
        facts += [
            Fact(_MERGING, "namesake", (kept, line, previous, entry.amount or ZERO)),
            Fact(_MERGING, "namesake_tests", (kept, entry.stands, ALWAYS)),
        ]
        line.gates.append(Gate("outstacked", kept))  # The entry shares this list.
        previous = kept
