"""Judges reads of flags, which exist only if some rule or file sets them."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import product
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import at_path, audit_table
from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.form.content import Flaw, asking, meant
from ruleslawyer.games.pf2e.audit.form.reads import Read
from ruleslawyer.games.pf2e.item import SELECTIONS
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.games.slugs import camel_case
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule

SYSTEM_FLAGS = "flags.pf2e."


def _flags(rule: SurveyedRule) -> Iterator[str]:
    """The names under which a rule keeps its selection."""
    if rule.key == "ChoiceSet":
        own = texts(rule.raw.get("flag"))
        yield from own or [camel_case(str(rule.raw.get("slug") or rule.piece.slug))]
        yield from map(camel_case, own)
    elif rule.key == "RollOption" and rule.raw.get("suboptions") is not None:
        yield from (camel_case(pattern(option, rule)) for option in texts(rule.raw.get("option")))


def selection_flaw(piece: Piece, field: str, read: Read, path: str) -> Flaw | None:
    """For a read of the selections on the rule's own item."""
    flag, _, rest = path.removeprefix(SELECTIONS).lstrip(".").partition(".")
    choosers = {name: rule for rule in piece.rules for name in _flags(rule)}
    witness = {"path": read.written, "selections": sorted(choosers)}
    if "*" in flag or (flag and flag not in choosers and at_path(piece.document, f"{SELECTIONS}.{flag}") is not None):
        return None
    if flag not in choosers:
        near = meant(flag, choosers) or (next(iter(choosers)) if len(choosers) == 1 else "")
        cause = f"no rule of this item makes a selection `{flag}`" if flag else "it names none of the selections"
        fix = f"Read `{SELECTIONS}.{near}`." if near else "Add a ChoiceSet with that `flag`."
        return Flaw(field, f"`{read.written}` has no value: {cause}.{asking(near)}", witness, fix)
    part, parts = rest.partition(".")[0], _parts_of_choices(piece, flag)
    if part and "*" not in part and parts and part not in parts:
        near = meant(part, parts, 70)
        message = f"`{read.written}` has no value: none of the choices has a `{part}`.{asking(near)}"
        return Flaw(field, message, {"path": read.written, "parts": sorted(parts)}, near and f"Read `{near}`.")
    return None


def _parts_of_choices(piece: Piece, flag: str) -> set[str]:
    """The fields of the values that can be chosen, where they are all listed."""
    lists: list[Any] = [rule.raw.get("choices") for rule in piece.rules if flag in _flags(rule)]
    if not all(isinstance(choices, list) for choices in lists):
        return set()
    values = [at_path(choice, "value") for choices in lists for choice in choices]
    return {str(name) for value in values if isinstance(value, dict) for name in value}


class ActorFlags:
    """The system's flags on actors that the loaded content sets."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    @cached_property
    def _written(self) -> set[str]:
        found = {SYSTEM_FLAGS + flag for flag in audit_table("data_paths")["system_flags"]}
        for rule in self._survey.with_key("ActiveEffectLike"):
            for path in texts(rule.raw.get("path")):
                if path.startswith("flags."):
                    found.update(_leaves(usual_path(pattern(path, rule), "actor_aliases"), rule.raw.get("value")))
        for rule in self._survey.with_key("ChoiceSet"):
            if rule.raw.get("actorFlag"):
                choices = rule.raw.get("choices")
                values = [at_path(choice, "value") for choice in choices] if isinstance(choices, list) else []
                for flag, value in product(_flags(rule), values or [None]):
                    found.update(_leaves(SYSTEM_FLAGS + flag, value))
        return found

    @cached_property
    def _parents(self) -> set[str]:
        return {start for path in self._written for start in _starts(path)}

    def flaw(self, piece: Piece, field: str, read: Read, path: str) -> Flaw | None:
        if "*" in path or path in self._parents or any(start in self._written for start in _starts(path)):
            return None
        if any(fnmatchcase(path, f"{other}*") for other in self._written if "*" in other):
            return None
        if piece.owner and at_path(piece.owner.document, path) is not None:
            return None
        tails = [other.removeprefix(SYSTEM_FLAGS) for other in self._written]
        near = SYSTEM_FLAGS + tail if (tail := meant(path.removeprefix(SYSTEM_FLAGS), tails, 85)) else ""
        if not near and piece.type == "effect":
            return None  # It may be for a creature whose bestiary is not loaded.
        message = f"`{read.written}` has no value: nothing sets that flag.{asking(near)}"
        return Flaw(field, message, {"path": read.written}, near and f"Read `{near}`.", "warning")


def _leaves(path: str, value: Any) -> Iterator[str]:
    """The paths that a write sets. Anything may lie below each of them."""
    if isinstance(value, dict) and value and "brackets" not in value:
        for name, part in value.items():
            yield from _leaves(f"{path}.{name}", part)
    else:
        yield path


def _starts(path: str) -> list[str]:
    steps = path.split(".")
    return [".".join(steps[:length]) for length in range(3, len(steps) + 1)]
