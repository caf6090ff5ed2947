"""The `ruleslawyer` command."""

import gc
import io
import os
import sys

import click

from ruleslawyer.cli.common import COULD_NOT_ANSWER, complain
from ruleslawyer.cli.explain import sheet, why
from ruleslawyer.cli.odds import odds
from ruleslawyer.errors import RulesLawyerError


@click.group(
    commands=[sheet, why, odds], context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120}
)
@click.version_option(package_name="ruleslawyer")
def ruleslawyer() -> None:
    """Explains tabletop rules: why a bonus applies, and why it does not."""


def launch() -> None:
    """The entry point: `main`, with the settings that suit a process that answers one command."""
    # A preparation makes many objects that all live until its answer, so frequent collections find nothing.
    gc.set_threshold(200_000, 50, 50)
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
