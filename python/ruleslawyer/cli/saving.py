"""Writes the files that commands make. None is ever overwritten, unless it is an earlier page or report."""

import os
from pathlib import Path
from typing import Any

from ruleslawyer.cli.common import complain
from ruleslawyer.errors import RulesLawyerError, unwritable

_OPENING_BYTES = 300


def check_is_new(file: str | None, flag: str) -> None:
    if file is not None and os.path.lexists(file):
        raise RulesLawyerError(f"it is there already, and {flag} never overwrites a file", file=file)


def is_empty_or_marked(path: Path, mark: bytes) -> bool:
    with path.open("rb") as stream:
        opening = stream.read(_OPENING_BYTES)
    return not opening or mark in opening


def save_document(document: dict[str, Any], file: str) -> None:
    """As JSON if the name says so, and otherwise as YAML."""
    import json

    import yaml

    if file.lower().endswith(".json"):
        text = json.dumps(document, indent=2) + "\n"
    else:
        text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    try:
        with Path(file).open("x", encoding="utf-8") as stream:
            stream.write(text)
    except (OSError, ValueError) as error:
        raise unwritable(file, error) from None
    complain(file, "saved")
