"""`sheet`. The terminal's layout is imported only when it is used, since JSON does not need it."""

import sys
from collections.abc import Iterable, Sequence

import click

from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    common_options,
    failure_of,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.pages import html_option, save_page
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.cli.suppositions import flags_of
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Sheet


@click.command(cls=Sectioned)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--order", is_flag=True, help="Also list the steps of the preparation, in the order that they run.")
@click.option("--diff", is_flag=True, help="Show only what the situation changes, or how a second FILE differs.")
@situation_options
@common_options
@html_option
def sheet(
    files: Sequence[str],
    order: bool,
    diff: bool,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    page: str | None,
) -> None:
    """Show every statistic of a creature, or what changes them.

    \b
    Examples:
      ruleslawyer sheet fighter.json --with frightened=2
      ruleslawyer sheet fighter.json --diff --with bless --with heroism=6
      ruleslawyer sheet --diff level-4.json level-5.json
      ruleslawyer sheet fighter.json rogue.json cleric.json --html party.html
    """
    if diff:
        _check_comparison(files, order, situation)
        _compare(files, situation, packs, as_json, page)
        return
    found = knowledge_base(packs).sheets(files, situation, order=order, proofs=bool(page), parallel=True)
    answers: Iterable[Sheet | str] = (
        failure_of(answer, file, files) if isinstance(answer, RulesLawyerError) else answer
        for file, answer in zip(files, found, strict=True)
    )
    if page:
        answers = list(answers)
        _save(answers, situation, page)
    failed = False
    for file, answer in zip(files, answers, strict=True):
        if isinstance(answer, str):
            failed = True
            report_failure(answer, as_json, file=file)
        elif as_json:
            print_json(answer.to_json())
        else:
            from ruleslawyer.present.sheet import print_sheet

            print_sheet(answer)
    if failed:
        sys.exit(COULD_NOT_ANSWER)


def _save(answers: Sequence[Sheet | str], situation: Situation, page: str) -> None:
    """With no sheet at all, an earlier page is worth more than a list of errors."""
    from ruleslawyer.present.pages.sheet import sheet_page

    if sheets := [answer for answer in answers if isinstance(answer, Sheet)]:
        failures = [answer for answer in answers if isinstance(answer, str)]
        save_page(sheet_page(sheets, flags_of(situation), failures), page)


def _check_comparison(files: Sequence[str], order: bool, situation: Situation) -> None:
    if order:
        raise click.UsageError("--order lists the steps of one sheet, so it does not go with --diff.")
    if len(files) > 2:
        raise click.UsageError(f"--diff takes one file or two, not {len(files)}.")
    if len(files) == 1 and situation == Situation():
        raise click.UsageError("--diff has nothing to compare. Add a second file, or a flag such as --with.")


def _compare(files: Sequence[str], situation: Situation, packs: Sequence[str], as_json: bool, page: str | None) -> None:
    base = knowledge_base(packs)
    first, *others = [base.load(file) for file in files]
    answer = first.differences(situation, other=others[0] if others else None)
    if page:
        from ruleslawyer.present.pages.differences import differences_page

        save_page(differences_page(answer, flags_of(situation), two_creatures=bool(others)), page)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.differences import print_differences

        print_differences(answer, two_creatures=bool(others))
