"""The pairs of modifiers that an item brings together, and the witness of a fault in one."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from ruleslawyer.games.pf2e.audit.stacking.choices import one_answer_each
from ruleslawyer.games.pf2e.audit.stacking.copies import originals
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, Ground, flats_of, grounds
from ruleslawyer.games.pf2e.audit.stacking.staging import staged
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.predicates import options_in

# Pairs grow with the square of this, and no real item comes near it.
_MOST_MODIFIERS = 200
_STATISTIC = "check:statistic:"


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


def on_ground(predicate: list[Any], ground: Ground) -> list[Any]:
    """A roll is of one statistic, whatever other one a predicate asks about."""
    if _STATISTIC not in str(predicate):
        return predicate
    rolled = {part.removesuffix("-dc") for part in ground.statistic.split(":")} | {"base"}
    asked = (option for option in options_in(predicate) if option.startswith(_STATISTIC))
    is_named = ground.statistic not in ("attack", "damage", "lore") and not ground.statistic.startswith(
        ("spell", "inline")
    )
    return [*predicate, *({"not": each} for each in asked if is_named and each.split(":")[2] not in rolled)]


def _statements(flats: Sequence[Flat]) -> Iterator[Any]:
    return (statement for flat in flats for statement in flat.predicate)


def witness(
    survey: PathfinderSurvey, pair: tuple[Flat, Flat], loser: Flat, ground: Ground, options: Sequence[str]
) -> dict[str, Any]:
    """The arguments with which `why` gives the verdict to the loser, which is listed first."""
    modifiers = [flat.to_json() for flat in sorted(pair, key=lambda flat: flat is not loser)]
    verdict = "same-slug" if pair[0].slug == pair[1].slug else "outstacked"
    return {"modifiers": modifiers, "verdict": verdict, **staged(survey, pair, ground, options).to_json()}


def in_words(flat: Flat, seen_from: Flat) -> str:
    if flat.rule < 0:
        return f"the {flat.piece.type}’s own {flat.bid}"
    return f"the {flat.bid} of {f'rule {flat.rule + 1}' if flat.piece is seen_from.piece else flat.item}"
