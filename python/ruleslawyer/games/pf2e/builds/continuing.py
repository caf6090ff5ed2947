"""The prospect of a character from a file. It is apart, so that a plan from a class does not load evaluation."""

from dataclasses import replace

from ruleslawyer.games.pf2e.builds import progress, raises
from ruleslawyer.games.pf2e.builds.offers import Offers
from ruleslawyer.games.pf2e.builds.prospect import ORIGINS, Prospect
from ruleslawyer.games.pf2e.builds.reading import Reading
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import Gain, Pick
from ruleslawyer.model.requirement import NOTHING
from ruleslawyer.model.situation import Situation


def prospect_of(actor: Actor, situation: Situation) -> Prospect:
    reading = Reading(actor, situation)
    creature, evaluation = reading.creature, reading.evaluation
    level, owned = max(creature.stated_level, 1), dict[str, Pick]()
    offers = Offers(reading.syllabus, (), ())
    for held in reading.held:
        key, pick = held.profile.key, held.holding.pick
        # What it gave in the past is in the file, or was taken out by the question. Only later grants are to come.
        grants = [each for each in pick.grants if each.level > level or each.condition != NOTHING]
        gains = [*pick.gains, *(owned[key].gains if key in owned else ())]
        left = pick.most - sum(each.profile.key == key for each in reading.held)
        again = offers.prepared(key) if held.is_known else pick
        owned[key] = replace(
            again,
            gains=gains,
            grants=grants,
            fits=again.fits if left > 0 else {},
            most=max(left, 2) if pick.most > 1 else 1,
        )
    closed = [*ORIGINS.values(), *(table("builds")["open_without_deity"] if creature.of_type("deity") else ())]
    prospect = Prospect(reading.syllabus, creature.name, level, list(owned.values()), closed)
    prospect.gains += [
        gain for gain in progress.loose_gains(evaluation, reading.held) if gain.name not in raises.MODIFIERS
    ]
    prospect.gains += [Gain(name, rank) for name, rank in evaluation.ranks.items()]
    for name, attribute in raises.MODIFIERS.items():
        by_level = evaluation.attributes[attribute]
        prospect.gains.append(Gain(name, raises.boosts_for(by_level[max(by_level)])))
    prospect.add_levels(reading.own_class, reading.variants)
    return prospect
