"""`why`. The terminal's layout is imported only when it is used, since JSON does not need it."""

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
@click.argument("slug", required=False)
@click.option("--proof", is_flag=True, help="Open the proof of every line.")
@click.option("--instead", metavar="STATISTIC", help="Ask about this statistic instead, as a remedy may advise.")
@situation_options
@common_options
@html_option
def why(
    file: str,
    statistic: str,
    slug: str | None,
    proof: bool,
    instead: str | None,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    page: str | None,
) -> None:
    """Explain a statistic: what counts, what does not, and why.

    STATISTIC is a name from `sheet`. SLUG opens the proof of one modifier, and says what would make it apply,
    or what would lose it.

    \b
    Examples:
      ruleslawyer why fighter.json attack:longsword --with heroism=6 --with bless
      ruleslawyer why fighter.json attack:longsword bless --with heroism=6 --with bless --html why.html
    """
    check_order("why", file, statistic)
    answer = knowledge_base(packs).load(file).why(instead or statistic, situation, slug=slug)
    if page:
        from ruleslawyer.present.pages.why import why_page

        save_page(why_page(answer, flags_of(situation), proofs=proof), page)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.explanation import print_explanation

        print_explanation(answer, proofs=proof)
