"""The names that a scene may use for conditions, damage types, features and sides."""

from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.p2v.tables import CONDITIONS_AND_STATUSES, DAMAGE_TYPES, TABLES, usual_name
from ruleslawyer.games.schema import Several


def one_of(name: str, known: Collection[str], what: str) -> str:
    slug = usual_name(name)
    if slug not in known:
        hint = did_you_mean(name, known) or (f" Choose from {', '.join(known)}." if known else "")
        raise ValueError(f"“{name}” is not {what}.{hint}")
    return slug


def _condition(name: str) -> str:
    if usual_name(name) in TABLES["undefined"]:
        raise ValueError(f"the rules mention “{name}”, but never define it")
    return one_of(name, CONDITIONS_AND_STATUSES, "a condition or a status")


def _condition_in_play(name: str, info: ValidationInfo) -> str:
    """A card may inflict a condition of its own."""
    features = [each for card in (info.context or {})["creatures"].cards.values() for each in card.usable]
    inflicted = {slug for each in features for slug in (*each.conditions, *each.follow_up)}
    inflicted |= {slug for each in features if each.rider for slug in each.rider.conditions}
    return usual_name(name) if usual_name(name) in inflicted else _condition(name)


def damage_type(name: str) -> str:
    return one_of(name, DAMAGE_TYPES, "a damage type")


def _feature(name: str, info: ValidationInfo) -> str:
    if "by" not in info.data:  # That mistake is reported first.
        return name
    card = (info.context or {})["creatures"].cards[info.data["by"]]
    return one_of(name, [each.slug for each in card.usable], f"on the card of {card.name}")


def _is_a_side(side: str, info: ValidationInfo) -> str:
    sides = sorted({entry.side for entry in (info.context or {})["fields"].creatures.values()} - {""})
    if side not in sides:
        raise ValueError(f"no creature is on a side called “{side}”.{did_you_mean(side, sides)}")
    return side


Condition = Annotated[str, AfterValidator(_condition_in_play)]
Conditions = Annotated[Several, AfterValidator(lambda names: tuple(map(_condition, names)))]
DamageType = Annotated[str, AfterValidator(damage_type)]
Side = Annotated[str, AfterValidator(_is_a_side)]
OwnFeature = Annotated[str, AfterValidator(_feature)]
"""A feature or a spell of the event's `by`, which must be an earlier field."""
