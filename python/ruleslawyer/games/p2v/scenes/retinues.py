"""The minions that come with their commander, and so are worth no points of their own."""

from collections import Counter
from collections.abc import Mapping

from ruleslawyer.games.p2v.parties.members import starting_minions
from ruleslawyer.games.p2v.schemas.card import Card


def with_free_minions(cards: Mapping[str, Card], commanders: Mapping[str, str | None]) -> dict[str, Card]:
    """If a commander has more minions of one card than it starts with, the first listed are the free ones."""
    owed = {who: Counter(starting_minions(card)) for who, card in cards.items()}
    priced = dict(cards)
    for who, commander in commanders.items():
        if commander and owed[commander][cards[who].slug]:
            owed[commander][cards[who].slug] -= 1
            priced[who] = cards[who].model_copy(update={"points": 0})
    return priced
