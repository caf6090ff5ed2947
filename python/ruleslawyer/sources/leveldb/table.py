"""LevelDB's sorted tables."""

from collections.abc import Callable, Iterator

import cramjam

from ruleslawyer.sources.leveldb.coding import Cursor, DamageError, checksum
from ruleslawyer.sources.leveldb.log import Change
from ruleslawyer.sources.limits import LARGEST_FILE

_FOOTER = 48
_MAGIC = (0xDB4775248B80FB57).to_bytes(8, "little")
_PLAIN, _SNAPPY = 0, 1


def changes(data: bytes, report: Callable[[str], None]) -> Iterator[Change]:
    """A damaged block is reported, and the others are read."""
    try:
        if len(data) < _FOOTER or not data.endswith(_MAGIC):
            raise DamageError("it does not end as a table does, and may be cut off")
        footer = Cursor(data, len(data) - _FOOTER)
        footer.varint(), footer.varint()  # The place of the filters, which only speed up a search.
        handles = [handle for _, handle in _entries(_block(data, footer))]
    except DamageError as error:
        report(str(error))
        return
    for handle in handles:
        try:
            yield from [_change(key, value) for key, value in _entries(_block(data, Cursor(handle)))]
        except DamageError as error:
            report(str(error))


def _block(data: bytes, handle: Cursor) -> bytes:
    start, length = handle.varint(), handle.varint()
    cursor = Cursor(data, start)
    marked, stored = cursor.take(length + 1), cursor.fixed(4)
    if checksum(marked) != stored:
        raise DamageError(f"the block at byte {start} fails its checksum")
    contents, compression = marked[:-1], marked[-1]
    if compression == _PLAIN:
        return contents
    if compression != _SNAPPY or Cursor(contents).varint() > LARGEST_FILE:
        raise DamageError(f"the block at byte {start} is compressed in an unknown way, or too large")
    try:
        return bytes(cramjam.snappy.decompress_raw(contents))
    except cramjam.DecompressionError:
        raise DamageError(f"the block at byte {start} cannot be decompressed") from None


def _entries(block: bytes) -> Iterator[tuple[bytes, bytes]]:
    restarts = int.from_bytes(block[-4:], "little")
    end = len(block) - 4 * (restarts + 1)
    if end < 0:
        raise DamageError("a block is shorter than its own index")
    cursor, key = Cursor(block, 0, end), b""
    while cursor:
        shared, own, length = cursor.varint(), cursor.varint(), cursor.varint()
        key = key[:shared] + cursor.take(own)
        yield key, cursor.take(length)


def _change(key: bytes, value: bytes) -> Change:
    if len(key) < 8:
        raise DamageError("a key has no sequence number")
    return Change(key[:-8], int.from_bytes(key[-7:], "little"), value if key[-8] else None)
