"""What only one item of a creature can be at a time, by the limits that `best` keeps."""

from ruleslawyer.games.pf2e.audit.documents import stored
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.stacking.bringing import linked_effects, self_effect
from ruleslawyer.games.pf2e.audit.stacking.staging import worn_slot
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.survey import Piece


def sole_places(survey: PathfinderSurvey, piece: Piece) -> set[str]:
    """Two items that share one of these never meet."""
    places = {worn_slot(piece)} - {""}
    if piece.type == "effect":
        places = places.union(*map(_limits, (piece, *survey.shared(_givers).get(piece, ()))))
    return places


def _limits(piece: Piece) -> set[str]:
    known, traits = table("best"), set(texts(stored(piece, "traits.value")))
    sorts = known["limits_on_effects"].items()
    return {limit for limit, bearers in sorts if known["limits"][limit] == 1 and traits.intersection(bearers)}


def _givers(survey: PathfinderSurvey) -> dict[Piece, list[Piece]]:
    """Without those that only mention an effect: its text says which items grant it, if it links any."""
    found: dict[Piece, list[Piece]] = {}
    for piece in filter(_limits, survey.items):
        for effect in filter(None, (self_effect(survey, piece), *linked_effects(survey, piece))):
            text = str(stored(effect, "description.value"))
            if "Granted by @" not in text or piece.name.partition(" (")[0] in text or (piece.id and piece.id in text):
                found.setdefault(effect, []).append(piece)
    return found
