"""Writes the files that commands make. None is ever overwritten."""

import os
from pathlib import Path
from typing import Any

from ruleslawyer.cli.common import complain
from ruleslawyer.errors import RulesLawyerError


def check_is_new(file: str | None, flag: str) -> None:
    if file is not None and os.path.lexists(file):
        raise RulesLawyerError(f"it is there already, and {flag} never overwrites a file", file=file)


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
        raise RulesLawyerError(f"cannot be written ({getattr(error, 'strerror', error)})", file=file) from None
    complain(file, "saved")
