"""`slug-collision`: a modifier that is lost because another of its item has the same slug."""

from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.pf2e.audit.stacking.company import companions, in_words, supposing, witness
from ruleslawyer.games.pf2e.audit.stacking.eviction import Encounter, evicted
from ruleslawyer.games.pf2e.audit.stacking.flats import STACKING, Flat, grounds, main_statistics
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.audit.worlds import possible
from ruleslawyer.model.fault import Fault
from ruleslawyer.solver.rivalry import rivalries

CODE = "slug-collision"
_MOST_NAMED = 3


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
    pairs = [(one, other) for one, other in survey.shared(companions) if one.slug == other.slug and "*" not in one.slug]
    rivals = rivalries(STACKING, [(one.bid, other.bid) for one, other in pairs])
    cases: list[tuple[Flat, Flat, Flat | None]] = []
    for first, second in pairs:
        # Where both apply, stacking would drop one of two rivals anyway.
        if (first.bid, second.bid) not in rivals and not _counts_once_on_purpose(first, second):
            cases.append((first, second, None))
        cases += [(first, second, flat) for flat in (first, second) if flat.is_conditional]
    asked = [supposing([f for f in pair if f is not fails], [fails] if fails else []) for *pair, fails in cases]
    met = [
        (Encounter(first, second, ground, fails), options)
        for (first, second, fails), options in zip(cases, possible(asked), strict=True)
        if options is not None
        for ground in grounds(first, second)
    ]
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
    where = ", ".join(names[:_MOST_NAMED]) + f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    if encounter.fails:
        harm = f"is evicted by {in_words(winner)} even when that does not apply"
    else:
        harm = f"is evicted by {in_words(winner)}, though they would stack"
        harm = harm if loss.is_sure else f"would stack with {in_words(winner)}, but only the larger is kept"
    message = f"on {where}, this {loser.bid} {harm}: both have the slug `{loser.slug}`"
    # Lost whether or not the other applies, it never counts on that statistic.
    same_roll = [each for each in alike if each.encounter.ground == encounter.ground and each.is_sure]
    is_always = len(same_roll) > 1 or (loss.is_sure and not winner.is_conditional)
    evidence = witness(survey, (loser, winner), encounter.ground, loss.options, "same-slug")
    fix = f"give this rule a `slug` of its own, such as `{loser.slug}-{_distinction(loser, winner)}`"
    at = "slug" if loser.source.raw.get("slug") else "selector"
    evidence |= {"statistics": list(names), "either": not loss.is_sure}
    return Fault(CODE, loser.piece, loser.rule, message, evidence, fix, "error" if is_always else None, at)


def _distinction(loser: Flat, winner: Flat) -> str:
    if loser.bid.sign != winner.bid.sign:
        return loser.bid.sign
    return loser.bid.type if loser.bid.type != winner.bid.type else str(loser.rule + 1)
