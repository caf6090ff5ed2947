"""`--html`. A page replaces an earlier page, so that a command can be run again, but never any other file."""

from pathlib import Path

import click

from ruleslawyer.cli.common import Command, complain
from ruleslawyer.cli.saving import is_empty_or_marked
from ruleslawyer.errors import RulesLawyerError, unwritable
from ruleslawyer.sources.settings import replacing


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
        raise unwritable(file, error) from None
    return file


def _is_replaceable(path: Path) -> bool:
    from ruleslawyer.present.pages.frame import GENERATOR

    return is_empty_or_marked(path, GENERATOR.encode())


def save_page(html: str, file: str) -> None:
    from ruleslawyer.cli.folders import without_folders

    path = Path(file)
    data = without_folders(html, click.get_current_context().params | {"page": None}).encode(errors="replace")
    try:
        if path.is_file():  # A full disk must not cost the earlier page.
            with replacing(path.resolve()) as stream:
                stream.write(data)
                Path(stream.name).chmod(path.stat().st_mode)
        else:
            path.write_bytes(data)
    except OSError as error:
        raise unwritable(file, error) from None
    except RulesLawyerError as error:
        raise RulesLawyerError(error.cause, file=file) from None  # As it was typed, and not resolved.
    complain(file, "saved")
