"""`uses` and `graph`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from ruleslawyer.cli.common import common_options, game_option, knowledge_base, print_json
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.pages import html_option, save_page
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.cli.suppositions import flags_of
from ruleslawyer.games.lookup import game_of
from ruleslawyer.games.registry import describe
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.documents import is_file, read_document
from ruleslawyer.sources.entries import Listing

_game_option = game_option("the one that knows the name")


@click.command()
@click.argument("name")
@click.option("--kind", type=click.Choice(["option", "path", "selector", "slug"]), help="Take NAME as this alone.")
@click.option("--limit", type=click.IntRange(0), default=40, metavar="N", help="The most rows of a list; 0 is all.")
@_game_option
@common_options
def uses(name: str, kind: str | None, limit: int, game: str | None, packs: Sequence[str], as_json: bool) -> None:
    """List what sets and what reads a name.

    NAME is an option, a path, a slug or a selector. A * in it stands for any text.

    \b
    Example:
      ruleslawyer uses self:condition:frightened
    """
    answer = knowledge_base(packs).uses(name, kind=kind, game=game)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.graphs import print_uses

        print_uses(answer, limit or sys.maxsize)


@click.command(cls=Sectioned)
@click.argument("name", metavar="NAME|FILE")
@click.argument("statistic", required=False)
@click.option("--feats", is_flag=True, help="Draw the feat tree of NAME: what it needs, and what it leads to.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "dot", "mermaid", "graphml", "svg"]),
    default="text",
    help="What to print. By default, text.",
)
@click.option("--depth", type=int, metavar="N", help="How many steps to go from NAME.")
@click.option("--limit", type=int, metavar="N", help="The most nodes to show; 0 is all.")
@_game_option
@situation_options
@common_options
@html_option
def graph(
    name: str,
    statistic: str | None,
    feats: bool,
    form: str,
    depth: int | None,
    limit: int | None,
    game: str | None,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    page: str | None,
) -> None:
    """Draw what depends on what.

    NAME is an item, its file or a statistic. A creature's FILE gives the order of its preparation, or with
    STATISTIC what that statistic rests on.

    \b
    Examples:
      ruleslawyer graph frightened --format svg > frightened.svg
      ruleslawyer graph "Shield Block" --feats --html tree.html
      ruleslawyer graph fighter.json ac --with raise-a-shield
    """
    item = _item_in(name) if statistic is None else None
    is_a_file = is_file(name) or name.lower().endswith((".json", ".yaml", ".yml"))
    is_creature = statistic is not None or (is_a_file and not item)
    if as_json and form != "text":
        raise click.UsageError("--json and --format cannot go together")
    if not is_creature and situation != Situation():
        raise click.UsageError("a situation is supposed of a creature, so give its file in place of a name")
    if item:
        base = knowledge_base([*packs, name])
        answer = base.graph(item.name, depth=depth, limit=limit, feats=feats, game=game or item.game)
    elif is_creature:
        answer = knowledge_base(packs).load(name).graph(statistic, situation, depth=depth, limit=limit, feats=feats)
    else:
        answer = knowledge_base(packs).graph(name, depth=depth, limit=limit, feats=feats, game=game)
    if as_json:
        print_json(answer.to_json())
    elif form == "text":
        from ruleslawyer.present.graphs import print_graph

        print_graph(answer)
    else:
        from ruleslawyer.present.graph_formats import FORMATS

        click.echo(FORMATS[form](answer))
    if page:
        from ruleslawyer.present.pages.graph import graph_page

        save_page(graph_page(answer, flags_of(situation)), page)


def _item_in(file: str) -> Listing | None:
    document = read_document(file) if is_file(file) and Path(file).is_file() else None  # A pipe can be read only once.
    if isinstance(document, dict) and not game_of(document):
        return describe(document)
    return None
