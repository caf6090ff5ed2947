"""The prerequisites and grants of Saga's feats, talents and prestige classes."""

from typing import Any

from ruleslawyer.games.swse.builds.syllabus import syllabus
from ruleslawyer.model.outline import Bringing, Course, Outline


def outline(survey: Any) -> Outline:
    by_id = {piece.id: piece for piece in survey.pieces if piece.id and not piece.owner}
    by_name = {(piece.type, piece.name): piece for piece in survey.pieces if not piece.owner}
    picks = [
        (pick, piece)
        for pick in syllabus(survey.library).feats()
        if (piece := by_id.get(pick.id) or by_name.get((pick.key.partition(":")[0], pick.name)))
    ]
    pieces = {pick.key: piece for pick, piece in picks}
    # A feat that is taken with different choices is several picks, and one piece.
    courses = [
        Course(piece, [gain.name for gain in pick.gains if not gain.adds], pick.demands, "system.prerequisite")
        for pick, piece in picks
    ]
    bringings = [
        Bringing(piece, pieces[grant.key]) for pick, piece in picks for grant in pick.grants if grant.key in pieces
    ]
    return Outline(courses, bringings)
