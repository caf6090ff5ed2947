"""The tables of `kb/p2v/tables.yaml`, and the names that they give things."""

from typing import Any

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table

TABLES: dict[str, Any] = table("p2v/tables")
LEVELS: dict[int, dict[str, int]] = TABLES["levels"]
SIZES: dict[str, dict[str, int]] = TABLES["sizes"]
SKILLS: dict[str, str] = TABLES["skills"] | TABLES["unlisted_skills"]
DAMAGE_TYPES: list[str] = TABLES["damage_types"] + TABLES["unlisted_damage_types"]
CONDITIONS_AND_STATUSES: list[str] = TABLES["conditions"] + TABLES["statuses"]


def usual_name(name: str) -> str:
    slug = sluggify(name)
    return str(TABLES["aliases"].get(slug, slug))
