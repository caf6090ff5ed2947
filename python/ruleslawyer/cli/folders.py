"""A page is passed on, and the names of its writer's folders should not be."""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from markupsafe import escape

from ruleslawyer.present.text import printable


def without_folders(html: str, arguments: Mapping[str, object]) -> str:
    """Each path starts at the file or folder that the command was given, wherever in an answer it is mentioned."""
    given = set(_paths(arguments))
    typed, real = {path for path in given if path.is_absolute()}, {Path(os.path.realpath(path)) for path in given}
    folders = {*_above(typed), *_above(real), Path.cwd()}
    with contextlib.suppress(RuntimeError):  # An account may have no home.
        folders.add(Path.home())
    prefixes = [str(escape(printable(f"{folder}{os.sep}"))) for folder in folders if folder.name]
    longest_first = "|".join(map(re.escape, sorted(prefixes, key=len, reverse=True)))
    return re.sub(longest_first, _unless_inside_a_path, html) if prefixes else html


def _unless_inside_a_path(match: re.Match[str]) -> str:
    before = match.string[match.start() - 1]
    return match[0] if before.isalnum() or before in "._-" else ""


def _paths(arguments: Mapping[str, object]) -> Iterator[Path]:
    for value in arguments.values():
        for word in value if isinstance(value, tuple) else [value]:
            with contextlib.suppress(OSError):  # A pasted rule is too long to be a file's name.
                if isinstance(word, str) and (Path(word).is_absolute() or Path(word).exists()):
                    yield Path(word)


def _above(paths: set[Path]) -> list[Path]:
    """Namesakes keep as many folders as it takes to tell them apart."""
    folders = {path: path.parent for path in paths}
    while True:
        shown = Counter(path.relative_to(folder) for path, folder in folders.items())
        alike = [path for path, folder in folders.items() if folder.name and shown[path.relative_to(folder)] > 1]
        if not alike:
            return list(folders.values())
        folders |= {path: folders[path].parent for path in alike}
