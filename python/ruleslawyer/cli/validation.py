"""`validate`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from ruleslawyer.api.roster import Roster
from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    SOMETHING_IS_WRONG,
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

if TYPE_CHECKING:
    from ruleslawyer.questions.builds.answers import Validation
    from ruleslawyer.questions.rosters import RosterValidation


@click.command(cls=Sectioned)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--waive", multiple=True, metavar="FEAT[=CLAUSE]", help="Waive a feat's prerequisites, or one of them.")
@click.option("--waivers", metavar="FILE", help="The GM's recorded waivers; see `schema waivers`.")
@click.option("--proof", is_flag=True, help="Open the proof of every prerequisite, also of those that are met.")
@situation_options
@common_options
@html_option
def validate(
    files: Sequence[str],
    waive: Sequence[str],
    waivers: str | None,
    proof: bool,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    page: str | None,
) -> None:
    """Check a build: each feat, as of the level at which it was taken. Or check a party, or a campaign creature.

    \b
    Examples:
      ruleslawyer validate fighter.json --variant free-archetype --html build.html
      ruleslawyer validate fighter.json --without "Sudden Charge"    (what retraining would break)
    """
    base = knowledge_base(packs)
    answers: list[Validation | RosterValidation] = []
    failures: list[str] = []
    for file in files:
        try:
            subject = base.read(file)
            if not isinstance(subject, Roster):
                answers.append(subject.validate(situation, waive=waive, waivers=waivers))
            elif waive or waivers or situation != Situation():
                raise RulesLawyerError("it is checked as it is written, with no waiver or situation", file=file)
            else:
                answers.append(subject.validate())
        except RulesLawyerError as error:
            if error.file and error.file in (waivers, "--waive") and error.file != file:
                raise  # It would be the same for every character.
            failures.append(failure_of(error, file, files))
            report_failure(failures[-1], as_json, file=file)
            continue
        if as_json:
            print_json(answers[-1].to_json())
        else:
            _print(answers[-1], proof=proof, is_first=len(answers) == 1)
    if page and answers:
        from ruleslawyer.present.pages.validation import validation_page

        save_page(validation_page(answers, flags_of(situation), failures, proofs=proof), page)
    sys.exit(COULD_NOT_ANSWER if failures else 0 if all(each.legal for each in answers) else SOMETHING_IS_WRONG)


def _print(answer: "Validation | RosterValidation", *, proof: bool, is_first: bool) -> None:
    from ruleslawyer.present.builds import print_validation
    from ruleslawyer.present.rosters import print_roster
    from ruleslawyer.questions.rosters import RosterValidation

    if isinstance(answer, RosterValidation):
        print_roster(answer, is_first=is_first)
    else:
        print_validation(answer, proofs=proof, is_first=is_first)
