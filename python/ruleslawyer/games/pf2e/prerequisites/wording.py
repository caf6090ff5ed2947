"""Puts the simple parts of a requirement into game words."""

import re
from collections.abc import Callable
from functools import cache

from ruleslawyer import resources
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SIZES, rank_name
from ruleslawyer.games.slugs import title
from ruleslawyer.model.requirement import AtLeast, Owns

_BLANK = re.compile(r"\{(\w+)(?: (\d))?\}")


@cache
def _templates(section: str) -> list[tuple[re.Pattern[str], str]]:
    templates = resources.table("pf2e/prerequisites/wording")[section]
    return [(re.compile(re.escape(shape).replace(r"\*", "([^:]+)")), words) for shape, words in templates.items()]


def describe(leaf: Owns | AtLeast, name_of: Callable[[str], str | None]) -> str:
    """A noun or adjective phrase. `name_of` gives the name of the item that provides an option, if one does."""
    section, subject, amount = (
        ("options", leaf.option, 0) if isinstance(leaf, Owns) else ("quantities", leaf.quantity, leaf.amount)
    )
    for shape, words in _templates(section):
        if match := shape.fullmatch(subject):
            return _filled(words, match, amount, name_of)
    return (name_of(subject) or f"the option {subject}") if isinstance(leaf, Owns) else f"{subject} {amount} or more"


def _filled(words: str, match: re.Match[str], amount: int, name_of: Callable[[str], str | None]) -> str:
    sizes = list(SIZES.values())
    forms: dict[str, Callable[[str], str]] = {
        "name": lambda slug: name_of(match[0]) or title(slug),
        "item": lambda slug: name_of(f"feat:{slug}") or name_of(f"feature:{slug}") or title(slug),
        "title": title,
        "words": lambda slug: slug.replace("-", " "),
        "attribute": lambda slug: ATTRIBUTES.get(slug, slug),
        "amount": lambda _: str(amount),
        "signed": lambda _: f"{amount:+}".replace("-", "−"),
        "rank": lambda _: rank_name(amount),
        "size": lambda _: title(sizes[max(0, min(amount, len(sizes) - 1))]),
    }
    text = _BLANK.sub(lambda blank: forms[blank[1]](match[int(blank[2] or 0)]), words)
    return re.sub(r"^a (?=[aeioAEIO]|un)", "an ", text)
