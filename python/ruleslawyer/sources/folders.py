"""Finds the files of a source, and says what each one is."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.resources import table
from ruleslawyer.sources.documents import YAML_SUFFIXES

_SUFFIXES = (".json", ".db", *YAML_SUFFIXES)
_PACK_FOLDERS = ("packs", "packs-source")
_LANGUAGE_FOLDERS = ("lang", "languages", "i18n")
_NOT_CONTENT = ("_folders.json", "module.json", "system.json", "package.json", "package-lock.json")


class Scan(NamedTuple):
    """The signature of each file and each folder of a source, by path."""

    files: dict[str, str]
    folders: dict[str, str]


def signature(path: str) -> str:
    """Changes when a file's contents or a folder's list of names do. Empty for what is not there."""
    try:
        status = os.stat(path)  # noqa: PTH116 (this runs once per file of a compendium)
    except OSError:
        return ""
    return f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}"


def scan(root: Path) -> Scan:
    if not root.is_dir():
        return Scan({str(root): signature(str(root))}, {})
    found = Scan({}, {})
    visited = set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        real = os.path.realpath(folder)
        if real in visited:  # A link that leads back up the tree.
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and name != "node_modules")
        found.folders[folder] = signature(folder)
        for name in sorted(names):
            if name.lower().endswith(_SUFFIXES) and name not in _NOT_CONTENT and not name.startswith("."):
                path = f"{folder}{os.sep}{name}"
                found.files[path] = signature(path)
    return found


def _folders_below(root: Path, path: str) -> list[str]:
    return path[len(str(root)) + 1 :].split(os.sep)[:-1]  # noqa: PTH206


def is_language_file(root: Path, path: str) -> bool:
    return any(folder in _LANGUAGE_FOLDERS for folder in _folders_below(root, path))


def is_english(path: str) -> bool:
    """Slugs are made from English labels, so other languages are left unread."""
    file = Path(path)
    return file.stem.lower().rpartition("-")[2] == "en" or file.parent.name == "en"


def pack_name(root: Path, path: str) -> str:
    """The pack that a file belongs to: the folder under `packs`, or else the top folder."""
    folders = _folders_below(root, path)
    for index, folder in enumerate([root.name, *folders]):
        if folder in _PACK_FOLDERS:
            below = folders[index:]
            # A repository of several systems has a folder for each: packs/SYSTEM/PACK.
            if len(below) > 1 and below[0] in table("systems"):
                return below[1]
            return below[0] if below else Path(path).stem
    return folders[0] if folders else root.stem


def labels_in(tree: Any, prefix: str = "") -> Iterator[tuple[str, str]]:
    """A language file's texts by dotted key."""
    for key, value in tree.items() if isinstance(tree, dict) else ():
        if isinstance(value, str):
            yield f"{prefix}{key}", value
        else:
            yield from labels_in(value, f"{prefix}{key}.")
