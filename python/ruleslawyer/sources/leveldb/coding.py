"""The numbers, strings and checksums that all of LevelDB's files are made of."""

import google_crc32c

_MASK_DELTA = 0xA282EAD8


class DamageError(Exception):
    """The bytes are not what LevelDB writes."""


class Cursor:
    def __init__(self, data: bytes, start: int = 0, end: int | None = None) -> None:
        self._data, self._at, self._end = data, start, len(data) if end is None else end

    def __bool__(self) -> bool:
        return self._at < self._end

    def take(self, length: int) -> bytes:
        start, self._at = self._at, self._at + length
        if self._at > self._end:
            raise DamageError("a record runs past its end")
        return self._data[start : self._at]

    def fixed(self, length: int) -> int:
        return int.from_bytes(self.take(length), "little")

    def varint(self) -> int:
        number = 0
        for shift in range(0, 70, 7):
            (byte,) = self.take(1)
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise DamageError("a number never ends")

    def string(self) -> bytes:
        return self.take(self.varint())


def checksum(data: bytes) -> int:
    """CRC32C, rotated and offset as LevelDB stores it."""
    crc: int = google_crc32c.value(data)
    return ((crc >> 15 | crc << 17) + _MASK_DELTA) & 0xFFFFFFFF
