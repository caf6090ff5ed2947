"""The names of what a Saga character can have, as requirements and gains spell them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.tables import TERMS, table, usual_name

ADVANCEMENT = table("advancement")
BASE_ATTACK = "self:base-attack"
SIZE = "self:size"
"""A place in `SIZE_ORDER`, from 1."""
SIZE_ORDER = list(TERMS["sizes"])
DROID, LIVING = "species:droid", "self:living"
POWERS = "force:powers"
EXOTIC = "exotic-weapons"
TALENTS_FROM, FEATS_TAGGED = "talents:", "feats:"


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """A slug without accents: the packs spell a name both with and without."""
    return sluggify("".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)))


def squashed(text: str) -> str:
    """What two spellings of a name have in common."""
    return plain(text).replace("-", "")


def split_choice(name: str) -> tuple[str, str]:
    base, bracket, rest = name.strip().partition("(")
    return (base.strip(), rest[:-1].strip()) if base and bracket and rest.endswith(")") else (name.strip(), "")


def choice_slug(base: str, choice: str) -> str:
    """Heavy is a weight of armor, and short for a group of weapons."""
    slug = usual_name(plain(choice))
    return slug if "armor" in base.lower() else str(ADVANCEMENT["weapon_choices"].get(slug, slug))


def key_of(kind: str, base: str, choice: str = "") -> str:
    return f"{kind}:{plain(base)}" + f"-{choice}" * bool(choice)


def trained(skill: str) -> str:
    return f"skill:{skill}:rank"


def score(ability: str) -> str:
    return f"attribute:{ability}:score"


def class_level(slug: str, level: int) -> str:
    return f"class:{slug}" + f":{level}" * (level > 1)


def in_words(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
