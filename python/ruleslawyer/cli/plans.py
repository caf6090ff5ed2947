"""`plan`."""

import shlex
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import click

from ruleslawyer.cli.common import (
    SOMETHING_IS_WRONG,
    common_options,
    complain,
    game_option,
    knowledge_base,
    print_json,
)
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.pages import html_option, save_page
from ruleslawyer.cli.saving import check_is_new, save_document
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.cli.suppositions import flags_of
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.career import RARITIES
from ruleslawyer.model.situation import Situation


@click.command(cls=Sectioned)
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
@game_option("the one that knows the names", with_builds=True)
@situation_options
@common_options
@html_option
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
    page: str | None,
    **limits: Any,
) -> None:
    """Find the earliest legal route to some feats, with the fewest picks.

    \b
    Examples:
      ruleslawyer plan "Master Wizard Spellcasting" --class fighter --save mage.yaml
      ruleslawyer plan "Scare to Death" --from fighter.json --by-level 15 --rarity common --html route.html
    """
    if (class_name is None) == (file is None):
        raise click.UsageError("Say where to start, with either --class CLASS or --from FILE.")
    if file is not None and (ancestry or game or save):
        raise click.UsageError("--ancestry, --game and --save are for a new character, so they go with --class.")
    check_is_new(save, "--save")
    base = knowledge_base(packs)
    if class_name is None:
        answer = base.load(str(file)).plan(feats, situation, needs=bool(page), **limits)
    else:
        answer = base.plan(
            feats, situation, class_name=class_name, ancestry=ancestry, game=game, needs=bool(page), **limits
        )
    for note in base.notes:
        complain(note, "note")
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.plans import print_plan

        print_plan(answer)
    if page:
        from ruleslawyer.present.pages.plan import plan_page

        save_page(plan_page(answer, [*_narrowing(limits), *flags_of(situation)], base.notes), page)
    if answer.reached_at is None:
        sys.exit(SOMETHING_IS_WRONG)
    if save is not None:
        if answer.character is None:
            raise RulesLawyerError("nothing was saved, since this plan cannot be written as a character", file=save)
        save_document(answer.character, save)


def _narrowing(limits: Mapping[str, Any]) -> list[str]:
    """The flags within which a plan is the earliest."""
    return [
        *[f"--by-level {limits['by_level']}"] * bool(limits["by_level"]),
        *[f"--rarity {limits['rarity']}"] * (limits["rarity"] != RARITIES[-1]),
        *(shlex.join(["--avoid", name]) for name in limits["avoid"]),
    ]
