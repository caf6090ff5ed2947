"""The tables of `kb/dnd5e/`."""

import re
from typing import Any

from ruleslawyer.resources import table

ATTRIBUTES: dict[str, dict[str, Any]] = table("dnd5e/attributes")
LANGUAGE: dict[str, Any] = table("dnd5e/language")
NOUNS: list[str] = LANGUAGE["nouns"]
SIZES: dict[str, float] = LANGUAGE["sizes"]
RELATIONS: dict[str, dict[str, Any]] = LANGUAGE["relations"]
TRIGGERS: dict[str, list[str]] = LANGUAGE["triggers"]
EFFECTS: dict[str, dict[str, Any]] = table("dnd5e/effects")["effects"]


def kebab(name: str) -> str:
    """`SLEIGHT_OF_HAND` and “dim light” as a sheet or a constant writes them."""
    return re.sub(r"[\s_]+", "-", name.strip().lower())


SKILLS = [kebab(name) for name, attribute in ATTRIBUTES.items() if attribute["kind"] == "skill"]
CONSTANTS = frozenset(SKILLS).union(*LANGUAGE["constants"].values())
