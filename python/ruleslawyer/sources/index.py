"""The SQLite index of one source.

Every update is one transaction. A process that is killed leaves the last whole index behind, and of two
that start at once, the second waits for the first and then finds nothing left to do.
"""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import folders
from ruleslawyer.sources.entries import Describe, Entry, Listing, Progress
from ruleslawyer.sources.manifests import MADE_FOR

# Part of the file's name, so that an index of another layout is never opened.
_LAYOUT = 7
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS watched (path TEXT PRIMARY KEY, signature TEXT) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, signature TEXT, problem TEXT, kind TEXT, pack TEXT,
        package TEXT) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS settings (package TEXT, key TEXT, value TEXT, file TEXT);
    CREATE TABLE IF NOT EXISTS generation (mark TEXT);
    CREATE TABLE IF NOT EXISTS labels (key TEXT, text TEXT, file TEXT);
    CREATE TABLE IF NOT EXISTS documents (
        game TEXT, type TEXT, id TEXT, name TEXT, slug TEXT, name_slug TEXT, short_slug TEXT,
        pack TEXT, file TEXT, package TEXT, body TEXT);
    CREATE INDEX IF NOT EXISTS damaged_files ON files (problem) WHERE problem IS NOT NULL;
    CREATE INDEX IF NOT EXISTS labels_by_key ON labels (key);
    CREATE INDEX IF NOT EXISTS documents_by_id ON documents (id);
    CREATE INDEX IF NOT EXISTS documents_by_slug ON documents (slug);
    CREATE INDEX IF NOT EXISTS documents_by_name ON documents (name_slug);
    CREATE INDEX IF NOT EXISTS documents_by_short_slug ON documents (short_slug)
"""
_ENTRY = "game, type, id, name, slug, name_slug, short_slug, documents.pack, file, documents.package, body"
_UNIT = "signature, kind, pack, package"
_SECONDS_TO_WAIT = 600
# Keys arrive in no order. Once the lookup trees outgrow SQLite's usual 2 MB, each insert writes pages out.
_CACHE_KILOBYTES = 64_000
# Checking every file of a compendium takes longer than answering a question. Above this many, only the
# folders are watched; a file that is edited in place is noticed when it is used, or when a name is not found.
_MOST_FILES_WATCHED = 2000


def _storable(text: str) -> str:
    return text if text.isascii() else text.encode(errors="replace").decode()


class SourceIndex:
    def __init__(self, root: Path, number: int, folder: Path, describe: Describe, progress: Progress) -> None:
        if not root.exists():
            raise RulesLawyerError("no such file or folder", file=str(root))
        self.root = root.resolve()
        self._number = number
        self._describe = describe
        self._progress = progress
        self._scanned = False
        digest = hashlib.sha256(bytes(self.root)).hexdigest()[:16]
        self._file = folder / f"{digest}-{_LAYOUT}.sqlite"
        self._database = sqlite3.connect(":memory:")  # Something to close, should the file not open.
        with suppress(OSError):  # Connecting then fails, and is recovered from.
            folder.mkdir(parents=True, exist_ok=True)
        try:
            self._connect(self._file)
        except sqlite3.DatabaseError as error:
            self._recover(error)

    def _connect(self, file: Path | str) -> None:
        self.close()
        self._database = sqlite3.connect(file, timeout=_SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False)
        self._scanned = False
        if not self._looks_current():
            self._update()

    def _recover(self, error: sqlite3.DatabaseError) -> None:
        """Rebuild a damaged index. With nowhere to keep one, answers are slower but the same."""
        if isinstance(error, sqlite3.ProgrammingError):
            raise error
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            self.close()
            with suppress(OSError, sqlite3.DatabaseError):
                self._file.unlink(missing_ok=True)
                self._connect(self._file)
                return
        self._connect(":memory:")

    def _rows(self, query: str, **parameters: str) -> list[Any]:
        """The result of a query. Damage deep in the file shows only when a query reaches it."""
        try:
            return self._database.execute(query, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return self._database.execute(query, parameters).fetchall()

    def close(self) -> None:
        self._database.close()

    def _looks_current(self) -> bool:
        if not self._database.execute("SELECT 1 FROM sqlite_master WHERE name = 'watched'").fetchone():
            return False
        watched = self._database.execute("SELECT path, signature FROM watched").fetchall()
        return bool(watched) and all(folders.signature(path) == signature for path, signature in watched)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._database.execute("BEGIN IMMEDIATE")
        try:
            yield
        except BaseException:
            with suppress(sqlite3.Error):
                self._database.execute("ROLLBACK")
            raise
        self._database.execute("COMMIT")

    def rescan(self, *, again: bool = False) -> bool:
        """Check every file, unless that has been done already. True if anything had changed."""
        if self._scanned and not again:
            return False
        try:
            return self._update()
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return True

    def _update(self) -> bool:
        execute = self._database.execute
        execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        with self._transaction():
            for statement in _SCHEMA.split(";"):
                execute(statement)
            scan = folders.scan(self.root)
            units = {path: unit for path, unit in scan.units.items() if _storable(path) == path}
            known = {path: folders.Unit(*rest) for path, *rest in execute(f"SELECT path, {_UNIT} FROM files")}
            outdated = [path for path, unit in known.items() if units.get(path) != unit]
            unread = [path for path, unit in units.items() if known.get(path) != unit]
            self._forget(outdated)
            for path in self._progress(unread, str(self.root)):
                row = (path, self._read(path, units[path]), *map(_storable, units[path]))
                execute(f"INSERT INTO files (path, problem, {_UNIT}) VALUES (?, ?, ?, ?, ?, ?)", row)
            if outdated or unread:
                execute("DELETE FROM generation")
                execute("INSERT INTO generation VALUES (hex(randomblob(8)))")
            self._watch(scan.folders, {path: unit.signature for path, unit in units.items()})
        self._scanned = True
        return bool(outdated or unread)

    def _forget(self, paths: Sequence[str]) -> None:
        for table in ("files", "labels", "settings", "documents") if paths else ():
            column = "path" if table == "files" else "file"
            query = f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))"
            self._database.execute(query, (json.dumps(paths),))

    def _watch(self, folder_signatures: dict[str, str], files: dict[str, str]) -> None:
        if len(files) > _MOST_FILES_WATCHED:
            # Only files of one document are read afresh when used, so the others must be watched.
            copied = """SELECT file FROM documents WHERE body IS NOT NULL
                        UNION SELECT path FROM files WHERE problem IS NOT NULL OR kind != 'content'
                        OR path LIKE '%CURRENT'"""
            files = {path: files[path] for (path,) in self._database.execute(copied)}
        watched = [row for row in (folder_signatures | files).items() if _storable(row[0]) == row[0]]
        self._database.execute("DELETE FROM watched")
        self._database.executemany("INSERT INTO watched VALUES (?, ?)", watched)

    def _read(self, path: str, unit: folders.Unit) -> str | None:
        """Index one unit. Returns what is wrong with it, if anything."""
        from ruleslawyer.sources import contents  # An index that is up to date reads nothing.

        execute, problems, package = self._database.execute, [], _storable(unit.package)
        for found in contents.read_unit(path, unit):
            if isinstance(found, contents.Stored):
                if listing := self._describe(found.document):
                    body = None if found.is_whole_file else json.dumps(found.document)
                    row = (*map(_storable, (*listing, found.pack)), path, _storable(found.package) or package, body)
                    execute("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            elif isinstance(found, contents.Label):
                execute("INSERT INTO labels VALUES (?, ?, ?)", (*map(_storable, found), path))
            elif isinstance(found, contents.Setting):
                setting = (found.package or package, found.key, found.value)
                execute("INSERT INTO settings VALUES (?, ?, ?, ?)", (*map(_storable, setting), path))
            else:
                problems.append(found)
        more = f" (and {len(problems) - 1} more)" * (len(problems) > 1)
        return _storable(f"{problems[0]}{more}") if problems else None

    def find(self, game: str, key: str) -> list[Entry]:
        """The documents that have this id or slug."""
        query = f"""SELECT {_ENTRY}, signature FROM documents JOIN files ON path = file
                   WHERE game = :game AND (id = :key OR slug = :key OR name_slug = :key OR short_slug = :key)
                   ORDER BY documents.rowid"""
        rows = self._rows(query, game=game, key=_storable(key))
        if any(folders.signature(row[8]) != row[-1] for row in rows):
            self.rescan(again=True)
            rows = self._rows(query, game=game, key=_storable(key))
        return [self._entry(row) for row in rows]

    def entries(self, game: str) -> list[Entry]:
        rows = self._rows(f"SELECT {_ENTRY} FROM documents WHERE game = :game ORDER BY rowid", game=game)
        return [self._entry(row) for row in rows]

    def _entry(self, row: Sequence[str]) -> Entry:
        return Entry(Listing(*row[:7]), row[7], row[8], row[10], self._number, row[9])

    def label(self, key: str) -> str | None:
        rows = self._rows("SELECT text FROM labels WHERE key = :key LIMIT 1", key=_storable(key))
        return rows[0][0] if rows else None

    @property
    def generation(self) -> str:
        """Changes whenever the contents do."""
        return "".join(mark for (mark,) in self._rows("SELECT mark FROM generation"))

    def settings(self, package: str) -> dict[str, str]:
        return dict(self._rows("SELECT key, value FROM settings WHERE package = :package", package=package))

    def counts(self) -> dict[tuple[str, str], int]:
        """How many items and actors each pack has, by package and pack. An empty database is a pack too."""
        empty = (
            "SELECT package, pack, 0 FROM files WHERE kind = 'content' AND (path LIKE '%CURRENT' OR path LIKE '%.db')"
        )
        full = "SELECT package, pack, count(*) FROM documents WHERE type != 'journal' GROUP BY package, pack"
        return {(package, pack): count for package, pack, count in (*self._rows(empty), *self._rows(full))}

    def problems(self) -> list[str]:
        return [problem for (problem,) in self._rows("SELECT problem FROM files WHERE problem IS NOT NULL")]

    def files_at(self, path: str) -> dict[str, str | None]:
        """The file at a path, or all those below it, each with what is wrong with it."""
        query = "SELECT path, problem FROM files WHERE path = :path OR substr(path, 1, length(:folder)) = :folder"
        return dict(self._rows(query, path=_storable(path), folder=_storable(path.rstrip(os.sep) + os.sep)))

    def manifests(self) -> list[str]:
        return [path for (path,) in self._rows("SELECT path FROM files WHERE kind = 'manifest' AND problem IS NULL")]

    def zipped_versions(self, system: str) -> list[tuple[str, str, str]]:
        """Each zipped package that names a version of this system: its name, its archive and that version."""
        return self._rows("SELECT package, file, value FROM settings WHERE key = :key", key=MADE_FOR + system)

    def is_empty(self) -> bool:
        return not self._rows("SELECT 1 FROM documents UNION ALL SELECT 1 FROM labels LIMIT 1")
