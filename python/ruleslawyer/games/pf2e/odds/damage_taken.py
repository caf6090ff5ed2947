"""What a creature takes of damage that has been rolled.

One run of the solver tests each defense against each instance of damage. Then `encodings/pf2e/damage_taken.lp`
applies those that meet it, to any number of amounts.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.statistics.defense_entries import Entry
from ruleslawyer.games.pf2e.tables import damage_category, table
from ruleslawyer.model.condition import Condition, all_of, any_of
from ruleslawyer.model.expression import TRUE, ZERO, Choose, Constant, Expression
from ruleslawyer.model.operators import MULTIPLY
from ruleslawyer.model.options import Has, Layer, Scope, View
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.derivation import Row, derive
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve

_COMPONENTS = ("precision", "splash")


class Instance(NamedTuple):
    """All of a roll's damage of one type. Persistent damage is an instance apart."""

    type: str
    is_persistent: bool = False
    is_dealt_later: bool = False
    """It is persistent, and not yet rolled."""
    materials: Layer | None = None
    """Supplies the options `damage:material:M`."""


class Amount(NamedTuple):
    """What an instance came to, and how much of that is of each special part."""

    total: int
    doubling: int = 0
    """What a critical hit added by doubling."""
    precision: int = 0
    splash: int = 0


class Adjustment(NamedTuple):
    defense: Entry
    words: str
    amount: int


class Recipient(NamedTuple):
    """A creature that takes damage from one source."""

    defenses: Sequence[Entry]
    view: View
    """Its own options, and those of the damage roll."""
    hardness: Expression = ZERO
    halves_hardness_up_to: Expression = ZERO


@dataclass(frozen=True)
class Ruling:
    """Instances are named by their places."""

    taken: Mapping[tuple[int, Amount], int]
    adjustments: Mapping[tuple[int, Amount], Sequence[Adjustment]]
    stopped: frozenset[int]
    """The instances that have no effect at all, now or later."""
    once: Sequence[Adjustment]
    """Weaknesses that add to the roll as a whole."""
    hardness: int
    bypassed: Sequence[tuple[int, Adjustment, str]] = ()
    """An instance, a defense that it gets past, and why."""

    def before_hardness(self, taken: int) -> int:
        """The whole roll, given the sum of what is taken of its instances."""
        return taken + sum(each.amount for each in self.once)

    def after_hardness(self, taken: int) -> int:
        return max(0, self.before_hardness(taken) - self.hardness)


def at_least_one(amounts: Sequence[Amount]) -> list[Amount]:
    """A roll that penalties bring to nothing deals 1 damage, of its first type."""
    return list(amounts) if not amounts or any(each.total > 0 for each in amounts) else [Amount(1), *amounts[1:]]


def part_of(defense: Entry) -> str:
    """What of an instance the defense concerns: `whole`, `once`, or a field of `Amount`."""
    types, name = table("iwr"), defense.against.name
    if defense.kind == "weakness" and (defense.once or name in types["once"]):
        return "once"
    return str(types["parts"].get(defense.kind, {}).get(name, "whole"))


def rule_on(
    recipient: Recipient,
    instances: Sequence[Instance],
    amounts: Sequence[Iterable[Amount]],
    outcome: str = "",
    met: tuple[list[Row], list[str]] | None = None,
) -> Ruling:
    """Each instance comes with one amount, or with all that it could have. `outcome` is the degree of an attack.

    `met` is what `meetings` gave for the same question, if the caller has kept it.
    """
    known, words = met or meetings(recipient, instances, outcome)
    facts = list(known)
    rolled = [(place, amount) for place, possible in enumerate(amounts) for amount in possible]
    for number, (place, amount) in enumerate(rolled):
        facts.append(("damage_rolled", number, place, max(0, amount.total)))
        facts += [("damage_part", number, part, size) for part in Amount._fields[1:] if (size := getattr(amount, part))]
    rows = derive("pf2e/damage_taken", facts)

    def adjustment(defense: int, amount: int) -> Adjustment:
        return Adjustment(recipient.defenses[defense], words[defense], amount)

    adjustments: dict[tuple[int, Amount], list[Adjustment]] = {key: [] for key in rolled}
    for number, defense, change in sorted(rows["defense_adjusts"]):
        adjustments[rolled[number]].append(adjustment(defense, change))
    return Ruling(
        taken={rolled[number]: taken for number, taken in rows["damage_taken"]},
        adjustments=adjustments,
        stopped=frozenset(place for place, _ in rows["instance_stopped"]),
        once=[adjustment(*row) for row in sorted(rows["weakness_once"])],
        hardness=rows["hardness_absorbs"][0][0],
        bypassed=[(place, adjustment(defense, 0), cause) for place, defense, cause in sorted(rows["defense_bypassed"])],
    )


class _Claim(NamedTuple):
    """A fact that is stated if its condition holds, with the value of `last` as its last argument."""

    fact: Row
    condition: Condition
    last: Expression | None = None


def meetings(recipient: Recipient, instances: Sequence[Instance], outcome: str) -> tuple[list[Row], list[str]]:
    """The facts about defenses and instances that hold whatever the amounts, and each defense in words."""
    always = all_of()
    claims = [
        _Claim(("target_hardness",), always, recipient.hardness),
        _Claim(("halves_hardness",), always, recipient.halves_hardness_up_to),
        *(_Claim(("defense", n, each.kind, part_of(each)), always) for n, each in enumerate(recipient.defenses)),
        *(claim for place, each in enumerate(instances) for claim in _claims(recipient, place, each, outcome)),
    ]
    program = Program()
    for _, condition, last in claims:
        program.ask(condition)
        program.ask(last or ZERO)
    for defense in recipient.defenses:
        program.ask_wording(defense.words)
    solution = solve(program)
    facts: list[Row] = []
    for fact, condition, last in claims:
        if solution.holds(condition):
            value = solution.value(last or ZERO)
            facts.append((*fact, int(value) if is_number(value) else 0) if last else fact)
    return facts, [solution.words(defense.words) for defense in recipient.defenses]


def _claims(recipient: Recipient, place: int, instance: Instance, outcome: str) -> Iterator[_Claim]:
    types, own = table("iwr"), _view(recipient, instance, outcome)
    if instance.is_dealt_later:
        yield _Claim(("dealt_later", place), all_of())
    ignoring = [Has(option, own) for option, names in types["ignores_resistance"].items() if instance.type in names]
    guises = [Has(option, own) for option, to in types["counts_as"].items() if instance.type in to]
    for way, tests in (("ignored", ignoring), ("guise", guises)):
        yield from (_Claim(("bypass_cause", place, way, own.describe(test.option, True)), test) for test in tests)
    for number, defense in enumerate(recipient.defenses):
        if defense.kind in ("immunity", "resistance") and defense.against.definition is not None:
            meets = all_of(defense.stands, bind(defense.against.definition, own))
            for case in defense.exceptions:
                if case.definition is not None:
                    fact = ("defense_excepts", number, place, f"it makes an exception of {case.label}")
                    yield _Claim(fact, all_of(meets, bind(case.definition, own)))
    yield _Claim(("resistance_ignored", place), any_of(*ignoring))
    others = [(types["counts_as"][test.option][instance.type], test) for test in guises]
    for guise, (name, counts) in enumerate([(instance.type, all_of()), *others]):
        yield _Claim(("damage_guise", place, guise), counts)
        for number, defense in enumerate(recipient.defenses):
            view = _view(recipient, instance._replace(type=name), outcome, part_of(defense))
            value = defense.amount or ZERO
            if defense.doubling:
                value = Choose(bind(defense.doubled_if, view), MULTIPLY(value, 2), value)
            meets = all_of(counts, defense.stands, bind(defense.predicate, view))
            yield _Claim(("defense_meets", number, place, guise), meets, value)


def _view(recipient: Recipient, instance: Instance, outcome: str, part: str = "") -> View:
    options = ["damage", f"damage:type:{instance.type}", *[f"damage:component:{part}"] * (part in _COMPONENTS)]
    categories = (damage_category(instance.type), "persistent" if instance.is_persistent else None)
    scope, result = Scope(), Scope()
    scope.give([*options, *(f"damage:category:{category}" for category in categories if category)], TRUE)
    for degree in ("success", "critical-success") if outcome else ():
        result.give([f"check:outcome:{degree}"], Constant(degree == outcome))
    view = recipient.view.including(Layer(scope), *filter(None, [instance.materials]))
    view.overrides = (result, *view.overrides)
    return view
