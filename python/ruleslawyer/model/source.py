"""Where a rule comes from."""

from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Carrier:
    """Something that carries rules: an item, a trait, or the game itself."""

    name: str
    arrival: str = ""
    """How the creature came by it, as a sentence without a full stop."""
    granter: "Source | None" = None
    is_stored: bool = False
    """It is simply in the creature's file."""


RULEBOOK = Carrier("the rulebook")
"""Carries what a game does without any item."""


@dataclass(slots=True, eq=False)
class Source:
    """One rule of a carrier, or the carrier as a whole when `key` is empty."""

    carrier: Carrier
    key: str = ""
    index: int | None = None
    """The rule's place on its carrier, from 0. The game's own rules have none."""
    when: str = ""
    """When the rule runs, in the game's words."""

    @property
    def title(self) -> str:
        if self.index is None:
            return self.carrier.name
        return f"rule {self.index + 1} ({self.key}) of {self.carrier.name}"
