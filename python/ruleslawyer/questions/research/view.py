"""Writes the part of the view that is wanted, as the text of a program."""

from collections.abc import Collection, Iterable, Iterator

from ruleslawyer.games import careers
from ruleslawyer.games.registry import GAMES
from ruleslawyer.games.research import research
from ruleslawyer.questions.research.content import ContentView
from ruleslawyer.questions.research.creature import CreatureView
from ruleslawyer.questions.research.misspellings import Literal, misspellings
from ruleslawyer.questions.research.vocabulary import VERSION, VIEW, Row, names_in, stated
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver import listing
from ruleslawyer.sources.library import Library

_WITH_CONDITIONS = {"predicate", "prerequisite"}
_ABOUT_CONDITIONS = {"mentions", "compares", "satisfied"}


def chosen_game(game: str | None, library: Library) -> str:
    game = game or _loaded_game(library)
    research(game)  # It objects to a game that there is not.
    return game


def _loaded_game(library: Library) -> str:
    """Of those that the user has packs for, one with builds comes first."""
    loaded, with_builds = _games_with_packs(library), careers.loaded_games(library)
    return next((game for game in with_builds if game in loaded), (loaded or with_builds)[0])


def _games_with_packs(library: Library) -> list[str]:
    return [game.name for game in reversed(GAMES) if any(entry.source for entry in library.entries(game.name))]


def games_left_out(game: str, library: Library) -> list[str]:
    """Notes for an answer about content whose game the user did not name."""
    others = [other for other in _games_with_packs(library) if other != game]
    return [f"The packs of {other} are left out; `--game {other}` gives those." for other in others]


def view_text(
    wanted: Collection[str],
    game: str,
    library: Library,
    creature: CreatureView | None,
    texts: Iterable[str] = (),
    literals: Iterable[Literal] = (),
) -> tuple[str, list[str]]:
    """The program, and notes for the reader. `texts` are the strings of the query, which it may use as options."""
    names = set(wanted)
    if names & _ABOUT_CONDITIONS and not (names & _WITH_CONDITIONS and "satisfied" in names):
        names |= _WITH_CONDITIONS
    rows: dict[str, list[Row]] = {"view": [(VERSION,)], "game": [(game,)], **(creature.rows if creature else {})}
    worlds, notes = "", []
    if of_content := [name for name in names_in("content", "conditions") if name in names]:
        content = ContentView(game, library, creature.possessions if creature else ())
        rows |= {name: list(getattr(content, name)()) for name in of_content}
        notes = content.notes
        if "satisfied" in names:
            options = [str(row[-1]) for name in ("sets", "reads", "option") for row in rows.get(name, ())]
            worlds = _worlds(content.statements.facts([*options, *texts]))
    sections = [
        listing.section(str(VIEW[name]), [f"#defined {VIEW[name].signature}.", *stated(name, rows.get(name, ()))])
        for name in names_in("frame", "content", "conditions", "creature")
        if name in names
    ]
    return "".join(sections) + worlds, [*notes, *misspellings(literals, rows)]


def _worlds(facts: Iterator[str]) -> str:
    rules = listing.hidden(listing.encodings([ENCODINGS / "research/worlds.lp"]), names_in("input", "worlds"))
    return rules + listing.section("The conditions, in a form that is no part of the view", facts)
