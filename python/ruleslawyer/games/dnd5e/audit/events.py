"""The triggers that a subfeature sets off, as `kb/dnd5e/audit.yaml` lists them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.dnd5e.audit.copies import Copy, formulas_of
from ruleslawyer.games.dnd5e.audit.tables import AUDIT
from ruleslawyer.games.dnd5e.features import Effect, Subfeature
from ruleslawyer.games.dnd5e.postfix.tree import Noun, Relation
from ruleslawyer.games.slugs import sluggify

SELF, OTHER = "self", "other"
ACTION = "take-action"
"""The effect, and the event of the holder's taking one of its features, which has that feature's slug."""
_OTHERS = ("creature", "creatures", "any")


class Event(NamedTuple):
    name: str
    arguments: tuple[str | int, ...]
    """A noun is `SELF` or `OTHER`, as the feature's holder sees it."""
    at: str
    knowing: Mapping[str, str]
    """Attributes of its first noun."""


def side_of(noun: str) -> str | None:
    """None for an object or a name, which is not known to hold any feature."""
    return SELF if noun == SELF else OTHER if noun in _OTHERS else None


def opposite(side: str | int) -> str | int:
    return {SELF: OTHER, OTHER: SELF}.get(str(side), side)


def events_of(copy: Copy, subfeature: Subfeature) -> Iterator[Event]:
    for index, outcome in enumerate(subfeature.outcomes):
        if isinstance(effect := outcome.effect, Effect) and (target := side_of(outcome.target)):
            at, words = f"effects.{index}.effect", [copy.word(each) for each in effect.arguments]
            key = effect.code
            if key == ACTION and (action := words[0]):
                key = f"{ACTION} {'attack' if action in attack_names(copy) else action}"
                if key not in AUDIT["raises"]:
                    yield Event(ACTION, (action,), at, {})
            yield from _events(AUDIT["raises"].get(key, ()), target, at, words)
    for at, formula in formulas_of(subfeature):
        for node in formula.nodes:
            match node:
                case Relation(operands=(Noun(text=noun), *_)) if target := side_of(noun):
                    yield from _events(AUDIT["relations_raise"].get(node.name, ()), target, at, ())


def attack_names(copy: Copy) -> list[str]:
    listed = (copy.piece.document.get(field) for field in ("attacks", "actions"))
    attacks = (each for entries in listed if isinstance(entries, list) for each in entries if isinstance(each, dict))
    return [sluggify(str(each.get("name"))) for each in attacks if not {"bonus", "attack_bonus"}.isdisjoint(each)]


def _events(rows: Sequence[Mapping[str, Any]], target: str, at: str, words: Sequence[str | None]) -> Iterator[Event]:
    roles = {"holder": SELF, "target": target, "foe": OTHER}
    for row in rows:
        name, *arguments = row["trigger"]
        known = {attribute: word for attribute, place in row.get("knowing", {}).items() if (word := words[int(place)])}
        if "faces" in row:
            faces = words[row["faces"]] or ""
            arguments.append(int(faces) if faces.isdecimal() else faces)
        yield Event(name, tuple(roles.get(each, each) for each in arguments), at, known)
