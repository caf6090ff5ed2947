"""`best`."""

from collections.abc import Sequence
from typing import Any

import click

from ruleslawyer.cli.common import common_options, knowledge_base, print_json
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.model.situation import Situation


@click.command()
@click.argument("file")
@click.argument("statistic")
@click.option("--from", "pool", multiple=True, metavar="NAME[=N]", help="Draw on this item, not on the default pool.")
@click.option("--from-pack", "from_packs", multiple=True, metavar="PACK", help="Draw on this pack alone.")
@click.option(
    "--kind", "kinds", multiple=True, metavar="KIND", help="gear, consumable, activation, spell, ability or other."
)
@click.option("--rarity", default="common", show_default=True, metavar="RARITY", help="The rarest that is allowed.")
@click.option("--max-level", type=int, metavar="N", help="The highest level, if not the creature's own.")
@click.option("--avoid", multiple=True, metavar="NAME", help="Leave out an item, or the effects that it gives.")
@click.option("--max-items", type=int, metavar="N", help="Add at most this many items.")
@click.option("--time-limit", type=float, metavar="SECONDS", help="When to stop searching.  [default: 20]")
@situation_options
@common_options
def best(file: str, statistic: str, situation: Situation, packs: Sequence[str], as_json: bool, **settings: Any) -> None:
    """Find the effects and gear that give the highest total.

    By default it draws on what is common, up to the creature's level.

    \b
    Examples:
      ruleslawyer best fighter.json athletics
      ruleslawyer best fighter.json will --option item:trait:fear --kind spell --max-items 2
      ruleslawyer best fighter.json attack:longsword --from bless --from heroism=6
    """
    given = {name: value for name, value in settings.items() if value is not None}
    answer = knowledge_base(packs).load(file).best(statistic, situation, **given)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.best import print_best

        print_best(answer)
