"""Writes small LevelDB databases, from the published description of the format."""

import json
import struct

import cramjam
import google_crc32c


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _string(data):
    return _varint(len(data)) + data


def _checksum(data):
    crc = google_crc32c.value(data)
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) % 2**32)


def _bytes(value):
    return value if isinstance(value, bytes) else json.dumps(value).encode()


def log_file(records):
    data = b""
    for record in records:
        is_first = True
        while is_first or record:
            if (room := 32768 - len(data) % 32768) < 7:
                data, room = data + bytes(room), 32768
            piece, record = record[: room - 7], record[room - 7 :]
            marked = bytes([(2 if record else 1) if is_first else (3 if record else 4)]) + piece
            data, is_first = data + _checksum(marked) + struct.pack("<H", len(piece)) + marked, False
    return data


def batch(sequence, changes):
    """`changes` maps keys to values, or to None for a deletion."""
    entries = [
        b"\0" + _string(key.encode()) if value is None else b"\1" + _string(key.encode()) + _string(_bytes(value))
        for key, value in changes.items()
    ]
    return struct.pack("<QI", sequence, len(entries)) + b"".join(entries)


def _block(entries):
    body = b"".join(b"\0" + _varint(len(key)) + _varint(len(value)) + key + value for key, value in entries)
    marked = bytes(cramjam.snappy.compress_raw(body + struct.pack("<II", 0, 1))) + b"\1"
    return marked + _checksum(marked)


def table_file(sequence, changes):
    """Each key has a block of its own."""
    data, index = b"", []
    for key, value in sorted(changes.items()):
        inner = key.encode() + struct.pack("<Q", sequence << 8 | (value is not None))
        block = _block([(inner, b"" if value is None else _bytes(value))])
        index.append((inner, _varint(len(data)) + _varint(len(block) - 5)))
        data += block
    block = _block(index)
    footer = (b"\0\0" + _varint(len(data)) + _varint(len(block) - 5)).ljust(40, b"\0")
    return data + block + footer + struct.pack("<Q", 0xDB4775248B80FB57)


def write_database(folder, *tables, log=(), obsolete=None):
    """Tables are numbered from 3, oldest first. `log` is a list of batches, and `obsolete` a table that was dropped."""
    folder.mkdir(parents=True, exist_ok=True)
    edits = [b"\2" + _varint(99)]
    for number, changes in enumerate([obsolete or {}, *tables], 2):
        (folder / f"{number:06}.ldb").write_bytes(table_file(number, changes))
        edits.append(b"\7\0" + _varint(number) + b"\0" + _string(b"a") + _string(b"z"))
    batches = [batch(100 * place, changes) for place, changes in enumerate(log, 1)]
    (folder / "000099.log").write_bytes(log_file(batches))
    (folder / "MANIFEST-000098").write_bytes(log_file([*edits, b"\6\0\2"]))
    (folder / "CURRENT").write_text("MANIFEST-000098\n")
    return folder
