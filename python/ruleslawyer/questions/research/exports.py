"""`export`: a creature's evaluation, or the view of all content, as a program that needs nothing but clingo."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from ruleslawyer.errors import RulesLawyerError, shortened
from ruleslawyer.games.research import game_of
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Line
from ruleslawyer.questions.research.answers import Export, ExportSettings
from ruleslawyer.questions.research.evaluation import Statistics, ask_statistics, line_ids, remarks
from ruleslawyer.questions.research.view import chosen_game, games_left_out, view_text
from ruleslawyer.questions.research.vocabulary import VERSION, names_in
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver import listing
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import files_of
from ruleslawyer.solver.settling import Inquiry, settle
from ruleslawyer.solver.solution import Solution
from ruleslawyer.solver.spelling import comment, quoted
from ruleslawyer.sources.library import Library

CONTENT = "The loaded content"
_CREATURE_PREFACE = """\
%
% Solve it with `clingo FILE`. It has one model, which shows
%   total(Statistic, Value)        average(Statistic, Tenths)
%   verdict(Modifier, Verdict)     beaten_by(Modifier, Winner)
% The encodings come first. The facts after them number each value, condition and modifier.
"""
_CONTENT_PREFACE = """\
%
% Solve a query over it with `clingo FILE QUERY.lp`. Only what the query names with #show is printed.

#show.
"""


def game_of_creature(subject: Subject, file: str, asked: str | None) -> str:
    if asked not in (None, game := game_of(subject)):
        raise RulesLawyerError(f"this creature’s game is {game}, not “{asked}”", file=file, place="--game")
    return game


def export_content(library: Library, **settings: Unpack[ExportSettings]) -> Export:
    game = chosen_game(settings.get("game"), library)
    view, notes = view_text(names_in("frame", "content", "conditions", "worlds"), game, library, None)
    notes += [] if settings.get("game") else games_left_out(game, library)
    heading = comment(f"{CONTENT} of {game}, in version {VERSION} of ruleslawyer's view.")
    program = f"{heading}\n{_CONTENT_PREFACE}\n{view.rstrip()}\n"
    return Export(name=CONTENT, summary=game, file="", game=game, program=program, unevaluated=(), notes=tuple(notes))


def export_creature(
    subject: Subject,
    file: str,
    library: Library,
    statistic: str | None,
    situation: Situation,
    **settings: Unpack[ExportSettings],
) -> Export:
    game = game_of_creature(subject, file, settings.get("game"))
    outcome = settle(Inquiry(subject, situation, partial(ask_statistics, statistic)), proofs=True)
    preparation, program, (left_out, notes) = outcome.preparation, outcome.solution.program, remarks(outcome)
    subject_line = (
        f"{preparation.name}, {preparation.summary}: {', '.join(outcome.asked) if statistic else 'the sheet'}"
    )
    caveats = [*(f"Not evaluated: {each.item}: {each.reason}" for each in left_out), *notes]
    parts = [
        "".join(f"{comment(line)}\n" for line in (subject_line, *_suppositions(situation), *caveats)),
        f"{_CREATURE_PREFACE}\n",
        listing.encodings(
            [ENCODINGS / "research/report.lp", *files_of(program)], without=[ENCODINGS / "core/answers.lp"]
        ),
        listing.section("Facts: Names", _names(outcome.asked, outcome.solution)),
        listing.facts(program),
    ]
    return Export(
        name=preparation.name,
        summary=preparation.summary,
        file=file,
        game=game,
        program="".join(parts).rstrip() + "\n",
        unevaluated=left_out,
        notes=notes,
    )


def _suppositions(situation: Situation) -> Iterator[str]:
    for field, value in vars(situation).items():
        if value or type(value) is int:
            words = ", ".join(value) if isinstance(value, list | tuple) else shortened(str(value), 200)
            yield f"Supposing {field.replace('_', ' ')}: {words}"


def _names(statistics: Statistics, solution: Solution) -> Iterator[str]:
    number = solution.program.number
    for name, statistic in statistics.items():
        node = number(statistic)
        yield f"named_statistic({node},{number(statistic.exists)},{quoted(name)})."
        if statistic.form != "list":
            yield f"has_{'average' if statistic.form == 'damage' else 'total'}({node})."
        for line, line_id in line_ids(name, statistic, solution).items():
            yield f"named_line({number(line)},{node},{quoted(line_id)})."
            yield from _damage(line, solution.program)
        yield ""


def _damage(line: Line, program: Program) -> Iterator[str]:
    number = program.number
    if portion := line.portion:
        yield f"damage_dealt({number(line)},{number(portion.category)},{number(portion.on_hit)})."
        if line.amount is not None:
            yield f"damage_flat({number(line)},{number(line.amount)})."
        if portion.dice is not None and portion.faces is not None:
            yield f"damage_dice({number(line)},{number(portion.dice)},{number(portion.faces)})."
