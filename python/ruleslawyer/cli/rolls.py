"""`roll`."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    common_options,
    complain,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.errors import RulesLawyerError

_KINDS = ("attack", "damage", "save", "skill", "perception", "initiative", "flat", "check")


@click.command()
@click.argument("file")
@click.argument("message", required=False, metavar="[NUMBER]")
@click.option("--actor", "actors", multiple=True, metavar="FILE", help="One who rolled, if not in the world or packs.")
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the last N rolls.")
@click.option("--speaker", metavar="NAME", help="Only the rolls of this speaker. A part of the name will do.")
@click.option("--kind", "kinds", multiple=True, type=click.Choice(_KINDS, case_sensitive=False), help="Only these.")
@click.option("--differences", is_flag=True, help="Only the rolls that differ from what Foundry recorded.")
@click.option("--private", is_flag=True, help="Include a world's whispered and blind rolls.")
@click.option("--full", "--all", "full", is_flag=True, help="Show every roll in full, however many there are.")
@click.option("--proof", is_flag=True, help="Show every roll in full, with the proof of each modifier.")
@common_options
def roll(
    file: str,
    message: str | None,
    actors: Sequence[str],
    last: int | None,
    speaker: str | None,
    kinds: Sequence[str],
    differences: bool,
    private: bool,
    full: bool,
    proof: bool,
    packs: Sequence[str],
    as_json: bool,
) -> None:
    """Explain the rolls that Foundry saved, and name what differs from the rules.

    FILE holds chat messages, or is a world: its folder, its data folder, or its name if it is in the packs.
    NUMBER picks one roll, by its number in the list or the id of its message.

    \b
    Examples:
      ruleslawyer roll Data/worlds/my-campaign --last 20
      ruleslawyer roll my-campaign --speaker torva --differences
      ruleslawyer roll messages.jsonl 12 --actor torva.json --proof
    """
    answers = knowledge_base(packs).rolls(
        file,
        message=message,
        actors=actors,
        last=last,
        speaker=speaker,
        kinds=kinds,
        differing=differences,
        private=private,
        warn=lambda text: complain(text, "warning"),
    )
    kept, failures = [], 0
    for answer in answers:
        if isinstance(answer, RulesLawyerError):
            failures += 1
            report_failure(str(answer), as_json, file=file)
        elif as_json:
            print_json(answer.to_json())
        else:
            kept.append(answer)
    if kept:
        from ruleslawyer.present.rolls import print_rolls

        print_rolls(kept, in_full=full, proofs=proof)
    elif differences and not (as_json or failures):
        click.echo("No roll differs from what Foundry recorded.")
    if failures:
        sys.exit(COULD_NOT_ANSWER)
