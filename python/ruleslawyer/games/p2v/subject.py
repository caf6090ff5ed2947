"""Prepares a creature card for `sheet`, `why` and `odds`."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.p2v import attacks
from ruleslawyer.games.p2v.cards import read_card
from ruleslawyer.games.p2v.catalogue import STATS
from ruleslawyer.games.p2v.combatant import Combatant
from ruleslawyer.games.p2v.lists import lists
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.setting import Setting, setting_of
from ruleslawyer.games.p2v.statistics import skill, stat
from ruleslawyer.games.p2v.tables import DAMAGE_TYPES, SKILLS
from ruleslawyer.games.slugs import title
from ruleslawyer.model.preparation import Fault, Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.model.odds import Gamble, Wager


class CardSubject:
    def __init__(self, card: Card, library: Library, *, is_strict: bool = False) -> None:
        """In a scene, another card may impose a condition of its own. In a question, that is a slip."""
        self._is_strict = is_strict
        self.card = card
        self.library = library

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        setting = setting_of(self.card, situation, self.library, is_strict=self._is_strict)
        own = setting.own
        preparation = Preparation(own.name, own.summary, faults=list(omissions(own)))
        sheet = preparation.statistics
        sheet |= {name: partial(stat, own, name) for name in STATS} | {"fight": partial(attacks.fight, setting)}
        for name in SKILLS:
            (sheet if name in self.card.skills else preparation.off_sheet)[name] = partial(skill, setting, name)
        for slug, feature in own.features.items():
            if feature.strike:
                sheet[f"attack:{slug}"] = partial(attacks.attack_roll, setting, slug)
            has_rider = feature.rider and (feature.strike or feature.rider.damage)
            if feature.has_amount or has_rider or (feature.strike and feature.does_something):
                sheet[f"damage:{slug}"] = partial(attacks.damage_roll, setting, slug)
        sheet |= lists(own)
        preparation.gamble = partial(_gamble, setting, preparation)
        return preparation


def omissions(who: Combatant) -> Iterator[Fault]:
    for slug, feature in who.features.items():
        if feature.text or feature.is_only_prose:
            reason = f"it is only prose: {feature.text}" if feature.text else "the card gives only its name"
            if not feature.is_only_prose:
                reason = f"part of it is only prose: {feature.text}"
            # An action's prose is about that action. A standing rule could change anything.
            is_confined = feature.cost is not None or who.card.casts(feature)
            source = Source(Carrier(feature.name, is_stored=True), "feature")
            yield Fault(source, reason, selectors=frozenset({slug, "features"}) if is_confined else None)
        effects = filter(None, (feature, feature.rider))
        for kind in sorted({kind for each in effects for kind in (*each.types, *each.persistent)} - {*DAMAGE_TYPES}):
            reason = f"the rules have no damage type called “{kind}”.{did_you_mean(kind, DAMAGE_TYPES)}".rstrip(".")
            yield Fault(Source(Carrier(feature.name, is_stored=True), "feature"), reason, selectors=frozenset({slug}))
    for slug in who.undefined:
        yield Fault(Source(Carrier(title(slug)), "condition"), "the rules do not define it")


def _gamble(setting: Setting, preparation: Preparation, wager: "Wager") -> "Gamble | None":
    from ruleslawyer.games.p2v.odds.wagers import gamble  # Only `odds` pays for it.

    if setting.situation.target is not None:
        preparation.faults += [fault for fault in omissions(setting.target) if fault.selectors is None]
    return gamble(setting, preparation, wager)


def read(document: Document, file: str, library: Library) -> CardSubject:
    return CardSubject(read_card(document, file), library, is_strict=True)
