"""The pairs of modifiers that an item brings together, and the witness of a fault in one."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from ruleslawyer.games.pf2e.audit.stacking.choices import one_answer_each
from ruleslawyer.games.pf2e.audit.stacking.copies import originals
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, Ground, flats_of, grounds
from ruleslawyer.games.pf2e.audit.stacking.staging import staged
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey

# Pairs grow with the square of this, and no real item comes near it.
_MOST_MODIFIERS = 200


def companions(survey: PathfinderSurvey) -> list[tuple[Flat, Flat]]:
    """Modifiers of one item that meet on some statistic, in the item's order."""
    pairs = []
    for piece in originals(survey, "FlatModifier"):
        if sum(rule.key == "FlatModifier" for rule in piece.rules) > 1:
            flats = flats_of(survey, piece)[:_MOST_MODIFIERS]
            pairs += [pair for pair in combinations(flats, 2) if pair[0].rule != pair[1].rule and grounds(*pair)]
    return pairs


def supposing(holding: Sequence[Flat], failing: Sequence[Flat] = ()) -> list[Any]:
    """The predicate that some modifiers' predicates hold, and others' fail."""
    predicate = [*_statements(holding), *({"nand": flat.predicate} for flat in failing)]
    return [*predicate, *one_answer_each([flat.piece for flat in (*holding, *failing)], predicate)]


def _statements(flats: Sequence[Flat]) -> Iterator[Any]:
    return (statement for flat in flats for statement in flat.predicate)


def witness(
    survey: PathfinderSurvey, pair: tuple[Flat, Flat], ground: Ground, options: Sequence[str], verdict: str
) -> dict[str, Any]:
    """With these arguments, `why` gives the verdict to the first of the pair, or where they tie to one of the two."""
    replay = staged(survey, sorted(pair, key=lambda flat: flat.rule), ground, options).to_json()
    return {"modifiers": [flat.to_json() for flat in pair], "verdict": verdict, **replay}


def in_words(flat: Flat) -> str:
    return f"the {flat.bid} of rule {flat.rule + 1}"
