"""Where a modifier never competes, because a namesake on its own item evicts it whether that applies or not."""

from itertools import combinations

from ruleslawyer.games.pf2e.audit.stacking.eviction import Encounter, evicted
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, flats_of, grounds
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.model.survey import SurveyedRule


def displaced(survey: PathfinderSurvey) -> set[tuple[SurveyedRule, str]]:
    """Each such rule, with a statistic on which it is lost."""
    cases = [
        (Encounter(first, second, ground, other if other.is_conditional else None), own)
        for piece in survey.items
        for first, second in _namesakes(flats_of(survey, piece))
        for ground in grounds(first, second)
        for own, other in ((first, second), (second, first))
        # A narrower selector leaves the other modifier some rolls of the statistic.
        if not ground.parts or first.selectors == second.selectors
    ]
    losers = zip(cases, evicted([encounter for encounter, _ in cases]), strict=True)
    return {(own.source, encounter.ground.statistic) for (encounter, own), loser in losers if loser is own}


def _namesakes(flats: list[Flat]) -> list[tuple[Flat, Flat]]:
    """Where a choice fills in a selector, the answer decides whether two meet."""
    plain = [flat for flat in flats if "*" not in flat.slug and not flat.picked]
    return [(first, second) for first, second in combinations(plain, 2) if first.slug == second.slug]
