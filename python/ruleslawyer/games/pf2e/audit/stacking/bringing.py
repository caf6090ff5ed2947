"""The items that come with an item, or with using it."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.documents import stored
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.compendium import links_in
from ruleslawyer.model.survey import Piece

_BRINGING = ("GrantItem", "Aura")


def brought_directly(survey: PathfinderSurvey, piece: Piece) -> Iterator[Piece]:
    """What it grants, its `selfEffect`, the effects of its auras, and the effects that its description links."""
    links = [use.name for rule in piece.rules if rule.key in _BRINGING for use in rule.uses if use.kind == "item"]
    features = stored(piece, "items")
    links += (
        [str(each.get("uuid")) for each in features.values() if isinstance(each, dict)]
        if isinstance(features, dict)
        else []
    )
    yield from filter(None, (_linked(survey, link) for link in links))
    yield from filter(None, [self_effect(survey, piece)])
    yield from linked_effects(survey, piece)


def self_effect(survey: PathfinderSurvey, piece: Piece) -> Piece | None:
    link = stored(piece, "selfEffect.uuid")
    return _linked(survey, link) if isinstance(link, str) else None


def linked_effects(survey: PathfinderSurvey, piece: Piece) -> Iterator[Piece]:
    text = stored(piece, "description.value")
    # An effect's text links what grants it, and other effects only to mention them.
    for link in links_in(text) if isinstance(text, str) and piece.type != "effect" else ():
        if (other := _linked(survey, link)) and other.type == "effect":
            yield other


def brought(survey: PathfinderSurvey, piece: Piece) -> list[Piece]:
    """The piece itself, then all that it brings at any remove."""
    found = [piece]
    for each in found:
        found += [other for other in dict.fromkeys(brought_directly(survey, each)) if other not in found]
    return found


def _linked(survey: PathfinderSurvey, link: str) -> Piece | None:
    # Looking for an item that is not there costs a scan of every file.
    key = link.rpartition(".Item.")[2] if ".Item." in link else link.split(".", 3)[-1]
    return survey.linked(link) if key in survey.shared(_keys) else None


def _keys(survey: PathfinderSurvey) -> set[str]:
    return {key for piece in survey.items for key in (piece.id, f"Item.{piece.id}", piece.name)}
