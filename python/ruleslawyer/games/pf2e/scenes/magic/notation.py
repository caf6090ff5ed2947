"""Lengths of time and consequences, as a scene or a stat block writes them: `1d4 hours`, `slowed=1 for 1 minute`."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

SECONDS = {"second": 1, "round": 6, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_LONGEST = 365 * SECONDS["day"]
_SPAN = re.compile(rf"(\d{{1,4}})(?:d([1-9]\d?))? ({'|'.join(SECONDS)})s?", re.ASCII)
_DAMAGE = re.compile(
    r"(?:(\d{1,2})d([1-9]\d{0,2})(?: ?([+-]) ?(\d{1,4}))?|(\d{1,4})) (persistent )?([a-z]+)(?: damage)?", re.ASCII
)
_SHARE = re.compile(r"(half|full|double) damage")
_GAIN = re.compile(r"([^\d=][^=]*?)(?:[= ](\d{1,2}))?(?: for (.+))?", re.ASCII)


def span(text: str) -> Compound | None:
    """`span(Number, Faces, Seconds)`: so many dice of units that long. A fixed time has dice of one face."""
    if not (match := _SPAN.fullmatch(text.strip().lower())):
        return None
    number, faces, unit = int(match[1]), int(match[2] or 1), SECONDS[match[3]]
    return ("span", number, faces, unit) if 0 < number * faces * unit <= _LONGEST else None


def damage(text: str) -> Compound | None:
    if not (match := _DAMAGE.fullmatch(text.strip().lower())) or match[7] == "damage":
        return None
    flat = int(match[5] or 0) + int(f"{match[3] or ''}{match[4] or 0}")
    return ("lingering" if match[6] else "harm", match[7], int(match[1] or 0), int(match[2] or 0), flat)


def consequence(text: str) -> Compound | None:
    """`harm` or `lingering(Type, Number, Faces, Flat)`, `share(Scale)`, `death`, or `gain(Slug, Value, Span)`."""
    text = text.strip().lower()
    if text in ("death", "dead"):
        return ("death",)
    if share := _SHARE.fullmatch(text):
        return ("share", (share[1],))
    if match := _GAIN.fullmatch(text):
        lasting = span(match[3]) if match[3] else ("unstated",)
        return ("gain", sluggify(match[1]), int(match[2] or 0), lasting) if lasting else None
    return damage(text)


def _span(value: Any) -> Compound:
    if not (found := span(str(value))):
        raise ValueError(f"“{value}” is not a time of up to a year, such as `1 round`, `10 minutes` or `1d4 hours`")
    return found


def _seconds(value: Any) -> int:
    _, number, faces, unit = _span(value)
    if faces != 1:
        raise ValueError("give the time itself, not dice for it")
    return int(number * unit)


def _damage(value: Any) -> Compound:
    if not (found := damage(str(value))) or found[0] != "harm":
        raise ValueError(f"“{value}” is not damage with its type, such as `4d6 fire` or `2d8+4 piercing`")
    return found


def _consequence(value: Any) -> Compound:
    if not (isinstance(value, str) and (found := consequence(value))):
        examples = "`frightened=2`, `slowed=1 for 1 minute`, `1d6 poison`, `half damage` or `death`"
        raise ValueError(f"“{value}” is not a consequence, such as {examples}")
    return found


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Span = Annotated[Compound, PlainValidator(_span)]
Seconds = Annotated[int, PlainValidator(_seconds)]
Harms = Annotated[tuple[Annotated[Compound, PlainValidator(_damage)], ...], BeforeValidator(_as_list)]
Consequences = Annotated[tuple[Annotated[Compound, PlainValidator(_consequence)], ...], BeforeValidator(_as_list)]
Slugs = Annotated[
    tuple[Annotated[str, BeforeValidator(lambda name: sluggify(str(name)))], ...], BeforeValidator(_as_list)
]
Slug = Annotated[str, BeforeValidator(lambda name: sluggify(name) if isinstance(name, str) else name)]
