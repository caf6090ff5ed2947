"""Requirements: what a character must have before it may take something."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias


@dataclass(frozen=True, slots=True)
class Owns:
    """The character has an option, such as `feat:toughness`."""

    option: str


@dataclass(frozen=True, slots=True)
class AtLeast:
    quantity: str
    """Such as `skill:athletics:rank`."""
    amount: int


@dataclass(frozen=True, slots=True)
class Group:
    """Met if at least `needed` of its parts are."""

    parts: tuple["Requirement", ...]
    needed: int


@dataclass(frozen=True, slots=True)
class Lacks:
    part: "Requirement"


@dataclass(frozen=True, slots=True)
class Story:
    """Something that no file records, so that only the GM can say."""

    text: str


@dataclass(frozen=True, slots=True)
class Elective(Story):
    """Something that a player is free to choose, such as a deity, and that no pick stands for."""


Requirement: TypeAlias = Owns | AtLeast | Group | Lacks | Story
NOTHING = Group((), 0)
IMPOSSIBLE = Group((), 1)


def every(*parts: Requirement) -> Requirement:
    kept = tuple(part for part in parts if part != NOTHING)
    return kept[0] if len(kept) == 1 else Group(kept, len(kept))


def either(*parts: Requirement) -> Requirement:
    return parts[0] if len(parts) == 1 else Group(parts, 1)


class Clause(NamedTuple):
    """One prerequisite, as it is written and as it is understood."""

    text: str
    kind: Literal["checked", "story", "unparsed"]
    requirement: Requirement
    """A `Story`, unless it is checked. A checked one may still have a story among its parts."""


def leaves(requirement: Requirement, *, wanted: bool = True) -> Iterator[tuple[Owns | AtLeast | Story, bool]]:
    """Each simple requirement within one, and whether having it helps."""
    if isinstance(requirement, Group):
        for part in requirement.parts:
            yield from leaves(part, wanted=wanted)
    elif isinstance(requirement, Lacks):
        yield from leaves(requirement.part, wanted=not wanted)
    else:
        yield requirement, wanted


def to_data(requirement: Requirement) -> Any:
    """Plain data, for a cache."""
    match requirement:
        case Owns(option):
            return option
        case AtLeast(quantity, amount):
            return [quantity, amount]
        case Group(parts, needed):
            return {"of": [to_data(part) for part in parts], "needed": needed}
        case Lacks(part):
            return {"lacks": to_data(part)}
    return {"story": requirement.text}


def from_data(data: Any) -> Requirement:
    if isinstance(data, str):
        return Owns(data)
    if isinstance(data, list):
        return AtLeast(*data)
    if "of" in data:
        return Group(tuple(map(from_data, data["of"])), data["needed"])
    return Lacks(from_data(data["lacks"])) if "lacks" in data else Story(data["story"])
