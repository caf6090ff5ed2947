"""Reads the manual's pages, and follows one as a reader would, in a folder that holds a copy of `examples/`."""

import os
import re
import shlex
import shutil
import site
import subprocess
import sys
from functools import cache
from typing import NamedTuple
from unittest import mock

from markdown_it import MarkdownIt

import commands
from commands import CHECKOUT, Result

PAGES = [CHECKOUT / "README.md", CHECKOUT / "NOTICE.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ("python", "encodings", "kb")
_PYTHON = shlex.quote(sys.executable)
_PROGRAMS = f"""
ruleslawyer() {{ {_PYTHON} -c 'from ruleslawyer.cli.main import launch; launch()' "$@"; }}
clingo() {{ {_PYTHON} -m clingo "$@"; }}
"""


class Block(NamedTuple):
    language: str
    file: str
    """The file that it writes or edits, from a `title="PATH"` after the language."""
    text: str
    lines: slice
    """Those of the page that it takes, without its fences."""


class Page(NamedTuple):
    blocks: list[Block]
    spans: list[str]
    """What it sets in backticks."""
    links: list[str]
    anchors: set[str]


@cache
def read(path):
    tokens = MarkdownIt("commonmark").enable("table").parse(path.read_text(encoding="utf-8"))
    inline = [child for token in tokens for child in token.children or ()]
    headings = [tokens[place + 1] for place, token in enumerate(tokens) if token.type == "heading_open"]
    return Page(
        [_block(token) for token in tokens if token.type in ("fence", "code_block")],
        [token.content for token in inline if token.type == "code_inline"],
        [target for token in inline if (target := token.attrs.get("href") or token.attrs.get("src"))],
        _anchors("".join(child.content for child in heading.children) for heading in headings),
    )


def _block(token):
    title = re.search(r'title="(.+)"', token.info)
    first, end = token.map
    return Block(token.info.partition(" ")[0], title[1] if title else "", token.content, slice(first + 1, end - 1))


def _anchors(headings):
    """As GitHub makes them."""
    slugs = [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {f"{slug}-{slugs[:place].count(slug)}".removesuffix("-0") for place, slug in enumerate(slugs)}


class Desk:
    """A page that edits the source gets a copy of that too, and its commands then run the copy."""

    def __init__(self, folder):
        self.folder, self.has_source = folder, False
        shutil.copytree(CHECKOUT / "examples", folder / "examples")

    def write(self, block):
        if block.file.partition("/")[0] in SOURCE_FOLDERS and not self.has_source:
            self.has_source = True
            for name in SOURCE_FOLDERS:
                shutil.copytree(CHECKOUT / name, self.folder / name)
        file = self.folder / block.file
        file.parent.mkdir(parents=True, exist_ok=True)
        text = _edited(file.read_text(encoding="utf-8"), block.text) if block.language == "diff" else block.text
        file.write_text(text, encoding="utf-8")

    def run(self, line):
        """A plain command runs in this process, which is quicker. Any other line goes to a shell."""
        command, file = re.fullmatch(r"(.*?)(?: > ([\w.-]+))?", line, re.DOTALL).groups()
        words = shlex.split(command.replace("\\\n", ""), comments=True)
        if words[0] != "ruleslawyer" or self.has_source or re.search(r"[|<>;&$*]", _unquoted(command)):
            return self._in_shell(line)
        with mock.patch.object(commands, "CHECKOUT", self.folder):
            result = commands.run(*words[1:])
        if file:
            (self.folder / file).write_text(result.out, encoding="utf-8")
        return result._replace(out="") if file else result

    def _in_shell(self, line):
        settings = {"RULESLAWYER_DEBUG": "1", "COLUMNS": "100", "FORCE_COLOR": "", "PYTHONUTF8": "1"}
        # An example that writes under `~` must not reach the real home folder.
        settings |= {"HOME": str(self.folder), "PYTHONUSERBASE": site.getuserbase()}
        if self.has_source:
            settings["PYTHONPATH"] = str(self.folder / "python")
        done = subprocess.run(
            ["bash", "-c", _PROGRAMS + line],
            cwd=self.folder,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        return Result(done.returncode, done.stdout, done.stderr)


def _unquoted(line):
    return re.sub(r"""'[^']*'|"[^"]*\"""", "", line)


def _edited(text, diff):
    """A diff has no line numbers: the lines that it keeps or removes say where it goes."""
    lines = diff.splitlines(keepends=True)
    old = "".join(line[1:] or line for line in lines if line[0] != "+")
    new = "".join(line[1:] or line for line in lines if line[0] != "-")
    assert text.count(old) == 1, f"the file should have this once:\n{old}"
    return text.replace(old, new)
