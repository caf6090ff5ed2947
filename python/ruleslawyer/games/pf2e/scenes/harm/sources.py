"""What deals a damage roll, evaluated against whoever takes it."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.odds.damage_taken import Recipient
from ruleslawyer.games.pf2e.odds.recipient import materials_of, recipient_of
from ruleslawyer.games.pf2e.scenes.asking import ask_statistic, circumstances_of, keep_faults_of
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.harm.shares import Share
from ruleslawyer.games.pf2e.statistics.riders import riding
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.scenes.contract import Table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import FALSE, TRUE
from ruleslawyer.model.options import Has, Layer, Scope, View
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.resources import table as kb_table
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Outcome
from ruleslawyer.solver.solution import Solution

# What changes the total of a Strike's attack roll is no part of its damage.
_OF_THE_CHECK = ("modifier", "opponent_modifier", "rolls_twice")
_SPECIALIZATION = "critical-specialization"
_REFERENCE = re.compile(r"@(actor|item|spell|weapon)\.(?:\w+\.)*?(\w+)(?:\.value)?\b(?!\.\w)")


class Blow(NamedTuple):
    statistic: Statistic | None
    roll: Roll
    recipient: Recipient
    materials: Layer
    qualities: list[tuple[Compound, Condition]]
    """Its traits and materials, and the immunities of the recipient."""


def marked(table: Table, name: str, identity: Term) -> list[Any]:
    """The other arguments of each fact of the event about one roll; a lone one bare."""
    return [f[2] if len(f) == 3 else f[2:] for f in table.facts if f[0] == name and f[1] == identity]


def _stated(identity: Term, table: Table) -> tuple[tuple[str, bool], ...]:
    """The options that the scene gives a roll, or takes from it."""
    options = {}
    for name, *rest in marked(table, "damage_is", identity):
        if name in ("nonlethal", "death", "lethal"):
            trait = "death" if name == "death" else "nonlethal"
            options[trait] = options[f"item:trait:{trait}"] = name != "lethal"
        elif name in ("trait", "material", "slug"):
            options[f"item:{name}:{rest[0]}"] = True
        elif name == "option":
            options[rest[0]] = True
    if any(options.get(f"item:trait:{trait}") for trait in kb_table("pf2e/scenes/harm")["magical_traits"]):
        options["item:magical"] = True
    return tuple(sorted(options.items()))


def blow_of(cast: Cast, identity: Term, target: str | None, table: Table, source: Compound = ()) -> Outcome[Blow]:
    """`source` is the dealer and its statistic, if the roll has them and they are not yet marked."""
    source = source or next(iter(marked(table, "damage_source", identity)), ())
    stated, is_healing = _stated(identity, table), ("healing",) in marked(table, "damage_is", identity)

    def ask(creature: Creature, program: Program) -> Any:
        if not source:
            roll = Roll(creature, [], [option for option, is_so in stated if is_so])
            return _blow(None, roll, creature, stated, program, is_healing=is_healing)
        statistic = ask_statistic(creature, source[1], program)
        if statistic is None:
            return None  # With an objection, which is raised.
        if statistic.form != "damage":
            raise RulesLawyerError(f"{creature.name}’s {source[1]} is not a damage roll")
        keep_faults_of(creature, statistic)
        roll = creature.rolls[statistic]
        other = roll.creature.facing(roll) if target else None
        return _blow(statistic, roll, other, stated, program, is_healing=is_healing)

    key = ("blow", source[1:], stated, is_healing)
    if not source:
        assert target
        return cast.evaluate(target, table.state, key, ask, proofs=False, only_reads=True)
    given = circumstances_of(identity, table)
    if aimed := marked(table, "damage_against", identity):
        given = [each for each in given if each[0] not in _OF_THE_CHECK and target in aimed]
    return cast.evaluate(source[0], table.state, key, ask, other=target, circumstances=given)


def _blow(
    statistic: Statistic | None,
    roll: Roll,
    target: Creature | None,
    stated: tuple[tuple[str, bool], ...],
    program: Program,
    *,
    is_healing: bool,
) -> Blow:
    recipient, materials = recipient_of(roll, target, is_healing=is_healing), materials_of(roll)
    said, seen = Scope({option: TRUE if is_so else FALSE for option, is_so in stated}), recipient.view
    view = View(seen.layers, seen.describe, (said, *seen.overrides))
    own = [f"item:{option}" for option in roll.item.scope.flags] if roll.item else []
    qualities: list[tuple[Compound, Condition]] = [
        (("trait", option.removeprefix("item:trait:")), Has(option, view))
        for option in dict.fromkeys([*own, *said.flags])
        if option.startswith("item:trait:")
    ]
    made_of = view.including(materials)
    qualities += [(("material", option.rpartition(":")[2]), Has(option, made_of)) for option in materials.scope.flags]
    qualities += [(("immune", e.against.name), e.stands) for e in recipient.defenses if e.kind == "immunity"]
    for _, condition in qualities:
        program.ask(condition)
    return Blow(statistic, roll, recipient._replace(view=view), materials, qualities)


def shares_of(statistic: Statistic, solution: Solution, *, is_critical: bool) -> Iterator[Share]:
    for line in statistic.lines:
        if line.portion and solution.verdict(line) == "applies":
            term = solution.damage_term(line)
            kind, faces = (term.type or "untyped", term.category), term.critical_faces if is_critical else term.faces
            times = 2 * term.on_hit, 2 * term.on_critical
            yield Share(*kind, term.dice if faces else 0, faces, math.floor(term.flat), *times)


def notes_of(statistic: Statistic, roll: Roll, solution: Solution, degree: str, rank: int = 0) -> Iterator[Term]:
    """The notes that hold for this degree of success. `rank` is that of the spell, if it is one."""

    def spelt_out(reference: re.Match[str]) -> str:
        owner, field = reference.groups()
        if rank and owner != "actor" and field in ("rank", "level"):
            return str(rank)
        return f"(its {field})" if owner == "actor" else f"(the {owner}’s {field})"

    lines = [line for line in statistic.lines if line.type == "note" and solution.verdict(line) == "applies"]
    riders = {each.rule.source: each for each in riding(roll, "Note", is_check=statistic.form == "modifier")}
    for line in lines:
        rider = riders.get(line.source)
        outcomes = [sluggify(outcome) for outcome in rider.rule.fields.outcome] if rider else []
        if not outcomes or not degree or degree in outcomes:
            text = str(solution.value(line.details["note"]) or "")
            is_open = bool((outcomes and not degree) or (rider and rider.after_the_die))
            text = solution.words(line.text) if is_open or not text else text
            yield "note", solution.words(line.label), _REFERENCE.sub(spelt_out, text)


def specializations_of(statistic: Statistic, roll: Roll, solution: Solution) -> Iterator[Term]:
    from ruleslawyer.games.pf2e.elements.damage import Specialization

    usual = [offer.rule.source for offer in roll.creature.offers.of(Specialization) if not offer.rule.fields.alternate]

    def applies(line: Line) -> bool:
        return line.slug == _SPECIALIZATION and line.is_in_words and solution.verdict(line) == "applies"

    for line in filter(applies, statistic.lines):
        yield "specialization", solution.words(line.text).removeprefix("on a critical hit: ")
        yield from [("usual_specialization",)] * (line.source in usual)
