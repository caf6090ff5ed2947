"""Slugs, made as Foundry makes them."""

import re
from functools import lru_cache

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z]\w\w)")
_SEPARATORS = re.compile(r"[\W_]+")
_EFFECT_PREFIX = re.compile(r"^(?:[a-z]+-)?(?:effect|stance)-")
_ITEM_EFFECT_PREFIX = re.compile(r"^(?:spell-)?(?:effect|stance)-")


@lru_cache(maxsize=4096)
def sluggify(text: str) -> str:
    lowered = _CAMEL_JOINT.sub("-", text).lower().replace("'", "").replace("’", "")
    return _SEPARATORS.sub("-", lowered).strip("-")


def camel_case(text: str) -> str:
    first, *others = sluggify(text).split("-")
    return first + "".join(word[:1].upper() + word[1:] for word in others)


def title(slug: str) -> str:
    return slug.replace("-", " ").title()


def effect_slug(slug: str) -> str:
    """The S of `self:effect:S`."""
    return _EFFECT_PREFIX.sub("", slug)


def effect_item_slug(slug: str) -> str:
    """The S of `item:S` on an effect."""
    return _ITEM_EFFECT_PREFIX.sub("", slug)


def reduced_name(name: str) -> str:
    """A name without its "Effect:" and, if it had one, without its closing parenthesis."""
    if ":" not in name:
        return name
    return re.sub(r"\s*\([^()]*\)$", "", name.partition(":")[2].strip())
