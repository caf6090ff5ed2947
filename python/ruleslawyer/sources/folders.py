"""Finds what there is to read in a source: a file, a folder of packs, a package, or a Foundry data folder."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import table
from ruleslawyer.sources.documents import YAML_SUFFIXES
from ruleslawyer.sources.manifests import MANIFESTS, Pack, Package, read_manifest

DATABASE = f"{os.sep}CURRENT"
"""A LevelDB database goes by the path of this file in it."""
_SUFFIXES = (".json", ".db", *YAML_SUFFIXES)
_PACK_FOLDERS = ("packs", "packs-source")
_PACKAGE_FOLDERS = ("systems", "modules", "worlds")
_LANGUAGE_FOLDERS = ("lang", "languages", "i18n")
_NOT_CONTENT = ("_folders.json", "package.json", "package-lock.json", "tsconfig.json", "Thumbs.db")


class Unit(NamedTuple):
    """Something that is read as a whole."""

    signature: str
    kind: str
    """content, labels, settings or manifest."""
    pack: str = ""
    package: str = ""


@dataclass
class Scan:
    units: dict[str, Unit] = field(default_factory=dict)
    folders: dict[str, str] = field(default_factory=dict)
    """The signature of each folder in which something new could appear."""
    packages: list[Package] = field(default_factory=list)
    _visited: set[str] = field(default_factory=set)

    def add(self, path: str, kind: str, pack: str = "", package: Package | None = None) -> None:
        self.units.setdefault(path, Unit(signature(path), kind, pack, package.name if package else ""))


def signature(path: str) -> str:
    """Changes when a file's contents or a folder's list of names do. Empty for what is not there."""
    try:
        if path.endswith(DATABASE):
            # Each start of Foundry makes a new manifest and an empty log, and changes nothing.
            files = [
                each for each in os.scandir(path.removesuffix(DATABASE)) if each.name.endswith(("ldb", "sst", ".log"))
            ]
            return " ".join(["db", *sorted(f"{e.name}:{signature(e.path)}" for e in files if e.stat().st_size)])
        status = os.stat(path)  # noqa: PTH116 (this runs once per file of a compendium)
    except OSError:
        return ""
    return f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}"


def scan(root: Path) -> Scan:
    found = Scan()
    if root.name in MANIFESTS or root.name == "CURRENT":
        root = root.parent
    # A world's actors play by its settings, so a part of its data means the world.
    parts = (each for each in (root, root.parent) if each.name == "data")
    root = next((each.parent for each in parts if (each.parent / "world.json").is_file()), root)
    data = next((each for each in (root / "Data", root) if _holds_packages(each)), None)
    if data:
        _add_data_folder(found, data)
    elif root.is_dir():
        _add_tree(found, root, str(root), None)
    else:
        found.add(str(root), "content", root.stem)
    return found


def _holds_packages(folder: Path) -> bool:
    return any(any((folder / kind).glob(f"*/{kind[:-1]}.json")) for kind in _PACKAGE_FOLDERS)


def _add_data_folder(found: Scan, data: Path) -> None:
    """Its packages hold gigabytes of art and code, so only what their manifests name is looked at."""
    found.folders[str(data)] = signature(str(data))
    for kind in _PACKAGE_FOLDERS:
        found.folders[str(data / kind)] = signature(str(data / kind))
        for manifest in sorted((data / kind).glob(f"*/{kind[:-1]}.json")):
            _add_package(found, str(manifest))


def _add_package(found: Scan, manifest: str) -> Package | None:
    found.add(manifest, "manifest")
    try:
        package = read_manifest(manifest)
    except RulesLawyerError:
        return None  # Reading the unit reports it.
    found.packages.append(package)
    for pack in package.packs if package.is_for_a_known_game else ():
        parent = os.path.dirname(pack.path)  # noqa: PTH120
        found.folders[parent] = signature(parent)
        # When Foundry converts a pack to LevelDB, it leaves the old file behind.
        path = pack.path + DATABASE if _is_database(_names_in(pack.path)) else f"{pack.path}.db"
        if path.endswith(DATABASE) or os.path.isfile(path):  # noqa: PTH113
            found.add(path, "settings" if pack.type == "Setting" else "content", pack.name, package)
        else:
            _add_unbuilt(found, pack, package)
    for path in filter(os.path.isfile, package.english if package.is_for_a_known_game else ()):
        found.add(path, "labels")
    return package


def _names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def _is_database(names: Collection[str]) -> bool:
    """One that has lost its `CURRENT` still counts, so that the loss is reported and its tables are read."""
    return "CURRENT" in names or any(name.endswith(".ldb") for name in names)


def _add_unbuilt(found: Scan, pack: Pack, package: Package) -> None:
    """A package that was cloned and not built has each pack as a folder of JSON or YAML."""
    name = os.path.basename(pack.path)  # noqa: PTH119
    places = [pack.path, *(os.sep.join([package.folder, folder, name]) for folder in _PACK_FOLDERS)]  # noqa: PTH118
    if package.kind != "world" and (folder := next(filter(os.path.isdir, places), None)):
        _add_tree(found, Path(package.folder), folder, package)


def _add_tree(found: Scan, root: Path, folder: str, package: Package | None) -> None:
    real = os.path.realpath(folder)
    if real in found._visited:  # A link that leads back up the tree.
        return
    found._visited.add(real)
    try:
        entries = sorted((entry.name, entry.is_dir()) for entry in os.scandir(folder) if not entry.name.startswith("."))
    except OSError:
        found.add(folder, "content")  # Reading the unit reports it.
        return
    names = {name for name, _ in entries}
    if _is_database(names):
        if not (package and package.packs):  # Otherwise the manifest has named the ones to read.
            found.add(folder + DATABASE, "content", os.path.basename(folder), package)  # noqa: PTH119
        return
    found.folders[folder] = signature(folder)
    for name in names.intersection(MANIFESTS):
        package = _add_package(found, folder + os.sep + name) or package
        if name == "world.json":
            return
    _add_files(found, root, folder, [name for name, is_folder in entries if not is_folder], package)
    for name, is_folder in entries:
        if is_folder and name != "node_modules":
            _add_tree(found, root, folder + os.sep + name, package)


def _add_files(found: Scan, root: Path, folder: str, names: list[str], package: Package | None) -> None:
    steps = [root.name, *folder[len(str(root)) + 1 :].split(os.sep)] if folder != str(root) else [root.name]  # noqa: PTH206
    has_languages = not set(steps[1:]).isdisjoint(_LANGUAGE_FOLDERS)
    for name in names:
        path = folder + os.sep + name
        if name.lower().endswith(_SUFFIXES) and name not in _NOT_CONTENT and path not in found.units:
            if has_languages:
                if is_english([*steps, name]):
                    found.add(path, "labels")
            elif not (name.endswith(".db") and os.path.isfile(path.removesuffix(".db") + DATABASE)):  # noqa: PTH113
                found.add(path, "content", pack_name([*steps, name], package), package)
        elif name.lower() == "json-assets.zip":
            found.add(path, "content", "", package)


def is_language_file(steps: list[str]) -> bool:
    return not set(steps[:-1]).isdisjoint(_LANGUAGE_FOLDERS)


def is_english(steps: list[str]) -> bool:
    """Slugs are made from English labels, so other languages are left unread."""
    return steps[-1].lower().rpartition(".")[0].rpartition("-")[2] == "en" or steps[-2:-1] == ["en"]


def pack_name(steps: list[str], package: Package | None = None) -> str:
    """The pack of a file, given its path from the source's own folder on: the folder under `packs`, or the top one."""
    *folders, file = steps
    name = folders[1] if len(folders) > 1 else file.rpartition(".")[0] if file.endswith(".db") else folders[0]
    for place, folder in enumerate(folders, 1):
        if folder in _PACK_FOLDERS:
            below = folders[place:]
            # A repository of several systems has a folder for each: packs/SYSTEM/PACK.
            below = below[1:] if len(below) > 1 and below[0] in table("systems")["in_one_repository"] else below
            name = below[0] if below else file.rpartition(".")[0]
            break
    return next((pack.name for pack in package.packs if pack.path.endswith(os.sep + name)), name) if package else name
