"""The parts of a damage roll, and the roll that they are gathered for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import Predicate, options_in
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll
from ruleslawyer.model.condition import Condition, any_of
from ruleslawyer.model.expression import TRUE, ZERO, Choose, Constant, Expression, truth_of
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line, Portion
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import Value, plain

PERSISTENT = "persistent"
Outcomes = tuple[Condition, Condition]
"""Whether something applies on a hit, and on a critical hit."""


@dataclass(eq=False)
class Part:
    """Dice, or a flat amount that is no modifier, so that nothing stacks with it or adjusts it."""

    slug: str
    label: str
    source: Source
    first_type: Expression
    first_number: Expression | None = None
    first_faces: Expression | None = None
    flat: Expression | None = None
    category: str = ""
    critical: bool | None = None
    """True: only on a critical hit. False: never doubled."""
    gates: list[Gate] = field(default_factory=list)
    outcomes: Outcomes | None = None
    tags: Sequence[str] = ()
    critical_faces: Expression | None = None

    def __post_init__(self) -> None:
        self.type = Cell("the damage type", self.first_type)
        self.number = Cell("the number of dice", self.first_number or ZERO)
        self.faces = Cell("the die", self.first_faces or ZERO, die_name)
        self.name = Cell("its name", Constant(self.label))

    def portion(self) -> Portion:
        portion = portion_of(self.type.read(), self.category, self.critical, self.outcomes)
        if self.flat:
            return portion
        return portion._replace(dice=self.number.read(), faces=self.faces.read(), critical_faces=self.critical_faces)


def die_name(faces: Value) -> str:
    return f"d{plain(faces)}"


def category_of(damage_type: str, category: str | None) -> str:
    return PERSISTENT if damage_type == "bleed" else category or ""


def portion_of(damage_type: Expression, category: str, critical: bool | None, outcomes: Outcomes | None) -> Portion:
    is_doubled = critical is None and category != "splash"
    on_hit: Expression = Constant(0 if critical else 1)
    on_critical: Expression = Constant(2 if is_doubled else 1)
    if outcomes:
        on_hit, on_critical = Choose(outcomes[0], on_hit, ZERO), Choose(outcomes[1], on_critical, ZERO)
    return Portion(damage_type, Constant(category), on_hit=on_hit, on_critical=on_critical)


class DamageRoll(Roll):
    """One roll stands for both a hit and a critical hit, so a predicate about the outcome is tested for each."""

    def __init__(
        self, creature: Creature, domains: Iterable[Domain], options: Iterable[str] = (), item: Item | None = None
    ) -> None:
        super().__init__(creature, domains, options, item)
        self.is_damage = True
        self.on_hit, self.on_critical = Scope(), Scope()
        self.on_hit.give(["check:outcome:success"], TRUE)
        self.on_critical.give(["check:outcome:critical-success"], TRUE)
        self.bases: list[Part] = []
        self.remarks: list[Line] = []

    def on_critical_if(self, option: str, condition: Condition) -> None:
        self.on_critical.flags[option] = truth_of(condition)

    def outcomes(self, predicate: Predicate, parent: Item | None = None, *extra: Layer) -> Outcomes | None:
        if not any(option.startswith(("check:outcome:", "critical-spec")) for option in options_in(predicate)):
            return None
        test = super().test
        return test(predicate, parent, Layer(self.on_hit), *extra), test(
            predicate, parent, Layer(self.on_critical), *extra
        )

    def test(self, predicate: Predicate, parent: Item | None = None, *extra: Layer) -> Condition:
        outcomes = self.outcomes(predicate, parent, *extra)
        return any_of(*outcomes[::-1]) if outcomes else super().test(predicate, parent, *extra)
