"""`lint`."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    SOMETHING_IS_WRONG,
    common_options,
    complain,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.cli.pages import html_option, save_page
from ruleslawyer.cli.reports import PRINTED, check_one_prints, report_option
from ruleslawyer.present.lint_wording import crash_of
from ruleslawyer.questions.answers import FORMAT
from ruleslawyer.questions.audit.linting.answers import Lint
from ruleslawyer.questions.audit.linting.codes import SEVERITIES, codes, described
from ruleslawyer.sources.settings import replacing

_DOCUMENTS_WORTH_A_BAR = 1000


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--select", multiple=True, metavar="CODE", help="Look only for these codes or families.")
@click.option("--ignore", multiple=True, metavar="CODE", help="Leave out these codes or families.")
@click.option(
    "--fail-on",
    type=click.Choice([*SEVERITIES, "never"]),
    help="The least severity that gives exit status 1. By default, error.",
)
@click.option("--system-version", metavar="VERSION", help="Check for this version. By default, what manifests say.")
@click.option("--config", metavar="FILE", help="The settings file. By default, the nearest .ruleslawyer.yaml.")
@click.option("--baseline", metavar="FILE", help="Report only the findings that this file does not list.")
@click.option("--write-baseline", metavar="FILE", help="Record the findings in this file.")
@report_option("--sarif", "SARIF 2.1.0", suffix=".sarif", mark=b"sarif-2.1.0")
@click.option("--all", "in_full", is_flag=True, help="Print every finding, however many there are.")
@click.option("--explain", metavar="CODE", help="Say what a code means, with examples.")
@click.option("--codes", "lists_codes", is_flag=True, help="List the codes.")
@html_option
@common_options
def lint(
    paths: Sequence[str],
    sarif: str | None,
    in_full: bool,
    explain: str | None,
    lists_codes: bool,
    page: str | None,
    packs: Sequence[str],
    as_json: bool,
    **settings: Any,
) -> None:
    """Find the faults of rules in a module, a pack, an actor, an item or a pasted rule.

    \b
    Examples:
      ruleslawyer lint my-module
      ruleslawyer lint my-module --html findings.html
      ruleslawyer lint my-module --packs pf2e --baseline known.json --sarif lint.sarif
      ruleslawyer lint --explain never-true
    """
    if explain or lists_codes:
        _describe(explain, as_json, page)
        return
    if not paths:
        raise click.UsageError("Give a PATH to check, or --codes or --explain CODE.")
    check_one_prints("--sarif", sarif, as_json)
    written = (sarif, settings["write_baseline"])
    if page and any(file and Path(file).resolve() == Path(page).resolve() for file in written):
        raise click.UsageError("--html names the same file as --sarif or --write-baseline; give each its own.")
    base = knowledge_base(packs)
    with _bar() as progress:
        answer = base.lint(paths, progress=progress, **settings)
    for path, reason in answer.refused.items():
        report_failure(reason, as_json, file=path)
    for crash in answer.crashed:
        complain(crash_of(crash))
    if as_json:
        print_json(answer.to_json())
    elif sarif != PRINTED:
        from ruleslawyer.present.lint import print_lint

        print_lint(answer, in_full=in_full)
    if sarif:
        _write_sarif(answer, sarif)
    if page:
        from ruleslawyer.present.pages.findings import findings_page

        save_page(findings_page(answer, paths), page)
    if not (answer.is_complete and answer.passes):
        sys.exit(SOMETHING_IS_WRONG if answer.is_complete else COULD_NOT_ANSWER)


def _describe(code: str | None, as_json: bool, page: str | None) -> None:
    from ruleslawyer.present.lint_codes import print_code, print_codes

    chosen = [described(code)] if code else [*codes().values()]
    if as_json:
        for each in chosen:
            print_json({"format": FORMAT, **each.to_json()})
    elif code:
        print_code(chosen[0])
    else:
        print_codes(chosen)
    if page:
        from ruleslawyer.present.pages.findings import codes_page

        save_page(codes_page(chosen), page)


def _write_sarif(answer: Lint, file: str) -> None:
    from ruleslawyer.present.sarif import sarif

    text = json.dumps(sarif(answer, Path.cwd()), indent=1)
    if file == PRINTED:
        click.echo(text)
    else:
        with replacing(Path(file)) as stream:
            stream.write(f"{text}\n".encode())


@contextmanager
def _bar() -> Iterator[Callable[[str, int, int], None] | None]:
    """It appears once the content turns out to be large, and so after the bar of any indexing."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task("")

    def watch(activity: str, done: int, steps: int) -> None:
        if steps >= _DOCUMENTS_WORTH_A_BAR:
            bar.start()
        bar.update(task, description=activity, completed=done, total=steps)

    try:
        yield watch
    finally:
        if bar.live.is_started:
            bar.stop()
