"""A situation as the flags that gave it, for a page, whose reader has not seen the command."""

import shlex
from collections.abc import Mapping
from pathlib import Path

import click

from ruleslawyer.model.situation import Situation


def flags_of(situation: Situation) -> list[str]:
    flags = []
    for parameter in click.get_current_context().command.params:
        flag, value = parameter.opts[0], vars(situation).get(parameter.name or "")
        if isinstance(value, bool):
            flags += [flag] * value
        elif isinstance(value, Mapping):
            flags += [shlex.join([flag, f"{name}={answer}"]) for name, answer in value.items()]
        elif value is not None and parameter.metavar == "FILE":
            flags += [shlex.join([flag, Path(value).name])]
        elif value is not None:
            flags += [shlex.join([flag, str(word)]) for word in (value if parameter.multiple else [value])]
    return flags
