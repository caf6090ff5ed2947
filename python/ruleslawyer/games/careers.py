"""Which game a question about feats and classes is meant for, and that game's side of it."""

from collections.abc import Sequence
from importlib import import_module

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.registry import GAMES, check_game, proper_name
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import Syllabus
from ruleslawyer.model.prospect import Career, Prospect
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library

_GAMES = [game.name for game in reversed(GAMES) if game.has_builds]  # Pathfinder first.
_PICKS = ("feat", "talent", "class")


def syllabus(game: str, library: Library) -> Syllabus:
    found: Syllabus = import_module(f"ruleslawyer.games.{_checked(game)}.builds.syllabus").syllabus(library)
    return found


def new_prospect(game: str, library: Library, class_name: str, ancestry: str | None, situation: Situation) -> Prospect:
    module = import_module(f"ruleslawyer.games.{_checked(game)}.builds.prospect")
    found: Prospect = module.new_prospect(library, class_name, ancestry, situation)
    return found


def career(subject: object, file: str) -> Career:
    if not isinstance(subject, Career):
        raise RulesLawyerError("this creature is not built level by level, so it has no build", file=file)
    return subject


def split_game(names: Sequence[str], game: str | None) -> tuple[list[str], str | None]:
    """Names without a `GAME/` before them, and the game that those prefixes or `game` give."""
    bare, games = [], [game] if game else []
    for name in names:
        prefix, slash, rest = name.partition("/")
        is_prefixed = bool(slash) and proper_name(prefix) in _GAMES
        bare.append(rest if is_prefixed else name)
        games += [proper_name(prefix)] * is_prefixed
    if len(set(games)) > 1:
        raise RulesLawyerError(
            f"the question names {' and '.join(dict.fromkeys(games))}, and can be about one game only"
        )
    return bare, next(iter(games), None)


def loaded_games(library: Library) -> list[str]:
    """Those for which the user's packs have feats or classes. Failing that, all, for their starter content."""
    loaded = [
        game for game in _GAMES if any(each.source and each.listing.type in _PICKS for each in library.entries(game))
    ]
    return loaded or _GAMES


def games_of_class(name: str, library: Library) -> list[str]:
    """The likeliest first. If none has it, the one that is best placed to say so."""
    if games := _listing([name], ("class",), library):
        return games
    loaded = loaded_games(library)  # This brings the index up to date.
    return _listing([name], ("class",), library) or loaded[:1]


def games_of_feats(names: Sequence[str], library: Library) -> list[str]:
    """The likeliest first. If none has them all, the one that is best placed to say so."""
    if games := _listing(names, _PICKS, library):
        return games
    # A game also knows names that no document has: old ones, and those with a choice in brackets.
    games = list(dict.fromkeys([*loaded_games(library), *_GAMES]))
    return [max(games, key=lambda game: _count_known(syllabus(game, library), names))]


def _listing(names: Sequence[str], kinds: Sequence[str], library: Library) -> list[str]:
    """The games whose index has every name. The user's own packs count for more than the starter content."""
    is_starter: dict[str, bool] = {}
    for game in _GAMES:
        found = [[each for each in _entries(game, name, library) if each.listing.type in kinds] for name in names]
        if all(found):
            is_starter[game] = not any(each.source for entries in found for each in entries)
    return [game for game in is_starter if not is_starter[game]] or list(is_starter)


def _entries(game: str, name: str, library: Library) -> list[Entry]:
    # Most names are missing from one game, which is no reason to scan every file.
    return [each for key in {name, sluggify(name)} if key for each in library.find(game, key, thorough=False)]


def _count_known(known: Syllabus, names: Sequence[str]) -> int:
    count = 0
    for name in names:
        try:
            known.named(name)
        except RulesLawyerError:
            continue
        count += 1
    return count


def _checked(game: str) -> str:
    check_game(game, _GAMES)
    return game
