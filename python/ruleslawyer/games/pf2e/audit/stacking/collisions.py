"""`slug-collision`: a modifier that is lost because another of its item has the same slug."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.stacking.eviction import Encounter, evicted
from ruleslawyer.games.pf2e.audit.stacking.flats import STACKING, Flat, grounds, main_statistics
from ruleslawyer.games.pf2e.audit.stacking.pairs import companions, in_words, on_ground, supposing, witness
from ruleslawyer.games.pf2e.audit.stacking.strangers import is_own_effect, namesakes_apart
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.audit.worlds import possible
from ruleslawyer.model.fault import Fault
from ruleslawyer.solver.rivalry import rivalries

CODE = "slug-collision"
_MOST_NAMED = 3
_FIX = "give this rule a `slug` of its own"


class _Loss(NamedTuple):
    encounter: Encounter
    options: list[str]
    loser: Flat
    is_sure: bool
    """Otherwise one of the two is lost, and a formula decides which."""

    @property
    def winner(self) -> Flat:
        first, second, *_ = self.encounter
        return second if self.loser is first else first


def collisions(survey: PathfinderSurvey) -> Iterator[Fault]:
    by_rule: dict[object, list[_Loss]] = {}
    for loss in _losses(survey):
        by_rule.setdefault(loss.loser.source, []).append(loss)
    return (_fault(survey, losses) for losses in by_rule.values())


def _losses(survey: PathfinderSurvey) -> Iterator[_Loss]:
    both = (*survey.shared(companions), *namesakes_apart(survey))
    pairs = [(one, other) for one, other in both if one.slug == other.slug and "*" not in one.slug]
    rivals = rivalries(STACKING, [(one.bid, other.bid) for one, other in pairs])
    asked: list[tuple[Encounter, list[Any]]] = []
    for first, second in pairs:
        # Where both apply, stacking would drop one of two rivals anyway.
        would_stack = (first.bid, second.bid) not in rivals and not _counts_once_on_purpose(first, second)
        # Strangers whose conditions differ are often for different creatures, such as a ranger and a companion.
        go_together = first.piece is second.piece or is_own_effect(survey, first.piece, second.piece)
        for fails in [None] * would_stack + [flat for flat in (first, second) if flat.is_conditional and go_together]:
            predicate = supposing([flat for flat in (first, second) if flat is not fails], [fails] if fails else [])
            asked += [
                (Encounter(first, second, each, fails), on_ground(predicate, each)) for each in grounds(first, second)
            ]
    found = zip(asked, possible([predicate for _, predicate in asked]), strict=True)
    met = [(encounter, options) for (encounter, _), options in found if options is not None]
    for (encounter, options), loser in zip(met, evicted([each for each, _ in met]), strict=True):
        if loser is not encounter.fails if loser else not encounter.fails:
            yield _Loss(encounter, options, loser or encounter.second, loser is not None)


def _counts_once_on_purpose(first: Flat, second: Flat) -> bool:
    """The slug is written out twice, or the two rules are one modifier that either of two conditions gives."""
    one, other = first.source.raw, second.source.raw
    is_same = all(one.get(field) == other.get(field) for field in ("type", "value", "damageType", "damageCategory"))
    return is_same or bool(one.get("slug") and other.get("slug"))


def _fault(survey: PathfinderSurvey, losses: list[_Loss]) -> Fault:
    # The plainest case is the worst: a modifier that is evicted by one that does not even apply.
    loss = min(losses, key=lambda each: (not each.encounter.fails, not each.is_sure))
    loser, winner, encounter = loss.loser, loss.winner, loss.encounter
    alike = [each for each in losses if each.winner.source is winner.source]
    names = main_statistics([*dict.fromkeys(each.encounter.ground.statistic for each in alike)])
    where = ", ".join(names if len(names) <= _MOST_NAMED + 1 else [*names[:_MOST_NAMED], "and others"])
    if encounter.fails:
        harm = f"is evicted by {in_words(winner, loser)} even when that does not apply"
    else:
        harm = f"is evicted by {in_words(winner, loser)}, though they would stack"
        harm = harm if loss.is_sure else f"would stack with {in_words(winner, loser)}, but only the larger is kept"
    message = f"on {where}, this {loser.bid} {harm}: both have the slug `{loser.slug}`"
    # Lost whether or not the other applies, it never counts on that statistic.
    same_roll = [each for each in alike if each.encounter.ground == encounter.ground and each.is_sure]
    is_always = len(same_roll) > 1 or (loss.is_sure and not winner.is_conditional)
    evidence = witness(survey, encounter[:2], loser, encounter.ground, loss.options)
    fix = f"{_FIX}, such as `{loser.slug}-{_distinction(loser, winner)}`"
    at = "slug" if loser.source.raw.get("slug") else "selector"
    evidence |= {"statistics": list(names), "either": not loss.is_sure}
    if not loser.piece.is_checked:
        message, fix = (
            f"it shares the slug `{loser.slug}` with {loser.item}, whose {loser.bid} is lost on {where}",
            _FIX,
        )
        return Fault(CODE, winner.piece, winner.rule, message, evidence, fix, at="selector")
    return Fault(
        CODE,
        loser.piece,
        loser.rule,
        message,
        evidence,
        fix,
        "error" if is_always and loser.piece is winner.piece else None,
        at,
    )


def _distinction(loser: Flat, winner: Flat) -> str:
    if loser.bid.sign != winner.bid.sign:
        return loser.bid.sign
    return loser.bid.type if loser.bid.type != winner.bid.type else str(loser.rule + 1)
