"""Which feats, actions and effects of the packs set each option of one word. It is worked out once, and kept."""

from contextlib import suppress
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.sources.library import Library

SETTER_TYPES = ("effect", "feat", "action")


def setters(library: Library) -> dict[str, list[str]]:
    """The slugs of the items, by option."""
    found: dict[str, list[str]] = library.digest("setters", [Path(__file__)], lambda: _survey(library), thorough=False)
    return found


def _survey(library: Library) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entry in library.entries(GAME):
        rules = None
        if entry.listing.type in SETTER_TYPES:
            with suppress(RulesLawyerError):  # `lint` reports a file that cannot be read.
                rules = dig(library.document(entry), "system.rules")
        for rule in rules if isinstance(rules, list) else ():
            option = rule.get("option") if isinstance(rule, dict) and rule.get("key") == "RollOption" else None
            if isinstance(option, str) and ":" not in option:
                found.setdefault(option, []).append(entry.listing.slug)
    return found
