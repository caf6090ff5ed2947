"""A whole database: the files that its manifest names, merged so that the latest write of each key wins."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.documents import read_bytes
from ruleslawyer.sources.leveldb import log, table
from ruleslawyer.sources.leveldb.coding import Cursor, DamageError

_DATA_FILE = re.compile(r"(\d{1,18})\.(ldb|sst|log)")
_ATTEMPTS = 4
# What follows each tag of a manifest's record: n is a number, and s a string.
_LOG, _DELETED, _ADDED, _EARLIER_LOG = 2, 6, 7, 9
_FIELDS = {1: "s", _LOG: "n", 3: "n", 4: "n", 5: "ns", _DELETED: "nn", _ADDED: "nnnss", _EARLIER_LOG: "n"}


class Database(NamedTuple):
    values: dict[bytes, bytes]
    problems: list[RulesLawyerError]


class _Version(NamedTuple):
    tables: set[int]
    first_log: int


def read_database(folder: Path, wanted: tuple[bytes, ...] = (b"",)) -> Database:
    """The values whose keys start in one of the wanted ways."""
    for _ in range(_ATTEMPTS):
        before = _file_names(folder)
        database = _read(folder, before, wanted)
        if _file_names(folder) == before:  # Otherwise Foundry has compacted it in the meantime.
            return database
    return Database(database.values, [RulesLawyerError("it kept changing while it was read", file=str(folder))])


def _file_names(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir() if _DATA_FILE.fullmatch(path.name))
    except OSError as error:
        raise RulesLawyerError(f"cannot be read ({error.strerror})", file=str(folder)) from None


def _read(folder: Path, names: list[str], wanted: tuple[bytes, ...]) -> Database:
    problems: list[RulesLawyerError] = []

    def report(name: str, cause: str) -> None:
        problems.append(RulesLawyerError(cause, file=str(folder / name)))

    version = _version(folder, report)
    latest: dict[bytes, log.Change] = {}
    numbers = {name: int(name.partition(".")[0]) for name in names}
    for name, number in numbers.items():
        is_log = name.endswith(".log")
        if version is None or (number >= version.first_log if is_log else number in version.tables):
            try:
                for change in (log if is_log else table).changes(read_bytes(folder / name), partial(report, name)):
                    if change.key.startswith(wanted) and change.sequence >= latest.get(change.key, change).sequence:
                        latest[change.key] = change
            except RulesLawyerError as error:
                problems.append(error)
    for number in sorted(version.tables.difference(numbers.values())) if version else ():
        report(f"{number:06}.ldb", "the database needs this table, and it is missing")
    return Database({key: each.value for key, each in sorted(latest.items()) if each.value is not None}, problems)


def _version(folder: Path, report: Callable[[str, str], None]) -> _Version | None:
    def refuse(cause: str) -> None:
        raise DamageError(cause)

    tables: set[int] = set()
    logs = {_LOG: 0, _EARLIER_LOG: 0}
    try:
        name = read_bytes(folder / "CURRENT").decode("ascii", "replace").strip()
        if not re.fullmatch(r"MANIFEST-\d{1,18}", name):
            raise DamageError("it names no manifest")
        edits = list(log.records(read_bytes(folder / name), refuse))
        if not edits:
            raise DamageError(f"{name} is empty")
        for edit in edits:
            _apply(Cursor(edit), tables, logs)
    except (DamageError, RulesLawyerError) as error:
        report("CURRENT", f"{error}; every table and log was read instead, so a deleted document may be back")
        return None
    return _Version(tables, logs[_EARLIER_LOG] or logs[_LOG])


def _apply(edit: Cursor, tables: set[int], logs: dict[int, int]) -> None:
    added = set()
    while edit:
        tag = edit.varint()
        if tag not in _FIELDS:
            raise DamageError("its manifest has a record of an unknown kind")
        numbers = [edit.varint() if kind == "n" else len(edit.string()) for kind in _FIELDS[tag]]
        if tag in logs:
            logs[tag] = numbers[0]
        elif tag == _DELETED:
            tables.discard(numbers[1])
        elif tag == _ADDED:
            added.add(numbers[1])
    tables |= added  # A table that moves to another level is deleted and added in one edit.
