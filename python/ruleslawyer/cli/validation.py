"""`validate`."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.api.roster import Roster
from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    SOMETHING_IS_WRONG,
    common_options,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation


@click.command(cls=Sectioned)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--waive", multiple=True, metavar="FEAT[=CLAUSE]", help="Waive a feat's prerequisites, or one of them.")
@click.option("--waivers", metavar="FILE", help="The GM's recorded waivers; see `schema waivers`.")
@click.option("--proof", is_flag=True, help="Open the proof of every prerequisite, also of those that are met.")
@situation_options
@common_options
def validate(
    files: Sequence[str],
    waive: Sequence[str],
    waivers: str | None,
    proof: bool,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
) -> None:
    """Check a build: each feat, as of the level at which it was taken. Or check a party, or a campaign creature.

    \b
    Examples:
      ruleslawyer validate fighter.json --variant free-archetype
      ruleslawyer validate fighter.json --without "Sudden Charge"    (what retraining would break)
    """
    base, status = knowledge_base(packs), 0
    for file in files:
        try:
            subject = base.read(file)
            if isinstance(subject, Roster):
                if waive or waivers or situation != Situation():
                    raise RulesLawyerError("it is checked as it is written, with no waiver or situation", file=file)
                status = max(status, _validate_roster(subject, as_json, is_first=file == files[0]))
                continue
            answer = subject.validate(situation, waive=waive, waivers=waivers)
        except RulesLawyerError as error:
            if error.file and error.file in (waivers, "--waive") and error.file != file:
                raise  # It would be the same for every character.
            status = COULD_NOT_ANSWER
            report_failure(str(error) if error.file or len(files) == 1 else f"{file}: {error}", as_json, file=file)
            continue
        status = max(status, 0 if answer.legal else SOMETHING_IS_WRONG)
        if as_json:
            print_json(answer.to_json())
        else:
            from ruleslawyer.present.builds import print_validation

            print_validation(answer, proofs=proof, is_first=file == files[0])
    sys.exit(status)


def _validate_roster(roster: Roster, as_json: bool, *, is_first: bool) -> int:
    answer = roster.validate()
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.rosters import print_roster

        print_roster(answer, is_first=is_first)
    return 0 if answer.legal else SOMETHING_IS_WRONG
