"""The sources that `packs add` has remembered."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, Any

from ruleslawyer.errors import RulesLawyerError, unwritable
from ruleslawyer.sources.documents import read_document
from ruleslawyer.sources.home import settings_file

FORMAT = 1
_SECONDS_TO_WAIT = 30


def _read(file: Path) -> dict[str, Any]:
    settings = read_document(file) if file.exists() else {"format": FORMAT, "sources": []}
    sources = settings.get("sources") if isinstance(settings, dict) else None
    if isinstance(settings, dict) and isinstance(settings.get("format"), int) and settings["format"] > FORMAT:
        raise RulesLawyerError("a newer ruleslawyer wrote these settings; upgrade to read them", file=str(file))
    if not (isinstance(sources, list) and all(isinstance(source, str) for source in sources)):
        raise RulesLawyerError(
            "expected a list of paths; correct it, or delete the file", file=str(file), place="sources"
        )
    return dict(settings)


def remembered(home: Path | None) -> list[Path]:
    return [Path(source) for source in _read(settings_file(home))["sources"]]


def change(home: Path | None, changed: Callable[[list[Path]], list[Path]]) -> None:
    """Replace the sources with what `changed` makes of them. Commands that do so at once take turns."""
    file = settings_file(home)
    with _locked(file):
        sources = list(dict.fromkeys(map(str, changed(remembered(home)))))
        settings = _read(file) | {"format": FORMAT, "sources": sources}
        with replacing(file) as stream:
            stream.write(json.dumps(settings, indent=2).encode() + b"\n")


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    """SQLite's lock works on every platform, and ends with the process that holds it."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(file.with_suffix(".lock"), timeout=_SECONDS_TO_WAIT)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            yield
    except (OSError, sqlite3.Error) as error:
        raise unwritable(file, error) from None


@contextmanager
def replacing(file: Path) -> Iterator[IO[bytes]]:
    """Write a file whole or not at all."""
    if file.exists() and not file.is_file():  # Replacing a device or a pipe would destroy it.
        raise RulesLawyerError("cannot be written, since it is not an ordinary file", file=str(file))
    draft = file.with_name(f".{file.name}.{os.getpid()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w+b") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(file, error) from None
