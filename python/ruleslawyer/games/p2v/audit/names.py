"""What a name that a user types may mean among cards."""

from ruleslawyer.games.p2v.catalogue import CARD

PREFERENCE = [CARD]


def spellings(name: str) -> list[str]:
    return [name]


def selectors_of(statistic: str) -> frozenset[str]:
    return frozenset([statistic])
