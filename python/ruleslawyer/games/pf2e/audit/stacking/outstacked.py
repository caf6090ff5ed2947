"""`always-outstacked`: a modifier that adds nothing, since one as good of its type is there whenever it is."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.documents import stored
from ruleslawyer.games.pf2e.audit.modifier_uses import stated_slug
from ruleslawyer.games.pf2e.audit.reach import reached
from ruleslawyer.games.pf2e.audit.stacking.copies import originals
from ruleslawyer.games.pf2e.audit.stacking.flats import STACKING, Flat, flats_of, grounds, read_flats
from ruleslawyer.games.pf2e.audit.stacking.givers import armor_slug
from ruleslawyer.games.pf2e.audit.stacking.pairs import companions, in_words, supposing, witness
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.audit.worlds import possible
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import SurveyedRule
from ruleslawyer.solver.rivalry import rivalries

CODE = "always-outstacked"
# Where these differ, the two modifiers are not there at the same times, or do different things.
_SETTINGS = ("critical", "removeAfterRoll", "requiresEquipped", "requiresInvestment", "force")


def always_outstacked(survey: PathfinderSurvey) -> Iterator[Fault]:
    # Of two that are equal, the later is blamed.
    pairs = [pair for one, other in survey.shared(companions) for pair in ((other, one), (one, other))]
    pairs += _against_built_in(survey)
    rivals = rivalries(STACKING, [(one.bid, other.bid) for one, other in pairs])
    beaten = [
        (loser, winner)
        for loser, winner in pairs
        if (rivalry := rivals.get((loser.bid, winner.bid)))
        and not rivalry.first_can_win
        and _goes_wherever(winner, loser)
        and not _is_adjusted(survey, loser, winner)
    ]
    escapes = possible([supposing([loser], [winner]) for loser, winner in beaten])
    beaten = [pair for pair, escape in zip(beaten, escapes, strict=True) if escape is None]
    blamed: set[SurveyedRule] = set()
    for (loser, winner), options in zip(beaten, possible([supposing(pair) for pair in beaten]), strict=True):
        if options is not None and blamed.isdisjoint([loser.source, winner.source]):
            blamed.add(loser.source)
            evidence = witness(survey, (loser, winner), loser, grounds(loser, winner)[0], options)
            evidence["either"] = rivals[loser.bid, winner.bid].can_tie
            message = (
                f"this {loser.bid} adds nothing: {in_words(winner, loser)} applies whenever it does, and is no less"
            )
            fix = "check the type, the value and the predicate of both against the text, or remove this rule"
            yield Fault(CODE, loser.piece, loser.rule, message, evidence, fix, at="value")


def _against_built_in(survey: PathfinderSurvey) -> Iterator[tuple[Flat, Flat]]:
    """Armor gives an item bonus to AC without any rule, and so does a potency rune to its weapon's attacks."""
    for piece in originals(survey, "FlatModifier"):
        if piece.type == "armor":
            slug, selector, field = armor_slug(piece), "ac", "acBonus"
        elif piece.type == "weapon":
            slug, selector, field = "weapon-potency", f"{piece.id}-attack", "runes.potency"
        else:
            continue
        if isinstance(value := stored(piece, field), int) and value > 0:
            source = SurveyedRule(
                piece, -1, "FlatModifier", {"selector": selector, "type": "item", "value": value}, "", 0
            )
            (own,) = read_flats(survey, source)
            own.slug = slug
            yield from ((flat, own) for flat in flats_of(survey, piece) if grounds(flat, own))


def _goes_wherever(winner: Flat, loser: Flat) -> bool:
    """It reaches every roll that the other does."""
    theirs = [reach for selector in winner.selectors for reach in reached(selector)]
    return (
        not (loser.picked or winner.picked)
        and all(winner.source.raw.get(field) == loser.source.raw.get(field) for field in _SETTINGS)
        and not any("*" in each for each in (*winner.selectors, str(winner.predicate)))
        and all(
            any(other.statistic == reach.statistic and set(other.parts) <= set(reach.parts) for other in theirs)
            for selector in loser.selectors
            for reach in reached(selector)
        )
    )


def _is_adjusted(survey: PathfinderSurvey, loser: Flat, winner: Flat) -> bool:
    """An adjustment may raise the one or take away the other."""
    slugs = [flat.slug for flat in (loser, winner) if flat.rule >= 0]
    return loser.slug != winner.slug and not survey.shared(_adjusted_slugs).isdisjoint(slugs)


def _adjusted_slugs(survey: PathfinderSurvey) -> set[str]:
    return {stated_slug(rule) for rule in survey.with_key("AdjustModifier")}
