"""The `ruleslawyer` command."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from ruleslawyer.cli.common import COMPLETING, COULD_NOT_ANSWER, complain
from ruleslawyer.cli.pipes import minding_the_pipe
from ruleslawyer.errors import RulesLawyerError, did_you_mean

# The commands under the headings of the help, each with the module that defines it.
_SECTIONS = {
    "Explain a number": {"sheet": "sheet", "why": "explain", "odds": "odds", "roll": "rolls"},
    "Build a character": {
        "validate": "validation",
        "eligible": "feats",
        "prerequisites": "feats",
        "plan": "plans",
        "best": "best",
    },
    "Run a game": {"play": "scenes", "convert": "convert"},
    "Write a module": {"lint": "lint", "test": "scenarios", "uses": "graphs", "graph": "graphs"},
    "Research the rules": {"overlaps": "overlaps", "query": "research", "export": "research"},
    "Set up": {"packs": "packs", "schema": "schema", "completion": "completion"},
}
_COMMANDS = {name: module for section in _SECTIONS.values() for name, module in section.items()}
# Words that people try, with the command that they mean.
_MEANT = {"help": "--help", "version": "--version", "explain": "why", "check": "validate", "diff": "sheet --diff"}
# Flags that people try on a command that lacks them, with the flag that it must have for the advice to hold.
_MEANT_FLAGS = {
    "--ac": ("--dc", "An AC is given with --dc."),
    "--level": ("--at-level", "Another level is supposed with --at-level."),
    "--game": ("--with", "A file says which game it is of. Before a name, write the game, as in dnd5e/wolf."),
}
# As a shell reports a process that SIGINT has ended. Click would give 1, which here is an answer.
_INTERRUPTED = 130


class _Commands(click.Group):
    """Imports a command only when it is run, so that none pays for the others."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            hint = f" Did you mean {_MEANT[cmd_name]}?" if cmd_name in _MEANT else did_you_mean(cmd_name, _COMMANDS)
            raise click.UsageError(f"There is no command “{cmd_name}”.{hint}", ctx)
        command = _command(cmd_name)
        if ctx.resilient_parsing:
            from ruleslawyer.cli.completion import teach

            teach(command)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for heading, names in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), _command(name).get_short_help_str(200)) for name in names])

    def invoke(self, ctx: click.Context) -> object:
        with minding_the_pipe(ctx.args):
            return super().invoke(ctx)


def _command(name: str) -> click.Command:
    module = import_module(f"ruleslawyer.cli.{_COMMANDS[name]}")
    return next(each for each in vars(module).values() if isinstance(each, click.Command) and each.name == name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="ruleslawyer")
def ruleslawyer() -> None:
    """Explains tabletop rules: why a bonus applies, and why it does not.

    It knows Pathfinder 2e, Star Wars Saga Edition, Path 2 Victory and D&D 5e. Each command has its own --help.

    \b
    Examples:
      ruleslawyer packs download
      ruleslawyer why fighter.json ac --with frightened=2
    """


def launch() -> None:
    """The entry point: `main`, with the settings that suit a process that answers one command."""
    # A preparation makes many objects that all live until its answer, so frequent collections find nothing.
    gc.set_threshold(400_000, 50, 50)
    # Looking for pydantic's plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    try:
        main()
    finally:
        gc.freeze()  # Otherwise Python walks every object once more as it exits.


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if COMPLETING in os.environ:
        import_module("ruleslawyer.cli.completion")  # It registers how the shells are answered.
    try:
        sys.exit(ruleslawyer(prog_name="ruleslawyer", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(COULD_NOT_ANSWER)
    except click.UsageError as error:
        _explain_usage(error)
        sys.exit(COULD_NOT_ANSWER)
    except click.Abort:
        sys.exit(_INTERRUPTED)
    except RulesLawyerError as error:
        complain(error)
        sys.exit(COULD_NOT_ANSWER)
    except Exception as error:
        if os.environ.get("RULESLAWYER_DEBUG"):
            raise
        complain(f"this is a bug in ruleslawyer ({type(error).__name__}: {error}); RULESLAWYER_DEBUG=1 shows where")
        sys.exit(COULD_NOT_ANSWER)


def _flag_advice(error: click.UsageError) -> str:
    if not (isinstance(error, click.NoSuchOption) and error.ctx and error.option_name in _MEANT_FLAGS):
        return ""
    needed, advice = _MEANT_FLAGS[error.option_name]
    return f"{error.message} {advice}" if any(needed in each.opts for each in error.ctx.command.params) else ""


def _explain_usage(error: click.UsageError) -> None:
    """In the form of every other error, with the cause first."""
    complain(_flag_advice(error) or " ".join(error.format_message().split()))
    if error.ctx:
        click.echo(f"{error.ctx.get_usage()}\n`{error.ctx.command_path} --help` has examples.", err=True)
