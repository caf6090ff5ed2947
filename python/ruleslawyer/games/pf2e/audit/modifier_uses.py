"""The selectors that a rule aims at, and the slugs that it gives or adjusts."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.model.survey import SurveyedRule, Use

_ROLES = {"FlatModifier": "sets", "DamageDice": "sets", "AdjustModifier": "reads", "DamageAlteration": "reads"}


def modifier_uses(rule: SurveyedRule) -> Iterator[Use]:
    for field in ("selector", "selectors"):
        for selector in texts(rule.raw.get(field)):
            yield Use("sets", "selector", pattern(selector, rule), field)
    for slug in texts(rule.raw.get("slug")) if rule.key in _ROLES else ():
        yield Use("sets" if _ROLES[rule.key] == "sets" else "reads", "slug", pattern(slug, rule), "slug")
