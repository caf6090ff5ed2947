"""A card in a situation: its conditions, its upgrades and its hero point."""

from collections.abc import Sequence
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.schemas.card import Card, Feature
from ruleslawyer.games.p2v.tables import TABLES, usual_name
from ruleslawyer.games.slugs import title
from ruleslawyer.model.condition import Condition, Worded, all_of, any_of, stated
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.resources import table

CONDITIONS: dict[str, dict[str, Any]] = table("p2v/conditions")
HERO_POINT = "hero-point"


class Combatant:
    def __init__(
        self,
        card: Card,
        added: Sequence[str] = (),
        removed: Sequence[str] = (),
        flag: str = "--with",
        *,
        is_strict: bool = True,
    ) -> None:
        """Unless `is_strict`, a name that the rules lack is taken for a special condition, and not for a slip."""
        self.card, self.name = card, card.name
        self.source = Source(Carrier(card.name, is_stored=True))
        upgrades = {each.slug: each for each in card.upgrades}
        defined = [*CONDITIONS, HERO_POINT, *upgrades]
        self.added = _among(
            added, [*defined, *(TABLES["undefined"] if is_strict else map(usual_name, added))], card, flag
        )
        owned = [*card.features, *card.spells, *(each for slug, each in upgrades.items() if slug in self.added)]
        gone = _among(removed, [*(each.slug for each in owned), *self.added], card, "--without")
        self.added = [name for name in self.added if name not in gone]
        self.undefined = [name for name in self.added if name not in defined]
        self.features: dict[str, Feature] = {}
        """By slug. A second of one name is numbered."""
        for feature in (form for each in owned if each.slug not in gone for form in each.in_each_form()):
            slugs = (feature.slug, *(f"{feature.slug}-{number}" for number in range(2, len(self.features) + 2)))
            self.features[next(slug for slug in slugs if slug not in self.features)] = feature

    @property
    def equipped(self) -> Card:
        """Its card, with the features that the question leaves it."""
        return self.card.model_copy(update={"features": tuple(self.features.values())})

    def exposed_to(self, slug: str) -> Condition:
        """It is given the condition, or has another that imposes it."""
        given = stated(slug in self.added, f"the question makes {self.name} {slug}", f"nothing makes it {slug}")
        causes = [self.has(other) for other, rule in CONDITIONS.items() if slug in rule.get("imposes", ())]
        return Worded(any_of(given, *causes), f"{self.name} is made {slug}", f"{self.name} is not {slug}")

    def open_to(self, slug: str) -> Condition:
        immunities = {slug, "all-conditions"} if slug in TABLES["conditions"] else {slug}
        is_open = immunities.isdisjoint(self.card.immune)
        return stated(is_open, f"it is not immune to being {slug}", f"{self.name} is immune to being {slug}")

    def has(self, slug: str) -> Condition:
        holds = all_of(self.exposed_to(slug), self.open_to(slug))
        return Worded(holds, f"{self.name} is {slug}", f"{self.name} is not {slug}")

    @property
    def summary(self) -> str:
        card = self.card
        kind = " ".join(map(title, (card.size, *card.traits)))
        return f"{kind} {card.level}, {card.alignment.replace('-', ' ')}, {card.points} points"


def _among(names: Sequence[str], known: Sequence[str], card: Card, flag: str) -> list[str]:
    slugs = []
    for name in names:
        word, _, value = name.partition("=")
        if (slug := usual_name(word)) not in known:
            kinds = "feature" if flag == "--without" else "condition, status or upgrade"
            raise RulesLawyerError(
                f"{card.name} has no {kinds} called “{word}”.{did_you_mean(word, known)}", place=flag
            )
        if value not in ("", "1"):
            raise RulesLawyerError(f"{slug} counts once, so it takes no number", place=flag)
        slugs.append(slug)
    return slugs
