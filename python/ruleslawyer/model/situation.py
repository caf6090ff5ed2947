"""What a question supposes about a creature."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Situation:
    """The suppositions of a question. Each field is a command-line flag, and takes the same words."""

    with_items: Sequence[str] = ()
    """Items to add: `NAME` or `NAME=N`, where N is a condition's value or an effect's level."""
    without_items: Sequence[str] = ()
    choices: Mapping[str, str] = field(default_factory=dict)
    """Answers to choices, by `FLAG` or `ITEM:FLAG`."""
    variants: Sequence[str] = ()
    options: Sequence[str] = ()
    no_options: Sequence[str] = ()
    toggles: Sequence[str] = ()
    """Toggles to switch on, as `OPTION` or `OPTION:SELECTION`. One that is not on offer stays off."""
    equip: Sequence[str] = ()
    invest: Sequence[str] = ()
    stow: Sequence[str] = ()
    divest: Sequence[str] = ()
    grip: Mapping[str, str | int] = field(default_factory=dict)
    """The number of hands that hold an item, by its name."""
    hp_percent: int | None = None
    train: Mapping[str, str | int] = field(default_factory=dict)
    """Ranks by skill, as names or numbers."""
    at_level: int | None = None
    target: str | PathLike[str] | Mapping[str, Any] | None = None
    """The other creature of a roll, as a file or a parsed document."""
    target_with: Sequence[str] = ()
    """Items to add to the target. Without `target`, it is a blank creature."""
    target_is: Sequence[str] = ()
    """Traits to give the target, a size, or `level=N`."""
    master: str | PathLike[str] | Mapping[str, Any] | None = None
    """A familiar's master, as a file or a parsed document."""
    nth_attack: int | None = None
    distance: int | None = None
    """To the target, in feet."""
    rank: int | None = None
    """The rank at which a spell is cast."""
    by_the_book: bool = False

    def __post_init__(self) -> None:
        # A lone string is a sequence of letters, which is never what the caller means.
        for name, value in vars(self).items():
            if isinstance(value, str) and self.__dataclass_fields__[name].default == ():
                object.__setattr__(self, name, (value,))
