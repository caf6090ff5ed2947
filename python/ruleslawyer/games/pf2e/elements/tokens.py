"""TokenImage, TokenLight, TokenName and TokenEffectIcon: how the creature looks on a map."""

import json
from typing import Any, NamedTuple

from pydantic import Field

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.claims import Claim, claim_of, constants, last_wins, resolved, resolved_number
from ruleslawyer.games.pf2e.statistics.features import Feature
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.model.expression import Constant, Expression, Shown, Wording
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.values import Structured, Value, plain

_ICONS = "token-effect-icons"


class _Look(NamedTuple):
    claim: Claim
    text: Wording
    details: dict[str, Expression]


def _offer(rule: Rule[Any], name: str, text: Wording, details: dict[str, Expression]) -> None:
    claim = claim_of(rule).needing(*[value for value in details.values() if not isinstance(value, Constant)])
    rule.creature.offers.add(_Look(claim, text, details), name)
    rule.creature.offers.add(Feature(name, _statistic))


def _statistic(creature: Creature, name: str) -> Statistic:
    looks = creature.offers.of(_Look, name)
    claims = [look.claim for look in looks]
    lines = [
        claim.line(text=text, details=details, remarks=_remarks(details))
        for claim, (_, text, details) in zip(claims if name == _ICONS else last_wins(claims), looks, strict=True)
    ]
    return Statistic(name, name.replace("-", " ").capitalize(), "Token", STACKING, lines, "list")


def _remarks(details: dict[str, Expression]) -> list[tuple[Wording, Expression | None]]:
    return [((f"`{name}` is ", Shown(v)), v) for name, v in details.items() if not isinstance(v, Constant)]


class TokenImage(Fields):
    value: Any
    scale: float | None = Field(None, gt=0)
    tint: str = ""
    alpha: float | None = Field(None, ge=0, le=1)
    animation: dict[str, Any] | None = None


def set_image(rule: Rule[TokenImage]) -> None:
    fields, image = rule.fields, resolved(rule, rule.fields.value)
    looks = {name: value for name in ("scale", "tint", "alpha") if (value := getattr(fields, name)) not in (None, "")}
    text = "".join(f", {name} {value if isinstance(value, str) else f'{value:g}'}" for name, value in looks.items())
    _offer(
        rule, "token-image", (Shown(image), text), {"image": image, **constants(**looks, animation=fields.animation)}
    )


class TokenLight(Fields):
    value: dict[str, Any]


def set_light(rule: Rule[TokenLight]) -> None:
    light = rule.fields.value
    if "brackets" in light:
        whole = resolved(rule, light)
        _offer(rule, "token-light", (Shown(whole, _light_in_words),), {"light": whole})
        return
    bright, dim = (resolved_number(rule, light.get(name) or 0) for name in ("bright", "dim"))
    rest = {name: raw for name, raw in light.items() if name not in ("bright", "dim", "color")}
    details = {"bright": bright, "dim": dim, "color": resolved(rule, light.get("color")), **constants(light=rest)}
    _offer(rule, "token-light", ("bright to ", Shown(bright), " feet and dim to ", Shown(dim), " feet"), details)


def _light_in_words(value: Value) -> str:
    light = json.loads(value.text) if isinstance(value, Structured) and not value.is_list else {}
    return f"bright to {light.get('bright', 0)} feet and dim to {light.get('dim', 0)} feet"


class TokenName(Fields):
    value: str


def set_name(rule: Rule[TokenName]) -> None:
    name = rule.words(rule.fields.value)
    _offer(rule, "token-name", name, constants(name=name))


class TokenEffectIcon(Fields):
    value: str = ""


def add_icon(rule: Rule[TokenEffectIcon]) -> None:
    raw = rule.fields.value or rule.item.record.document.get("img")
    if not isinstance(raw, str) or not raw:
        raise BrokenRuleError(f"it has no `value`, and {rule.item.name} has no image")
    icon = resolved(rule, raw)
    _offer(rule, _ICONS, (Shown(icon, plain),), {"image": icon})


ELEMENTS = {
    "TokenImage": Element(TokenImage, set_image, ("value",)),
    "TokenLight": Element(TokenLight, set_light, ("value",)),
    "TokenName": Element(TokenName, set_name),
    "TokenEffectIcon": Element(TokenEffectIcon, add_icon, ("value",)),
}
