"""Saga's content and characters, as a query sees them."""

from collections.abc import Iterator, Sequence

from ruleslawyer.games.research import NOWHERE, Bonus, Content, Description, Inventory, Possession
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.activation import bind
from ruleslawyer.games.swse.audit import survey as surveying
from ruleslawyer.games.swse.audit.reading import Passage, Reading, reading
from ruleslawyer.games.swse.audit.survey import SagaSurvey
from ruleslawyer.games.swse.holders import BUILT_IN
from ruleslawyer.games.swse.subject import SagaCharacter
from ruleslawyer.model.condition import NEVER, Condition, all_of, negation
from ruleslawyer.model.preparation import Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.survey import Piece, SurveyedRule
from ruleslawyer.sources.library import Library


def inventory(subject: SagaCharacter, situation: Situation, settled: Settled) -> Inventory:
    hero = subject.hero(situation)
    build = hero.build
    inborn = {trait.name for trait in build.species.traits}
    traits = [holder for holder in hero.holders if not holder.pick and holder.slug not in BUILT_IN]
    of_species = [holder.carrier for holder in traits if holder.carrier.name in inborn]
    named = [
        *(("class", each.name) for each, _ in build.classes),
        *(("weapon", each.name) for each in build.weapons),
        *([("armor", build.armor.name)] if build.armor else ()),
    ]
    possessions = [
        Possession("species", sluggify(build.species.name), build.species.name, of_species),
        *(Possession(kind, sluggify(name), name) for kind, name in named),
        *(
            Possession("trait", each.slug, each.carrier.name, [each.carrier])
            for each in traits
            if each.carrier not in of_species
        ),
        *(
            Possession(pick.kind, pick.base, pick.name, [each.carrier], hero.presence(each))
            for each in hero.holders
            if (pick := each.pick)
        ),
    ]
    return Inventory(hero.preparation, possessions, hero.view())


def content(library: Library, copies: Sequence[Possession]) -> Content:
    return Content(surveying.survey(library), [])


def linked(survey: SagaSurvey, link: str) -> Piece | None:
    return survey.linked(link)


def description(piece: Piece) -> Description:
    """Saga gives its content no levels, rarities or traits."""
    return Description()


def bonuses(survey: SagaSurvey, rule: SurveyedRule) -> Iterator[Bonus]:
    for offer in _reading(survey, rule).offers:
        for selector in offer.selectors if offer.value is not None else ():
            yield Bonus(selector.replace("{choice}", "*"), offer.type, offer.value)


def predicate(survey: SagaSurvey, rule: SurveyedRule) -> Condition:
    read = _reading(survey, rule)
    if not read.fields:
        return NEVER
    parts = [bind(read.fields.when, NOWHERE)]
    for offer in read.offers[:1]:  # The offers of one rule need the same.
        parts.append(bind(offer.only_if, NOWHERE))
        parts += [offer.needs(NOWHERE)] if offer.needs else []
        parts += [negation(offer.unless(NOWHERE))] if offer.unless else []
    return all_of(*parts)


def _reading(survey: SagaSurvey, rule: SurveyedRule) -> Reading:
    return survey.readings.get(rule) or reading(rule, Passage(rule.piece.name, "", (), [rule.raw]), 0)
