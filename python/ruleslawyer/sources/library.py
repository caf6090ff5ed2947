"""All the content at hand: the starter packs, then the user's."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.documents import parse_document, parse_json, read_document
from ruleslawyer.sources.entries import Describe, Document, Entry, Progress
from ruleslawyer.sources.folders import signature
from ruleslawyer.sources.home import index_folder
from ruleslawyer.sources.index import SourceIndex
from ruleslawyer.sources.limits import check_shape
from ruleslawyer.sources.settings import replacing


class Library:
    def __init__(
        self,
        starters: Sequence[Path],
        packs: Sequence[Path],
        describe: Describe,
        progress: Progress,
        home: Path | None = None,
    ) -> None:
        self._folder = folder = index_folder(home)
        self.home = home
        self._describe, self._progress = describe, progress
        self._loose: list[Entry] = []
        self._starters = [SourceIndex(root, 0, folder, describe, lambda files, _: files) for root in starters]
        self._packs = [SourceIndex(root, number, folder, describe, progress) for number, root in enumerate(packs, 1)]
        self._indexes = self._starters + self._packs
        self._labels: dict[str, str | None] = {}
        self._documents: dict[Entry, Document] = {}
        self._generations: list[str] = []
        self._digests: dict[str, tuple[list[str], Any]] = {}

    def _forget_if_changed(self) -> None:
        """What was read before a file changed must reach no later answer, and above all no stored digest."""
        if (generations := [index.generation for index in self._packs]) != self._generations:
            self._generations, self._labels, self._documents = generations, {}, {}

    def close(self) -> None:
        for index in self._indexes:
            index.close()

    def with_packs(self, packs: Sequence[Path]) -> "Library":
        """Another library, which has these in place of the user's sources. The caller closes it."""
        return Library([index.root for index in self._starters], packs, self._describe, self._progress, self.home)

    def add_loose(self, document: Document, file: str) -> None:
        """List a document that was made from a file, which no index knows it by."""
        if listing := self._describe(document):
            self._loose.append(Entry(listing, Path(file).stem, file, json.dumps(document), len(self._packs)))

    @property
    def has_packs(self) -> bool:
        return bool(self._packs)

    @property
    def advice(self) -> str:
        """What to add to a message about something that was not found."""
        return (
            ""
            if self.has_packs
            else " Only the starter content is loaded; `ruleslawyer packs download` fetches the compendium."
        )

    def find(self, game: str, key: str, *, thorough: bool = True) -> list[Entry]:
        """The documents that have this id or slug. One of the user's replaces a starter of the same name.

        Unless `thorough`, finding none does not make it look for files that have changed.
        """
        found = [entry for index in self._indexes for entry in index.find(game, key)]
        if thorough and not found and [index for index in self._packs if index.rescan()]:
            return self.find(game, key)
        self._forget_if_changed()
        return list(dict.fromkeys(self.in_place_of(entry) for entry in found))

    def in_place_of(self, entry: Entry) -> Entry:
        if entry.source:
            return entry
        game, kind, _, _, _, name_slug, _ = entry.listing
        namesakes = (other for index in reversed(self._packs) for other in index.find(game, name_slug))
        return next((o for o in namesakes if (o.listing.type, o.listing.name_slug) == (kind, name_slug)), entry)

    def entries(self, game: str) -> list[Entry]:
        for index in self._packs:
            index.rescan()
        self._forget_if_changed()
        listed = [entry for index in self._indexes for entry in index.entries(game)]
        return listed + [entry for entry in self._loose if entry.listing.game == game]

    def entries_in_force(self, game: str) -> list[Entry]:
        """Without the starters that one of the user's replaces."""
        return [entry for entry in self.entries(game) if entry.source or self.in_place_of(entry) == entry]

    def document(self, entry: Entry) -> Document:
        """An entry's contents. Callers share the result and must not change it."""
        if entry not in self._documents:
            document = read_document(entry.file) if entry.body is None else parse_json(entry.body, entry.file)
            if entry.body is not None:
                check_shape(document, entry.file)
            if not isinstance(document, dict):
                raise RulesLawyerError("it changed while it was being read", file=entry.file)
            self._documents[entry] = document
        return self._documents[entry]

    def label(self, key: str) -> str | None:
        """The text that the language files give for a key."""
        if key not in self._labels:
            texts = (index.label(key) for index in reversed(self._indexes))
            self._labels[key] = next((text for text in texts if text is not None), None)
        return self._labels[key]

    def digest(self, name: str, inputs: Iterable[Path], build: Callable[[], Any], *, thorough: bool = True) -> Any:
        """JSON data that is worked out from all the content, kept until that or one of the input files changes.

        Unless `thorough`, a file of a large source that was edited in place may be missed.
        Callers share the result and must not change it.
        """

        def stamp() -> list[str]:
            return [*(index.generation for index in self._indexes), *(signature(str(path)) for path in files)]

        for index in self._packs if thorough else ():
            index.rescan()
        files, roots = list(inputs), hashlib.sha256(b"\0".join(bytes(index.root) for index in self._indexes))
        if name in self._digests and self._digests[name][0] == stamp():
            return self._digests[name][1]
        file = self._folder / f"{name}-{roots.hexdigest()[:16]}.json"
        with suppress(OSError, ValueError, TypeError, RulesLawyerError):
            kept_stamp, kept = parse_document(file.read_bytes(), str(file))
            if kept_stamp == stamp():
                self._digests[name] = kept_stamp, kept
                return kept
        self._forget_if_changed()
        data = build()
        self._digests[name] = stamp(), data
        with suppress(RulesLawyerError), replacing(file) as stream:  # It is only a cache.
            stream.write(json.dumps(self._digests[name]).encode())
        return data

    def settings(self, entry: Entry) -> dict[str, str]:
        """The settings of the world that holds an entry."""
        return self._packs[entry.source - 1].settings(entry.package) if entry.source else {}

    @property
    def indexes(self) -> Sequence[SourceIndex]:
        """Those of the user's sources."""
        return self._packs

    def warnings(self) -> list[str]:
        """What could not be read. Everything else is still there."""
        problems = [f"could not read all of {problem}" for index in self._packs for problem in index.problems()]
        return problems + [f"{index.root}: no items or actors found" for index in self._packs if index.is_empty()]
