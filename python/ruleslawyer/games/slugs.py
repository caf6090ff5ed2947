"""Slugs, made as Foundry makes them."""

import re
from functools import lru_cache

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z]\w\w)")
_SEPARATORS = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def sluggify(text: str) -> str:
    lowered = _CAMEL_JOINT.sub("-", text).lower().replace("'", "").replace("’", "")
    return _SEPARATORS.sub("-", lowered).strip("-")


def camel_case(text: str) -> str:
    first, *others = sluggify(text).split("-")
    return first + "".join(word[:1].upper() + word[1:] for word in others)


def title(slug: str) -> str:
    return slug.replace("-", " ").title()
