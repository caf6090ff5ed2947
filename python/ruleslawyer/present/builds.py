"""The answers to `validate` and `eligible`, in a terminal."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from ruleslawyer.present import build_wording as wording
from ruleslawyer.present.problems import Listed, problem_sections
from ruleslawyer.present.terminal import console, grid, indented, reason_tree, sentence, show, title, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.builds.answers import Eligibility, JudgedClause, JudgedFeat, Validation

_STYLES = {"ask": "yellow", "unmet": "red", "waived": "cyan"}
_MOST_LINES = 15


def print_validation(answer: Validation, *, proofs: bool, is_first: bool = True) -> None:
    verdict = Text(wording.legality(answer.legal), "bold green" if answer.legal else "bold red")
    if doubts := wording.doubts(answer):
        verdict.append(f"; {doubts}", "not bold yellow")
    parts: list[RenderableType] = [*[""] * (not is_first), title(answer), verdict]
    table = grid("right", "right", "left", gap=1)
    for feat in answer.feats:
        opened = [each for each in feat.clauses if proofs or wording.is_notable(each)]
        heading = Text.assemble(words(feat.name), words(f"  {wording.origin(feat)}", "dim"))
        mark = Text(wording.MARKS[feat.verdict], _STYLES.get(feat.verdict, "green"))
        table.add_row(Text(str(feat.level), "dim"), mark, Group(heading, *map(_proof, opened)))
    parts += ["", indented(table)] * bool(answer.feats)
    problems = [
        Listed(each.severity, sentence(each.message), wording.fix(each, wording.clause_of(each, answer.feats)))
        for each in answer.problems
    ]
    show(console(), *parts, *problem_sections(problems))


def _proof(clause: JudgedClause) -> RenderableType:
    return indented(reason_tree(wording.proof(clause), _STYLES))


def _bullets(lines: Iterable[Text]) -> RenderableType:
    table = grid("right", "left", gap=1)
    for line in lines:
        table.add_row("•", line)
    return indented(table)


def print_eligibility(answer: Eligibility, *, everything: bool) -> None:
    slots = ", ".join(dict.fromkeys(answer.slots))
    parts: list[RenderableType] = [
        title(answer),
        words(f"Level {answer.level} has {f'these slots: {slots}' if slots else 'no slot for a feat'}."),
    ]
    met = [feat for feat in answer.feats if feat.verdict == "met"]
    for slot in dict.fromkeys([*answer.slots, *(feat.slot for feat in met)]):
        if feats := [feat for feat in met if feat.slot == slot]:
            table = grid("right", "left")
            for level, named in _grouped(feats, lambda feat: str(feat.level)).items():
                table.add_row(Text(f"level {level}" if int(level) > 0 else "", "dim"), _names(named))
            parts += ["", _heading(f"Open: {slot}" if slot else "Open", feats, "green"), indented(table)]
    unmet = [feat for feat in answer.feats if feat.verdict == "unmet"]
    further = [feat for feat in unmet if not feat.one_step]
    asked = [feat for feat in answer.feats if feat.verdict == "ask"]
    parts += _section("Ask the GM", asked, _open_clauses, everything)
    near = [feat for feat in unmet if feat.one_step]
    parts += _section("One step away", near, lambda feat: " or ".join(feat.one_step), everything)
    if everything:
        parts += _section("Further away", further, _open_clauses, everything)
    elif further:
        parts += ["", sentence(f"{counted(len(further), 'more feat')} would take longer; `--all` lists them.", "dim")]
    parts += ["", *(sentence(note, "italic") for note in answer.notes)] * bool(answer.notes)
    show(console(), *parts)


def _open_clauses(feat: JudgedFeat) -> str:
    return "; ".join(clause.text for clause in feat.clauses if clause.verdict == feat.verdict)


def _grouped(feats: Iterable[JudgedFeat], label: Callable[[JudgedFeat], str]) -> dict[str, list[JudgedFeat]]:
    groups = defaultdict(list)
    for feat in feats:
        groups[label(feat)].append(feat)
    return groups


def _names(feats: Iterable[JudgedFeat]) -> Text:
    return Text(", ").join(
        Text.assemble(words(feat.name), (f" ({feat.rarity})" * (feat.rarity != "common"), "dim")) for feat in feats
    )


def _heading(text: str, feats: Sequence[JudgedFeat], color: str) -> Text:
    return Text.assemble(words(text, f"bold {color}"), (f"  {len(feats):,}", "dim"))


def _section(
    heading: str, feats: Sequence[JudgedFeat], need: Callable[[JudgedFeat], str], everything: bool
) -> list[RenderableType]:
    """Feats under what they need. What would open the most comes first."""
    groups = sorted(_grouped(feats, need).items(), key=lambda group: -len(group[1]))
    shown = groups if everything else groups[:_MOST_LINES]
    lines = [Text.assemble(sentence(f"{needed}: ", "cyan"), _names(named)) for needed, named in shown]
    if hidden := sum(len(named) for _, named in groups[len(shown) :]):
        lines.append(sentence(f"{hidden:,} more; `--all` lists them.", "dim"))
    return ["", _heading(heading, feats, "yellow"), _bullets(lines)] if feats else []
