"""Questions about one creature as it is now."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import BADGE
from ruleslawyer.games.pf2e.paths import actor_path
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.schemas.items import Effect
from ruleslawyer.games.pf2e.statistics.features import REACH
from ruleslawyer.games.pf2e.steps.publishing import has_trait
from ruleslawyer.games.pf2e.tables import RANKS
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.condition import ALWAYS, Condition, all_of
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.options import Has
from ruleslawyer.model.scene import Compound, State, Term
from ruleslawyer.model.statistic import Line, Total
from ruleslawyer.model.values import Value, is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Outcome
from ruleslawyer.solver.solution import Solution

_ABILITIES = ("feat", "action", "heritage", "ancestry", "class")


class _Fact(NamedTuple):
    """Part of a profile, if the solver finds that it is so."""

    name: str
    arguments: tuple[Term | Expression, ...]
    when: Condition | Line = ALWAYS


def _body(creature: Creature) -> Iterator[_Fact]:
    yield _Fact("level", (creature.level,))
    yield _Fact("size", (creature.data.read("size"),))
    yield from (_Fact("trait", (trait,), has_trait(creature, trait)) for trait in creature.traits.flags)
    for name, statistic in creature.fixed_statistics.items():
        kind = name.removesuffix("-speed")
        is_speed = name != "hp"
        yield _Fact("speed" if is_speed else "max_hp", (*[kind] * is_speed, Total(statistic)), statistic.exists)
    if senses := creature.preparation.statistics.get("senses"):
        yield _Fact("reach", (creature.data.read(REACH),))
        for line in senses().lines:
            yield _Fact("sense", tuple(line.details[each] for each in ("sense", "acuity", "range")), line)


def _belongings(creature: Creature) -> Iterator[_Fact]:
    for item in creature.items:
        if item.type in _ABILITIES:
            yield _Fact("has", (item.slug,), all_of(*item.standing))
        if not item.host and (hands := equipment.hands_held(item)):
            yield _Fact("holds", (item.slug, hands))
        if item.type == "weapon" and equipment.is_equipped(item):
            yield _Fact("wields", (item.slug,))
    for item, present in creature.conditions:
        value = item.read(BADGE) if item.record.aspect(Effect).is_valued else 0
        yield _Fact("condition", (item.slug, value), all_of(present, *item.standing))
        yield _Fact("any_condition", (item.slug,), present)


def _ask_profile(creature: Creature, program: Program) -> list[_Fact]:
    facts = [*_body(creature), *_belongings(creature)]
    for _, arguments, when in facts:
        for part in (when, *[each for each in arguments if isinstance(each, Expression)]):
            program.ask(part)
    return facts


def as_term(value: Value) -> Term:
    return int(value // 1) if is_number(value) else value if isinstance(value, str) else int(value is True)


def _found(facts: list[_Fact], solution: Solution) -> list[Term]:
    return [
        (name, *[as_term(solution.value(each)) if isinstance(each, Expression) else each for each in arguments])
        for name, arguments, when in facts
        if (solution.verdict(when) == "applies" if isinstance(when, Line) else solution.holds(when))
    ]


def _profiled(cast: Cast, who: str, state: State) -> Outcome[list[_Fact]]:
    return cast.evaluate(who, state, "profile", _ask_profile, proofs=False, only_reads=True)


def profile_of(cast: Cast, who: str, state: State) -> list[Term]:
    outcome = _profiled(cast, who, state)
    return cast.kept(outcome.solution, lambda: _found(outcome.asked, outcome.solution))


def _profile(cast: Cast, question: Compound, table: Table) -> Reply:
    return Reply(profile_of(cast, question[1], table.state))


def _total(cast: Cast, question: Compound, table: Table) -> Reply:
    """It has no answer if the creature has no such statistic."""
    _, who, name = question
    if name not in statistics_of(cast, who, table.state):
        return Reply([])
    solved = cast.statistic(who, name, table.state)
    return Reply([] if solved.total is None else [solved.total], [solved.evaluated])


def statistics_of(cast: Cast, who: str, state: State) -> set[str]:
    preparation = _profiled(cast, who, state).preparation
    return {*preparation.statistics, *preparation.off_sheet}


def is_untouched(cast: Cast, who: str, name: str, state: State) -> bool:
    """Whether no rule is aimed at a statistic that has no lines of its own, which spares solving for it."""
    preparation = _profiled(cast, who, state).preparation
    statistic = (preparation.statistics | preparation.off_sheet)[name]()
    return not statistic.lines and all(
        fault.selectors is not None and fault.selectors.isdisjoint(statistic.selectors) for fault in preparation.faults
    )


def is_on_sheet(cast: Cast, who: str, name: str, state: State) -> bool:
    return name in _profiled(cast, who, state).preparation.statistics


def _rank_of(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question

    def ask(creature: Creature, program: Program) -> list[Condition]:
        build = creature.preparation.statistics.get(name) or creature.preparation.off_sheet.get(name)
        roll = creature.rolls.get(build()) if build else None
        ranks: list[Condition] = [Has(f"proficiency:{rank}", roll.view()) for rank in RANKS] if roll else []
        for each in ranks:
            program.ask(each)
        return ranks

    outcome = cast.evaluate(who, table.state, ("rank", name), ask, proofs=False)
    rank = max((number for number, each in enumerate(outcome.asked) if outcome.solution.holds(each)), default=0)
    return Reply([rank], [f"{who} is {RANKS[rank]} in {name}"])


def _data(cast: Cast, question: Compound, table: Table) -> Reply:
    """It has no answer if there is nothing at the path. True is 1, and false is 0."""
    _, who, path = question

    def ask(creature: Creature, program: Program) -> Expression:
        program.ask(read := actor_path(creature, path))
        return read

    outcome = cast.evaluate(who, table.state, ("data", path), ask, proofs=False)
    value = outcome.solution.value(outcome.asked)
    if not (is_number(value) or isinstance(value, str | bool)):
        return Reply([])
    writes = getattr(getattr(outcome.asked, "cell", None), "writes", ())
    names = ", ".join(dict.fromkeys(write.source.carrier.name for write in writes if write.source))
    return Reply([as_term(value)], [f"{who} has {as_term(value)} at `{path}`" + f", after {names}" * bool(names)])


def _has_option(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, option = question

    def ask(creature: Creature, program: Program) -> Condition:
        program.ask(has := Has(option, creature.options.view()))
        return has

    outcome = cast.evaluate(who, table.state, ("option", option), ask, proofs=False)
    is_so = outcome.solution.holds(outcome.asked)
    return Reply([("yes" if is_so else "no",)], [f"{who} {'has' if is_so else 'does not have'} the option `{option}`"])


def _item(cast: Cast, question: Compound, table: Table) -> Reply:
    item = cast.item(question[1], question[2], table.state)
    if item is None:
        return Reply([])
    values: list[Term] = [("slug", item.slug), ("name", item.common.name), ("type", item.common.type)]
    values += [("trait", trait) for trait in item.common.traits]
    fields: dict[str, Any] = {
        "level": item.common.level,
        "base": dig(item.document, "system.baseItem"),
        "potency": item.physical and item.physical.potency,
        "carry_type": item.physical and item.physical.carry_type,
        "actions": dig(item.document, "system.actions.value"),
        "action_type": dig(item.document, "system.actionType.value"),
        "hands": equipment.hands_for(equipment.usage_of(item.common.type, item.physical.usage))
        if item.physical
        else None,
    }
    return Reply(values + [(name, value) for name, value in fields.items() if isinstance(value, int | str)])


def _longest_reach(cast: Cast, question: Compound, table: Table) -> Reply:
    """The longest that the attacks of a stat block list."""
    traits = [trait for item in cast.record(question[1]).items for trait in item.common.traits]
    listed = [int(match[1]) for trait in traits if (match := re.fullmatch(r"reach-(\d{1,4})", trait))]
    usual = table.state.get(("reach", question[1]))
    return Reply([max([usual if isinstance(usual, int) else 0, *listed])])


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "profile": _profile,
    "total": _total,
    "rank_of": _rank_of,
    "data": _data,
    "has_option": _has_option,
    "item": _item,
    "longest_reach": _longest_reach,
}
