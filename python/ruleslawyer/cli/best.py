"""`best`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from ruleslawyer.api.roster import Roster
from ruleslawyer.cli.common import SOMETHING_IS_WRONG, common_options, knowledge_base, print_json
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.saving import check_is_new, save_document
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.model.situation import Situation

_ONLY_FOR_PARTIES = {"points", "max_copies", "save"}
_FOR_BOTH = {"file", "statistic", "pool", "time_limit", "packs", "as_json"}


@click.command(cls=Sectioned)
@click.argument("file")
@click.argument("statistic")
@click.option("--from", "pool", multiple=True, metavar="NAME[=N]", help="Draw on this item, not on the default pool.")
@click.option("--from-pack", "from_packs", multiple=True, metavar="PACK", help="Draw on this pack alone.")
@click.option(
    "--kind", "kinds", multiple=True, metavar="KIND", help="gear, consumable, activation, spell, ability or other."
)
@click.option("--rarity", default="common", metavar="RARITY", help="Take nothing rarer. By default, common.")
@click.option("--max-level", type=int, metavar="N", help="The highest level, if not the creature's own.")
@click.option("--avoid", multiple=True, metavar="NAME", help="Leave out an item, or the effects that it gives.")
@click.option("--max-items", type=int, metavar="N", help="Add at most this many items.")
@click.option("--time-limit", type=float, metavar="SECONDS", help="How long to search. By default, 20.")
@click.option("--points", type=int, metavar="N", help="For a party: the budget, if not the file's.")
@click.option("--max-copies", type=int, metavar="N", help="For a party: at most this many of one card.")
@click.option("--save", metavar="FILE", help="For a party: write it to this new file.")
@situation_options
@common_options
def best(file: str, statistic: str, situation: Situation, packs: Sequence[str], as_json: bool, **settings: Any) -> None:
    """Find the effects and gear that give the highest total, or the best party.

    By default it draws on what is common, up to the creature's level. For a party's FILE, STATISTIC is a measure such
    as hp, damage or bodies, and --from names cards or folders of them.

    \b
    Examples:
      ruleslawyer best fighter.json athletics
      ruleslawyer best fighter.json will --option item:trait:fear --kind spell --max-items 2
      ruleslawyer best fighter.json attack:longsword --from bless --from heroism=6
      ruleslawyer best party.yaml hp --from cards/ --save sturdy.yaml
    """
    given = {name: value for name, value in settings.items() if value is not None}
    subject = knowledge_base(packs).read(file)
    _refuse_other_flags(is_party=isinstance(subject, Roster))
    if isinstance(subject, Roster):
        _best_party(
            subject, statistic, as_json, {key: given[key] for key in given.keys() & (_ONLY_FOR_PARTIES | _FOR_BOTH)}
        )
        return
    answer = subject.best(statistic, situation, **given)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.best import print_best

        print_best(answer)


def _refuse_other_flags(*, is_party: bool) -> None:
    context = click.get_current_context()
    for parameter in context.command.params:
        name = str(parameter.name)
        is_given = context.get_parameter_source(name) == ParameterSource.COMMANDLINE
        if is_given and name not in _FOR_BOTH and (name in _ONLY_FOR_PARTIES) != is_party:
            raise click.UsageError(f"{parameter.opts[0]} is {'not' if is_party else 'only'} for a party.")


def _best_party(party: Roster, measure: str, as_json: bool, settings: dict[str, Any]) -> None:
    save = settings.pop("save", None)
    check_is_new(save, "--save")
    answer = party.best(measure, folder=Path(save or "").parent, **settings)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.rosters import print_best_party

        print_best_party(answer)
    if answer.party is None:
        sys.exit(SOMETHING_IS_WRONG)
    if save is not None:
        save_document(answer.party, save)
