"""Paths whose values are worked out from each other."""

from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from ruleslawyer.games.loops import loops
from ruleslawyer.games.pf2e.audit.order.coexistence import Coexistence
from ruleslawyer.games.pf2e.audit.order.timing import cited, prompt_reads, writers
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import SurveyedRule

# Raising two values to each other ends at the same place in any order, and so does lowering them.
_LEVELLING = ({"upgrade"}, {"downgrade"})


def value_cycles(survey: PathfinderSurvey) -> Iterator[Fault]:
    graph, coexistence = _feeding(survey), survey.shared(Coexistence)
    for path, loop in loops(graph):
        steps = [graph.edges[edge]["rules"] for edge in pairwise(loop)]
        for rule in steps[0]:
            others = [next((each for each in step if _meet(rule, each, coexistence)), None) for step in steps[1:]]
            rules = [rule, *filter(None, others)]
            if len(rules) == len(steps) and {str(each.raw.get("mode")) for each in rules} not in _LEVELLING:
                chain = " feeds ".join(f"`{each}`" for each in loop)
                message = f"{chain}; each rule runs once, so the result depends on which runs first"
                witness = {"cycle": loop, "rules": [cited(each) for each in rules]}
                fix = f"keep the starting value of `{path}` in a flag of its own, and read that"
                yield Fault("value-cycle", rule.piece, rule.index, message, witness, fix, at="value")


def _meet(rule: SurveyedRule, other: SurveyedRule, coexistence: Coexistence) -> bool:
    """Priorities that differ on purpose, as when a value is saved and restored, make no cycle."""
    is_staged = "priority" in rule.raw | other.raw and rule.priority != other.priority
    return rule.phase == other.phase and not is_staged and coexistence.can_meet(rule.piece, other.piece)


def _feeding(survey: PathfinderSurvey) -> "nx.DiGraph[str]":
    graph: nx.DiGraph[str] = nx.DiGraph()
    for written, found in survey.shared(writers).items():
        for rule, _ in found if written.kind == "path" else ():
            for use in prompt_reads(rule):
                if use.kind == "path" and use.name != written.text:
                    graph.add_edge(use.name, written.text)
                    graph.edges[use.name, written.text].setdefault("rules", []).append(rule)
    return graph
