"""`prerequisites` and `eligible`."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    common_options,
    complain,
    game_option,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation


@click.command()
@click.argument("feats", nargs=-1, metavar="[FEAT]...")
@click.option("--proof", is_flag=True, help="Also show each line of the text, with the predicate that it is read as.")
@game_option("the one that knows the names", with_builds=True)
@common_options
def prerequisites(feats: Sequence[str], proof: bool, game: str | None, packs: Sequence[str], as_json: bool) -> None:
    """Show all that a feat needs, and what it unlocks. Without FEAT, how every prerequisite is understood.

    \b
    Example:
      ruleslawyer prerequisites "Master Wizard Spellcasting"
    """
    base, failed = knowledge_base(packs), False
    for names in [[feat] for feat in feats] or [[]]:
        try:
            if not (answers := base.prerequisites(names, game=game)):
                raise RulesLawyerError("no feats are loaded, so there is nothing to show; add packs with --packs")
        except RulesLawyerError as error:
            failed = True
            report_failure(str(error), as_json, name=names[0] if names else None)
            continue
        if as_json:
            for answer in answers:
                print_json(answer.to_json())
        else:
            from ruleslawyer.present.prerequisites import print_prerequisites

            print_prerequisites(answers, proofs=proof)
    for note in base.notes:
        complain(note, "note")
    if failed:
        sys.exit(COULD_NOT_ANSWER)


@click.command(cls=Sectioned)
@click.argument("file")
@click.option("--level", type=int, metavar="N", help="The level to look at. By default, the next.")
@click.option("--slot", metavar="KIND", help="Only what this kind of slot can hold, such as class or skill.")
@click.option("--all", "everything", is_flag=True, help="Also list what is further than one step away.")
@situation_options
@common_options
def eligible(
    file: str,
    level: int | None,
    slot: str | None,
    everything: bool,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
) -> None:
    """List the feats that a level offers, and those one step away.

    \b
    Example:
      ruleslawyer eligible fighter.json --level 6 --slot class
    """
    answer = knowledge_base(packs).load(file).eligible(situation, level=level, slot=slot)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.builds import print_eligibility

        print_eligibility(answer, everything=everything)
