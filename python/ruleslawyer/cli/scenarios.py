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
from ruleslawyer.errors import RulesLawyerError

if TYPE_CHECKING:
    from ruleslawyer.questions.scenarios import ScenarioResults


@click.command("test")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "-k", "--name", "names", multiple=True, metavar="TEXT", help="Run only the cases with TEXT in their name."
)
@click.option("--junit", metavar="FILE", help="Also write the results as JUnit XML, for CI.")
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
    if junit and junit.lower().endswith((".yaml", ".yml", ".json")):
        raise click.UsageError(f"--junit would write XML over {junit}; name a file such as scenarios.xml.")
    answer = knowledge_base(packs).test(paths, names=names)
    for warning in answer.warnings:
        complain(warning, "warning")
    if as_json:
        for file in answer.files:
            for error in dict.fromkeys(filter(None, [file.error, *(case.error for case in file.cases)])):
                complain(error)
            print_json(file.to_json())
    else:
        from ruleslawyer.present.scenarios import print_scenarios

        print_scenarios(answer, proofs=proof)
    if junit:
        _write_junit(answer, Path(junit), proof)
    if not answer.passes:
        sys.exit(COULD_NOT_ANSWER if answer.count("error") else SOMETHING_IS_WRONG)


def _write_junit(answer: "ScenarioResults", file: Path, proofs: bool) -> None:
    from ruleslawyer.present.junit import junit

    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(junit(answer, proofs=proofs))
    except OSError as error:
        raise RulesLawyerError(f"cannot be written ({error.strerror})", file=str(file)) from None
