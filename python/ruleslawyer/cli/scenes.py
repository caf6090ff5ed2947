"""`play`."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.cli.common import SOMETHING_IS_WRONG, common_options, knowledge_base, print_json


@click.command()
@click.argument("scene")
@click.option("--seed", type=int, default=0, metavar="N", help="Decides the dice that are not given. By default, 0.")
@click.option("--proof", "proofs", type=int, multiple=True, metavar="N", help="Open the proof of event N.")
@common_options
def play(scene: str, seed: int, proofs: Sequence[int], packs: Sequence[str], as_json: bool) -> None:
    """Referee a scene: whether each event is legal, what happens, and why.

    \b
    Example:
      ruleslawyer play ambush.yaml --proof 3
    """
    answer = knowledge_base(packs).play(scene, seed=seed)
    for number in proofs:
        if not 1 <= number <= len(answer.events):
            raise click.BadParameter(
                f"the scene has {len(answer.events)} events, and no {number}", param_hint="--proof"
            )
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.scenes import print_replay

        print_replay(answer, proofs)
    if not answer.legal:
        sys.exit(SOMETHING_IS_WRONG)
