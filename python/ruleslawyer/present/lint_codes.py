"""What the codes of findings mean: in a terminal, and as the pages of `docs/lint/`."""

from collections.abc import Collection

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.lint import STYLES
from ruleslawyer.present.lint_wording import NEEDS_COMPENDIUM, one_line, sections_of
from ruleslawyer.present.terminal import console, grid, indented, sentence, show
from ruleslawyer.questions.audit.linting.codes import Code

_GENERATED = "<!-- Generated from kb/lint/ by tests/kb/test_lint_codes.py. -->"


def print_codes(codes: Collection[Code]) -> None:
    table = grid("left", "left", "left", "left")
    for code in codes:
        table.add_row(
            Text(code.family, "dim"),
            code.code,
            Text(code.severity, STYLES[code.severity]),
            sentence(one_line(code.summary)),
        )
    for column in table.columns[:3]:
        column.no_wrap = True
    show(console(), table)


def print_code(code: Code) -> None:
    parts: list[RenderableType] = [
        Text.assemble((code.code, "bold"), "  ", (code.severity, STYLES[code.severity]), "  ", (code.family, "dim")),
        sentence(one_line(code.summary) + f" {NEEDS_COMPENDIUM}" * code.needs_compendium),
    ]
    for heading, text, is_example in sections_of(code):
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
    facts = f"Family: {code.family}. Usual severity: {code.severity}." + f" {NEEDS_COMPENDIUM}" * code.needs_compendium
    parts = [f"{_GENERATED}\n# `{code.code}`", one_line(code.summary), facts]
    for heading, text, is_example in sections_of(code):
        parts += [f"## {heading}", f"```yaml\n{text}\n```" if is_example else text]
    return "\n\n".join([*parts, "[All codes](README.md) · [Suppressing a finding](../lint.md#suppressions)\n"])


def _cell(text: str) -> str:
    return one_line(text).replace("|", "\\|")
