"""`odds`."""

from collections.abc import Sequence

import click

from ruleslawyer.cli.common import check_order, common_options, knowledge_base, print_json
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.pages import html_option, save_page
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.cli.suppositions import flags_of
from ruleslawyer.model.situation import Situation


@click.command(cls=Sectioned)
@click.argument("file")
@click.argument("statistic")
@click.option("--dc", type=int, metavar="N", help="The DC or the AC to meet.")
@click.option("--against", metavar="STATISTIC", help="The target's statistic that opposes this one.")
@situation_options
@common_options
@html_option
def odds(
    file: str,
    statistic: str,
    dc: int | None,
    against: str | None,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    page: str | None,
) -> None:
    """Show the exact odds of a check, and of the damage that follows.

    \b
    Examples:
      ruleslawyer odds fighter.json will --dc 20 --option fear
      ruleslawyer odds fighter.json attack:longsword --target troll.json
      ruleslawyer odds fighter.json athletics --target troll.json --against reflex
      ruleslawyer odds fighter.json attack:longsword --target troll.json --html odds.html
    """
    check_order("odds", file, statistic)
    answer = knowledge_base(packs).load(file).odds(statistic, situation, dc=dc, against=against)
    if page:
        from ruleslawyer.present.pages.odds import odds_page

        save_page(odds_page(answer, flags_of(situation)), page)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.odds import print_odds

        print_odds(answer)
