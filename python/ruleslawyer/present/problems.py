"""The problems that `validate` finds, with their fixes, in a terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.build_wording import HEADINGS
from ruleslawyer.present.terminal import grid, indented, sentence

_SEVERITIES = {"error": "bold red", "warning": "bold yellow", "note": "bold"}


class Listed(NamedTuple):
    severity: str
    message: Text
    fix: str


def problem_sections(problems: Sequence[Listed]) -> list[RenderableType]:
    """Those with one fix stand together, so that twenty empty slots have it once."""
    parts: list[RenderableType] = []
    for severity, style in _SEVERITIES.items():
        by_fix: dict[str, list[Text]] = {}
        for each in problems:
            if each.severity == severity:
                by_fix.setdefault(each.fix, []).append(each.message)
        table = grid("right", "left", gap=1)
        for fix, messages in by_fix.items():
            for message in messages:
                table.add_row("•", message)
            if fix:
                table.add_row("", Text.assemble(("Fix: ", "dim"), sentence(fix, "dim")))
        parts += ["", Text(HEADINGS[severity], style), indented(table)] * bool(by_fix)
    return parts
