"""The tables of `kb/swse/`, and the names that they give things."""

from typing import Any

from ruleslawyer import resources
from ruleslawyer.games.slugs import sluggify, title


def table(name: str) -> Any:
    return resources.table(f"swse/{name}")


TERMS = table("terms")
ABILITIES: dict[str, str] = TERMS["abilities"]
SKILLS: dict[str, str] = TERMS["skills"]
SIZES: dict[str, dict[str, int]] = TERMS["sizes"]
KNOWLEDGE = "knowledge-"


def usual_name(name: str) -> str:
    """The slug under which a skill, a weapon group or a kind of armor is kept."""
    slug = sluggify(name)
    return str(TERMS["aliases"].get(slug, slug))


def skill_named(name: str) -> str | None:
    """The slug of a skill, however it is spelt. Any field of knowledge is one."""
    slug = usual_name(name)
    return slug if slug in SKILLS or slug.startswith(KNOWLEDGE) else None


def skill_label(slug: str) -> str:
    if slug.startswith(KNOWLEDGE):
        return f"Knowledge ({title(slug.removeprefix(KNOWLEDGE))})"
    return title(slug).replace(" The ", " the ")
