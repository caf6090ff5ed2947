"""Compiles formulas with everything that play decides left unknown."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import count

from ruleslawyer.games.dnd5e.attributes import BY_STATISTIC
from ruleslawyer.games.dnd5e.audit.copies import Copy, assignments_of
from ruleslawyer.games.dnd5e.audit.tables import AUDIT
from ruleslawyer.games.dnd5e.features import Effect, Outcome
from ruleslawyer.games.dnd5e.postfix import tree
from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, RELATIONS, SIZES, kebab
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.options import decimal
from ruleslawyer.model.unknown import Unknown
from ruleslawyer.model.values import Number

_VALUES: dict[str, Iterable[float]] = {"SIZE": SIZES.values(), **AUDIT["values"]}


def _values(name: str, kind: str) -> tuple[Number, ...]:
    listed = _VALUES.get(name, (0, 1) if kind == "flag" else ())
    return tuple(Fraction(str(each)) for each in dict.fromkeys(listed))


def _is_never_negative(name: str, kind: str) -> bool:
    return name in AUDIT["never_negative"] or kind == "condition"


def _unbounded(copy: Copy) -> set[str]:
    """The attributes that this holder's file or features may take out of their usual range."""
    own = copy.piece.document.get("attributes")
    written = [
        (BY_STATISTIC.get(kebab(name.replace(".", "-")), ""), decimal(str(value)))
        for name, value in (own.items() if isinstance(own, dict) else ())
    ]
    for subfeature in (each for other in copy.company for each in other.feature.subfeatures.values()):
        for _, place, value in assignments_of(subfeature):
            written.append((place.name, value.value if isinstance(value, tree.Number) else None))

    def is_usual(name: str, value: Number | None) -> bool:
        values = _values(name, ATTRIBUTES[name]["kind"])
        return value is not None and (value in values if values else value >= 0)

    return {name for name, value in written if name in ATTRIBUTES and not is_usual(name, value)}


class FreeScope:
    """Follows one firing of a subfeature. Two reads are one unknown only if nothing between can change it."""

    def __init__(self, copy: Copy, knowing: Mapping[tuple[str, str], str] | None = None) -> None:
        """`knowing` has the words that are certain, by noun and attribute."""
        self._copy, self._knowing = copy, dict(knowing or {})
        self._unbounded = _unbounded(copy)
        self._fresh = count(1)
        self._moment = 0
        self._versions: Counter[str] = Counter()
        self._list = 0
        self._steady = {"self", "creature"}

    def compile(self, formula: Formula) -> Compiled:
        compiled = Compiled(formula, self)
        self._forget(store.place for store in formula.stores)
        return compiled

    def enter(self, outcome: Outcome) -> None:
        """Its conditions are a new list, with a new `any`. They are tested once for each target."""
        self._list += 1
        self._steady = {"self", "creature"} if outcome.target in ("self", "creature") else {"self"}
        self._forget(store.place for formula in outcome.conditions for store in formula.stores)

    def leave(self, outcome: Outcome) -> None:
        effect = outcome.effect
        arguments = effect.arguments if isinstance(effect, Effect) else ()
        places = [each for each in arguments if isinstance(each, Attribute | Variable)]
        self._forget([*places, *(s.place for each in arguments if isinstance(each, Formula) for s in each.stores)])
        if isinstance(effect, Effect) and not places:
            self.pass_time()  # It may set off other features, which can change anything.

    def pass_time(self) -> None:
        self._moment += 1
        self._knowing = {}

    def _forget(self, places: Iterable[Attribute | Variable]) -> None:
        for place in places:
            self._versions[place.name] += 1
            if isinstance(place, Attribute):
                self.pass_time()  # Other attributes may be worked out from it.

    def _noun(self, noun: str) -> str:
        return noun if noun in self._steady else f"{noun} {self._list}"

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        if isinstance(leaf, Noun):
            return Unknown(self._noun(leaf.text))
        if isinstance(leaf, Variable):
            given = self._copy.given(leaf)
            if given is not None and (number := decimal(str(given))) is not None:
                return Constant(number)
            return Unknown(f"{leaf.name} {self._versions[leaf.name]} {self._moment}")
        if word := self._knowing.get((self._noun(leaf.holder), leaf.name)):
            return Constant(word)
        key = f"{self._noun(leaf.holder)}.{leaf.name} {self._moment}"
        return Unknown(key) if leaf.name in self._unbounded else _bounded(key, leaf.name, ATTRIBUTES[leaf.name]["kind"])

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        names = [
            each.name if isinstance(each, Unknown) else each.value if isinstance(each, Constant) else next(self._fresh)
            for each in operands
        ]
        if relation.name in AUDIT["symmetric"]:
            names.sort(key=repr)
        is_plain = all(isinstance(each, Unknown | Constant) for each in operands)
        # A relation that rolls dice has a new value each time.
        turn = 0 if is_plain and relation.name not in AUDIT["relations_raise"] else next(self._fresh)
        key = f"{relation.name} {names!r} {self._moment} {turn}"
        return _bounded(key, relation.name, RELATIONS[relation.name]["gives"])


def _bounded(key: str, name: str, kind: str) -> Unknown:
    return Unknown(key, _values(name, kind), 0 if _is_never_negative(name, kind) else None)
