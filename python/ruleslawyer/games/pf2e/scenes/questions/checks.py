"""All that evaluation has to say about a check before its die is rolled."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.odds.degrees import Change, RolledCheck, degrees_of, offered_changes
from ruleslawyer.games.pf2e.odds.incapacitation import protects
from ruleslawyer.games.pf2e.scenes.asking import ask_statistic, circumstances_of, keep_faults_of
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.moments import turned_round
from ruleslawyer.games.pf2e.scenes.using_up import used_up
from ruleslawyer.games.pf2e.statistics.fortune import Fortune
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.tables import SAVES
from ruleslawyer.games.scenes.contract import Evaluated, Reply, Table
from ruleslawyer.model.condition import NEVER, Condition, any_of, negation
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.options import Has
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.statistic import Statistic, Total
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Outcome

_NATURALS = range(1, 21)
FLAT = "flat"
_FLAT_DOMAIN = "flat-check"


class _Side(NamedTuple):
    creature: Creature
    statistic: Statistic


class _Terms(NamedTuple):
    check: _Side
    opposing: _Side | None
    substitute: Expression
    conditional: list[tuple[Term, Condition]]
    changes: list[tuple[int, Change, Condition]]
    dc: Expression | None


def _side(creature: Creature | None, name: str, form: str, program: Program) -> _Side | None:
    assert creature  # It is asked for only where there is an opponent.
    if name == FLAT:
        statistic = Statistic(FLAT, "flat check", "", STACKING, [])
        creature.rolls[statistic] = Roll(creature, [Domain(_FLAT_DOMAIN)], ["check:type:flat"])
        program.ask(statistic)
        return _Side(creature, statistic)
    if form == "number" and f"{name}-dc" in creature.preparation.off_sheet | creature.preparation.statistics:
        name += "-dc"
    found = ask_statistic(creature, name, program)
    if found and (found.form != form or found not in creature.rolls):
        raise RulesLawyerError(f"{creature.name}’s {name} is not a {'DC' if form == 'number' else 'check'}")
    return _Side(creature, found) if found else None


def _roll(side: _Side) -> Roll:
    return side.creature.rolls[side.statistic]


def _facing(side: _Side) -> Creature | None:
    return _roll(side).creature.facing(_roll(side))


def _ask(creature: Creature, program: Program, name: str, against: Compound, *, is_resisted: bool) -> _Terms | None:
    """If `is_resisted`, the creature is the one whose DC it is. A save then sees the spell or ability, as in `odds`."""
    sought = [(name, "modifier"), *[(against[-1], "number")] * (against[0] == "dc_of")]
    sought = sought[::-1] if is_resisted else sought
    sides = [_side(creature, *sought[0], program)]
    if sides[0] and sought[1:]:
        other = _facing(sides[0])
        sides.append(_side(other, *sought[1], program))
        creature.preparation.objections += other.preparation.objections if other else []
    found = [side for side in sides if side]
    if len(found) < len(sides):
        return None
    check, opposing = (found[1], found[0]) if is_resisted else (found[0], found[1] if found[1:] else None)
    keep_faults_of(creature, *[side.statistic for side in found])
    roll, fortune = _roll(check), Fortune(_roll(check))
    fortune.withdraw_cancelled()
    dc = Total(opposing.statistic) if opposing else Constant(against[-1] if against[1:] else 0)
    other = opposing.creature if opposing else None if name == FLAT else _facing(check)
    if is_resisted:
        protected = protects(_roll(found[0]), _roll(found[0]).creature, check.creature)
    elif name == FLAT:
        protected = NEVER
    else:
        protected = protects(roll, *((other, roll.creature) if name in SAVES else (roll.creature, other)))
    is_judged = against[0] != "none"
    changes = _changes(check, dc, protected) if is_judged else []
    terms = _Terms(check, opposing, fortune.number, list(_fortune(fortune, roll)), changes, dc if is_judged else None)
    terms.conditional.extend((("uses_up", slug), due) for slug, due in used_up(check.statistic, roll, fortune))
    program.ask(dc)
    program.ask(terms.substitute)
    for condition in (*[each for _, each in terms.conditional], *[each for _, _, each in changes]):
        program.ask(condition)
    return terms


def _fortune(fortune: Fortune, roll: Roll) -> Iterator[tuple[Term, Condition]]:
    yield ("keeps", ("higher",)), fortune.keeps_higher
    yield ("keeps", ("lower",)), fortune.keeps_lower
    yield ("cancelled",), negation(fortune.uncancelled)
    yield ("rolled_before",), fortune.was_rolled_before
    for trait in ("fortune", "misfortune"):
        chosen = [each.selected for each in fortune.substitutions if each.rider.rule.fields.effect_type == trait]
        yield (trait,), any_of(Has(trait, roll.view()), *chosen)


def _changes(check: _Side, dc: Expression, protected: Condition) -> list[tuple[int, Change, Condition]]:
    roll = _roll(check)
    step = "one-degree-better" if "saving-throw" in roll.domains else "one-degree-worse"
    changes = list(offered_changes(roll, _NATURALS, Total(check.statistic), dc))
    return changes + [(natural, Change("Incapacitation", "all", step), protected) for natural in _NATURALS]


@lru_cache(maxsize=256)
def _faces(margin: int, changes: tuple[tuple[int, Change], ...]) -> tuple[Term, ...]:
    """The degree for each number on the die. Only the modifier less the DC matters, so many checks share these."""
    rolled = [RolledCheck(face, margin, 0, [each for at, each in changes if at == face]) for face in _NATURALS]
    # The same totals on a die that shows neither 1 nor 20.
    plain = [RolledCheck(10, margin + face - 10, 0) for face in (1, 20)]
    *degrees, lowest, highest = degrees_of([*rolled, *plain])
    faces = dict(zip(_NATURALS, degrees, strict=True))
    return (
        *[("face", face, each.name) for face, each in faces.items()],
        *[
            ("shifted", face, was.name)
            for face, was in ((1, lowest), (20, highest))
            if was.name != faces[face].unchanged
        ],
        *[
            ("changed", face, each.unchanged, str(each.changed_by))
            for face, each in faces.items()
            if each.name != each.unchanged
        ],
    )


def _reply(outcome: Outcome[_Terms | None]) -> Reply:
    terms, solution = outcome.asked, outcome.solution
    assert terms  # Otherwise there was an objection.
    values = [term for term, condition in terms.conditional if solution.holds(condition)]
    grounds = []
    for name, side in (("modifier", terms.check), ("dc", terms.opposing)):
        if side:
            if not is_number(total := solution.value(side.statistic)):
                raise RulesLawyerError(f"{side.statistic.label} has no total; `why` shows what is wrong with it")
            values.append((name, int(total // 1), side.statistic.label))
            if side.statistic.name != FLAT:
                grounds.append(Evaluated(side.creature.preparation, side.statistic, solution))
    if is_number(number := solution.value(terms.substitute)):
        values.append(("substitute", int(number)))
    modifier, dc = solution.value(terms.check.statistic), solution.value(terms.dc) if terms.dc else None
    if is_number(modifier) and is_number(dc):
        made = tuple((face, change) for face, change, condition in terms.changes if solution.holds(condition))
        values += _faces(int(modifier // 1 - dc // 1), made)
    return Reply(values, grounds)


def terms_of_check(
    cast: Cast, who: str, name: str, against: Compound, given: Sequence[Compound], table: Table
) -> Reply:
    other = against[1] if against[0] in ("dc_of", "opposed") and name != FLAT else None
    is_resisted = name in SAVES and against[0] == "dc_of"

    def ask(creature: Creature, program: Program) -> _Terms | None:
        return _ask(creature, program, name, against, is_resisted=is_resisted)

    key = ("check", name, against[0], against[-1])
    if is_resisted:
        outcome = cast.evaluate(against[1], table.state, key, ask, other=who, circumstances=turned_round(given))
    else:
        outcome = cast.evaluate(who, table.state, key, ask, other=other, circumstances=given)
    return cast.kept(outcome.solution, lambda: _reply(outcome))


def _check_terms(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name, against, outcome = question
    given = circumstances_of(outcome, table)
    terms = partial(terms_of_check, cast, who, name, against, given, table)
    if name == FLAT and not cast.mentions(who, table.state, _FLAT_DOMAIN):  # Then it is the same for everyone.
        return cast.kept((FLAT, against, frozenset(given)), terms)
    return terms()


def _domains_of(cast: Cast, question: Compound, table: Table) -> Reply:
    roll = cast.statistic(question[1], question[2], table.state).roll
    return Reply(list(roll.domains) if roll else [])


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"check_terms": _check_terms, "domains_of": _domains_of}
