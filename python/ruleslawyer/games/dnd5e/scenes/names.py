"""The words that a scene may use for conditions, abilities, damage and the like."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, ValidationInfo

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, LANGUAGE, SKILLS, kebab
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Term

WORDS: dict[str, list[str]] = LANGUAGE["constants"]
CONDITIONS = {kebab(name): name for name, attribute in ATTRIBUTES.items() if attribute["kind"] == "condition"}
_DICE = re.compile(r"(\d{1,3})d([1-9]\d{0,2})([+-]\d{1,4})?|(\d{1,5})")


def one_of(name: str, known: Collection[str], what: str) -> str:
    if kebab(name) not in known:
        hint = did_you_mean(name, known) or f" Choose from {', '.join(known)}."
        raise ValueError(f"“{name}” is not {what}.{hint}")
    return kebab(name)


def _among(known: Collection[str], what: str) -> AfterValidator:
    return AfterValidator(lambda name: one_of(name, known, what))


class Dice(NamedTuple):
    number: int
    faces: int
    added: int


def dice_in(text: str) -> Dice:
    match = _DICE.fullmatch(text.replace(" ", "").replace("−", "-"))
    if not match:
        raise ValueError(f"“{text}” is not damage such as “2d6+3” or “5”")
    return Dice(int(match[1] or 0), int(match[2] or 0), int(match[3] or match[4] or 0))


def _dice(text: str) -> str:
    dice_in(text)
    return text


def value_term(value: Any) -> Term:
    """An attribute's value as the state holds it."""
    if isinstance(value, str):
        return value
    exact = Fraction(value).limit_denominator(10_000)
    return exact.numerator if exact.denominator == 1 else ("fraction", exact.numerator, exact.denominator)


def _own_attack(name: str, info: ValidationInfo) -> str:
    if "by" not in info.data:  # That mistake is reported first.
        return name
    written = (info.context or {})["creatures"].monsters[info.data["by"]].written
    if not written.attacks:
        raise ValueError(f"{written.name} has no attacks")
    return one_of(sluggify(name), [sluggify(each.name) for each in written.attacks], f"an attack of {written.name}")


Ability = Annotated[str, _among(WORDS["ability"], "an ability")]
AbilityOrSkill = Annotated[str, _among([*WORDS["ability"], *SKILLS], "an ability or a skill")]
Condition = Annotated[str, _among(CONDITIONS, "a condition")]
DamageType = Annotated[str, _among(WORDS["damage-type"], "a damage type")]
Lighting = Annotated[str, _among(WORDS["lighting"], "a kind of lighting")]
RollClass = Annotated[str, _among(WORDS["roll-class"], "a class of roll")]
School = Annotated[str, _among(WORDS["school"], "a school of magic")]
Sense = Annotated[str, _among(WORDS["sense"], "a sense")]
DiceText = Annotated[str, AfterValidator(_dice)]
OwnAttack = Annotated[str, AfterValidator(_own_attack)]
"""An attack of the event's `by`, which must be an earlier field."""
