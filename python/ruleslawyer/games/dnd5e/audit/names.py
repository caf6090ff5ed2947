"""What a name that a user types may mean among features."""

from ruleslawyer.games.dnd5e.catalogue import CREATURE, FEATURE
from ruleslawyer.games.dnd5e.tables import NOUNS, kebab

PREFERENCE = [FEATURE, CREATURE]


def spellings(name: str) -> list[str]:
    """An attribute is listed without the noun that it is read from."""
    noun, _, attribute = name.partition(".")
    return [attribute if noun in NOUNS and attribute.isupper() else name]


def selector(statistic: str) -> str:
    """With a prefix, so that a plain `prone` still means what it does in the other games."""
    return f"attribute:{kebab(statistic)}"


def selectors_of(statistic: str) -> frozenset[str]:
    return frozenset([selector(statistic)])
