"""`unknown-selector`: a rule aimed at a domain that no roll has."""

import re
from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.documents import audit_table, stored, system_name
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.form.content import (
    Flaw,
    asking,
    held_pieces,
    marked_descriptions,
    meant,
    running_rules,
    writing,
)
from ruleslawyer.games.pf2e.audit.form.known_selectors import (
    CORE_STATISTICS,
    INLINE_CHECK,
    ContentSelectors,
    endings,
    fixed_selectors,
    names_of,
    readings,
)
from ruleslawyer.games.pf2e.audit.form.retirements import retirement
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule

_CODE = "unknown-selector"
_OWN_ROLL = re.compile(r"\{item\|_?id\}-(attack|attack-roll|damage)")
_AFTER_OWN_ID = re.compile(r"(\{item\|_?id\})(-[\w-]+)")
_STRIKE_ENDINGS = ("-attack", "-attack-roll", "-damage")
_SURELY_MISSPELT = 85
_LIKE_A_NAME = 94


def unknown_selectors(survey: Survey) -> Iterator[Fault]:
    for rule in survey.shared(running_rules):
        for field in ("selector", "selectors"):
            if field in rule.raw and rule.key not in audit_table("selectors")["not_domains"]:
                for selector in texts(rule.raw[field]):
                    if selector not in fixed_selectors() and (flaw := _judged(survey, rule, field, selector)):
                        yield flaw.of(rule, _CODE)
        if rule.key == "RollOption" and (flaw := _misspelt_domain(survey, rule.raw.get("domain"))):
            yield flaw.of(rule, _CODE)
    for piece, text in survey.shared(marked_descriptions).items():
        if piece.is_checked and "@Check" in text:
            yield from _misspelt_inline_checks(piece, text)


def _judged(survey: Survey, rule: SurveyedRule, field: str, selector: str) -> Flaw | None:
    if "{" in selector:
        return _misspelt_ending(field, selector) or _without_own_roll(rule.piece, field, selector)
    content = survey.shared(ContentSelectors)
    # Authors list each spelling that a player might give a Lore.
    if retirement("selector", selector) or any(f"{selector}-lore" in texts(r.raw.get(field)) for r in rule.piece.rules):
        return None
    if _is_stat_blocks_own(rule.piece) and selector.endswith(_STRIKE_ENDINGS):
        return _not_on_stat_block(survey, rule.piece, field, selector)
    if content.has(selector):
        return None
    witness, message = {"selector": selector}, f"No roll has the selector `{selector}`."
    is_named = any(end for _, end in readings(selector))
    near = meant(selector, fixed_selectors(), _SURELY_MISSPELT + 5 * is_named)
    if near:
        return Flaw(field, message + asking(near), witness, writing(near))
    name, end = readings(selector)[0]
    # An effect may be for the attack of a creature whose bestiary is not loaded.
    if not survey.has_compendium or (rule.piece.type == "effect" and end in _STRIKE_ENDINGS):
        return None
    near = meant(name, content.names, _LIKE_A_NAME) if end else meant(selector, fixed_selectors())
    near = near and near + end
    return Flaw(field, message + asking(near), witness, writing(near), "warning")


def _misspelt_domain(survey: Survey, domain: object) -> Flaw | None:
    """An author may make a domain up for `testDomains`, so only a near miss counts."""
    if not isinstance(domain, str) or domain in fixed_selectors() or "{" in domain or retirement("selector", domain):
        return None
    near = meant(domain, fixed_selectors(), _SURELY_MISSPELT + 5 * any(end for _, end in readings(domain)))
    if not near or survey.shared(ContentSelectors).has(domain):
        return None
    message = f"No roll has the domain `{domain}`, so none sees this option.{asking(near)}"
    return Flaw("domain", message, {"selector": domain}, writing(near), "warning")


def _misspelt_ending(field: str, selector: str) -> Flaw | None:
    if not (match := _AFTER_OWN_ID.fullmatch(selector)) or match[2] in endings():
        return None
    near = match[1] + end if (end := meant(match[2], endings())) else ""
    message = f"No roll has the selector `{selector}`.{asking(near)}"
    return Flaw(field, message, {"selector": selector}, writing(near), "warning") if near else None


def _is_stat_blocks_own(piece: Piece) -> bool:
    return piece.owner is not None and piece.owner.type == "npc" and piece.type in ("action", "melee")


def _not_on_stat_block(survey: Survey, piece: Piece, field: str, selector: str) -> Flaw | None:
    """A stat block's abilities are about its own attacks, so a name that only other creatures have is no excuse."""
    assert piece.owner
    held = survey.shared(held_pieces)[piece.owner]
    names = {name for other in held for name in names_of(other)}
    if any(name in names for name, end in readings(selector) if end):
        return None
    content = survey.shared(ContentSelectors)
    if content.is_statistic(selector) or selector in content.inline:
        return None
    attacks = sorted({other.slug for other in held if other.type == "melee"})
    name, end = readings(selector)[0]
    near = other + end if (other := meant(name, attacks, 60)) else ""
    message = f"{piece.owner.name} has no attack or ability with the selector `{selector}`.{asking(near)}"
    return Flaw(field, message, {"selector": selector, "attacks": attacks}, writing(near), "warning")


def _without_own_roll(piece: Piece, field: str, selector: str) -> Flaw | None:
    if not _OWN_ROLL.fullmatch(selector) or piece.type in audit_table("selectors")["rolling_types"]:
        return None
    is_ammunition = "ammo" in (stored(piece, "category"), stored(piece, "consumableType.value"))
    has_formula = stored(piece, "damage") or stored(piece, "consume.value")
    if is_ammunition or has_formula or any(rule.key in ("Strike", "BattleForm") for rule in piece.rules):
        return None
    message = f"`{selector}` aims at this item's own Strike, and an item of type {piece.type} makes none."
    fix = "Aim it at a weapon's selector, or at `{item|id}-inline-damage` for a roll in the description."
    return Flaw(field, message, {"selector": selector, "type": piece.type}, fix, "warning")


def _misspelt_inline_checks(piece: Piece, text: str) -> Iterator[Fault]:
    for name in dict.fromkeys(INLINE_CHECK.findall(text)):
        is_other = name in fixed_selectors() or "," in name or "lore" in name
        if not is_other and (near := meant(name, CORE_STATISTICS, _SURELY_MISSPELT)):
            message = f"An inline check rolls `{name}`, which is no statistic.{asking(near)}"
            at = f"{system_name(piece)}.description.value"
            yield Fault(_CODE, piece, None, message, {"selector": name}, writing(near), at=at)
