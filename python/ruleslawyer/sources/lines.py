"""Finds the line on which a part of a document stands. A file is parsed again for this, so ask only when it matters."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.documents import decoded, is_yaml, parse_text, read_bytes, unfenced
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.folders import DATABASE

_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Outline(Protocol):
    root: Any
    first_line: int

    def part(self, node: Any, name: str) -> tuple[int, Any] | None:
        """The line and the node of a field, or of a member of a list."""


class _JsonOutline:
    """Its nodes are offsets into valid JSON."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._line_ends = [match.start() for match in re.finditer("\n", text)]
        self._parts: dict[int, dict[str, tuple[int, int]]] = {}
        self.root = self._skip(0)
        self.first_line = self._line(self.root)

    def part(self, node: int, name: str) -> tuple[int, int] | None:
        if node not in self._parts:
            self._parts[node] = self._split(node) if self._text[node] in "[{" else {}
        return self._parts[node].get(name)

    def _split(self, start: int) -> dict[str, tuple[int, int]]:
        parts: dict[str, tuple[int, int]] = {}
        offset = self._skip(start + 1)
        while self._text[offset] not in "]}":
            line, name = self._line(offset), str(len(parts))
            if self._text[start] == "{":
                name, end = _DECODER.raw_decode(self._text, offset)
                offset = self._skip(end)
            parts[name] = line, offset
            offset = self._skip(_DECODER.raw_decode(self._text, offset)[1])
        return parts

    def _skip(self, offset: int) -> int:
        match = _BETWEEN_VALUES.match(self._text, offset)
        return match.end() if match else offset

    def _line(self, offset: int) -> int:
        return bisect_left(self._line_ends, offset) + 1


class Lines:
    """The lines of one file. A database, an archive and a file that can no longer be read have none."""

    def __init__(self, file: str) -> None:
        self._outline: _Outline | None = None
        self._contents: Any = None
        self._records: list[Any] = []
        if file.endswith(DATABASE) or file.lower().endswith(".zip"):
            return
        try:
            text = unfenced(decoded(read_bytes(file), file))
            if file.lower().endswith(".db"):
                self._records = [_record(line) for line in text.split("\n")]
            else:
                self._contents, self._outline = parse_text(text, file), _outline_of(text, file)
        except RulesLawyerError:
            return

    @property
    def is_a_list(self) -> bool:
        return isinstance(self._contents, list)

    def of(self, path: Sequence[str | int]) -> int | None:
        """The line of a path from the top of the file, or of as much of it as is there."""
        if not self._outline:
            return None
        line, node, steps = self._outline.first_line, self._outline.root, [str(step) for step in path]
        while steps:
            for length in range(1, len(steps) + 1):  # A key may have dots in it.
                if found := self._outline.part(node, ".".join(steps[:length])):
                    (line, node), steps = found, steps[length:]
                    break
            else:
                break
        return line

    def within(self, document: Document, path: Sequence[str | int], twins_before: Callable[[], int]) -> int | None:
        """The line of a path from one of the file's documents. `twins_before` counts earlier ones that equal it."""
        if not (self._records or self.is_a_list):
            return self.of(path)
        places = [place for place, each in enumerate(self._records or self._contents) if each == document]
        if self._records and "_id" in document:
            places = places[-1:]  # A later record replaces an earlier one.
        if not places:
            return None
        place = places[min(twins_before(), len(places) - 1)] if len(places) > 1 else places[0]
        return place + 1 if self._records else self.of([place, *path])


def _outline_of(text: str, file: str) -> _Outline | None:
    if not is_yaml(text, file):
        return _JsonOutline(text)
    from ruleslawyer.sources.yaml_documents import YamlOutline  # Only YAML files pay for the import.

    return YamlOutline(text)


def _record(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
