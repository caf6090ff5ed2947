"""The view of one creature: what evaluation found, as rows."""

import math
from collections import defaultdict
from typing import Any

from ruleslawyer.games.research import Inventory, Possession, game_of, research
from ruleslawyer.model.options import Has, View
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import IRRELEVANT, Statistic
from ruleslawyer.model.store import Read
from ruleslawyer.model.values import is_number, plain
from ruleslawyer.questions import damage
from ruleslawyer.questions.figures import figure
from ruleslawyer.questions.research.content import ids_of
from ruleslawyer.questions.research.evaluation import Statistics, ask_statistics, line_ids, remarks
from ruleslawyer.questions.research.vocabulary import Row
from ruleslawyer.questions.verdicts import credited
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle


class CreatureView:
    """It stands in for the subject while that settles, to keep the items and options of the last pass."""

    _inventory: Inventory
    _flags: list[Has]
    _measures: list[tuple[str, Read]]

    def __init__(self, subject: Subject, situation: Situation) -> None:
        self._subject = subject
        self.game = game_of(subject)
        outcome = settle(Inquiry(self, situation, self._ask), proofs=True)
        self.preparation, self._solution = outcome.preparation, outcome.solution
        self.remarks = remarks(outcome)
        self.rows: dict[str, list[Row]] = defaultdict(list)
        owned = list(zip(self._inventory.possessions, ids_of(self._inventory.possessions), strict=True))
        self.rows["has"] = [(name,) for each, name in owned if self._solution.holds(each.present)]
        self._sources: dict[Any, str] = {each.name: name for each, name in reversed(owned)}
        self._sources |= {carrier: name for each, name in owned for carrier in each.carriers}
        self._add_options()
        for name, statistic in outcome.asked.items():
            if self._solution.holds(statistic.exists):
                self._add_statistic(name, statistic)
                self._add_lines(name, statistic)

    @property
    def possessions(self) -> list[Possession]:
        return self._inventory.possessions

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        self._inventory = research(self.game).inventory(self._subject, situation, settled)
        return self._inventory.preparation

    def _ask(self, preparation: Preparation, program: Program) -> Statistics:
        view = self._inventory.options
        self._flags = [Has(option, view) for option in _known(view, "flags")]
        self._measures = [(prefix, read) for prefix in _known(view, "measures") for read in view.measures(prefix)]
        for condition in (*self._flags, *(each.present for each in self.possessions)):
            program.ask(condition)
        for _, read in self._measures:
            program.ask(read)
        statistics = ask_statistics(None, preparation, program)
        for credit in [line.credit for each in statistics.values() for line in each.lines if line.credit]:
            program.ask(credit)
        return statistics

    def _add_options(self) -> None:
        solution = self._solution
        absent = {flag.option for flag in self._flags if not solution.holds(flag)}
        values = [(prefix, solution.value(read)) for prefix, read in self._measures]
        measured = [f"{prefix}:{plain(each)}" for prefix, each in values if is_number(each) or isinstance(each, str)]
        options = [*(flag.option for flag in self._flags), *measured]
        self.rows["option"] = [(option,) for option in options if option not in absent]

    def _add_statistic(self, name: str, statistic: Statistic) -> None:
        result = figure(statistic, self._solution)
        if result.total is not None:
            self.rows["total"].append((name, math.floor(result.total)))
        if result.average is not None:
            self.rows["average"].append((name, math.floor(10 * damage.average(result.terms))))
        self.rows["selector"] += [(name, selector) for selector in sorted(statistic.selectors)]

    def _add_lines(self, name: str, statistic: Statistic) -> None:
        solution, rows = self._solution, self.rows
        lines = [line for line in statistic.lines if solution.verdict(line) != IRRELEVANT]
        ids = line_ids(name, statistic, solution)
        for line in lines:
            rows["modifier"].append((ids[line], name, line.type))
            rows["verdict"].append((ids[line], solution.verdict(line)))
            if line.amount is not None and is_number(value := solution.value(line.amount)):
                rows["value"].append((ids[line], math.floor(value)))
            if winner := solution.beaten_by(line, lines):
                rows["beaten_by"].append((ids[line], ids[winner]))
            carrier = (credited(line.credit, solution) or line.source).carrier
            # An opposed roll prepares the creature again, so there its items are known by name.
            if source := self._sources.get(carrier) or self._sources.get(carrier.name):
                rows["source"].append((ids[line], source))


def _known(view: View, kind: str) -> list[str]:
    """The names of the flags, or of the measures, that a view could show."""
    layers = [*view.layers, *((scope, "", "") for scope in view.overrides)]
    names = (
        seen + name.removeprefix(own)
        for scope, seen, own in layers
        for name in getattr(scope, kind)
        if name.startswith(own)
    )
    return list(dict.fromkeys(names))
