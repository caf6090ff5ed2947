"""What the index knows about a document without opening it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

Document: TypeAlias = dict[str, Any]


def stated_game(document: Document) -> str | None:
    """The `game` field of one of our own files, however it is capitalised."""
    return str(document["game"]).strip().lower() if "game" in document else None


class Listing(NamedTuple):
    """How a game files a document."""

    game: str
    type: str
    id: str
    name: str
    slug: str
    name_slug: str
    """The slug of the name, where a stored slug differs from it."""
    short_slug: str
    """The slug without its prefix: `heroism` for "Spell Effect: Heroism"."""


class Entry(NamedTuple):
    listing: Listing
    pack: str
    file: str
    body: str | None
    """The document as JSON. None if it is the whole of its file, which is then read afresh."""
    source: int
    """Which source holds it. Later sources take precedence, and the starter content is 0."""
    package: str = ""
    """Such as `system:pf2e` or `world:my-campaign`, where a manifest says."""


Describe: TypeAlias = Callable[[Document], Listing | None]
Progress: TypeAlias = Callable[[Sequence[str], str], Iterable[str]]
"""Yields the files that it is given, and may show how far the indexing of the named source has come."""
