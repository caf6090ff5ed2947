"""`--sarif` and `--junit`. A report replaces an earlier report, but never a file of another kind."""

from collections.abc import Callable
from pathlib import Path

import click

from ruleslawyer.cli.common import Command
from ruleslawyer.cli.saving import is_empty_or_marked
from ruleslawyer.errors import RulesLawyerError, unwritable

PRINTED = "-"


def report_option(flag: str, kind: str, *, suffix: str, mark: bytes) -> Callable[[Command], Command]:
    """An earlier report is known by the `suffix` of its name, or by the `mark` in its opening."""

    def checked(context: click.Context, _: click.Parameter, file: str | None) -> str | None:
        """Before the work. Leaving out the report's name makes the first PATH take its place."""
        if file and file != PRINTED and not context.resilient_parsing and not _is_free(Path(file), suffix, mark):
            cause = f"it is there already, and {flag} replaces only a report; name a file such as report{suffix}"
            raise RulesLawyerError(cause, file=file)
        return file

    return click.option(
        flag, metavar="FILE", callback=checked, help=f"Also write {kind} to this file; with -, print only that."
    )


def _is_free(path: Path, suffix: str, mark: bytes) -> bool:
    try:
        if path.is_dir():
            raise RulesLawyerError("cannot be written, since it is not an ordinary file", file=str(path))
        return path.suffix.lower() == suffix or not path.is_file() or is_empty_or_marked(path, mark)
    except OSError as error:
        raise unwritable(path, error) from None


def check_one_prints(flag: str, file: str | None, as_json: bool) -> None:
    if file == PRINTED and as_json:
        raise click.UsageError(f"--json and {flag} - would both print; give {flag} a file.")
