"""Which items one creature can have together, and which of them it has first."""

from functools import cached_property

import networkx as nx

from ruleslawyer.games.dependencies import outline, prerequisite_graph
from ruleslawyer.games.pf2e.audit.documents import audit_table, system_of
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.outline import term_of
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.builds.terms import FEATURES
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.model.survey import Piece

_HOMEBREW = "hb_"
"""Starts the traits that a world or an old module has added."""


def place_of(piece: Piece) -> int:
    order = audit_table("order")["item_order"]
    return next((place for place, kinds in enumerate(order) if piece.type in kinds), order.index(["other"]))


class Coexistence:
    def __init__(self, survey: PathfinderSurvey) -> None:
        self._survey = survey
        self._marks: dict[Piece, dict[str, set[object]]] = {}
        self._origins = {
            kind: {piece.slug for piece in survey.items if piece.type == kind} for kind in ("class", "ancestry")
        }

    def can_meet(self, first: Piece, second: Piece) -> bool:
        if first is second or first.owner or second.owner:
            return first.owner is second.owner
        ours, theirs = self._marked(first), self._marked(second)
        return all(ours[kind] & theirs[kind] for kind in ours.keys() & theirs.keys())

    def leads_to(self, first: Piece, second: Piece) -> bool:
        """The first is a prerequisite of the second or grants it, however indirectly."""
        return first in self._lineage and second in self._lineage and nx.has_path(self._lineage, first, second)

    def comes_first(self, first: Piece, second: Piece) -> bool:
        """A character that is built level by level has the first before the second."""
        granters = [each for each in self._bringers.get(first, ()) if each.type not in self._origins]
        return any(
            (each.type == second.type == "feat" and term_of(each).level < term_of(second).level)
            or self.leads_to(each, second)
            for each in (first, *granters)
        )

    @cached_property
    def _bringers(self) -> dict[Piece, list[Piece]]:
        found: dict[Piece, list[Piece]] = {}
        for each in self._survey.shared(outline).bringings:
            if each.is_sure:
                found.setdefault(each.given, []).append(each.giver)
        return found

    @cached_property
    def _lineage(self) -> "nx.DiGraph[Piece]":
        graph = self._survey.shared(prerequisite_graph).copy()
        graph.add_edges_from(each[:2] for each in self._survey.shared(outline).bringings if each.is_sure)
        return graph

    @cached_property
    def _menus(self) -> dict[str, list[str]]:
        """The choices that list an item, by its id or name."""
        found: dict[str, list[str]] = {}
        for number, rule in enumerate(self._survey.with_key("ChoiceSet")):
            for use in rule.uses:
                if use.kind == "item" and use.field.startswith("choices"):
                    found.setdefault(use.name.rpartition(".")[2], []).append(f"menu {number}")
        return found

    def _marked(self, piece: Piece) -> dict[str, set[object]]:
        """For each thing that a creature has only one of, those that go with this item."""
        if piece not in self._marks:
            term, table = term_of(piece), audit_table("order")
            # The grades of an item, and its copies in other packs, replace each other.
            sole = [f"name {piece.type} {piece.name.partition(' (')[0]}", *(f"tag {tag}" for tag in term.tags)]
            sole += [each for each in (piece.type,) if each in table["sole_types"]]
            sole += [each for each in table["sole_name_starts"] if piece.name.startswith(each)]
            sole += [each for each in term.traits if each in table["sole_traits"]]
            sole += [rule.key for rule in piece.rules if rule.key in table["sole_rules"]]
            if term.category in FEATURES:  # Those of one menu are subclasses.
                sole += [menu for key in (piece.id, piece.name) for menu in self._menus.get(key, ())]
            marks: dict[str, set[object]] = {each: {piece} for each in sole}
            traits = (trait.removeprefix(_HOMEBREW) for trait in term.traits)
            words = {*traits, *texts(dig(system_of(piece), "ancestry.slug"))} - {"archetype"}
            if term.category in FEATURES:  # A feature belongs to those that list it, whatever its traits.
                words |= {each.slug for each in self._bringers.get(piece, ()) if each.type in self._origins}
            for kind, slugs in self._origins.items():
                if own := {piece.slug} if piece.type == kind else words & slugs:
                    marks[f"of {kind}"] = set(own)
            self._marks[piece] = marks
        return self._marks[piece]
