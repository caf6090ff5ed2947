"""The answer to `why`, in a terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.questions.answers import Explanation, Modifier, Reason
from ruleslawyer.questions.why import is_called

_NARROW = 72
_PROOF_STYLES = {"option-absent": "yellow", "too-late": "yellow", "broken": "red", "missing": "red", "skipped": "dim"}


def print_explanation(answer: Explanation, *, proofs: bool) -> None:
    screen, figure = console(), answer.figure
    opened = [m for m in answer.modifiers if (is_called(m, answer.slug) if answer.slug else proofs)]
    counted = [modifier for modifier in answer.modifiers if modifier.verdict == "applies"]
    others = [modifier for modifier in answer.modifiers if modifier.verdict != "applies"]
    label = (
        f"{figure.label} {kind}"
        if (kind := answer.statistic.partition(":")[0]) in ("attack", "damage")
        else figure.label
    )
    parts: list[RenderableType] = [
        title(answer),
        Text.assemble(words(label), "  ", words(figure.display, "bold green")),
    ]
    is_narrow = screen.width < _NARROW
    if counted or answer.base:
        parts += ["", indented(_table(counted, answer.base, is_narrow))]
    if others:
        parts += ["", Text("Not counted", "bold"), indented(_table(others, 0, is_narrow))]
    for modifier in opened:
        parts += ["", _proof(modifier)]
    parts += footnotes(answer)
    if not opened and answer.modifiers:
        example = (others or counted)[-1].slug
        parts += ["", sentence(f"For a line’s proof, add its slug, such as `{example}`; for all, `--proof`.", "dim")]
    show(screen, *parts)


def _amount(modifier: Modifier) -> str:
    if "dice" in modifier.details:
        return str(modifier.details["dice"])
    if modifier.value is None:
        return "?" if modifier.verdict == "broken-rule" else "•"
    return f"{modifier.value:g}" if modifier.type == "base" else f"{modifier.value:+g}"


def _table(modifiers: Sequence[Modifier], base: int, is_narrow: bool) -> RenderableType:
    table = grid("right", "left") if is_narrow else grid("right", "left", "left", "left")
    if base:
        table.add_row(Text(str(base), "bold"), "Base")
    for modifier in modifiers:
        applies = modifier.verdict == "applies"
        color = "red" if (modifier.value or 0) < 0 else "green"
        amount = words(_amount(modifier), f"bold {color}" if applies else "dim")
        kind = words({"ability": "attribute", "base": "", "untyped": ""}.get(modifier.type, modifier.type), "dim")
        if applies:
            source = "" if modifier.source in (modifier.label, "the rules") else modifier.source
            said = modifier.text if modifier.text != modifier.label else ""
            remark = words(" · ".join(filter(None, (said, source))), "" if said else "dim")
        else:
            remark = sentence(modifier.because.text)
        if is_narrow:
            heading = Text(", ").join(filter(None, [words(modifier.label), kind]))
            table.add_row(amount, Text("\n").join(filter(None, [heading, remark])))
        else:
            table.add_row(amount, words(modifier.label), kind, remark)
    if not is_narrow:
        table.columns[1].max_width = 32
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
