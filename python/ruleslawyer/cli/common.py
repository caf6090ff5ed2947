"""What every command shares: its content, its output and its errors."""

import json
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import click

from ruleslawyer.api.knowledge_base import KnowledgeBase
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.registry import GAMES, proper_name
from ruleslawyer.present.text import printable
from ruleslawyer.questions.answers import FORMAT
from ruleslawyer.sources.documents import is_file

Command = TypeVar("Command", bound=Callable[..., Any])
SOMETHING_IS_WRONG = 1
COULD_NOT_ANSWER = 2
COMPLETING = "_RULESLAWYER_COMPLETE"
"""The variable that a shell sets when it asks what to complete."""
_FILES_WORTH_A_BAR = 300
_FILES_IN_A_PACK = 100


def json_option(command: Command) -> Command:
    return click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, one object per input.")(command)


def common_options(command: Command) -> Command:
    packs = click.option(
        "--packs", multiple=True, metavar="PATH", help="Add content, as `packs add` would, for this command."
    )
    return packs(json_option(command))


def game_option(default: str, *, with_builds: bool = False) -> Callable[[Command], Command]:
    *others, last = (game.name for game in reversed(GAMES) if game.has_builds or not with_builds)
    return click.option(
        "--game",
        metavar="GAME",
        callback=lambda _, __, word: word and proper_name(word),
        help=f"{', '.join(others)} or {last}. By default, {default}.",
    )


def check_order(command: str, file: str, statistic: str) -> None:
    """People put the question before the creature."""
    if is_file(statistic) and not is_file(file) and "." in statistic:
        raise click.UsageError(f"The file comes first: {shlex.join([command, statistic, file])}")


def knowledge_base(packs: Sequence[str]) -> KnowledgeBase:
    base = KnowledgeBase(packs, progress=with_bar)
    for warning in base.warnings:
        complain(warning, "warning")
    return base


def with_bar(files: Sequence[str], source: str) -> Iterable[str]:
    packed = sum(file.endswith((".zip", "CURRENT")) for file in files) * _FILES_IN_A_PACK
    if len(files) + packed < _FILES_WORTH_A_BAR:
        return files
    if not sys.stderr.isatty():
        click.echo(f"Indexing {len(files):,} files of {printable(source)}", err=True)
        return files
    from rich.console import Console
    from rich.progress import track

    return track(files, f"Indexing {len(files):,} files", console=Console(stderr=True), transient=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data))


def failure_of(error: RulesLawyerError, file: str, files: Sequence[str]) -> str:
    """Among several inputs, an error has to say which one it is about."""
    return str(error) if error.file or len(files) == 1 else f"{file}: {error}"


def report_failure(message: str, as_json: bool, **given: object) -> None:
    """For one bad input among several, whose place in the output is kept."""
    complain(message)
    if as_json:
        print_json({"format": FORMAT, **given, "error": message})


def complain(message: object, kind: str = "error") -> None:
    click.echo(f"{kind}: {printable(str(message))}", err=True)
