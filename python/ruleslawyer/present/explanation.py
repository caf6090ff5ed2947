"""The answer to `why`, in a terminal."""

import shlex
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present import explanation_wording as wording
from ruleslawyer.present.lines import kind_of, line_table, proof_tree
from ruleslawyer.present.terminal import console, footnotes, grid, indented, reason_tree, sentence, show, title, words
from ruleslawyer.questions.answers import Advice, Explanation, Modifier, Remedy

_NARROW = 72


def print_explanation(answer: Explanation, *, proofs: bool) -> None:
    screen, figure = console(), answer.figure
    opened = wording.opened_lines(answer, proofs=proofs)
    counted = [modifier for modifier in answer.modifiers if modifier.verdict == "applies"]
    others = [modifier for modifier in answer.modifiers if modifier.verdict != "applies"]
    label = wording.full_label(answer.statistic, figure)
    caveat = f"  ({wording.CAVEAT})" if answer.unevaluated else ""
    parts: list[RenderableType] = [
        title(answer),
        Text.assemble(words(label), "  ", words(figure.display, "bold green"), (caveat, "yellow")),
    ]
    if figure.formula:
        parts.append(words(wording.averages(figure), "dim"))
    is_narrow = screen.width < _NARROW
    if counted or answer.base:
        parts += ["", indented(_table([[each] for each in counted], answer.base, is_narrow))]
    if others:
        parts += ["", Text("Not counted", "bold"), indented(_table(wording.folded(others), 0, is_narrow))]
    for modifier in opened:
        parts += ["", proof_tree(modifier)]
    parts += _advice(answer.advice) if answer.advice else []
    parts += footnotes(answer)
    if not opened and answer.modifiers:
        example = (others or counted)[-1].slug
        parts += ["", sentence(f"For a line’s proof, add its slug, such as `{example}`; for all, `--proof`.", "dim")]
    show(screen, *parts)


def _advice(advice: Advice) -> list[RenderableType]:
    parts: list[RenderableType] = []
    if advice.obstacle and (dead_end := wording.dead_end(advice)):
        tree = reason_tree(advice.obstacle, {})
        tree.label = sentence(dead_end, "bold")
        parts += ["", tree, *[sentence(wording.SCOPE_OF_A_PROOF, "dim")] * advice.is_complete]
    for heading, remedies in wording.ways(advice).items():
        parts += ["", Text(heading, "bold"), *_remedies(remedies)]
    return parts


def _remedies(remedies: Sequence[Remedy]) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for place, remedy in enumerate(remedies):
        parts += [indented(sentence(f"or {remedy.text}" if place else remedy.text))]
        parts += [indented(words(shlex.join(remedy.flags), "cyan"), 4)]
    return parts


def _table(groups: Sequence[Sequence[Modifier]], base: int, is_narrow: bool) -> RenderableType:
    rows = [(Text(str(base), "bold"), Text("Base"), Text(), Text())] if base else []
    for group in groups:
        modifier = group[0]
        applies = modifier.verdict == "applies"
        color = "red" if (modifier.value or 0) < 0 else "green"
        amount = words(wording.line_amount(modifier), f"bold {color}" if applies else "dim")
        kind = words(kind_of(modifier), "dim")
        if applies:
            said, source = wording.line_effect(modifier), wording.line_source(modifier)
            remark = words(" · ".join(filter(None, (said, source))), "" if said else "dim")
        else:
            remark = sentence(wording.folded_reason(group))
        rows.append((amount, words(wording.folded_label(group)), kind, remark))
    if is_narrow:
        table = grid("right", "left")
        for amount, label, kind, remark in rows:
            table.add_row(amount, Text("\n").join(filter(None, [Text(", ").join(filter(None, [label, kind])), remark])))
        return table
    return line_table(rows)
