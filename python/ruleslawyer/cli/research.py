"""`export` and `query`."""

import sys
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

import click

from ruleslawyer.cli.common import SOMETHING_IS_WRONG, common_options, complain, game_option, knowledge_base, print_json
from ruleslawyer.cli.help import Sectioned
from ruleslawyer.cli.situation import situation_options
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.documents import decoded, read_bytes

_game_option = game_option("the one whose packs are loaded")
_PARTS_OF_THE_VIEW = {
    "A program can read": ("frame", "content", "conditions", "worlds"),
    "With FILE, also": ("creature",),
    "To have a condition judged, it derives": ("input",),
}


def _constants(_: click.Context, __: click.Parameter, words: Sequence[str]) -> dict[str, str]:
    for word in words:
        if "=" not in word:
            raise click.BadParameter(f"expected NAME=VALUE, not {word!r}")
    return {name.strip(): value for name, _, value in (word.partition("=") for word in words)}


def _check_situation(file: str | None, situation: Situation) -> None:
    if file is None and any(value or type(value) is int for value in astuple(situation)):
        raise click.UsageError("The flags of a situation describe a creature, so they need its FILE.")


@click.command(cls=Sectioned)
@click.argument("file", required=False)
@click.argument("statistic", required=False)
@_game_option
@situation_options
@common_options
def export(
    file: str | None, statistic: str | None, game: str | None, situation: Situation, packs: Sequence[str], as_json: bool
) -> None:
    """Write a program that clingo alone solves to the same answer.

    With FILE, it derives a creature's totals and verdicts. Without, it holds the facts of all the loaded content.

    \b
    Examples:
      ruleslawyer export fighter.json ac --with frightened=2 | python -m clingo
      ruleslawyer export > content.lp
    """
    _check_situation(file, situation)
    base = knowledge_base(packs)
    answer = base.export(game=game) if file is None else base.load(file).export(statistic, situation, game=game)
    if as_json:
        print_json(answer.to_json())
        return
    # clingo compares strings by their bytes, so they are UTF-8 whatever the terminal's encoding.
    click.echo(answer.program.encode() if hasattr(sys.stdout, "buffer") else answer.program, nl=False)
    for each in answer.unevaluated:
        complain(f"{each.item}: {each.reason}", "not evaluated")
    for note in answer.notes:
        complain(note, "note")


class _WithTheView(Sectioned):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from ruleslawyer.questions.research.vocabulary import VIEW, names_in

        for heading, parts in _PARTS_OF_THE_VIEW.items():
            with formatter.section(heading):
                for name in names_in(*parts):
                    formatter.write_text(str(VIEW[name]))


@click.command(cls=_WithTheView)
@click.argument("program", metavar="PROGRAM.lp")
@click.argument("file", required=False)
@click.option("-n", "--models", type=int, default=1, metavar="N", help="How many models. By default 1; 0 means all.")
@click.option(
    "-c", "--const", "constants", multiple=True, metavar="NAME=VALUE", callback=_constants, help="Set a constant."
)
@click.option("--time-limit", type=float, default=30, metavar="SECONDS", help="To ground and solve. By default, 30.")
@click.option("--memory-limit", type=int, default=1024, metavar="MB", help="For the solver. By default, 1024.")
@click.option(
    "--rows",
    "--limit",
    type=click.IntRange(0),
    default=50,
    metavar="N",
    help="Rows of each table. By default 50; 0 means all.",
)
@_game_option
@situation_options
@common_options
def query(
    program: str,
    file: str | None,
    rows: int,
    situation: Situation,
    packs: Sequence[str],
    as_json: bool,
    **settings: Any,
) -> None:
    """Solve your own ASP program over the loaded content, and a creature.

    The predicates that it can read are listed below; names in them are strings. A PROGRAM of - is read from standard
    input.

    \b
    Examples:
      ruleslawyer query mine.lp fighter.json --with heroism --with bless
      echo 'condition(Name) :- item(_, "condition", Name).' | ruleslawyer query -
    """
    _check_situation(file, situation)
    name = "standard input" if program == "-" else program
    text = decoded(sys.stdin.buffer.read() if program == "-" else read_bytes(program), name)
    if not text.strip():
        raise RulesLawyerError("the file is empty", file=name)
    if program.endswith((".json", ".yaml", ".yml")):
        raise RulesLawyerError("this looks like a creature; the program comes first, then its file", file=name)
    base = knowledge_base(packs)
    if file is None:
        answer = base.query(text, program_name=name, **settings)
    else:
        answer = base.load(file).query(text, situation, program_name=name, **settings)
    if as_json:
        print_json(answer.to_json())
    else:
        from ruleslawyer.present.research import print_query

        print_query(answer, rows)
    if not answer.models:
        sys.exit(SOMETHING_IS_WRONG)
