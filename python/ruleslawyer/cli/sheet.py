"""`sheet`. The terminal's layout is imported only when it is used, since JSON does not need it."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.cli.common import COULD_NOT_ANSWER, common_options, knowledge_base, print_json, report_failure
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--order", is_flag=True, help="Also list the steps of the preparation, in the order that they run.")
@situation_options
@common_options
def sheet(files: Sequence[str], order: bool, situation: Situation, packs: Sequence[str], as_json: bool) -> None:
    """Show every statistic of a creature.

    \b
    Example:
      ruleslawyer sheet fighter.json --with frightened=2
    """
    failed = False
    for file, answer in zip(files, knowledge_base(packs).sheets(files, situation, order=order), strict=True):
        if isinstance(answer, RulesLawyerError):
            failed = True
            report_failure(str(answer) if answer.file or len(files) == 1 else f"{file}: {answer}", as_json, file=file)
        elif as_json:
            print_json(answer.to_json())
        else:
            from ruleslawyer.present.sheet import print_sheet

            print_sheet(answer)
    if failed:
        sys.exit(COULD_NOT_ANSWER)
