"""A file of many cards, whose sheet has a line for each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.cards import read_card
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.statistics import STACKING
from ruleslawyer.model.condition import ALWAYS
from ruleslawyer.model.preparation import Fault, Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.sources.entries import Document


class Deck:
    def __init__(self, documents: Sequence[Document], file: str) -> None:
        self._documents, self._file = documents, file

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        advice = f"To ask about one card, give its name in place of the file, with --packs {self._file}"
        if situation != Situation():
            raise RulesLawyerError(f"this holds {len(self._documents)} cards. {advice}", file=self._file)
        preparation = Preparation(Path(self._file).name, f"{len(self._documents)} cards", notes=[(advice, ALWAYS)])
        cards = []
        for document in self._documents:
            try:
                cards.append(read_card(document, ""))
            except RulesLawyerError as error:
                preparation.faults.append(Fault(Source(Carrier(str(document.get("name"))), "card"), str(error)))
        for place, card in enumerate(sorted(cards, key=lambda card: (card.level, card.name)), 1):
            name = f"{card.slug}-{place}" if card.slug in preparation.statistics else card.slug
            preparation.statistics[name] = partial(_entry, name, card)
        return preparation


def _entry(name: str, card: Card) -> Statistic:
    text = (
        f"{card.points} points, Fight {card.fight:+}, Armor {card.armor}, Power {card.power}, "
        f"saves {card.fortitude:+}/{card.reflex:+}/{card.will:+}, HP {card.hp}, Speed {card.speed}"
    )
    line = Line("card", card.name, Source(Carrier(card.name, is_stored=True)), text=text)
    return Statistic(name, card.name, f"Level {card.level}", STACKING, [line], "list")
