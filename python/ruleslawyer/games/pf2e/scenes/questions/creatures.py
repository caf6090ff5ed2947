"""Questions about one creature as it is now."""

import re
from collections.abc import Callable
from typing import Any

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.paths import actor_path
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.questions.profiles import as_term, statistics_of
from ruleslawyer.games.pf2e.tables import RANKS
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.options import Has
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program


def _total(cast: Cast, question: Compound, table: Table) -> Reply:
    """It has no answer if the creature has no such statistic."""
    _, who, name = question
    if name not in statistics_of(cast, who, table.state):
        return Reply([])
    solved = cast.statistic(who, name, table.state)
    return Reply([] if solved.total is None else [solved.total], [solved.evaluated])


def _rank_of(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question

    def ask(creature: Creature, program: Program) -> list[Condition]:
        build = creature.preparation.statistics.get(name) or creature.preparation.off_sheet.get(name)
        roll = creature.rolls.get(build()) if build else None
        ranks: list[Condition] = [Has(f"proficiency:{rank}", roll.view()) for rank in RANKS] if roll else []
        for each in ranks:
            program.ask(each)
        return ranks

    outcome = cast.evaluate(who, table.state, ("rank", name), ask, proofs=False, only_reads=True)
    rank = max((number for number, each in enumerate(outcome.asked) if outcome.solution.holds(each)), default=0)
    return Reply([rank], [f"{who} is {RANKS[rank]} in {name}"])


def _data(cast: Cast, question: Compound, table: Table) -> Reply:
    """It has no answer if there is nothing at the path. True is 1, and false is 0."""
    _, who, path = question

    def ask(creature: Creature, program: Program) -> Expression:
        program.ask(read := actor_path(creature, path))
        return read

    outcome = cast.evaluate(who, table.state, ("data", path), ask, proofs=False, only_reads=True)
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

    outcome = cast.evaluate(who, table.state, ("option", option), ask, proofs=False, only_reads=True)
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
    "total": _total,
    "rank_of": _rank_of,
    "data": _data,
    "has_option": _has_option,
    "item": _item,
    "longest_reach": _longest_reach,
}
