"""Each game's side of an audit. Nothing is imported until it is needed."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from ruleslawyer.model.survey import Survey
from ruleslawyer.sources.entries import Document, Entry
from ruleslawyer.sources.library import Library


class Family(NamedTuple):
    """A module that has `CHECKS`."""

    module: str
    names: tuple[str, ...]
    """The files of `kb/lint/` that describe its codes."""


_FAMILIES = ("form", "satisfiability", "stacking", "order")
FAMILIES = {
    "pf2e": tuple(Family(f"ruleslawyer.games.pf2e.audit.{name}.checks", (name,)) for name in _FAMILIES),
    "swse": (Family("ruleslawyer.games.swse.audit.checks", _FAMILIES),),
    "p2v": (Family("ruleslawyer.games.p2v.audit.checks", ("cards",)),),
    "dnd5e": (Family("ruleslawyer.games.dnd5e.audit.checks", ("features", "form", "satisfiability")),),
}


def survey(game: str, library: Library, is_checked: Callable[[Entry], bool] = lambda _: False) -> Survey:
    surveyed: Survey = import_module(f"ruleslawyer.games.{game}.audit.survey").survey(library, is_checked)
    return surveyed


def item_of_rules(pasted: object, name: str) -> Document | None:
    """An item that holds a bare rule, or a list of them, in the shape of the game that they are for."""
    rules = pasted if isinstance(pasted, list) else [pasted]
    given = [rule for rule in rules if isinstance(rule, dict) and "system" not in rule and "rules" not in rule]
    if any("key" in rule for rule in given):
        return {"name": name, "type": "effect", "system": {"rules": rules}}
    if any("type" in rule and not {"id", "when"}.isdisjoint(rule) for rule in given):
        return {"id": name, "name": name, "rules": rules}
    return None
