"""`adjusts-nothing`: an adjustment that no modifier can ever meet."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

from ruleslawyer.errors import near_names
from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.modifier_uses import ADJUSTERS, GIVERS, given_slug, stated_slug
from ruleslawyer.games.pf2e.audit.reach import reached, statistics
from ruleslawyer.games.pf2e.audit.stacking.copies import originals
from ruleslawyer.games.pf2e.audit.stacking.givers import Giver, givers
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import SurveyedRule

CODE = "adjusts-nothing"
_MOST_GIVERS = 5
_ALIKE = 85


def _adjusters(survey: PathfinderSurvey) -> Iterator[SurveyedRule]:
    pieces = originals(survey, *ADJUSTERS)
    return (rule for piece in pieces for rule in piece.rules if rule.key in ADJUSTERS and rule.phase)


def _selectors(rule: SurveyedRule) -> list[str]:
    return [pattern(each, rule) for each in texts(rule.raw.get("selectors")) or texts(rule.raw.get("selector"))]


def _own_givers(survey: PathfinderSurvey, rule: SurveyedRule) -> dict[str, list[str]]:
    """The selectors of each slug that the rule's own item gives."""
    own = [each for each in rule.piece.rules if each.key in GIVERS]
    return {given_slug(each, survey.library.label): texts(each.raw.get("selector")) for each in reversed(own)}


def without_selector(survey: PathfinderSurvey) -> Iterator[Fault]:
    for rule in _adjusters(survey):
        # A selector of the wrong form is an invalid rule, which another check reports.
        if not (rule.raw.get("selector") or rule.raw.get("selectors")):
            slug = stated_slug(rule)
            likely = ", ".join(f"`{each}`" for each in _own_givers(survey, rule).get(slug, ()))
            fix = f"give it `selectors`: {likely}, where the item gives `{slug}`" if likely else "give it `selectors`"
            message = "it has no selector, so no statistic takes it up"
            yield Fault(CODE, rule.piece, rule.index, message, {"slug": slug, "selectors": []}, fix, "error", "key")


def without_modifier(survey: PathfinderSurvey) -> Iterator[Fault]:
    for rule in _adjusters(survey):
        slug, selectors = stated_slug(rule), _selectors(rule)
        if not (slug and selectors):
            continue
        known = survey.shared(givers)
        slugs = known if "*" in slug else [slug, *survey.shared(_patterns)]
        alike = [each for each in slugs if fnmatchcase(slug, each) or fnmatchcase(each, slug)]
        candidates = [giver for each in alike for giver in known.get(each, ())]
        if not any(_is_adjusted(giver, rule.key, selectors) for giver in candidates):
            yield _fault(survey, rule, candidates)


def _patterns(survey: PathfinderSurvey) -> list[str]:
    # A slug that is wholly unknown would excuse every adjustment.
    return [slug for slug in survey.shared(givers) if "*" in slug and slug.strip("*-")]


def _is_adjusted(giver: Giver, key: str, selectors: Sequence[str]) -> bool:
    if giver.is_dice and key == "AdjustModifier":
        return False
    return any(_could_meet(mine, theirs, giver) for mine in selectors for theirs in giver.selectors)


def _could_meet(adjusting: str, giving: str, giver: Giver) -> bool:
    """One weapon has several names, so any two count as one. A selector that is not known could be anything."""
    mine, theirs = reached(adjusting), reached(giving)
    if not all(reach.statistic in statistics() for reach in (mine[0], theirs[0])):
        return True
    # A rule's modifier on a check-only or DC-only domain escapes the adjustments by slug on the shared domains.
    return any(
        own.statistic == other.statistic and (other.is_shared or not own.is_shared or not giver.piece)
        for own in mine
        for other in theirs
    )


def _fault(survey: PathfinderSurvey, rule: SurveyedRule, candidates: Sequence[Giver]) -> Fault:
    slug, selectors = stated_slug(rule), _selectors(rule)
    where = " or ".join(f"`{each}`" for each in selectors)
    witness: dict[str, Any] = {"slug": slug, "selectors": selectors}
    if not candidates:
        message, fix = f"no rule and no built-in modifier has the slug `{slug}`", _other_slug(survey, rule)
        return Fault(CODE, rule.piece, rule.index, message, witness, fix, at="slug")
    witness["given_by"] = [{"item": each.name, "selectors": list(each.selectors)} for each in candidates[:_MOST_GIVERS]]
    first = next((each for each in candidates if each.piece is rule.piece), candidates[0])
    if first.is_dice and rule.key == "AdjustModifier":
        message = f"`{slug}` is the slug of dice, from {first.name}, and AdjustModifier changes only flat modifiers"
        return Fault(CODE, rule.piece, rule.index, message, witness, "use a DamageAlteration", at="slug")
    theirs = ", ".join(f"`{each}`" for each in first.selectors)
    message = f"{first.name} gives `{slug}` on {theirs}, which an adjustment on {where} does not reach"
    field = "selectors" if rule.raw.get("selectors") else "selector"
    return Fault(CODE, rule.piece, rule.index, message, witness, f"aim it at {theirs}", at=field)


def _other_slug(survey: PathfinderSurvey, rule: SurveyedRule) -> str:
    slug, selectors, known = stated_slug(rule), _selectors(rule), survey.shared(givers)

    def fitting(slugs: Sequence[str]) -> list[str]:
        return [each for each in slugs if any(_is_adjusted(giver, rule.key, selectors) for giver in known[each])]

    if own := fitting(list(_own_givers(survey, rule))):
        return f"if it is meant for the item’s own modifier, use `{own[0]}`"
    near = fitting(near_names(slug, known, least_score=_ALIKE))
    return f"did you mean `{near[0]}`?" if near else "name the slug that the modifier has now, or remove the rule"
