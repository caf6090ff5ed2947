"""The SQLite index of one source.

Every update is one transaction. A process that is killed leaves the last whole index behind, and of two
that start at once, the second waits for the first and then finds nothing left to do.
"""

import hashlib
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import folders
from ruleslawyer.sources.entries import Describe, Entry, Listing, Progress
from ruleslawyer.sources.indexing import LAYOUT, storable, update
from ruleslawyer.sources.manifests import MADE_FOR, Package

_ENTRY = "game, type, id, name, slug, name_slug, short_slug, documents.pack, file, documents.package, body"
_SECONDS_TO_WAIT = 600


class SourceIndex:
    def __init__(self, root: Path, number: int, folder: Path, describe: Describe, progress: Progress) -> None:
        if not root.exists():
            raise RulesLawyerError("no such file or folder", file=str(root))
        self.root = root.resolve()
        self._number = number
        self._describe = describe
        self._progress = progress
        self._packages: list[Package] | None = None
        """None until every file has been checked."""
        self._listed: dict[str, tuple[str, list[Entry]]] = {}
        digest = hashlib.sha256(bytes(self.root)).hexdigest()[:16]
        self._file = folder / f"{digest}-{LAYOUT}.sqlite"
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
        self._packages = None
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
        if self._packages is not None and not again:
            return False
        try:
            return self._update()
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return True

    def _update(self) -> bool:
        with self._transaction():
            scan = folders.scan(self.root)
            changed = update(self._database, scan, self._describe, lambda files: self._progress(files, str(self.root)))
        self._packages = scan.packages
        return changed

    def packages(self) -> list[Package]:
        """The systems, modules and worlds in the source, but for zipped ones."""
        self.rescan()
        return self._packages or []

    def find(self, game: str, key: str) -> list[Entry]:
        """The documents that have this id or slug."""
        query = f"""SELECT {_ENTRY}, signature FROM documents JOIN files ON path = file
                   WHERE game = :game AND (id = :key OR slug = :key OR name_slug = :key OR short_slug = :key)
                   ORDER BY documents.rowid"""
        rows = self._rows(query, game=game, key=storable(key))
        if any(folders.signature(row[8]) != row[-1] for row in rows):
            self.rescan(again=True)
            rows = self._rows(query, game=game, key=storable(key))
        return [self._entry(row) for row in rows]

    def entries(self, game: str) -> list[Entry]:
        """An audit asks several times, so the list is kept until the contents change."""
        generation = self.generation
        if game not in self._listed or self._listed[game][0] != generation:
            rows = self._rows(f"SELECT {_ENTRY} FROM documents WHERE game = :game ORDER BY rowid", game=game)
            self._listed[game] = generation, [self._entry(row) for row in rows]
        return list(self._listed[game][1])

    def _entry(self, row: Sequence[str]) -> Entry:
        return Entry(Listing(*row[:7]), row[7], row[8], row[10], self._number, row[9])

    def label(self, key: str) -> str | None:
        rows = self._rows("SELECT text FROM labels WHERE key = :key LIMIT 1", key=storable(key))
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
        return dict(self._rows(query, path=storable(path), folder=storable(path.rstrip(os.sep) + os.sep)))

    def manifests(self) -> list[str]:
        return [path for (path,) in self._rows("SELECT path FROM files WHERE kind = 'manifest' AND problem IS NULL")]

    def zipped_versions(self, system: str) -> list[tuple[str, str, str]]:
        """Each zipped package that names a version of this system: its name, its archive and that version."""
        return self._rows("SELECT package, file, value FROM settings WHERE key = :key", key=MADE_FOR + system)

    def is_empty(self) -> bool:
        return not self._rows("SELECT 1 FROM documents UNION ALL SELECT 1 FROM labels LIMIT 1")
