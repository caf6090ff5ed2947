"""Which game a document belongs to. A game's heavier modules are imported only when it is played."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e import catalogue as dnd5e
from ruleslawyer.games.other_files import other_use
from ruleslawyer.games.p2v import catalogue as p2v
from ruleslawyer.games.pf2e import catalogue as pf2e
from ruleslawyer.games.pf2e.upgrades import upgraded
from ruleslawyer.games.swse import catalogue as swse
from ruleslawyer.model.preparation import Subject
from ruleslawyer.resources import KB
from ruleslawyer.sources.entries import Describe, Document, Listing, stated_game
from ruleslawyer.sources.library import Library


class Game(NamedTuple):
    name: str
    describe: Describe
    is_creature: Callable[[Document], bool]
    upgraded: Callable[[Document], Document] = lambda document: document
    """A document of an older version of the game's system, in today's shape."""
    has_builds: bool = True
    """Its characters are built from feats and classes in the packs."""
    family: str = ""
    """Within a family, a later source's creature replaces an earlier namesake. Across two, the name is ambiguous."""
    nicknames: tuple[str, ...] = ()


# Pathfinder is last, since it takes the least to look like one of its documents.
GAMES = (
    Game("dnd5e", dnd5e.describe, dnd5e.is_creature, has_builds=False, family="dnd5e", nicknames=("5e", "dnd")),
    Game("p2v", p2v.describe, p2v.is_creature, has_builds=False),
    Game("swse", swse.describe, swse.is_creature, nicknames=("saga",)),
    Game("pf2e", pf2e.describe, pf2e.is_creature, upgraded, nicknames=("pathfinder",)),
)


def proper_name(word: str) -> str:
    """A game's name, for a nickname or another letter case. Any other word is left as it is."""
    return next((game.name for game in GAMES if word.lower() in (game.name, *game.nicknames)), word)


def spelling_advice(document: Document) -> str:
    """The command line takes a game's nickname, and a file does not."""
    stated = stated_game(document) or ""
    return f"; write `game: {proper_name(stated)}`" * (proper_name(stated) != stated)


def check_game(name: str | None, among: Iterable[str]) -> None:
    if name is not None and name not in (names := sorted(among)):
        raise RulesLawyerError(f"it should be one of {', '.join(names)}, not “{name}”", place="--game")


def starter_packs() -> list[Path]:
    return [folder for game in GAMES if (folder := KB / game.name / "packs").is_dir()]


def describe(document: Document) -> Listing | None:
    if "system" not in document and "data" in document:  # As Foundry called it until version 10.
        document = {**document, "system": document["data"]}
    for game in GAMES:
        if listing := game.describe(document):
            return listing
    return None


def in_todays_shape(document: Document) -> Document:
    return next((game.upgraded(document) for game in GAMES if game.is_creature(document)), document)


def read_creature(document: object, file: str, library: Library) -> Subject:
    if advice := pf2e.pasted_id_advice(document):
        raise RulesLawyerError(advice, file=file)
    if isinstance(document, list) and len(document) == 1:
        document = document[0]
    if isinstance(document, list) and document and all(isinstance(d, dict) and p2v.is_card(d) for d in document):
        from ruleslawyer.games.p2v.deck import Deck

        return Deck(document, file)
    if isinstance(document, list) and any(isinstance(d, dict) and dnd5e.is_stat_block(d) for d in document):
        from ruleslawyer.games.dnd5e.srd.bestiary import Bestiary

        return Bestiary(document, file, library)
    if advice := other_use(document):
        raise RulesLawyerError(advice, file=file)
    if not isinstance(document, dict):
        raise RulesLawyerError("expected one creature, as an object with named fields", file=file)
    for game in GAMES:
        if game.is_creature(document):
            subject: Subject = import_module(f"ruleslawyer.games.{game.name}.subject").read(
                game.upgraded(document), file, library
            )
            return subject
    if "game" in document and stated_game(document) not in (names := [each.name for each in GAMES]):
        cause = f"it should be one of {', '.join(names)}, not “{document['game']}”{spelling_advice(document)}"
        raise RulesLawyerError(cause, file=file, place="game")
    if "game" not in document and not {"ancestry", "species", "class", "classes"}.isdisjoint(document):
        lines = " or ".join(f"`game: {each.name}`" for each in GAMES if each.has_builds)
        raise RulesLawyerError(f"a written character has to name its game; add {lines}", file=file)
    if listing := describe(document):
        raise RulesLawyerError(f"this is an item ({listing.type}), not a creature; add it with --with", file=file)
    raise RulesLawyerError('not a creature of a known game; in Foundry, use "Export Data" on the actor', file=file)
