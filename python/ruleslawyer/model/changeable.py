"""The inputs of an evaluation that are no options, and that a search for remedies may still change."""

from dataclasses import dataclass
from typing import Any

from ruleslawyer.model.expression import Given


@dataclass(slots=True, eq=False)
class Changeable(Given):
    """A value that a game knows how to change, such as whether an item is invested."""

    kind: str = ""
    about: Any = None
