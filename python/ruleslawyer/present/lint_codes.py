"""What the codes of findings mean: in a terminal, and as the pages of `docs/lint/`."""

from collections.abc import Collection
from typing import Any

import yaml
from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.lint import STYLES
from ruleslawyer.present.terminal import console, grid, indented, sentence, show
from ruleslawyer.questions.audit.linting.codes import Code

_GENERATED = "<!-- Generated from kb/lint/ by tests/kb/test_lint_codes.py. -->"
_NEEDS_COMPENDIUM = "It needs the compendium, and is skipped without it."


def print_codes(codes: Collection[Code]) -> None:
    table = grid("left", "left", "left", "left")
    for code in codes:
        table.add_row(
            Text(code.family, "dim"),
            code.code,
            Text(code.severity, STYLES[code.severity]),
            sentence(_prose(code.summary)),
        )
    for column in table.columns[:3]:
        column.no_wrap = True
    show(console(), table)


def print_code(code: Code) -> None:
    parts: list[RenderableType] = [
        Text.assemble((code.code, "bold"), "  ", (code.severity, STYLES[code.severity]), "  ", (code.family, "dim")),
        sentence(_prose(code.summary) + f" {_NEEDS_COMPENDIUM}" * code.needs_compendium),
    ]
    for heading, text, is_example in _sections(code):
        parts += ["", Text(heading, "bold"), indented(Text(text) if is_example else sentence(text))]
    show(console(), *parts)


def pages(codes: Collection[Code]) -> dict[str, str]:
    """The text of each page, by the name of its file."""
    rows = [
        f"| [`{code.code}`]({code.code}.md) | {code.family} | {code.severity} | {_cell(code.summary)} |"
        for code in codes
    ]
    index = [_GENERATED, "# Lint codes", "", "[Linting](../lint.md) says how to select and suppress them.", ""]
    index += ["| Code | Family | Usual severity | Meaning |", "|---|---|---|---|", *rows, ""]
    return {"README.md": "\n".join(index)} | {f"{code.code}.md": _page(code) for code in codes}


def _page(code: Code) -> str:
    facts = f"Family: {code.family}. Usual severity: {code.severity}." + f" {_NEEDS_COMPENDIUM}" * code.needs_compendium
    parts = [f"{_GENERATED}\n# `{code.code}`", _prose(code.summary), facts]
    for heading, text, is_example in _sections(code):
        parts += [f"## {heading}", f"```yaml\n{text}\n```" if is_example else text]
    return "\n\n".join([*parts, "[All codes](README.md) · [Suppressing a finding](../lint.md#suppressions)\n"])


def _sections(code: Code) -> list[tuple[str, str, bool]]:
    sections = [
        ("Why it matters", _prose(code.why), False),
        ("Bad", _example(code.bad), True),
        ("Good", _example(code.good), True),
        ("How to fix it", _prose(code.fix), False),
        ("Limits", _prose(code.limits), False),
    ]
    return [section for section in sections if section[1]]


def _prose(text: str) -> str:
    return " ".join(text.split())


def _cell(text: str) -> str:
    return _prose(text).replace("|", "\\|")


def _example(data: Any) -> str:
    if isinstance(data, str):
        return data.strip()
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=96).strip()
