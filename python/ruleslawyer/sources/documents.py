"""Reads one JSON or YAML file."""

import json
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError

YAML_SUFFIXES = (".yaml", ".yml")


def read_document(path: Path | str) -> Any:
    """The parsed contents of a file, or an error that names the file, the place and the cause."""
    return parse_document(read_bytes(path), str(path))


def read_bytes(path: Path | str) -> bytes:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (making 20,000 Path objects slows the first index)
            return file.read()
    except OSError as error:
        raise RulesLawyerError(f"cannot be read ({error.strerror})", file=str(path)) from None


def decoded(data: bytes, file: str) -> str:
    try:
        return data.decode(json.detect_encoding(data), "surrogatepass")
    except UnicodeDecodeError as error:
        raise RulesLawyerError("not UTF-8 or UTF-16 text", file=file, place=f"byte {error.start}") from None


def parse_document(data: bytes, file: str) -> Any:
    if not data.strip():
        raise RulesLawyerError("the file is empty", file=file)
    try:
        return _yaml(data, file) if file.lower().endswith(YAML_SUFFIXES) else parse_json(decoded(data, file), file)
    except RecursionError:
        raise RulesLawyerError("it is nested too deeply", file=file) from None


def parse_json(text: str, file: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the JSON ends too soon; the file may be cut off" if cut_off else f"not valid JSON ({error.msg})"
        raise RulesLawyerError(cause, file=file, place=f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise RulesLawyerError("it is nested too deeply", file=file) from None
    except ValueError:
        raise RulesLawyerError("a number in it has too many digits", file=file) from None


def _yaml(data: bytes, file: str) -> Any:
    from ruleslawyer.sources.yaml_documents import parse_yaml  # Only YAML files pay for the import.

    return parse_yaml(data, file)


def is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except (OSError, ValueError):
        return False
