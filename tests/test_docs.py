"""The manual's examples are run, and must print what the manual shows. All that it names must exist.

After a change to the output, `RULESLAWYER_REWRITE_DOCS=1 python -m pytest tests/test_docs.py` updates the pages.
docs/architecture.md says what each kind of block means.
"""

import contextlib
import io
import os
import re
import shlex
from functools import cache
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import click
import pytest

from commands import CHECKOUT
from manual import PAGES, SOURCE_FOLDERS, Desk, read
from ruleslawyer import __all__ as PUBLIC_NAMES
from ruleslawyer.cli.main import ruleslawyer
from ruleslawyer.formats import _FORMATS

PROMPT = re.compile(r"^\$ ((?:.*[\\|]\n)*.*)\n", re.MULTILINE)
COMMAND = re.compile(r"^\s*(?:\$ |- run: )?(ruleslawyer [a-z-].*)", re.MULTILINE)
PLACEHOLDER = re.compile(r"\b[A-Z]+\b(?![a-z])|…")
ERROR = re.compile(r"^(error:|Traceback)", re.MULTILINE)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")


def pages_with(test):
    pages = [page for page in PAGES if test(read(page))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(CHECKOUT).as_posix())


def in_every_page(wrong):
    return [f"{page.relative_to(CHECKOUT)}: {each}" for page in PAGES for each in wrong(page)]


def commands_without_output(page):
    texts = [*page.spans, *(block.text for block in page.blocks if block.language in ("", "sh", "yaml"))]
    return [line for text in texts for line in COMMAND.findall(text)]


def is_ready_to_run(line):
    """The others stand for a reader's own files, or need the network."""
    return not PLACEHOLDER.search(line) and ("examples/" in line or line.startswith("ruleslawyer schema"))


def is_example(block):
    return block.language in ("console", "python") or block.file


def is_answer(result):
    """A pipe has the status of its last command alone."""
    return result.status in (0, 1) and not ERROR.search(result.err)


def replayed(transcript, desk):
    preamble, *parts = PROMPT.split(transcript)
    assert parts and not preamble, f"a transcript starts with a prompt:\n{transcript}"
    fresh = ""
    for line, shown in zip(parts[::2], parts[1::2], strict=True):
        result = desk.run(line)
        # A refusal passes only where the page shows one already, so that rewriting cannot enshrine a broken example.
        is_refusal = bool(ERROR.search(shown))
        assert is_answer(result) != is_refusal, f"{line}\n{result.err}"
        printed = (result.out + result.err if is_refusal else result.out).rstrip()
        fresh += f"$ {line}\n" + f"{printed}\n" * bool(printed) + "\n" * shown.endswith("\n\n")
    return fresh


def printed_by(program, desk):
    with contextlib.chdir(desk.folder), contextlib.redirect_stdout(io.StringIO()) as out:
        exec(program, {})
    return out.getvalue()


@pages_with(lambda page: any(map(is_example, page.blocks)) or any(map(is_ready_to_run, commands_without_output(page))))
def test_examples_print_what_the_page_shows(page, tmp_path):
    desk, outputs = Desk(tmp_path), []
    lines = page.read_text(encoding="utf-8").splitlines(keepends=True)
    for block, following in pairwise([*read(page).blocks, None]):
        if block.file:
            desk.write(block)
        elif block.language == "console":
            outputs.append((block.lines, replayed(block.text, desk)))
        elif block.language == "python":
            printed, end = printed_by(block.text, desk), block.lines.stop + 1
            if following and following.language == "text":
                outputs.append((following.lines, printed))
            elif printed:
                outputs.append((slice(end, end), f"\n```text\n{printed}```\n"))
    for line in filter(is_ready_to_run, dict.fromkeys(commands_without_output(read(page)))):
        result = desk.run(line)
        assert is_answer(result), f"{line}\n{result.err}"

    for place, text in reversed(outputs):
        lines[place] = [text]
    if os.environ.get("RULESLAWYER_REWRITE_DOCS") and "".join(lines) != page.read_text(encoding="utf-8"):
        page.write_text("".join(lines), encoding="utf-8")
    assert "".join(lines) == page.read_text(encoding="utf-8")


@cache
def subcommands(command):
    context = click.Context(command)
    names = command.list_commands(context) if isinstance(command, click.Group) else ()
    return {name: command.get_command(context, name) for name in names}


def flags_of(command):
    return {"--help", *(flag for each in command.params for flag in (*each.opts, *each.secondary_opts))}


def all_flags(command):
    return flags_of(command).union(*map(all_flags, subcommands(command).values()))


def test_commands_that_cannot_be_run_have_the_right_words():
    def wrong(page):
        for line in commands_without_output(read(page)):
            command, words = ruleslawyer, shlex.split(re.split(r" [|>#;&]", line)[0])[1:]
            while words and subcommands(command) and words[0][0].islower():
                if not (command := subcommands(command).get(words.pop(0))):
                    break
            if not command or not {word.partition("=")[0] for word in words if FLAG.match(word)} <= flags_of(command):
                yield line

    assert in_every_page(wrong) == []


def test_flags_exist():
    known = all_flags(ruleslawyer)

    def unknown(page):
        return {flag for span in read(page).spans if span.startswith("--") for flag in FLAG.findall(span)} - known

    assert in_every_page(unknown) == []


def test_every_command_format_and_public_name_is_listed():
    def spans(name):
        return set(re.findall(r"[\w-]+", " ".join(read(CHECKOUT / "docs" / name).spans)))

    assert set(subcommands(ruleslawyer)) - spans("README.md") == set()
    assert set(_FORMATS) - spans("formats.md") == set()
    assert set(PUBLIC_NAMES) - spans("api.md") == set()


def test_named_files_exist():
    """A page may give only the end of a path, and says elsewhere where it starts."""
    paths = [path for name in (*SOURCE_FOLDERS, "tests", "examples", "docs") for path in (CHECKOUT / name).rglob("*")]
    parts = [path.relative_to(CHECKOUT).parts for path in paths]
    endings = {"/".join(each[start:]) for each in parts for start in range(len(each))}
    ours = re.compile(r"(kb|encodings|python|tests|examples|docs)/[a-z\d_./-]+|[a-z\d_./]+\.(lp|py)")

    def missing(page):
        written = "\n".join(block.file for block in read(page).blocks)
        names = [span.removeprefix("../").rstrip("/") for span in read(page).spans if ours.fullmatch(span)]
        return [name for name in names if name not in endings and name not in written]

    assert in_every_page(missing) == []


def local_links(page):
    addresses = [urlsplit(unquote(link)) for link in read(page).links]
    return [((page.parent / to.path).resolve() if to.path else page, to.fragment) for to in addresses if not to.scheme]


def test_links_lead_to_a_file_and_a_heading():
    def broken(page):
        links = local_links(page)
        return [f"{file}#{at}" for file, at in links if not file.exists() or (at and at not in read(file).anchors)]

    assert in_every_page(broken) == []


def test_every_page_can_be_reached_from_the_readme():
    reached = [CHECKOUT / "README.md"]
    for page in reached:
        reached += {file for file, _ in local_links(page) if file in PAGES and file not in reached}
    assert set(PAGES) - set(reached) == set()
