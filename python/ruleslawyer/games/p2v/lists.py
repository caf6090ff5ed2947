"""The parts of a sheet that have no total: modes, defenses, conditions and features."""

from collections.abc import Callable, Iterable
from functools import partial

from ruleslawyer.games.p2v.combatant import CONDITIONS, Combatant
from ruleslawyer.games.p2v.statistics import STACKING, condition_gates
from ruleslawyer.games.p2v.wording import feature_words
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import negation
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic


def lists(who: Combatant) -> dict[str, Callable[[], Statistic]]:
    makers = {"modes": _modes, "defenses": _defenses, "conditions": _conditions, "features": _features}
    return {name: partial(_listed, name, make, who) for name, make in makers.items()}


def _listed(name: str, make: Callable[[Combatant], Iterable[Line]], who: Combatant) -> Statistic:
    return Statistic(name, title(name), "Other", STACKING, list(make(who)), "list", selectors=frozenset({name}))


def _modes(who: Combatant) -> Iterable[Line]:
    for mode in who.card.modes:
        causes = [slug for slug, rule in CONDITIONS.items() if mode in rule.get("loses", ())]
        yield Line(
            mode, title(mode), who.source, gates=[Gate("suppressed", negation(who.has(each))) for each in causes]
        )


def _defenses(who: Combatant) -> Iterable[Line]:
    card = who.card
    but = f" except {' or '.join(card.resist_except)}" * bool(card.resist_except)
    texts = [
        *(f"immune {name}" for name in card.immune),
        *(f"resist {name} {dice}d6{but * (name == 'all')}" for name, dice in card.resist.items()),
        *(f"weak {name} {amount}" for name, amount in card.weak.items()),
    ]
    return [Line(sluggify(text), text, who.source) for text in texts]


def _conditions(who: Combatant) -> Iterable[Line]:
    for slug, rule in CONDITIONS.items():
        text = f"{slug} ({rule['says']})" if "says" in rule else slug
        yield Line(
            slug, slug.capitalize(), Source(Carrier(slug.capitalize())), gates=condition_gates(who, slug), text=text
        )


def _features(who: Combatant) -> Iterable[Line]:
    """Those with damage or a Fight roll have statistics of their own."""
    for slug, feature in who.features.items():
        if not (feature.strike or feature.has_amount or feature.is_only_prose):
            yield Line(slug, feature.name, who.source, text=feature_words(feature))
