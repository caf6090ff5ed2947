"""Which pieces these checks look at."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.model.survey import Piece


def originals(survey: PathfinderSurvey, *keys: str) -> Iterator[Piece]:
    """Those with such a rule, without an actor's copy of a pack's item, whose faults are the original's."""
    for piece in dict.fromkeys(rule.piece for rule in survey.with_key(*keys) if rule.piece.is_checked):
        namesakes = survey.shared(_by_slug).get(piece.slug, ()) if piece.owner else ()
        if not any(_rules(other, keys) == _rules(piece, keys) for other in namesakes):
            yield piece


def _rules(piece: Piece, keys: tuple[str, ...]) -> list[object]:
    return [rule.raw for rule in piece.rules if rule.key in keys]


def _by_slug(survey: PathfinderSurvey) -> dict[str, list[Piece]]:
    found: dict[str, list[Piece]] = {}
    for piece in survey.items:
        if piece.rules:
            found.setdefault(piece.slug, []).append(piece)
    return found
