"""`convert`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ruleslawyer.cli.common import (
    COULD_NOT_ANSWER,
    common_options,
    failure_of,
    knowledge_base,
    print_json,
    report_failure,
)
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.pages import html_option, save_page
from ruleslawyer.cli.saving import check_is_new, save_document
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.cli.suppositions import flags_of
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.conversions import targets
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.situation import Situation


def _amounts(_: click.Context, parameter: click.Parameter, words: Sequence[str]) -> dict[str, int]:
    try:
        return {name: int(amount) for name, amount in (word.rsplit("=", 1) for word in words)}
    except ValueError:
        raise click.BadParameter(f"expected {parameter.metavar}, such as jaws=10") from None


@click.command(cls=Sectioned)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--to", "game", required=True, type=click.Choice(targets()), help="The game to convert to.")
@click.option("--fight", type=int, metavar="N", help="Use this Fight, not the highest attack bonus.")
@click.option("--power", type=int, metavar="N", help="Use this Power, not the highest DC.")
@click.option("--alignment", metavar="NAME", help="Use this alignment, not the one that the traits give.")
@click.option("--damage", multiple=True, metavar="FEATURE=N", callback=_amounts, help="Use this damage for a feature.")
@click.option("--proof", is_flag=True, help="Show how each number is derived.")
@click.option(
    "--save",
    "--output",
    "output",
    metavar="PATH",
    help="Write the card to this new file, or each card into this folder.",
)
@html_option
@situation_options
@common_options
def convert(
    files: Sequence[str],
    game: str,
    proof: bool,
    output: str | None,
    page: str | None,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    **overrides: Any,
) -> None:
    """Make a skirmish card of a Pathfinder creature.

    \b
    Examples:
      ruleslawyer convert troll.json --to p2v --proof
      ruleslawyer convert troll.json --to p2v --with elite --fight 9 --save troll.yaml
      ruleslawyer convert troll.json ogre.json --to p2v --html cards.html
    """
    folder = Path(output) if output and Path(output).is_dir() else None
    if output and not folder and len(files) > 1:
        raise click.UsageError("With several files, --save has to be a folder that exists.")
    if output and page and Path(output).resolve() == Path(page).resolve():
        raise click.UsageError("--save and --html name the same file; give each its own.")
    check_is_new(None if folder else output, "--save")
    base, answers, failures = knowledge_base(packs), [], []
    for place, file in enumerate(files):
        try:
            answer = base.load(file).convert(game, situation, **overrides)
            if output:
                path = str(folder / f"{sluggify(answer.name) or 'card'}.yaml") if folder else output
                check_is_new(path, "--save")
                save_document(answer.card, path)
        except RulesLawyerError as error:
            failures.append(failure_of(error, file, files))
            report_failure(failures[-1], as_json, file=file)
            continue
        answers.append(answer)
        if as_json:
            print_json(answer.to_json())
        else:
            from ruleslawyer.present.conversion import print_conversion

            print_conversion(answer, proofs=proof, is_first=place == 0)
    if page and answers:
        from ruleslawyer.present.pages.cards import cards_page

        save_page(cards_page(answers, flags_of(situation), failures, proofs=proof), page)
    if failures:
        sys.exit(COULD_NOT_ANSWER)
