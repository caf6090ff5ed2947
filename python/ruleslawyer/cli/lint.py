"""`lint`."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.cli.common import COULD_NOT_ANSWER, SOMETHING_IS_WRONG, common_options, knowledge_base, print_json


@click.command()
@click.argument("paths", nargs=-1, required=True)
@click.option("--select", multiple=True, metavar="CODE")
@click.option("--system-version", metavar="VERSION")
@common_options
def lint(
    paths: Sequence[str], select: Sequence[str], system_version: str | None, packs: Sequence[str], as_json: bool
) -> None:
    """Find the faults of items, packs and modules."""
    answer = knowledge_base(packs).lint(paths, select=select, system_version=system_version)
    print_json(answer.to_json())
    sys.exit(COULD_NOT_ANSWER if not answer.is_complete else 0 if answer.passes else SOMETHING_IS_WRONG)
