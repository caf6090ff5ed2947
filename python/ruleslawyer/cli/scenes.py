"""`play`."""

import sys
from collections.abc import Sequence

import click

from ruleslawyer.cli.common import SOMETHING_IS_WRONG, common_options, knowledge_base, print_json
from ruleslawyer.cli.pages import html_option, save_page


@click.command()
@click.argument("scene")
@click.option("--seed", type=int, default=0, metavar="N", help="Decides the dice that are not given. By default, 0.")
@click.option("--proof", "proofs", type=int, multiple=True, metavar="N", help="Open the proof of event N.")
@html_option
@common_options
def play(scene: str, seed: int, proofs: Sequence[int], page: str | None, packs: Sequence[str], as_json: bool) -> None:
    """Referee a scene: whether each event is legal, what happens, and why.

    \b
    Examples:
      ruleslawyer play ambush.yaml --proof 3
      ruleslawyer play ambush.yaml --seed 7 --html ambush.html
    """
    answer = knowledge_base(packs).play(scene, seed=seed, history=bool(page))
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
    if page:
        from ruleslawyer.present.pages.scene import scene_page

        save_page(scene_page(answer, proofs), page)
    if not answer.legal:
        sys.exit(SOMETHING_IS_WRONG)
