"""What the questions about a roll have in common: its statistic, its circumstances, and the faults that bear on it."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.scenes.contract import Table
from ruleslawyer.games.unknown_statistics import no_such_statistic
from ruleslawyer.model.scene import Compound, Term, rows
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.solver.asking import ask_proof
from ruleslawyer.solver.program import Program


def circumstances_of(outcome: Term, table: Table) -> list[Compound]:
    """Those that the event has marked, and those that a response has left in the state."""
    marked = [fact[1:] for fact in table.facts if fact[0] == "circumstance"]
    return [what for which, what in (*marked, *rows(table.state, "late_circumstance")) if which == outcome]


def statistic_named(creature: Creature, name: str) -> Statistic | None:
    """Build a statistic, or object that there is none."""
    preparation = creature.preparation
    build = preparation.statistics.get(name) or preparation.off_sheet.get(name)
    if build is None:
        preparation.objections.append(no_such_statistic(name, preparation))
        return None
    return build()


def ask_statistic(creature: Creature, name: str, program: Program) -> Statistic | None:
    if statistic := statistic_named(creature, name):
        ask_proof(statistic, program)
    return statistic


def keep_faults_of(creature: Creature, *statistics: Statistic | None) -> None:
    """Leave out the rules that could not be evaluated, where they are aimed at other statistics."""
    selectors = frozenset[str]().union(*[each.selectors for each in statistics if each])
    faults = creature.preparation.faults
    faults[:] = [fault for fault in faults if fault.selectors is None or fault.selectors & selectors]
