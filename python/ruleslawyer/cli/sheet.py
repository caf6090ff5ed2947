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
@click.option("--diff", is_flag=True, help="Show only what the situation changes, or how a second FILE differs.")
@situation_options
@common_options
def sheet(
    files: Sequence[str], order: bool, diff: bool, situation: Situation, packs: Sequence[str], as_json: bool
) -> None:
    """Show every statistic of a creature, or what changes them.

    \b
    Example:
      ruleslawyer sheet fighter.json --with frightened=2
      ruleslawyer sheet fighter.json --diff --with bless --with heroism=6
      ruleslawyer sheet --diff level-4.json level-5.json
    """
    if diff:
        _check_comparison(files, order, situation)
        _compare(files, situation, packs, as_json)
        return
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


def _check_comparison(files: Sequence[str], order: bool, situation: Situation) -> None:
    if order:
        raise click.UsageError("--order lists the steps of one sheet, so it does not go with --diff.")
    if len(files) > 2:
        raise click.UsageError(f"--diff takes one file or two, not {len(files)}.")
    if len(files) == 1 and situation == Situation():
        raise click.UsageError("--diff has nothing to compare. Add a second file, or a flag such as --with.")


def _compare(files: Sequence[str], situation: Situation, packs: Sequence[str], as_json: bool) -> None:
    base = knowledge_base(packs)
    first, *others = [base.load(file) for file in files]
    answer = first.differences(situation, other=others[0] if others else None)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.differences import print_differences

        print_differences(answer, two_creatures=bool(others))
