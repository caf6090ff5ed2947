"""What a name that a user types may mean in Saga's content."""

PREFERENCE = ["feat", "talent"]
"""Of items that share a name, the types that are meant first."""


def spellings(name: str) -> list[str]:
    return [name]


def selectors_of(statistic: str) -> frozenset[str]:
    """A Saga rule names its statistic outright."""
    return frozenset([statistic])
