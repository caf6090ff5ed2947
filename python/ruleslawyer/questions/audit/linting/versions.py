"""The version of a game's system that content is checked for."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.library import Library
from ruleslawyer.sources.manifests import read_manifest

Version = tuple[int, ...]
_VERSION = re.compile(r"v?(\d{1,4}(?:\.\d{1,6}){0,3})(?:[-+].*|\.[x*])?", re.ASCII)


def parse_version(text: str) -> Version:
    if not (match := _VERSION.fullmatch(text.strip())):
        raise RulesLawyerError(f"a system version is numbers and dots, such as 7.11.2, not “{text}”")
    return tuple(map(int, match[1].split(".")))


def stated_version(library: Library, game: str, is_checked: Callable[[str], bool]) -> Version | None:
    """That of the system, if it is loaded, since the content runs on it. Otherwise what a checked package says."""
    found: list[tuple[bool, bool, Version]] = []
    for name, place, text in _statements(library, game):
        is_system, is_own = name.startswith("system:"), is_checked(place)
        with suppress(RulesLawyerError):
            if is_system or is_own:
                found.append((is_system, is_own, parse_version(text)))
    return max(found)[2] if found else None


def _statements(library: Library, game: str) -> Iterator[tuple[str, str, str]]:
    """Each package that names a version, with its folder or archive, and that version."""
    for index in library.indexes:
        yield from index.zipped_versions(game)
        for file in index.manifests():
            with suppress(RulesLawyerError):
                package = read_manifest(file)
                if text := dict(package.made_for).get(game):
                    yield package.name, package.folder, text
