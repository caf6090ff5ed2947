"""LevelDB's log format, which holds both the recent writes and the manifest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ruleslawyer.sources.leveldb.coding import Cursor, DamageError, checksum

_BLOCK, _HEADER = 32768, 7
_FULL, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4


class Change(NamedTuple):
    key: bytes
    sequence: int
    value: bytes | None
    """None for a deletion."""


def records(data: bytes, report: Callable[[str], None]) -> Iterator[bytes]:
    """A last record that is cut short is a write under way, and no damage."""
    pieces: list[bytes] | None = None
    for start in range(0, len(data), _BLOCK):
        block, at = data[start : start + _BLOCK], 0
        while at + _HEADER <= len(block) and any(block[at : at + _HEADER]):
            stored, length = (
                int.from_bytes(block[at : at + 4], "little"),
                int.from_bytes(block[at + 4 : at + 6], "little"),
            )
            kind, end = block[at + 6], at + _HEADER + length
            if len(block) < end <= _BLOCK:
                return
            if end > _BLOCK or checksum(block[at + 6 : end]) != stored:
                report(f"the record at byte {start + at} fails its checksum")
                pieces = None
                break
            if kind in (_FULL, _FIRST):
                pieces = []
            if pieces is not None:
                pieces.append(block[at + _HEADER : end])
                if kind in (_FULL, _LAST):
                    yield b"".join(pieces)
                    pieces = None
            at = end
        else:
            if any(block[at + _HEADER :]):
                report(f"the record at byte {start + at} is blanked out")
                pieces = None


def changes(data: bytes, report: Callable[[str], None]) -> Iterator[Change]:
    for batch in records(data, report):
        try:
            yield from list(_batch(Cursor(batch)))
        except DamageError as error:
            report(str(error))


def _batch(cursor: Cursor) -> Iterator[Change]:
    first, count = cursor.fixed(8), cursor.fixed(4)
    for sequence in range(first, first + count):
        is_put = cursor.fixed(1)
        yield Change(cursor.string(), sequence, cursor.string() if is_put else None)
