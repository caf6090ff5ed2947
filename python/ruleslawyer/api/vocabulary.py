"""The words that arguments may hold, for a shell to offer. This is no part of the public API."""

from collections.abc import Collection

from ruleslawyer.api.knowledge_base import KnowledgeBase
from ruleslawyer.games.registry import GAMES


def games() -> list[str]:
    return [game.name for game in GAMES]


def variants() -> list[str]:
    from ruleslawyer.games.pf2e.tables import table

    return list(table("creature")["variants"])


def lint_codes() -> list[str]:
    from ruleslawyer.questions.audit.linting.codes import codes

    return list(codes())


def item_slugs(base: KnowledgeBase, types: Collection[str]) -> list[str]:
    """Of the loaded items of these types, or of every type."""
    return [
        entry.listing.short_slug or entry.listing.name_slug
        for game in GAMES
        for entry in base._library.entries(game.name)
        if (entry.listing.type in types if types else not game.is_creature({"type": entry.listing.type}))
    ]
