"""`prerequisites`, `validate`, `eligible` and `plan`."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from ruleslawyer.api.roster import Roster
from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    SOMETHING_IS_WRONG,
    common_options,
    complain,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.cli.saving import check_is_new, save_document
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.career import RARITIES
from ruleslawyer.model.situation import Situation

_game_option = click.option("--game", metavar="GAME", help="pf2e or swse. By default, the one that knows the names.")


@click.command()
@click.argument("feats", nargs=-1, metavar="[FEAT]...")
@_game_option
@common_options
def prerequisites(feats: Sequence[str], game: str | None, packs: Sequence[str], as_json: bool) -> None:
    """Show all that a feat needs, and what it unlocks. Without FEAT, how every prerequisite is understood.

    \b
    Example:
      ruleslawyer prerequisites "Master Wizard Spellcasting"
    """
    base, failed = knowledge_base(packs), False
    for names in [[feat] for feat in feats] or [[]]:
        try:
            answers = base.prerequisites(names, game=game)
        except RulesLawyerError as error:
            failed = True
            report_failure(str(error), as_json, name=names[0] if names else None)
            continue
        if as_json:
            for answer in answers:
                print_json(answer.to_json())
        else:
            from ruleslawyer.present.prerequisites import print_prerequisites

            print_prerequisites(answers)
    for note in base.notes:
        complain(note, "note")
    if failed:
        sys.exit(COULD_NOT_ANSWER)


@click.command()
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


@click.command()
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


@click.command()
@click.argument("feats", nargs=-1, required=True, metavar="FEAT...")
@click.option("--class", "class_name", metavar="CLASS", help="Start a new character of this class.")
@click.option("--ancestry", "--species", metavar="NAME", help="The new character's ancestry or species.")
@click.option("--from", "file", metavar="FILE", help="Go on from this character.")
@click.option("--by-level", type=int, metavar="N", help="The last level that will do.")
@click.option("--avoid", multiple=True, metavar="FEAT", help="Never take this.")
@click.option("--rarity", type=click.Choice(RARITIES), default=RARITIES[-1], help="Take nothing rarer.")
@click.option("--alternatives", type=int, default=0, metavar="N", help="Also list up to N other routes.")
@click.option("--time-limit", type=float, default=30, metavar="SECONDS", help="How long to search. By default, 30.")
@click.option("--save", metavar="FILE", help="Write a new character that follows the plan, as YAML.")
@_game_option
@situation_options
@common_options
def plan(
    feats: Sequence[str],
    class_name: str | None,
    ancestry: str | None,
    file: str | None,
    save: str | None,
    game: str | None,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    **limits: Any,
) -> None:
    """Find the earliest legal route to some feats, with the fewest picks.

    \b
    Examples:
      ruleslawyer plan "Master Wizard Spellcasting" --class fighter --save mage.yaml
      ruleslawyer plan "Scare to Death" --from fighter.json --by-level 15 --rarity common
    """
    if (class_name is None) == (file is None):
        raise click.UsageError("Say where to start, with either --class CLASS or --from FILE.")
    if file is not None and (ancestry or game or save):
        raise click.UsageError("--ancestry, --game and --save are for a new character, so they go with --class.")
    check_is_new(save, "--save")
    base = knowledge_base(packs)
    if class_name is None:
        answer = base.load(str(file)).plan(feats, situation, **limits)
    else:
        answer = base.plan(feats, situation, class_name=class_name, ancestry=ancestry, game=game, **limits)
    for note in base.notes:
        complain(note, "note")
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.plans import print_plan

        print_plan(answer)
    if answer.reached_at is None:
        sys.exit(SOMETHING_IS_WRONG)
    if save is not None:
        if answer.character is None:
            raise RulesLawyerError("nothing was saved, since this plan cannot be written as a character", file=save)
        save_document(answer.character, save)
