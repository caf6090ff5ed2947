"""What is known of an item without opening it: enough to recognise its name in a prerequisite."""

from typing import NamedTuple

FEATURES = ("ancestryfeature", "calling", "classfeature")
_PREFIXES = {"ancestry": "self:ancestry", "action": "has-action"}


class Term(NamedTuple):
    name: str
    slug: str
    type: str
    """feat, action, ancestry, heritage, background, class, deity, spell or weapon."""
    category: str
    level: int
    traits: list[str]
    tags: list[str]

    @property
    def subclass_kind(self) -> str:
        """The last word of its tag, such as bloodline."""
        return self.tags[0].rpartition("-")[2] if self.tags else "none"

    @property
    def option(self) -> str:
        """What says that a character has it."""
        prefix = "feature" if self.type == "feat" and self.category in FEATURES else _PREFIXES.get(self.type, self.type)
        return f"{prefix}:{self.slug}"
