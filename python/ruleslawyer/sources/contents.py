"""Reads one unit of a source: a file, an archive or a database. What is damaged is reported, and the rest is read."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import archives, folders, limits
from ruleslawyer.sources.databases import is_database, records
from ruleslawyer.sources.documents import parse_document, read_bytes
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.manifests import MADE_FOR, read_manifest

_CONTENT_KEYS = (b"!items!", b"!actors!", b"!actors.items!", b"!journal!", b"!journal.pages!")


class Stored(NamedTuple):
    document: Document
    pack: str
    is_whole_file: bool = False
    package: str = ""
    """Where a manifest inside the unit says."""


class Label(NamedTuple):
    key: str
    text: str


class Setting(NamedTuple):
    key: str
    value: str
    package: str = ""


Found: TypeAlias = Stored | Label | Setting | RulesLawyerError


def read_unit(path: str, unit: folders.Unit) -> Iterator[Found]:
    try:
        if unit.kind == "manifest":
            read_manifest(path)
        elif unit.kind == "labels":
            yield from _labels(parse_document(read_bytes(path), path))
        elif unit.kind == "settings":
            yield from _settings(path)
        elif path.lower().endswith(".zip"):
            yield from _archive(path)
        elif is_database(path):
            yield from (
                Stored(each, unit.pack) if isinstance(each, dict) else each for each in records(path, _CONTENT_KEYS)
            )
        else:
            contents = parse_document(read_bytes(path), path)
            yield from _stored(contents, unit.pack, is_whole_file=not isinstance(contents, list))
    except RulesLawyerError as error:
        yield error


def _stored(contents: Any, pack: str, *, is_whole_file: bool = False) -> Iterator[Stored]:
    for document in contents if isinstance(contents, list) else [contents]:
        if isinstance(document, dict):
            yield Stored(document, pack, is_whole_file)


def _labels(tree: Any, prefix: str = "") -> Iterator[Label]:
    for key, value in tree.items() if isinstance(tree, dict) and prefix.count(".") < limits.DEEPEST else ():
        if isinstance(value, str):
            yield Label(f"{prefix}{key}", value)
        else:
            yield from _labels(value, f"{prefix}{key}.")


def _settings(path: str) -> Iterator[Found]:
    """Only those that choose a variant rule. Others can hold a module's secrets."""
    for each in records(path, (b"!settings!",)):
        if isinstance(each, RulesLawyerError):
            yield each
        elif str(each.get("key")).endswith("Variant"):
            value = each.get("value")
            yield Setting(each["key"], value if isinstance(value, str) else json.dumps(value))


def _archive(path: str) -> Iterator[Found]:
    with archives.opened(path) as archive:
        members = archives.data_members(archive, path)
        if archives.is_plain_json(members):
            for member in members:
                yield from _member(archive, member, f"{path}: {member.filename}")
            return
        with TemporaryDirectory() as temporary:
            folder = Path(temporary, Path(path).stem.strip(".") or "archive")
            yield from archives.unpack(archive, members, folder)
            yield from _unpacked(folder, path)


def _unpacked(folder: Path, archive: str) -> Iterator[Found]:
    """The one reader of folders reads it, so that a zip and its folder cannot differ."""
    scan = folders.scan(folder) if folder.is_dir() else folders.Scan()
    # The manifest is gone after this, so the index keeps the version that it names.
    for package in scan.packages:
        yield from (Setting(MADE_FOR + system, version, package.name) for system, version in package.made_for)
    for path, unit in scan.units.items():
        for found in read_unit(path, unit):
            if isinstance(found, Stored):
                yield Stored(found.document, found.pack, package=unit.package)
            elif isinstance(found, Setting):
                yield found._replace(package=unit.package)
            elif isinstance(found, RulesLawyerError):
                inner = Path(found.file or path).relative_to(folder).as_posix()
                yield RulesLawyerError(found.cause, file=f"{archive}: {inner}", place=found.place)
            else:
                yield found


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, file: str) -> Iterator[Found]:
    steps = ["packs", *member.filename.split("/")] if "/" not in member.filename else member.filename.split("/")
    is_labels = folders.is_language_file(steps)
    if (
        steps[-1].startswith(".")
        or steps[-1].endswith("_folders.json")
        or (is_labels and not folders.is_english(steps))
    ):
        return
    try:
        if member.file_size > limits.LARGEST_FILE:
            raise limits.too_large(file)
        with archive.open(member) as stream:
            contents = parse_document(stream.read(member.file_size), file)
        yield from _labels(contents) if is_labels else _stored(contents, folders.pack_name(steps))
    except RulesLawyerError as error:
        yield error
    except archives.DAMAGE as error:
        yield RulesLawyerError(f"cannot be unzipped ({error})", file=file)
