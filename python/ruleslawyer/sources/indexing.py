"""Writes the tables of a source's index. Only what has changed since the last time is read."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence

from ruleslawyer.sources.entries import Describe
from ruleslawyer.sources.folders import Scan, Unit

# Part of the file's name, so that an index of another layout is never opened.
LAYOUT = 7
_TABLES = (
    "watched (path TEXT PRIMARY KEY, signature TEXT) WITHOUT ROWID",
    "files (path TEXT PRIMARY KEY, signature TEXT, problem TEXT, kind TEXT, pack TEXT, package TEXT) WITHOUT ROWID",
    "settings (package TEXT, key TEXT, value TEXT, file TEXT)",
    "generation (mark TEXT)",
    "labels (key TEXT, text TEXT, file TEXT)",
    """documents (game TEXT, type TEXT, id TEXT, name TEXT, slug TEXT, name_slug TEXT, short_slug TEXT,
        pack TEXT, file TEXT, package TEXT, body TEXT)""",
)
_LOOKUPS = (
    "damaged_files ON files (problem) WHERE problem IS NOT NULL",
    "labels_by_key ON labels (key)",
    "documents_by_id ON documents (id)",
    "documents_by_slug ON documents (slug)",
    "documents_by_name ON documents (name_slug)",
    "documents_by_short_slug ON documents (short_slug)",
)
_UNIT = "signature, kind, pack, package"
_ADD_FILE = f"INSERT INTO files (path, problem, {_UNIT}) VALUES (?, ?, ?, ?, ?, ?)"
# Keys arrive in no order. Once the lookup trees outgrow SQLite's usual 2 MB, each insert writes pages out.
_CACHE_KILOBYTES = 64_000
# Checking every file of a compendium takes longer than answering a question. Above this many, only the
# folders are watched; a file that is edited in place is noticed when it is used, or when a name is not found.
_MOST_FILES_WATCHED = 2000


def storable(text: str) -> str:
    """SQLite refuses the lone surrogates that a file's name or its JSON can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def update(
    database: sqlite3.Connection, scan: Scan, describe: Describe, progress: Callable[[Sequence[str]], Iterable[str]]
) -> bool:
    """Make the tables agree with a scan, within the caller's transaction. True if anything had changed."""
    execute = database.execute
    execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
    for table in _TABLES:
        execute(f"CREATE TABLE IF NOT EXISTS {table}")
    units = {path: unit for path, unit in scan.units.items() if storable(path) == path}
    known = {row[0]: row[1:] for row in execute(f"SELECT path, {_UNIT} FROM files")}
    outdated = [path for path, unit in known.items() if units.get(path) != unit]
    unread = [path for path, unit in units.items() if known.get(path) != unit]
    _forget(database, outdated)
    for path in progress(unread):
        execute(_ADD_FILE, (path, _read(database, path, units[path], describe), *map(storable, units[path])))
    # Last, since sorting a first index's keys at once is much quicker than placing them one by one.
    for lookup in _LOOKUPS:
        execute(f"CREATE INDEX IF NOT EXISTS {lookup}")
    if outdated or unread:
        execute("DELETE FROM generation")
        execute("INSERT INTO generation VALUES (hex(randomblob(8)))")
    _watch(database, scan.folders, units)
    return bool(outdated or unread)


def _forget(database: sqlite3.Connection, paths: Sequence[str]) -> None:
    for table in ("files", "labels", "settings", "documents") if paths else ():
        column = "path" if table == "files" else "file"
        query = f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))"
        database.execute(query, (json.dumps(paths),))


def _watch(database: sqlite3.Connection, folders: dict[str, str], units: dict[str, Unit]) -> None:
    paths: Iterable[str] = units
    if len(units) > _MOST_FILES_WATCHED:
        # Only files of one document are read afresh when used, so the others must be watched.
        copied = """SELECT file FROM documents WHERE body IS NOT NULL
                    UNION SELECT path FROM files WHERE problem IS NOT NULL OR kind != 'content'
                    OR path LIKE '%CURRENT'"""
        paths = [path for (path,) in database.execute(copied)]
    signatures = folders | {path: units[path].signature for path in paths}
    watched = [(path, signature) for path, signature in signatures.items() if storable(path) == path]
    database.execute("DELETE FROM watched")
    database.executemany("INSERT INTO watched VALUES (?, ?)", watched)


def _read(database: sqlite3.Connection, path: str, unit: Unit, describe: Describe) -> str | None:
    """Index one unit. Returns what is wrong with it, if anything."""
    from ruleslawyer.sources import contents  # An index that is up to date reads nothing.

    execute, problems, package = database.execute, [], storable(unit.package)
    for found in contents.read_unit(path, unit):
        if isinstance(found, contents.Stored):
            if listing := describe(found.document):
                body = None if found.is_whole_file else json.dumps(found.document)
                row = (*map(storable, (*listing, found.pack)), path, storable(found.package) or package, body)
                execute("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        elif isinstance(found, contents.Label):
            execute("INSERT INTO labels VALUES (?, ?, ?)", (*map(storable, found), path))
        elif isinstance(found, contents.Setting):
            setting = (found.package or package, found.key, found.value)
            execute("INSERT INTO settings VALUES (?, ?, ?, ?)", (*map(storable, setting), path))
        else:
            problems.append(found)
    more = f" (and {len(problems) - 1} more)" * (len(problems) > 1)
    return storable(f"{problems[0]}{more}") if problems else None
