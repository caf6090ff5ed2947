"""Finds the part of the content that can matter to a plan: whatever can meet, grant or raise what a goal needs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import networkx as nx

from ruleslawyer.model.career import Pick
from ruleslawyer.model.prospect import Prospect
from ruleslawyer.model.requirement import AtLeast, Owns, Requirement, Story, leaves
from ruleslawyer.solver.requirements import name_of

_GOALS = ""
_FEW = 3


class Slice:
    """A graph in which a pick leads to what it needs, and a need to the picks that could help with it."""

    def __init__(self, prospect: Prospect, horizon: int, pursued: set[str] | None = None) -> None:
        """With `pursued`, a need that many picks could help with is followed only if it has one of those names."""
        self._prospect, self._horizon, self._pursued = prospect, horizon, pursued
        self.deferred: list[Owns | AtLeast] = []
        self._graph: nx.DiGraph[object] = nx.DiGraph()
        self._picks = {pick.key: pick for pick in prospect.owned}
        self._owned = set(self._picks)

    def add(self, keys: Iterable[str], parent: object = _GOALS) -> None:
        waiting: list[tuple[object, object]] = [(parent, key) for key in keys]
        while waiting:
            parent, node = waiting.pop()
            is_new = node not in self._graph
            self._graph.add_edge(parent, node)
            if is_new:
                waiting += [(node, child) for child in self._children(node)]

    def _children(self, node: object) -> Iterator[object]:
        if isinstance(node, Owns | AtLeast):
            helpers = list(self._prospect.helpers(node))
            if self._pursued is not None and name_of(node) not in self._pursued and len(helpers) > _FEW:
                self.deferred.append(node)
                return
            for key in helpers:
                yield key
                conditions = [gain.condition for gain in self._pick(key).gains if gain.name == name_of(node)]
                yield from _needs(conditions)
        elif isinstance(node, str) and node not in self._owned:
            pick = self._pick(node)
            if pick.level <= self._horizon or pick.exempt_in:
                yield from _needs([*(demand.requirement for demand in pick.demands), *pick.fits.values()])
            for key in self._prospect.bringers(pick):
                bringer = self._pick(key)
                yield key
                links = [
                    *(g for g in bringer.grants if g.key == node),
                    *(g for g in bringer.opens if g.key in pick.fits),
                ]
                yield from _needs([link.condition for link in links])

    def _pick(self, key: str) -> Pick:
        if key not in self._picks:
            self._picks[key] = self._prospect.prepared(key)
        return self._picks[key]

    def picks(self) -> list[Pick]:
        """Those nearest to the goals first, then what the character has already."""
        near = [node for node in nx.bfs_tree(self._graph, _GOALS) if isinstance(node, str) and node != _GOALS]
        keys = dict.fromkeys([*near, *(pick.key for pick in self._prospect.owned)])
        picks = [self._picks[key] for key in keys]
        return [*picks, *self._unwanted(picks)]

    def _unwanted(self, picks: list[Pick]) -> list[Pick]:
        """What these picks would grant that one of them forbids, with the grants that lead there."""
        found = (each for pick in picks for demand in pick.demands for each in leaves(demand.requirement))
        forbidden = {name_of(leaf) for leaf, wanted in found if not wanted and not isinstance(leaf, Story)}
        givers = {key for name in forbidden for key in self._prospect.syllabus.givers(name)}
        known = {pick.key for pick in picks}
        grants: nx.DiGraph[str] = nx.DiGraph()
        waiting = list(picks) if givers - known else []
        while waiting:
            pick = waiting.pop()
            for grant in pick.grants:
                if grant.key not in grants and grant.key not in known:
                    waiting.append(self._pick(grant.key))
                grants.add_edge(pick.key, grant.key)
        keys = {key for giver in givers if giver in grants for key in (giver, *nx.ancestors(grants, giver))}
        return [replace(self._picks[key], fits={}, demands=()) for key in sorted(keys - known)]

    def named_chain(self, goals: Iterable[str]) -> set[str]:
        """The goals, and the picks that their prerequisites name, and so on."""
        chain, waiting = set(), list(goals)
        while waiting:
            if (key := waiting.pop()) not in chain and key in self._picks:
                chain.add(key)
                needs = _needs([demand.requirement for demand in self._picks[key].demands])
                waiting += [need.option for need in needs if isinstance(need, Owns)]
        return chain


def _needs(requirements: Iterable[Requirement]) -> list[Owns | AtLeast]:
    found = (each for requirement in requirements for each in leaves(requirement))
    return [leaf for leaf, wanted in found if wanted and not isinstance(leaf, Story)]
