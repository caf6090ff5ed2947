"""Finds the modules of a game's `events/`, `questions/` and `setup/`, so that a new topic needs no entry in a list."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any


@cache
def parts(game: str, folder: str, name: str) -> tuple[Any, ...]:
    """Whatever goes by a name in the modules of a folder."""
    package = import_module(f"ruleslawyer.games.{game}.scenes.{folder}")
    modules = [import_module(f"{package.__name__}.{each.name}") for each in iter_modules(package.__path__)]
    return tuple(getattr(module, name) for module in modules if hasattr(module, name))


@cache
def merged_parts(game: str, folder: str, name: str) -> dict[str, Any]:
    return {key: value for table in parts(game, folder, name) for key, value in table.items()}
