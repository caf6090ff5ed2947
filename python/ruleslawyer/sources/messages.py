"""Reads Foundry's chat messages from a file or a world. What people wrote in them is dropped at once."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.sources.documents import decoded, parse_document, parse_json, read_bytes, unfenced
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.manifests import read_manifest
from ruleslawyer.sources.nedb import parse_nedb

_KEPT = ("_id", "timestamp", "speaker", "whisper", "blind", "flags", "rolls", "roll")
_SIGNS = frozenset({"speaker", "flags", "rolls", "content", "timestamp"})
_LOGS = ("data/messages", "data/messages.db", "messages", "messages.db", "messages.jsonl", "messages.json")
_KEY = b"!messages!"


class Message(NamedTuple):
    place: str
    document: Document


class Chat(NamedTuple):
    file: str
    messages: list[Message | RulesLawyerError]
    actors: Path | None
    """Where the actors of these messages are kept, if that is known."""
    is_world: bool
    """It is a world's own store, so that nobody has chosen what is in it."""


def read_chat(name: str, manifests: Sequence[str]) -> Chat:
    """`manifests` are those of the packages at hand, whose worlds can be named."""
    log = _find_log(name, manifests)
    world = log.parent.parent if log.parent.name == "data" and (log.parent.parent / "world.json").is_file() else None
    beside = [log.with_name(each) for each in ("actors", "actors.db")]
    messages = _from_database(log) if log.is_dir() else _from_file(log)
    return Chat(
        str(log), messages, world or next(filter(Path.exists, beside), None), log.is_dir() or log.suffix == ".db"
    )


def _find_log(name: str, manifests: Sequence[str]) -> Path:
    path = Path(name)
    with suppress(OSError, ValueError):
        if path.name in ("world.json", "CURRENT") and path.is_file():
            path = path.parent
        if path.is_dir():
            return _log_in(path)
        if not path.exists() and len(path.parts) == 1:
            return _log_of_world(name, manifests)
    return path


def _log_in(folder: Path) -> Path:
    if (folder / "CURRENT").is_file() or any(folder.glob("*.ldb")):
        return folder
    # When Foundry converts a world to LevelDB, it leaves the old file behind, so the order matters.
    if log := next(filter(Path.exists, (folder / each for each in _LOGS)), None):
        return log
    worlds = sorted(
        each.parent for place in ("Data/worlds/", "worlds/", "") for each in folder.glob(f"{place}*/world.json")
    )
    if len(worlds) > 1:
        listed = ", ".join(str(world) for world in worlds)
        raise RulesLawyerError(f"it holds several worlds; give one of {listed}", file=str(folder))
    if not worlds:
        raise RulesLawyerError("there is no chat log in it; a world keeps one in `data/messages`", file=str(folder))
    return _log_in(worlds[0])


def _log_of_world(name: str, manifests: Sequence[str]) -> Path:
    folders: dict[str, Path] = {}
    for manifest in manifests:
        with suppress(RulesLawyerError):
            if (package := read_manifest(manifest)).kind == "world":
                folders[package.id] = Path(package.folder)
    wanted = name.strip().casefold().replace(" ", "-")
    if folder := next(
        (each for key, each in folders.items() if wanted in (key.casefold(), each.name.casefold())), None
    ):
        return _log_in(folder)
    if folders and not Path(name).suffix:
        hint = did_you_mean(name, folders) or f" The worlds are {', '.join(folders)}."
        raise RulesLawyerError(f"no file, and no world in the packs, is called “{name}”.{hint}")
    return Path(name)


def _from_database(folder: Path) -> list[Message | RulesLawyerError]:
    from ruleslawyer.sources.leveldb.database import read_database  # Files do not pay for the import.

    database = read_database(folder, (_KEY,))
    found = [
        _parsed(
            value.decode(errors="replace"), str(folder), f"message {key.removeprefix(_KEY).decode(errors='replace')}"
        )
        for key, value in database.values.items()
    ]
    return [*database.problems, *sorted(found, key=_time)]


def _from_file(path: Path) -> list[Message | RulesLawyerError]:
    data, file = read_bytes(path), str(path)
    text = unfenced(decoded(data, file)) if not data.startswith((b"PK", b"%PDF")) else ""
    if path.suffix == ".db" or '"$$deleted"' in text:
        documents, problems = parse_nedb(data, file)
        found = [_message(each, file, f"message {each.get('_id', '')}".strip()) for each in documents]
        return [*problems, *sorted(found, key=_time)]
    lines = [
        (number, line)
        for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1)
        if line.strip()
    ]
    try:
        whole = parse_document(data, file)
    except RulesLawyerError as error:
        if any(_is_a_message(line) for _, line in lines) and text.lstrip()[0] != "[":
            return [_parsed(line, file, f"line {number}") for number, line in lines]
        if path.suffix == ".txt" and "\n-----" in text:
            cause = "Foundry’s “Export Chat Log” keeps only the text of each roll; give the world’s folder instead"
            raise RulesLawyerError(cause, file=file) from None
        raise error from None
    return list(_of_document(whole, file))


def _is_a_message(line: str) -> bool:
    try:
        return isinstance(document := json.loads(line), dict) and not _SIGNS.isdisjoint(document)
    except (ValueError, RecursionError):
        return False


def _of_document(whole: Any, file: str) -> Iterator[Message | RulesLawyerError]:
    listed = whole.get("messages") if isinstance(whole, dict) else whole
    if isinstance(listed, list):
        yield from (_message(each, file, f"message {number}") for number, each in enumerate(listed, 1))
    else:
        yield _message(whole, file, "")


def _parsed(text: str, file: str, place: str) -> Message | RulesLawyerError:
    try:
        return _message(parse_json(text, file), file, place)
    except RulesLawyerError as error:
        return RulesLawyerError(error.cause, file=file, place=place)


def _message(document: object, file: str, place: str) -> Message | RulesLawyerError:
    if not isinstance(document, dict) or (_SIGNS.isdisjoint(document) and "$$indexCreated" not in document):
        return RulesLawyerError(
            "expected a chat message, with fields such as `speaker` and `rolls`", file=file, place=place
        )
    return Message(place, {name: document[name] for name in _KEPT if name in document})


def _time(message: Message | RulesLawyerError) -> float:
    stamp = message.document.get("timestamp") if isinstance(message, Message) else None
    return stamp if isinstance(stamp, int | float) else 0
