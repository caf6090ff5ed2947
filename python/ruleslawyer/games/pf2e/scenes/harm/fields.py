"""The ways that an event writes damage."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.pf2e.scenes.harm.shares import damage_types, parse_formula
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify


def _one_of(name: str, known: list[str], noun: str) -> str:
    slug = str(table("iwr")["old_names"].get(sluggify(name), sluggify(name)))
    if slug not in known:
        hint = did_you_mean(slug, known) or f" There are {', '.join(known)}."
        raise ValueError(f"“{name}” is not a {noun}.{hint}")
    return slug


def _formula(text: str) -> str:
    parse_formula(text)
    return text


def _untyped_if_bare(value: Any) -> Any:
    return value if isinstance(value, dict) else {"untyped": value}


DamageType = Annotated[str, AfterValidator(lambda name: _one_of(name, damage_types(), "type of damage"))]
Material = Annotated[str, AfterValidator(lambda name: _one_of(name, table("iwr")["materials"], "material"))]
Formula = Annotated[str, AfterValidator(_formula)]
Amounts = Annotated[dict[DamageType, Formula], BeforeValidator(_untyped_if_bare)]
Difficulty = Annotated[int, Field(ge=1, le=100)]
