"""Reads one JSON or YAML file, however it was saved and whatever it is called."""

import json
import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import limits

YAML_SUFFIXES = (".yaml", ".yml")
DOCUMENT_SUFFIXES = (".json", *YAML_SUFFIXES)
_YAML_START = re.compile(r"\s*(#|---|- |[\w-]+:\s)")
_OTHER_KINDS = {b"PK\x03\x04": "a zip archive", b"%PDF": "a PDF", b"{\\rtf": "rich text, not plain text"}


def is_file(name: str) -> bool:
    try:
        return Path(name).exists() and not Path(name).is_dir()
    except (OSError, ValueError):
        return False


def read_document(path: Path | str) -> Any:
    """The parsed contents of a file, or an error that names the file, the place and the cause."""
    data, file = read_bytes(path), str(path)
    document = parse_document(data, file)
    if not (file.endswith(".json") and limits.is_small_json(data)):
        limits.check_shape(document, file)
    return document


def read_bytes(path: Path | str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (making 20,000 Path objects slows the first index)
            status = os.fstat(file.fileno())
            if status.st_size > limits.LARGEST_FILE:
                raise limits.too_large(str(path))
            if stat.S_ISREG(status.st_mode):
                return file.readall()
            pieces, size = [], 0  # A pipe does not say how much it holds.
            while size <= limits.LARGEST_FILE and (piece := file.read(2**20)):
                pieces.append(piece)
                size += len(piece)
    except FileNotFoundError:
        raise RulesLawyerError("no such file or folder", file=str(path)) from None
    except (OSError, ValueError) as error:
        raise RulesLawyerError(f"cannot be read ({getattr(error, 'strerror', error)})", file=str(path)) from None
    if size > limits.LARGEST_FILE:
        raise limits.too_large(str(path))
    return b"".join(pieces)


def decoded(data: bytes, file: str) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding, "surrogatepass").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        # Windows editors still save as "ANSI". A character that is only cut off is no sign of that.
        if encoding == "utf-8" and b"\0" not in data and error.end < len(data):
            return data.decode("cp1252", "replace")
        raise RulesLawyerError("not UTF-8 or UTF-16 text", file=file, place=f"byte {error.start}") from None


def parse_document(data: bytes, file: str) -> Any:
    if data.startswith((b"{", b"[")) and file.endswith(".json"):
        with suppress(ValueError):
            return _quick_parser()(data)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise RulesLawyerError(f"expected JSON or YAML, and this is {kind}", file=file)
    text = decoded(data, file)
    if not text or text.isspace():
        raise RulesLawyerError("the file is empty", file=file)
    return parse_text(text, file)


def unfenced(text: str) -> str:
    """Without the fences of text that was copied from a chat. Their lines stay, so that line numbers do."""
    return re.sub(r"(?m)^[ \t]*```\w*[ \t\r]*$", "", text) if text.lstrip().startswith("```") else text


def is_yaml(text: str, file: str) -> bool:
    return file.lower().endswith(YAML_SUFFIXES) or _YAML_START.match(text) is not None


def parse_text(text: str, file: str) -> Any:
    text = unfenced(text)
    if not is_yaml(text, file):
        return parse_json(text, file)
    from ruleslawyer.sources.yaml_documents import parse_yaml  # Only YAML files pay for the import.

    return parse_yaml(text, file)


@cache
def _quick_parser() -> Callable[[bytes], Any]:
    """Twice as quick as `json`, and documents share their equal texts. What it refuses is for `json` to judge."""
    from pydantic_core import from_json  # An index that is up to date parses nothing.

    return from_json


def parse_json(text: str, file: str) -> Any:
    with suppress(ValueError):
        return _quick_parser()(text.encode())
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the JSON ends too soon; the file may be cut off" if cut_off else f"not valid JSON ({error.msg})"
        if error.doc[: error.pos].rstrip().endswith(",") and error.doc[error.pos :].startswith(("}", "]")):
            cause = "not valid JSON (a comma with nothing after it)"
        raise RulesLawyerError(cause, file=file, place=f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise RulesLawyerError("it is nested too deeply", file=file) from None
    except ValueError:
        raise RulesLawyerError("a number in it has too many digits", file=file) from None
