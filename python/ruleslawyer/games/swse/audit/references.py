"""Names in Saga content that lead nowhere, and grants that lead back to where they began."""

from collections.abc import Iterator

import networkx as nx

from ruleslawyer.errors import near_names
from ruleslawyer.games.loops import loops
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.audit.reading import Reading, fault, granted, link
from ruleslawyer.games.swse.audit.survey import PICKS, SagaSurvey
from ruleslawyer.games.swse.tables import table
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece


def placeholders(survey: SagaSurvey) -> Iterator[Fault]:
    for read in survey.checked:
        if (grant := granted(read.fields)) and sluggify(grant[1]) in table("audit/checks")["placeholders"]:
            message = f"it grants `{grant[1]}`, which stands for a choice and is no {grant[0]}"
            yield fault("dangling-reference", read, message, {"link": grant[1]}, "", "warning", grant[2])


def dangling_picks(survey: SagaSurvey) -> Iterator[Fault]:
    for read in survey.checked:
        for use in read.rule.uses:
            kind, _, name = use.name.partition(":")
            is_link = use.kind == "item" or (use.kind, use.role) == ("option", "reads")
            if is_link and kind in PICKS and "*" not in name and not survey.linked(use.name):
                near = near_names(name, (piece.slug for piece in survey.pieces if piece.type == kind))
                fix = f"write `{near[0]}`" if near else ""
                message = f"no {kind} is called “{name}”"
                yield fault("dangling-reference", read, message, {"link": name, "near": near}, fix, at=use.field)


def dangling_members(survey: SagaSurvey) -> Iterator[Fault]:
    """Of the lists in classes, trees and feats. The packs name things by id or by name."""
    for owner, field, kinds, noun in table("audit/checks")["references"]:
        others = [piece for piece in survey.pieces if piece.type in kinds]
        # If the user's packs have none of a type, the list points into a pack that is not loaded.
        if {other.type for other in others if other.source} != set(kinds):
            continue
        known = {_squashed(name) for each in others for name in (each.id, each.name, f"{each.type} {each.name}")}
        for piece in survey.pieces:
            system = piece.document.get("system") if piece.is_checked and piece.type == owner else None
            listed = system.get(field) if isinstance(system, dict) else None
            for place, name in enumerate(listed if isinstance(listed, list) else ()):
                if isinstance(name, str) and _squashed(name) not in known:
                    near = near_names(name, (other.name for other in others), least_score=85)
                    message, at = f"`{field}` names “{name}”, which is no {noun}", f"system.{field}.{place}"
                    fix = f"name {near[0]}" if near else "correct the entry, or remove it"
                    yield Fault("dangling-reference", piece, None, message, {"link": name}, fix, "warning", at)


def _squashed(name: str) -> str:
    return sluggify(name).replace("-", "")


def grant_cycles(survey: SagaSurvey) -> Iterator[Fault]:
    """Evaluation ends such a loop, so it is a warning here."""
    graph: nx.DiGraph[Piece] = nx.DiGraph()
    for rule, read in survey.readings.items():
        if (grant := granted(read.fields)) and (given := survey.linked(link(*grant[:2]))):
            graph.add_edge(rule.piece, given, read=read, at=grant[2])
    for piece, loop in loops(graph):
        edge, names = graph.edges[piece, loop[1]], [each.name for each in loop]
        first: Reading = edge["read"]
        message = f"its grants lead back to it: {' grants '.join(names)}"
        yield fault(
            "grant-cycle", first, message, {"cycle": names}, "remove one of these grants", "warning", edge["at"]
        )
