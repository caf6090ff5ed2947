"""`--html`. A page replaces an earlier page, so that a command can be run again, but never any other file."""

import os
from pathlib import Path

import click

from ruleslawyer.cli.common import Command, complain
from ruleslawyer.errors import RulesLawyerError

_OPENING_BYTES = 300


def html_option(command: Command) -> Command:
    return click.option(
        "--html",
        "page",
        metavar="FILE",
        type=click.Path(readable=False),
        callback=_checked,
        help="Also write the answer as one page that works offline.",
    )(command)


def _checked(context: click.Context, _: click.Parameter, file: str | None) -> str | None:
    """Before the work, which may be long."""
    if file is None or context.resilient_parsing:
        return file
    if not file or file.startswith("-"):
        raise click.BadParameter("it needs the name of a file to write, such as answer.html.")
    path = Path(file)
    try:
        if path.is_dir():
            raise RulesLawyerError("it is a folder, and --html needs the name of a file", file=file)
        if not path.parent.is_dir():
            raise RulesLawyerError(f"cannot be written, since there is no folder {path.parent}", file=file)
        if path.is_file() and not _is_replaceable(path):
            raise RulesLawyerError("it is there already, and --html replaces only a page that it wrote", file=file)
    except OSError as error:
        raise _unwritable(file, error) from None
    return file


def _is_replaceable(path: Path) -> bool:
    from ruleslawyer.present.pages.frame import GENERATOR

    with path.open("rb") as stream:
        opening = stream.read(_OPENING_BYTES)
    return not opening or GENERATOR.encode() in opening


def save_page(html: str, file: str) -> None:
    from ruleslawyer.cli.folders import without_folders

    path = Path(file)
    html = without_folders(html, click.get_current_context().params | {"page": None})
    try:
        if path.is_file():
            # A full disk must not cost the earlier page.
            path = path.resolve()
            draft = path.with_name(f".{path.name}.{os.getpid()}")
            try:
                draft.write_bytes(html.encode(errors="replace"))
                draft.chmod(path.stat().st_mode)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        else:
            path.write_bytes(html.encode(errors="replace"))
    except OSError as error:
        raise _unwritable(file, error) from None
    complain(file, "saved")


def _unwritable(file: str, error: OSError) -> RulesLawyerError:
    return RulesLawyerError(f"cannot be written ({error.strerror})", file=file)
