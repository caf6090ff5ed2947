"""The selectors that a rule aims at, and the slugs that it gives or adjusts."""

import re
from collections.abc import Callable, Iterator

from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.slugs import reduced_name
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import SurveyedRule, Use

Translate = Callable[[str], str | None]
GIVERS = ("FlatModifier", "DamageDice")
ADJUSTERS = ("AdjustModifier", "DamageAlteration")
# The `selector` of these names a sense or a kind of movement, and no domain.
_WITHOUT_DOMAINS = ("BaseSpeed", "Sense")
_LANGUAGE_KEY = re.compile(r"[A-Za-z][\w-]*(\.[\w*-]+)+")


def modifier_uses(rule: SurveyedRule, translate: Translate | None = None) -> Iterator[Use]:
    raw = rule.raw
    for field in ("selector", "selectors"):
        for selector in texts(raw[field]) if field in raw and rule.key not in _WITHOUT_DOMAINS else ():
            yield Use("sets", "selector", pattern(selector, rule), field)
    if rule.key in GIVERS:
        yield Use("sets", "slug", given_slug(rule, translate), "slug" if raw.get("slug") else "")
    elif rule.key in ADJUSTERS and (slug := stated_slug(rule)):
        yield Use("reads", "slug", slug, "slug")


def stated_slug(rule: SurveyedRule) -> str:
    slug = rule.raw.get("slug")
    return _slug_pattern(pattern(slug, rule)) if isinstance(slug, str) else ""


def given_slug(rule: SurveyedRule, translate: Translate | None = None) -> str:
    """The slug of a rule's modifier or dice. A label that is a key without English is read by its last part."""
    raw, name = rule.raw, rule.piece.name
    if raw.get("type") == "ability" and isinstance(raw.get("ability"), str):
        return str(raw["ability"])
    if slug := stated_slug(rule):
        return slug
    label = raw.get("label")
    if not (isinstance(label, str) and label):
        return sluggify(name if rule.key == "DamageDice" else reduced_name(name))
    label = pattern(label.replace("{item|name}", name), rule)
    if _LANGUAGE_KEY.fullmatch(label):
        parts = [part for part in label.split(".") if part not in table("phrases")["empty_key_parts"]]
        label = "*" if "*" in label else (translate and translate(label)) or "".join(parts[-1:])
    label = pattern(label.replace("{item}", name), rule)
    return _slug_pattern(reduced_name(name) if label == name else label)


def _slug_pattern(text: str) -> str:
    return "*".join(map(sluggify, text.split("*")))
