"""What callers may pass, its plain form, and the checks that many questions share."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation

File: TypeAlias = str | PathLike[str]
AS_STORED = Situation()


def several(names: Sequence[str]) -> Sequence[str]:
    """A lone string is a sequence of letters, which is never what the caller means."""
    return [names] if isinstance(names, str) else names


def as_paths(paths: Iterable[File]) -> list[Path]:
    return [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | PathLike) else paths)]


def check_count(flag: str, number: int | None) -> None:
    if number is not None and number < 0:
        raise RulesLawyerError(f"it should be 0 or more, not {number}", place=flag)


def check_range(flag: str, number: float | None, least: int, most: int) -> None:
    if number is not None and not least <= number <= most:
        raise RulesLawyerError(f"it should be from {least} to {most}, not {number}", place=flag)


def check_level(flag: str, level: int | None, last: int) -> None:
    if level is not None and not 1 <= level <= last:
        raise RulesLawyerError(f"a level is from 1 to {last}, not {level}", place=flag)


def check_time_limit(seconds: float) -> None:
    if not seconds > 0:  # Unlike `<=`, this refuses NaN.
        raise RulesLawyerError(f"it should be more than 0 seconds, not {seconds:g}", place="--time-limit")
