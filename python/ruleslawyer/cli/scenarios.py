"""`test`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    SOMETHING_IS_WRONG,
    common_options,
    complain,
    knowledge_base,
    print_json,
)
from ruleslawyer.cli.reports import PRINTED, check_one_prints, report_option
from ruleslawyer.errors import unwritable

if TYPE_CHECKING:
    from ruleslawyer.questions.scenarios import ScenarioResults


@click.command("test")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "-k", "--name", "names", multiple=True, metavar="TEXT", help="Run only the cases with TEXT in their name."
)
@report_option("--junit", "JUnit XML", suffix=".xml", mark=b"<testsuites")
@click.option("--proof", is_flag=True, help="In a failure, open the proof of every line.")
@common_options
def scenarios(
    paths: Sequence[str], names: Sequence[str], junit: str | None, proof: bool, packs: Sequence[str], as_json: bool
) -> None:
    """Run scenario files: a creature, a situation, and the totals and verdicts expected.

    PATH is a scenario file, or a folder to search for them. `schema scenario` prints their format.

    \b
    Example:
      ruleslawyer test my-module --junit scenarios.xml
    """
    check_one_prints("--junit", junit, as_json)
    if junit and junit.lower().endswith((".yaml", ".yml", ".json")):
        raise click.UsageError(f"--junit would write XML over {junit}; name a file such as scenarios.xml.")
    answer = knowledge_base(packs).test(paths, names=names)
    for warning in answer.warnings:
        complain(warning, "warning")
    is_text = not as_json and junit != PRINTED
    for file in answer.files:
        # The text has a case's error under its name.
        for error in dict.fromkeys(filter(None, [file.error, *(case.error for case in file.cases if not is_text)])):
            complain(error)
        if as_json:
            print_json(file.to_json())
    if is_text and not all(file.error for file in answer.files):
        from ruleslawyer.present.scenarios import print_scenarios

        print_scenarios(answer, proofs=proof)
    if junit:
        _write_junit(answer, junit, proof)
    if not answer.passes:
        sys.exit(COULD_NOT_ANSWER if answer.count("error") else SOMETHING_IS_WRONG)


def _write_junit(answer: "ScenarioResults", file: str, proofs: bool) -> None:
    from ruleslawyer.present.junit import junit

    report = junit(answer, proofs=proofs)
    if file == PRINTED:
        click.echo(report, nl=False)
        return
    try:
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        Path(file).write_bytes(report)
    except OSError as error:
        raise unwritable(file, error) from None
