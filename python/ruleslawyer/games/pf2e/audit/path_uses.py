"""The paths of data that a rule writes and reads, and those that an item writes by being there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ruleslawyer.games.pf2e.audit.fields import INJECTED, all_texts, pattern
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.steps.origins import rank_path
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.games.pf2e.values import paths_in
from ruleslawyer.games.slugs import camel_case, sluggify
from ruleslawyer.model.survey import Piece, SurveyedRule, Use

OF_ITEM = "item."
"""Starts the name of a path on an item. Any other is the actor's."""
_UNKNOWN = "injected_here"
_ROUTES_TO_ACTOR = ("actor.", "item.actor.", "item.parent.")


def path_uses(rule: SurveyedRule) -> Iterator[Use]:
    yield from _written(rule)
    for field, text in all_texts(rule.raw):
        if "|" in text or "@" in text:
            for path in _read(text, is_bracket_field=field.endswith("field")):
                yield Use("reads", "path", path, field)


def own_paths(piece: Piece) -> Iterator[Use]:
    """The ranks that a class, a background or a feat gives without a rule."""
    if piece.type not in ("class", "background", "feat"):
        return
    system = piece.document.get("system")
    for field in ("subfeatures.proficiencies", "trainedSkills.value", "savingThrows", "attacks", "defenses"):
        names: Any = dig(system, field)
        for name in names if isinstance(names, dict | list) else ():
            is_given = isinstance(name, str) and (isinstance(names, list) or names[name])
            if is_given and (path := rank_path(name)):
                yield Use("sets", "path", path, f"system.{field}")


def _written(rule: SurveyedRule) -> Iterator[Use]:
    raw = rule.raw
    if rule.key == "ActiveEffectLike" and isinstance(path := raw.get("path"), str):
        yield Use("sets", "path", usual_path(pattern(path, rule), "actor_aliases"), "path")
    elif rule.key == "ChoiceSet" and raw.get("actorFlag") is True:
        flag = raw.get("flag") or camel_case(str(raw.get("slug") or rule.piece.slug))
        yield Use("sets", "path", f"flags.pf2e.{flag}", "flag")
    elif rule.key == "MartialProficiency" and isinstance(slug := raw.get("slug"), str):
        kind = "defenses" if raw.get("kind") == "defense" else "attacks"
        yield Use("sets", "path", f"system.proficiencies.{kind}.{sluggify(slug)}.rank", "slug")


@lru_cache(maxsize=8192)
def _read(text: str, *, is_bracket_field: bool) -> tuple[str, ...]:
    found = [f"{root}.{path}" for root, path in INJECTED.findall(text)]
    found += paths_in(INJECTED.sub(_UNKNOWN, text))
    found += [text.replace("|", ".", 1)] * is_bracket_field
    return tuple(dict.fromkeys(filter(None, map(_usual, found))))


def _usual(path: str) -> str:
    path = path.replace(_UNKNOWN, "*")
    for route in _ROUTES_TO_ACTOR:
        if path.startswith(route):
            return usual_path(path.removeprefix(route), "actor_aliases")
    return OF_ITEM + usual_path(path.removeprefix(OF_ITEM), "item_aliases") if path.startswith(OF_ITEM) else ""
