"""Modifiers of two items that share a slug by accident. The grades of one item share theirs on purpose."""

from collections.abc import Iterator
from itertools import combinations, product

from ruleslawyer.games.pf2e.audit.modifier_uses import given_slug
from ruleslawyer.games.pf2e.audit.stacking.bringing import linked_effects, self_effect
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, flats_of, grounds
from ruleslawyer.games.pf2e.audit.stacking.staging import worn_slot
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.catalogue import PHYSICAL_TYPES
from ruleslawyer.games.pf2e.slugs import reduced_name
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import Piece

# Pairs grow with the square of this, and no real slug comes near it.
_MOST_ITEMS = 200


def namesakes_apart(survey: PathfinderSurvey) -> Iterator[tuple[Flat, Flat]]:
    """Of an item and the effect that it gives its user, or of items whose names have nothing in common."""
    by_slug: dict[str, dict[Piece, None]] = {}
    for rule in survey.with_key("FlatModifier"):
        if not rule.piece.owner:
            by_slug.setdefault(given_slug(rule, survey.library.label), {})[rule.piece] = None
    for slug, pieces in by_slug.items():
        # A creature's effects come after its other items.
        for one, other in combinations(sorted(pieces, key=lambda piece: piece.type == "effect")[:_MOST_ITEMS], 2):
            if (one.is_checked or other.is_checked) and (
                is_own_effect(survey, one, other) or _are_strangers(one, other)
            ):
                for first, second in product(flats_of(survey, one), flats_of(survey, other)):
                    is_written_out = first.source.raw.get("slug") and second.source.raw.get("slug")
                    if first.slug == second.slug == slug and not is_written_out and grounds(first, second):
                        yield first, second


def is_own_effect(survey: PathfinderSurvey, item: Piece, effect: Piece) -> bool:
    """The effect that a feat's text links is mostly for an ally, so only gear's links count."""
    if item.type == "effect" or effect.type != "effect":
        return False
    return effect in (self_effect(survey, item), *(linked_effects(survey, item) if item.type in PHYSICAL_TYPES else ()))


def _are_strangers(one: Piece, other: Piece) -> bool:
    mine, theirs = (set(sluggify(reduced_name(each.name)).split("-")) for each in (one, other))
    return mine.isdisjoint(theirs) and not (worn_slot(one) and worn_slot(one) == worn_slot(other))
