"""What Foundry drops from the names of effects."""

import re

_EFFECT_PREFIX = re.compile(r"^(?:[a-z]+-)?(?:effect|stance)-")
_ITEM_EFFECT_PREFIX = re.compile(r"^(?:spell-)?(?:effect|stance)-")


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
