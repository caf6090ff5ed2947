"""Finds what a user's name stands for in surveyed content."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games import audits
from ruleslawyer.games.dependencies import Name, mentions, outline
from ruleslawyer.games.registry import GAMES, check_game, proper_name
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import Piece, Survey
from ruleslawyer.sources.library import Library


def name_and_game(name: str, game: str | None) -> tuple[str, str | None]:
    """`GAME/NAME` says what `--game` does."""
    prefix, _, rest = name.partition("/")
    if not rest or (named := proper_name(prefix)) not in audits.FAMILIES:
        return name, game
    if game not in (None, named):
        raise RulesLawyerError(f"it is {game}, but “{name}” names another game", place="--game")
    return rest, named


def surveys(library: Library, game: str | None) -> Iterator[Survey]:
    """Those games come first for which the user has packs."""
    check_game(game, audits.FAMILIES)
    games = [game] if game else list(audits.FAMILIES)
    for each in sorted(games, key=lambda each: not any(entry.source for entry in library.entries(each))):
        yield audits.survey(each, library)


def advice(library: Library, game: str | None) -> str:
    """For a name that was not found. Only Pathfinder has a download."""
    if game in (None, "pf2e") or library.has_packs:
        return library.advice
    return " Only the starter content is loaded; `--packs PATH` adds more."


class Suggestions:
    """The starter content of a game without builds is a last resort, so that it crowds out no other game's names."""

    def __init__(self) -> None:
        self._likely: set[str] = set()
        self._others: set[str] = set()

    def add(self, survey: Survey, names: Iterable[str]) -> None:
        has_builds = any(game.has_builds for game in GAMES if game.name == survey.game)
        (self._likely if has_builds or any(piece.source for piece in survey.pieces) else self._others).update(names)

    def hint(self, name: str) -> str:
        return did_you_mean(name, self._likely) or did_you_mean(name, self._others)


def _names(survey: Survey) -> Any:
    return import_module(f"ruleslawyer.games.{survey.game}.audit.names")


def spellings(survey: Survey, name: str) -> list[str]:
    return list(dict.fromkeys(_names(survey).spellings(name)))


def selectors_of(survey: Survey, statistic: str) -> list[Name]:
    """Those that reach a statistic, and that some rule aims at."""
    names = (Name("selector", each) for each in sorted(_names(survey).selectors_of(statistic.lower())))
    return [name for name in names if name in survey.shared(mentions)]


def item_named(survey: Survey, name: str, *, is_feat: bool = False) -> Piece | None:
    """By name, slug, id or link. One with rules comes first, so `heroism` means the effect and not the spell."""
    pieces = [course.piece for course in survey.shared(outline).courses] if is_feat else survey.pieces
    slug, last = sluggify(name), name.rpartition(".")[2]
    words = slug.partition("-")[0]

    def closeness(piece: Piece) -> tuple[bool, bool, int, int]:
        order = ["feat"] if is_feat else _names(survey).PREFERENCE
        place = order.index(piece.type) if piece.type in order else len(order)
        return bool(piece.rules) or is_feat, slug == piece.slug, -place, piece.source

    def is_called(piece: Piece) -> bool:
        if last and last in (piece.id, piece.name):
            return True
        titles = (piece.name, piece.name.partition(": ")[2]) if words in piece.slug else ()
        return bool(slug) and (slug == piece.slug or slug in map(sluggify, titles))

    return max((each for each in pieces if not each.owner and is_called(each)), key=closeness, default=None)
