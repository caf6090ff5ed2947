"""`overlaps`."""

from collections.abc import Sequence
from typing import Any

import click

from ruleslawyer.cli.common import common_options, game_option, knowledge_base, print_json


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--type", "types", multiple=True, metavar="TYPE", help="Only this type of modifier, such as status.")
@click.option("--statistic", "statistics", multiple=True, metavar="NAME", help="Only what meets on this statistic.")
@click.option("--sign", type=click.Choice(["bonus", "penalty"]), help="Only bonuses, or only penalties.")
@click.option("--unconditional", is_flag=True, help="Only modifiers that have no predicate.")
@click.option("--against-all", is_flag=True, help="Set several named items against all content, too.")
@click.option("--limit", type=int, metavar="N", help="Stop at N pairs; 0 is all. Without names it is 200.")
@click.option("--replay", is_flag=True, help="Show the `why` command that confirms each pair.")
@game_option("the one that knows the names", with_builds=True)
@common_options
def overlaps(names: Sequence[str], replay: bool, packs: Sequence[str], as_json: bool, **settings: Any) -> None:
    """List the items whose bonuses meet and do not stack.

    One name is set against all the content, and several against each other. An item stands also for what it
    grants, and for the effects that it links.

    \b
    Examples:
      ruleslawyer overlaps bless
      ruleslawyer overlaps bless heroism courageous-anthem
      ruleslawyer overlaps --type status --statistic ac
    """
    answer = knowledge_base(packs).overlaps(names, **settings)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.overlaps import print_overlaps

        print_overlaps(answer, replay=replay, packs=packs)
