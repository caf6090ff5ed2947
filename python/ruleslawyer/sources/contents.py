"""Reads one unit of a source: a file, an archive or a database. What is damaged is reported, and the rest is read."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import archives, folders, limits
from ruleslawyer.sources.documents import parse_document, parse_json, read_bytes
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.manifests import MADE_FOR, read_manifest
from ruleslawyer.sources.nedb import parse_nedb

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


def is_database(path: str) -> bool:
    return path.endswith(folders.DATABASE) or path.lower().endswith(".db")


def records(path: str, wanted: tuple[bytes, ...]) -> Iterator[Document | RulesLawyerError]:
    """The documents of a NeDB file, or the wanted ones of a LevelDB database, with what is embedded in them."""
    if not path.endswith(folders.DATABASE):
        documents, problems = parse_nedb(read_bytes(path), path)
        yield from documents
        yield from problems
        return
    from ruleslawyer.sources.leveldb.database import read_database  # Only databases pay for the imports.

    folder = Path(path).parent
    values, problems = read_database(folder, wanted)
    yield from problems
    embedded: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    texts = {key.decode(errors="replace"): value for key, value in values.items()}
    for key in texts:
        (collection, _, field), (parent, _, _) = (part.partition(".") for part in (*key.split("!"), "", "")[1:3])
        if field:
            embedded[collection, parent][field].append(key)
    for key in texts:
        _, collection, own_id = (*key.split("!"), "", "")[:3]
        if "." not in collection:
            yield from _with_embedded(key, embedded.get((collection, own_id), {}), texts, str(folder))


def _with_embedded(
    key: str, embedded: dict[str, list[str]], texts: dict[str, bytes], file: str
) -> Iterator[Document | RulesLawyerError]:
    def parsed(which: str) -> Any:
        try:
            return parse_json(texts[which].decode(errors="replace"), file)
        except RulesLawyerError as error:
            raise RulesLawyerError(error.cause, file=file, place=which) from None

    try:
        document = parsed(key)
        for field in ("items", "pages") if isinstance(document, dict) else ():
            # The parent keeps only the ids, in their order.
            by_id = {each.rpartition(".")[2]: each for each in embedded.get(field, ())}
            listed = document.get(field) if isinstance(document.get(field), list) else []
            if lost := [each for each in listed if isinstance(each, str) and each not in by_id]:
                cause = f"{len(lost)} of the {field} of {document.get('name')} are missing, so it is left out"
                raise RulesLawyerError(cause, file=file, place=key)
            if listed:
                document[field] = [parsed(by_id[each]) if isinstance(each, str) else each for each in listed]
        yield from [document] * isinstance(document, dict)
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
