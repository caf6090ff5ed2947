"""What callers may pass, and its plain form."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from ruleslawyer.model.situation import Situation

File: TypeAlias = str | PathLike[str]
AS_STORED = Situation()


def several(names: Sequence[str]) -> Sequence[str]:
    """A lone string is a sequence of letters, which is never what the caller means."""
    return [names] if isinstance(names, str) else names


def as_paths(paths: Iterable[File]) -> list[Path]:
    return [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | PathLike) else paths)]
