"""The content to be checked, loaded once beside what it is checked against."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import audits, registry
from ruleslawyer.sources.documents import read_document
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library
from ruleslawyer.sources.manifests import MANIFESTS

# As deep as packs/PACK/FOLDER/FOLDER/FOLDER/FILE.
_DEEPEST_IN_A_PACKAGE = 6


class Targets:
    def __init__(self, loaded: Library, paths: Sequence[Path], beside: Sequence[Path] = ()) -> None:
        """What is `beside` them is loaded too, and not checked."""
        self.refused = {str(path): f"{path}: no such file or folder" for path in paths if not path.exists()}
        places = {path: _place(path) for path in paths if path.exists()}
        self._places = list(places.values())
        self.library = _library(loaded, [_place(path) for path in dict.fromkeys([*beside, *paths]) if path.exists()])
        self.problems: dict[str, str] = {}
        """What is wrong with each file that could not be read whole."""
        self.pasted: set[str] = set()
        """The files that hold bare rules."""
        self._shown: dict[str, str] = {}
        self._sizes: dict[str, int] = {}
        files = {path: self._add(path, place) for path, place in places.items()}
        listed = {game: self._files_of(game) for game in audits.FAMILIES}
        for path, own in files.items():
            if all(own.isdisjoint(found) for found in listed.values()) and not self._add_pasted(path, places[path]):
                causes = [self.problems.pop(file) for file in sorted(own) if file in self.problems]
                self.refused[str(path)] = causes[0] if causes else _nothing_in(path)
        self.games = [game for game, found in listed.items() if found or (self.pasted and self._files_of(game))]
        self.size = sum(self._sizes[game] for game in self.games)
        """How many documents the surveys of those games read."""

    def is_checked(self, entry: Entry) -> bool:
        return bool(entry.source) and entry.file in self._shown

    def has(self, file: str) -> bool:
        return file in self._shown

    def covers(self, folder: str | Path) -> bool:
        """All that is in the folder is being checked."""
        return any(Path(folder).resolve().is_relative_to(place) for place in self._places)

    def meets(self, folder: str) -> bool:
        """Some of what is in the folder is being checked."""
        return self.covers(folder) or any(place.is_relative_to(folder) for place in self._places)

    def shown(self, file: str) -> str:
        """A file's path, from the path that was given."""
        return self._shown.get(file, file)

    def _files_of(self, game: str) -> set[str]:
        entries = self.library.entries(game)
        self._sizes[game] = len(entries)
        return {entry.file for entry in entries if self.is_checked(entry) and entry.listing.type != "journal"}

    def _add(self, path: Path, place: Path) -> set[str]:
        files = _files_at(self.library, place)
        given, length = str(path.parent if _stands_for_its_folder(path) else path), len(str(place))
        for file, problem in files.items():
            self._shown.setdefault(file, (given + file[length:]).removeprefix(f".{os.sep}"))
            if problem:
                self.problems[file] = problem
        return set(files)

    def _add_pasted(self, path: Path, place: Path) -> bool:
        with suppress(RulesLawyerError):  # The index has the same error.
            if place.is_file() and (item := audits.item_of_rules(read_document(place), path.stem)):
                if str(place) not in self.pasted:
                    self.library.add_loose(item, str(place))
                self.pasted.add(str(place))
        return str(place) in self.pasted


def _stands_for_its_folder(path: Path) -> bool:
    return path.name in (*MANIFESTS, "CURRENT")


def _place(path: Path) -> Path:
    return (path.parent if _stands_for_its_folder(path) else path).resolve()


def _files_at(library: Library, place: Path) -> dict[str, str | None]:
    return {file: problem for index in library.indexes for file, problem in index.files_at(str(place)).items()}


def _package_of(place: Path) -> Path:
    """A part of a module is checked against the rest of it."""
    folders = [place, *place.parents][: _DEEPEST_IN_A_PACKAGE + 1]
    return next((each for each in folders if any((each / name).is_file() for name in MANIFESTS)), place)


def _library(loaded: Library, places: Sequence[Path]) -> Library:
    roots = [index.root for index in loaded.indexes]
    for package in map(_package_of, places):
        if not any(package.is_relative_to(root) for root in roots):
            roots = [*(root for root in roots if not root.is_relative_to(package)), package]
    library = loaded.with_packs(roots)
    for index in library.indexes:
        index.rescan()
    # A source does not read everything below it: not hidden folders, nor what its manifest leaves out.
    if missed := [place for place in dict.fromkeys(places) if place not in roots and not _files_at(library, place)]:
        library.close()
        return loaded.with_packs([*roots, *missed])
    return library


def _nothing_in(path: Path) -> str:
    with suppress(RulesLawyerError):
        document = read_document(path) if path.is_file() else None
        if isinstance(document, dict) and any(
            game.is_creature(document) for game in registry.GAMES if not game.has_builds
        ):
            return f"{path}: this is not a creature card with a name; `validate` checks a party"
        if isinstance(document, dict) and any(game.is_creature(document) for game in registry.GAMES):
            return (
                f"{path}: this character only names its items, so it has no rules to check; `validate` checks a build"
            )
    return f"{path}: nothing to check; expected items, actors or rules of {' or '.join(audits.FAMILIES)}"
