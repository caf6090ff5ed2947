"""The answer to `why`, in a terminal."""

import shlex
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.model.values import from_json, plain, signed
from ruleslawyer.present.lines import kind_of, line_table, proof_tree
from ruleslawyer.present.terminal import console, footnotes, grid, indented, reason_tree, sentence, show, title, words
from ruleslawyer.questions.answers import Advice, Explanation, Modifier, Remedy
from ruleslawyer.questions.names import is_called

_NARROW = 72
_SCOPE_OF_A_PROOF = "That leaves out rebuilding the creature, and gear or spells that no rule of it names."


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
        parts += ["", proof_tree(modifier)]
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
        tree = reason_tree(advice.obstacle, {})
        tree.label = sentence(f"{lead}: {advice.obstacle.text}", "bold")
        parts += ["", tree, *[sentence(_SCOPE_OF_A_PROOF, "dim")] * advice.is_complete]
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
        kind = words(kind_of(modifier), "dim")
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
    return line_table(rows)
