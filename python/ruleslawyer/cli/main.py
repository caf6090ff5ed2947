"""The `ruleslawyer` command."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from ruleslawyer.cli.common import COULD_NOT_ANSWER, complain
from ruleslawyer.errors import RulesLawyerError, did_you_mean

# Each command, in the order of the help, with the module that defines it.
_COMMANDS = {
    "sheet": "sheet",
    "why": "explain",
    "odds": "odds",
    "roll": "rolls",
    "play": "scenes",
    "prerequisites": "feats",
    "validate": "validation",
    "eligible": "feats",
    "plan": "plans",
    "lint": "lint",
    "test": "scenarios",
    "uses": "graphs",
    "graph": "graphs",
    "overlaps": "overlaps",
    "best": "best",
    "convert": "convert",
    "export": "research",
    "query": "research",
    "packs": "packs",
    "schema": "schema",
}


class _Commands(click.Group):
    """Imports a command only when it is run, so that none pays for the others."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            raise click.UsageError(f"There is no command “{cmd_name}”.{did_you_mean(cmd_name, _COMMANDS)}", ctx)
        module = import_module(f"ruleslawyer.cli.{_COMMANDS[cmd_name]}")
        return next(each for each in vars(module).values() if isinstance(each, click.Command) and each.name == cmd_name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="ruleslawyer")
def ruleslawyer() -> None:
    """Explains tabletop rules: why a bonus applies, and why it does not."""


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
    try:
        ruleslawyer()
    except RulesLawyerError as error:
        complain(error)
        sys.exit(COULD_NOT_ANSWER)
    except Exception as error:
        if os.environ.get("RULESLAWYER_DEBUG"):
            raise
        complain(f"this is a bug in ruleslawyer ({type(error).__name__}: {error}); RULESLAWYER_DEBUG=1 shows where")
        sys.exit(COULD_NOT_ANSWER)
