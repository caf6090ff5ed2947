"""A party or the record of a campaign, in a terminal."""

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.build_wording import legality, roster_fix
from ruleslawyer.present.problems import Listed, problem_sections
from ruleslawyer.present.terminal import console, grid, indented, sentence, show, title, words
from ruleslawyer.questions.rosters import BestParty, RosterValidation


def print_roster(answer: RosterValidation, *, is_first: bool = True) -> None:
    verdict = Text(legality(answer.legal), "bold green" if answer.legal else "bold red")
    show(console(), *[""] * (not is_first), title(answer), verdict, *_details(answer))


def print_best_party(answer: BestParty) -> None:
    if answer.party is None:
        verdict = Text("There is no legal party" if answer.complete else "No party was found in time", "bold red")
    else:
        proof = "proven the best" if answer.optimal else "the best found before the time ran out"
        verdict = Text.assemble(words(f"Total {answer.measure} {answer.total}", "bold green"), f", {proof}")
    notes: list[RenderableType] = ["", *(sentence(note, "italic") for note in answer.notes)] if answer.notes else []
    show(console(), title(answer.validation), verdict, *_details(answer.validation), *notes)


def _details(answer: RosterValidation) -> list[RenderableType]:
    table = grid("left", "left")
    for label, text in answer.lines:
        table.add_row(words(label), words(text))
    problems = [
        Listed(each.severity, sentence(each.message) + words(f" ({each.rule})", "dim"), roster_fix(each.code))
        for each in answer.problems
    ]
    return ["", indented(table), *problem_sections(problems)]
