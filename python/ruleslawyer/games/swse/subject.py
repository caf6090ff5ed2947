"""Prepares a Saga character: who holds which rules, then the grants, then what the rules offer."""

from typing import TYPE_CHECKING

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.build import Build, read_build
from ruleslawyer.games.swse.changes import supposing
from ruleslawyer.games.swse.compendium import Compendium
from ruleslawyer.games.swse.effects import offers
from ruleslawyer.games.swse.grants import grant_steps
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.holders import BUILT_IN, Gathering
from ruleslawyer.games.swse.omissions import report_omissions
from ruleslawyer.games.swse.schemas.character import Character
from ruleslawyer.games.swse.sizes import size_offers
from ruleslawyer.games.swse.statistics import list_statistics
from ruleslawyer.games.swse.tables import TERMS
from ruleslawyer.model.expression import Given
from ruleslawyer.model.preparation import Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.store import Cell
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.model.change import Levers
    from ruleslawyer.model.chronicle import Chronicle
    from ruleslawyer.model.prospect import Prospect


class SagaCharacter:
    def __init__(self, build: Build, compendium: Compendium) -> None:
        self.build = build
        self.compendium = compendium

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        return self.hero(situation).preparation

    def chronicle(self, situation: Situation, looking_at: int | None = None) -> "Chronicle":
        from ruleslawyer.games.swse.builds.chronicle import chronicle  # Only questions about builds pay for it.

        return chronicle(self._supposed(situation), self.compendium.library, looking_at)

    def prospect(self, situation: Situation) -> "Prospect":
        from ruleslawyer.games.swse.builds.prospect import prospect_of

        return prospect_of(self._supposed(situation), self.compendium.library)

    def levers(self, situation: Situation, settled: Settled) -> "Levers":
        from ruleslawyer.games.swse.remedies.levers import SagaLevers

        return SagaLevers(self.hero(situation, is_open=True), self.compendium, situation)

    def _supposed(self, situation: Situation) -> Build:
        self._check_owned(situation)
        return supposing(self.build, situation, self.compendium)

    def hero(self, situation: Situation, *, is_open: bool = False) -> Hero:
        build = self._supposed(situation)
        hero = Hero(build, Gathering(build, self.compendium).holders, situation, is_open=is_open)
        _state_facts(hero, situation.hp_percent)
        for step in grant_steps(hero):
            step.run()
            hero.preparation.steps.append(step)
        for offer in [offer for rule in hero.rules for offer in offers(rule.fields, rule)]:
            hero.offer(offer)
        for offer in list(size_offers(hero)):
            hero.offer(offer)
        list_statistics(hero)
        report_omissions(hero, situation)
        return hero

    def _check_owned(self, situation: Situation) -> None:
        if not situation.without_items:
            return
        build = self.build
        holders = [holder for holder in Gathering(build, self.compendium).holders if holder.slug not in BUILT_IN]
        owned = [
            *(name for holder in holders for name in (holder.slug, holder.pick.base if holder.pick else "")),
            *(sluggify(trait.id) for trait in (*build.species.traits, *build.traits)),
            *(sluggify(weapon.name) for weapon in build.weapons),
            *(("armor", sluggify(build.armor.name)) if build.armor else ()),
        ]
        for name in situation.without_items:
            if sluggify(name) not in filter(None, owned):
                cause = f"{build.character.name} has nothing called “{name}”.{did_you_mean(name, owned)}"
                raise RulesLawyerError(cause, place="--without")


def _state_facts(hero: Hero, hp_percent: int | None) -> None:
    """The options that come straight from the file."""
    build, options, name = hero.build, hero.options, hero.name
    options.give([f"trained:{skill}" for skill in build.trained], Given(True, ""))
    options.give([f"species:{sluggify(build.species.name)}"], Given(True, ""))
    options.measure("level", Cell("the level", Given(len(build.levels), "")))
    step = Given(True, f"{name} is at step {build.condition_step} of the condition track")
    options.give(
        [option for option, steps in TERMS["condition_options"].items() if build.condition_step in steps], step
    )
    if build.character.abilities.constitution is None:
        options.give(["species:droid"], Given(True, f"{name} has no Constitution"))
    if armor := build.armor:
        options.give(["armor:worn", f"armor:{armor.category}"], Given(True, f"{name} wears {armor.name}"))
        # A shield or a flight suit has no armor bonus to put in place of the heroic level.
        options.give(["armor:protective"] * (armor.reflex > 0), Given(True, f"{name} wears {armor.name}"))
    points = build.character.hp
    if hp_percent is not None:
        if not 0 <= hp_percent <= 100:
            raise RulesLawyerError(f"a percentage is from 0 to 100, not {hp_percent}", place="--hp-percent")
        options.measure("hp-percent", Cell("the percentage left", Given(hp_percent, "the question supposes it")))
    elif points and points.current is not None:
        # Rounded up, so that 51 of 101 is not yet half.
        left = Given(-(-100 * points.current // points.max), f"{name} has {points.current} of {points.max} hit points")
        options.measure("hp-percent", Cell("the percentage left", left))


def read(document: Document, file: str, library: Library) -> SagaCharacter:
    compendium = Compendium(library)
    return SagaCharacter(read_build(validated(Character, document, file), file, compendium), compendium)
