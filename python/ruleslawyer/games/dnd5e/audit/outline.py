"""A creature brings the features that it names. Nothing has prerequisites."""

from ruleslawyer.games.dnd5e.audit.survey import FeatureSurvey
from ruleslawyer.model.outline import Bringing, Outline


def outline(survey: FeatureSurvey) -> Outline:
    copies = (copy for creature in survey.creatures for copy in creature.copies)
    return Outline([], [Bringing(copy.piece, copy.origin.piece, at=copy.held_at) for copy in copies if copy.origin])
