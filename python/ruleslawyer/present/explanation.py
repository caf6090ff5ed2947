"""The answer to `why`, in a terminal."""

import shlex
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.model.values import from_json, plain, signed
from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.questions.answers import Advice, Explanation, Modifier, Reason, Remedy
from ruleslawyer.questions.names import is_called

_NARROW = 72
_PROOF_STYLES = {"option-absent": "yellow", "too-late": "yellow", "broken": "red", "missing": "red", "skipped": "dim"}


def print_explanation(answer: Explanation, *, proofs: bool) -> None:
    screen, figure = console(), answer.figure
    about = answer.advice and answer.advice.about
    opened = [m for m in answer.modifiers if (is_called(m, answer.slug) or m.id == about if answer.slug else proofs)]
    counted = [modifier for modifier in answer.modifiers if modifier.verdict == "applies"]
    others = [modifier for modifier in answer.modifiers if modifier.verdict != "applies"]
    kind = answer.statistic.partition(":")[0]
    label = f"{figure.label} {figure.details.get('kind', kind)}" if kind in ("attack", "damage") else figure.label
    caveat = "  (leaving out what is not evaluated, below)" if answer.unevaluated else ""
    parts: list[RenderableType] = [
        title(answer),
        Text.assemble(words(label), "  ", words(figure.display, "bold green"), (caveat, "yellow")),
    ]
    if figure.formula:
        doubled = f" {figure.doubled_on} {figure.critical_formula}, average {figure.critical_average}."
        parts.append(words(f"Average {figure.average}.{doubled if figure.doubled_on else ''}", "dim"))
    is_narrow = screen.width < _NARROW
    if counted or answer.base:
        parts += ["", indented(_table(counted, answer.base, is_narrow))]
    if others:
        parts += ["", Text("Not counted", "bold"), indented(_table(others, 0, is_narrow))]
    for modifier in opened:
        parts += ["", _proof(modifier)]
    parts += _advice(answer.advice) if answer.advice else []
    parts += footnotes(answer)
    if not opened and answer.modifiers:
        example = (others or counted)[-1].slug
        parts += ["", sentence(f"For a line’s proof, add its slug, such as `{example}`; for all, `--proof`.", "dim")]
    show(screen, *parts)


def _advice(advice: Advice) -> list[RenderableType]:
    parts: list[RenderableType] = []
    if advice.obstacle and not advice.remedies:
        lead = "Nothing can make it apply" if advice.is_complete else "No remedy was found, though there may be one"
        tree = Tree(sentence(f"{lead}: {advice.obstacle.text}", "bold"), guide_style="dim")
        _branch(tree, advice.obstacle.because)
        parts += ["", tree]
    for heading, remedies in (("To make it apply", advice.remedies), ("To lose it", advice.ways_to_lose)):
        parts += ["", Text(heading, "bold"), *_remedies(remedies)] if remedies else []
    return parts


def _remedies(remedies: Sequence[Remedy]) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for place, remedy in enumerate(remedies):
        parts += [indented(sentence(f"or {remedy.text}" if place else remedy.text))]
        parts += [indented(words(shlex.join(remedy.flags), "cyan"), 4)]
    return parts


def _amount(modifier: Modifier) -> str:
    if "dice" in modifier.details:
        return str(modifier.details["dice"])
    if modifier.value is None:
        return "?" if modifier.verdict == "broken-rule" else "•"
    return (plain if modifier.type == "base" else signed)(from_json(modifier.value))


def _table(modifiers: Sequence[Modifier], base: int, is_narrow: bool) -> RenderableType:
    rows = [(Text(str(base), "bold"), Text("Base"), Text(), Text())] if base else []
    for modifier in modifiers:
        applies = modifier.verdict == "applies"
        color = "red" if (modifier.value or 0) < 0 else "green"
        amount = words(_amount(modifier), f"bold {color}" if applies else "dim")
        kind = words({"ability": "attribute", "base": "", "untyped": ""}.get(modifier.type, modifier.type), "dim")
        if applies:
            source = "" if modifier.source in (modifier.label, RULEBOOK.name) else modifier.source
            said = modifier.text if modifier.text != modifier.label else ""
            remark = words(" · ".join(filter(None, (said, source))), "" if said else "dim")
        else:
            remark = sentence(modifier.because.text)
        rows.append((amount, words(modifier.label), kind, remark))
    if is_narrow:
        table = grid("right", "left")
        for amount, label, kind, remark in rows:
            table.add_row(amount, Text("\n").join(filter(None, [Text(", ").join(filter(None, [label, kind])), remark])))
        return table
    # An empty column would still be given room, at the cost of the others.
    used = [column for column in range(4) if column < 2 or any(row[column] for row in rows)]
    table = grid("right", *["left"] * (len(used) - 1))
    for row in rows:
        table.add_row(*[row[column] for column in used])
    table.columns[1].max_width = 32
    if 2 in used:
        table.columns[2].no_wrap = True
    return table


def _proof(modifier: Modifier) -> Tree:
    applies = modifier.verdict == "applies"
    text = modifier.because.text if applies else f"{modifier.label} does not count: {modifier.because.text}"
    tree = Tree(Text.assemble(("✓ ", "green") if applies else ("✗ ", "red"), sentence(text, "bold")), guide_style="dim")
    _branch(tree, modifier.because.because)
    return tree


def _branch(tree: Tree, reasons: Sequence[Reason]) -> None:
    for reason in reasons:
        _branch(tree.add(sentence(reason.text, _PROOF_STYLES.get(reason.code, ""))), reason.because)
