"""What holds for every command: its help, its errors, colour and pipes."""

import os
import pty
import re
import shlex
import signal
import subprocess
import sys

import click
import pytest

from commands import CHECKOUT, run
from ruleslawyer.api.knowledge_base import KnowledgeBase
from ruleslawyer.cli.main import ruleslawyer

FIGHTER = "examples/pf2e/fighter.json"
PROGRAM = [sys.executable, "-m", "ruleslawyer"]


def commands(group=ruleslawyer, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield " ".join([*path, name]), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


COMMANDS = dict(commands())


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_the_help_has_examples_that_parse(name):
    text = run(*name.split(), "--help").out
    examples = re.findall(rf"^ +ruleslawyer ({name}.*?)(?: +[|>(].*)?$", text, re.MULTILINE)
    assert examples
    for example in examples:
        words = shlex.split(example)
        length = 2 if " ".join(words[:2]) in COMMANDS else 1
        command = COMMANDS[" ".join(words[:length])]
        _, left_over, _ = command.make_parser(click.Context(command)).parse_args(words[length:])
        assert left_over == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_is_explained_and_the_situation_stands_apart(name):
    flags = [each for each in COMMANDS[name].params if isinstance(each, click.Option)]
    assert [each.opts for each in flags if not (each.help or "").endswith(".")] == []
    text = run(*name.split(), "--help").out
    assert ("  --without NAME" in text) == ("  --without NAME" in text.partition("The situation:")[2])


@pytest.mark.parametrize("group", [[], ["packs"]])
def test_no_summary_is_cut_short(group):
    assert not re.search(r"[a-z,]\.\.\.$", run(*group, "--help").out, re.MULTILINE)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["why", FIGHTER], "Missing argument 'STATISTIC'."),
        (["convert", FIGHTER], "Missing option '--to'. Choose from: p2v"),
        (["shet"], "There is no command “shet”. Did you mean sheet"),
        (["explain"], "There is no command “explain”. Did you mean why?"),
        (["\x1b[2J"], "There is no command “\\x1b[2J”."),
    ],
)
def test_a_wrong_command_line_is_reported_like_any_other_error(arguments, cause):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith(f"error: {cause}")
    assert "--help" in result.err


@pytest.mark.parametrize(
    "arguments",
    [["uses", "x"], ["graph", "x"], ["overlaps"], ["prerequisites"], ["plan", "x", "--class", "y"], ["export"]],
)
def test_an_unknown_game_is_refused_in_the_same_words(arguments):
    assert re.fullmatch(
        "error: --game: it should be one of (dnd5e, p2v, )?pf2e, swse, not “chess”\n",
        run(*arguments, "--game", "chess").err,
    )


@pytest.mark.parametrize("word", ["saga", "SWSE"])
def test_a_game_answers_to_its_nickname(word):
    arguments = ("uses", "*", "--packs", "examples/swse/packs", "--json", "--game")
    assert run(*arguments, word).objects == run(*arguments, "swse").objects != []


@pytest.mark.parametrize("command", ["uses", "graph"])
def test_a_limit_of_nothing_is_no_limit(command):
    shown = {limit: run(command, "ac", "--game", "pf2e", "--limit", limit).out for limit in (0, 2, 100_000)}
    assert shown[0] == shown[100_000] != shown[2]


def in_a_terminal(*arguments, **variables):
    screen, terminal = pty.openpty()
    kept = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    with subprocess.Popen(
        [*PROGRAM, *arguments], stdout=terminal, cwd=CHECKOUT, env=kept | {"TERM": "xterm"} | variables
    ):
        os.close(terminal)
        shown = b""
        try:
            while piece := os.read(screen, 4096):
                shown += piece
        except OSError:  # How Linux says that the other end has closed.
            pass
    os.close(screen)
    return shown.decode()


def test_colour_is_for_terminals_and_no_color_turns_it_off():
    arguments = ("why", FIGHTER, "ac", "--with", "frightened=2")
    colour = re.compile(r"\x1b\[(?:\d+;)*[39][0-8]")
    assert colour.search(in_a_terminal(*arguments))
    plain = in_a_terminal(*arguments, NO_COLOR="1")
    assert "Frightened" in plain
    assert not colour.search(plain)
    assert "\x1b" not in run(*arguments).out


def into_a_closed_pipe(*arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*PROGRAM, *arguments], stdout=writer, stderr=subprocess.PIPE, cwd=CHECKOUT, check=False)
    os.close(writer)
    return ended.returncode, ended.stderr.decode()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_the_command_quietly(flags):
    assert into_a_closed_pipe("why", FIGHTER, "ac", *flags) == (128 + signal.SIGPIPE, "")


def test_a_closed_pipe_loses_no_file(tmp_path):
    page = tmp_path / "graph.html"
    assert into_a_closed_pipe("graph", "frightened", "--html", page) == (0, f"saved: {page}\n")
    assert "Frightened" in page.read_text()


def test_an_interruption_is_not_taken_for_an_answer(monkeypatch):
    monkeypatch.setattr(KnowledgeBase, "load", lambda *_: signal.default_int_handler(signal.SIGINT, None))
    assert run("why", FIGHTER, "ac").status == 128 + signal.SIGINT


def test_finding_nothing_to_show_is_no_answer():
    result = run("prerequisites", "--game", "swse")
    assert result.status == 2
    assert "no feats are loaded" in result.err


def test_every_format_of_ours_is_held_to_its_version():
    schemas = run("schema", "--json").objects[0]["schemas"]
    # A scene's version is checked before its schema is chosen.
    versions = {
        name: each["properties"]["format"].get("const") for name, each in schemas.items() if "scene" not in name
    }
    assert versions == dict.fromkeys(versions, 1)


@pytest.mark.parametrize(
    ("command", "flag"),
    [(["lint", "examples/dnd5e/drafts"], "--sarif"), (["test", "examples/swse", "-k", "condition track"], "--junit")],
)
def test_a_report_replaces_a_report_and_no_other_file(command, flag, tmp_path):
    (file := tmp_path / "feats.db").write_text("mine")
    refused = run(*command, flag, file)
    assert (refused.status, refused.out, file.read_text()) == (2, "", "mine")
    assert f"{flag} replaces only a report" in refused.err
    file.write_text(printed := run(*command, flag, "-").out + "stale")
    assert run(*command, flag, file).status < 2
    assert file.read_text()[:60] == printed[:60]
    assert "stale" not in file.read_text()


def test_a_page_replaces_an_earlier_one_in_place_and_no_other_file(tmp_path):
    page, link, notes = tmp_path / "page.html", tmp_path / "link.html", tmp_path / "notes.html"
    run("why", FIGHTER, "ac", "--html", page)
    page.chmod(0o600)
    link.symlink_to(page)
    assert run("why", FIGHTER, "athletics", "--html", link).status == 0
    assert "Athletics" in page.read_text()
    assert (link.is_symlink(), page.stat().st_mode & 0o777) == (True, 0o600)
    notes.write_text("mine")
    assert run("why", FIGHTER, "ac", "--html", notes).status == 2
    assert notes.read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 3
