"""`packs`: the sources that every command loads."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from ruleslawyer import remembering
from ruleslawyer.api.knowledge_base import KnowledgeBase
from ruleslawyer.cli.common import common_options, json_option, print_json, with_bar
from ruleslawyer.present.text import printable
from ruleslawyer.questions.answers import FORMAT
from ruleslawyer.questions.packs import Packs


@click.group()
def packs() -> None:
    """Remember, list and download content.

    \b
    Example:
      ruleslawyer packs add ~/.local/share/FoundryVTT
    """


def _show(answer: Packs, as_json: bool) -> None:
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.packs import print_packs

        print_packs(answer)


@packs.command()
@click.argument("path")
@json_option
def add(path: str, as_json: bool) -> None:
    """Remember a source of content.

    PATH is a Foundry data folder, a system, a module, a world, a folder of packs or a json-assets.zip.

    \b
    Example:
      ruleslawyer packs add ~/.local/share/FoundryVTT
    """
    _show(remembering.add_packs(path, progress=with_bar), as_json)


@packs.command()
@click.argument("path")
@json_option
def remove(path: str, as_json: bool) -> None:
    """Forget a source. Its files are left alone.

    \b
    Example:
      ruleslawyer packs remove ~/.local/share/FoundryVTT
    """
    removed = remembering.remove_packs(path)
    if as_json:
        print_json({"format": FORMAT, "removed": str(removed)})
    else:
        click.echo(f"Forgot {printable(str(removed))}")


@packs.command("list")
@common_options
def list_(packs: Sequence[str], as_json: bool) -> None:
    """Show what is loaded.

    With counts, versions and whatever could not be read.

    \b
    Example:
      ruleslawyer packs list
    """
    _show(KnowledgeBase(packs, progress=with_bar).packs(), as_json)


@packs.command()
@click.argument("version", required=False)
@click.option("--timeout", type=click.FloatRange(0.01, 3600), default=30, metavar="SECONDS", help="How long to wait.")
@json_option
def download(version: str | None, timeout: float, as_json: bool) -> None:
    """Fetch the Pathfinder compendium, and remember it.

    It comes from the pf2e system's releases on GitHub. Without VERSION, it is the latest.

    \b
    Example:
      ruleslawyer packs download 7.8.0
    """
    with _download_bar() as on_bytes:
        answer = remembering.download_packs(version, timeout=timeout, on_bytes=on_bytes, progress=with_bar)
    _show(answer, as_json)


@contextmanager
def _download_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Downloading", total=None)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total or None)
            if done == total:
                bar.stop()  # Indexing has a bar of its own.

        yield advance
