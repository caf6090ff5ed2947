"""Reads a card as far as it can be read, so that one misprint does not hide the next."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import ValidationError

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.catalogue import STATS, is_published
from ruleslawyer.games.p2v.published.card import in_our_format
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.schema import validated
from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.entries import Document

NUMBERS = ("level", "points", *STATS)
_NOT_A_NUMBER = ("missing", "use_default", "int_parsing", "int_type", "finite_number")
_HEADINGS = {"level": "tagline", "points": "points", "fortitude": "stats.Fort", "hp": "stats.HP"}


class Reading(NamedTuple):
    piece: Piece
    card: Card | None
    missing: dict[str, object]
    """What stands where a number should. The card has 0 there."""
    error: RulesLawyerError | None = None

    def at(self, field: str) -> str:
        """Where the file has a field of our format."""
        if not is_published(self.piece.document):
            return field
        if field in NUMBERS:
            return _HEADINGS.get(field, f"stats.{field.capitalize()}")
        return "features" if "[" in field else "standard_features"

    def words(self) -> Iterator[tuple[str, str, str]]:
        """The place and the kind of each word that the rules should know."""
        if not (card := self.card):
            return
        yield from (("skills", "skill", word) for word in card.skills)
        yield from (("immune", "immunity", word) for word in card.immune)
        yield from (("resist", "defense", word) for word in card.resist)
        yield from (("weak", "defense", word) for word in card.weak)
        yield from (("resist-except", "damage type", word) for word in card.resist_except)
        for field in ("features", "spells", "upgrades"):
            for index, feature in enumerate(getattr(card, field)):
                place = f"{field}[{index}]"
                yield from ((place, "condition", word) for word in (*feature.follow_up, *feature.extra_damage))
                for effect in (each for form in feature.in_each_form() for each in (form, form.rider) if each):
                    yield from ((place, "damage type", word) for word in (*effect.types, *effect.persistent))
                    yield from ((place, "condition", word) for word in effect.conditions)


def reading(piece: Piece) -> Reading:
    missing: dict[str, object] = {}
    try:
        fields = in_our_format(piece.document, "") if is_published(piece.document) else piece.document
        missing = _missing(fields)
        return Reading(piece, validated(Card, fields | dict.fromkeys(missing, 0), ""), missing)
    except RulesLawyerError as error:
        return Reading(piece, None, missing, error)


def _missing(fields: Document) -> dict[str, object]:
    try:
        Card.model_validate(fields)
    except ValidationError as error:
        lacking = [each["loc"] for each in error.errors() if each["type"] in _NOT_A_NUMBER]
        return {name: fields.get(name) for name in NUMBERS if (name,) in lacking}
    return {}
