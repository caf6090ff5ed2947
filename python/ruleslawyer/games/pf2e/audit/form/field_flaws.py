"""Judges the fields of one rule, by its element's schema and the tables."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from pydantic import AliasPath, ValidationError
from pydantic_core import ErrorDetails

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.audit.documents import at_path, audit_table
from ruleslawyer.games.pf2e.audit.fields import INJECTED, texts
from ruleslawyer.games.pf2e.audit.form.content import Flaw, asking, meant, writing
from ruleslawyer.games.pf2e.audit.form.retirements import retirement
from ruleslawyer.games.pf2e.audit.predicate_fields import PREDICATE_FIELDS
from ruleslawyer.games.pf2e.rule_steps import element
from ruleslawyer.games.pf2e.statistics.defense_entries import known_types
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify

_LIKE_A_FIELD = 70


def schema_flaws(key: str, raw: dict[str, Any]) -> Iterator[Flaw]:
    try:
        element(key).schema.model_validate(raw)
    except ValidationError as error:
        by_field: dict[object, list[ErrorDetails]] = {}
        for problem in error.errors(include_url=False):
            by_field.setdefault(problem["loc"][:1], []).append(problem)
        # Each member of a union complains, and the one that got furthest was the one intended.
        for problem in (max(problems, key=lambda each: len(each["loc"])) for problems in by_field.values()):
            is_injected = isinstance(problem["input"], str) and INJECTED.search(problem["input"])
            if not is_injected and set(problem["loc"]).isdisjoint(PREDICATE_FIELDS):
                yield _worded(problem, raw)


def _worded(problem: ErrorDetails, raw: dict[str, Any]) -> Flaw:
    at, given = _place(problem, raw), problem["input"]
    if problem["type"] in ("missing", "use_default"):
        return Flaw(at, f"It needs `{at}`.", {"missing": at}, f"Add `{at}`.")
    cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    cause = re.sub(r"a valid dictionary.*", "an object", cause).replace("a valid tuple", "a list")
    if not at:
        return Flaw("", f"Foundry refuses the rule: {cause}.", {"fields": list(map(str, raw))})
    choices = re.findall(r"'([^']+)'", problem["ctx"]["expected"]) if problem["type"] == "literal_error" else []
    near, shown = meant(str(given), choices, _LIKE_A_FIELD), shortened(str(given), 80)
    message = f"`{at}` cannot be “{shown}”: {cause}.{asking(near)}"
    return Flaw(at, message, {"field": at, "value": shown}, writing(near))


def _place(problem: ErrorDetails, data: Any) -> str:
    """The steps of an error's place that are in the rule, since pydantic adds names of types."""
    steps = []
    for step in problem["loc"]:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and isinstance(step, int)):
            steps.append(step)
            data = data[step]  # type: ignore[index]
        elif problem["type"] == "missing" and step == problem["loc"][-1]:
            steps.append(step)
    return ".".join(map(str, steps))


@cache
def _fields_of(key: str) -> frozenset[str]:
    others = audit_table("fields")["other_fields"]
    names = {*others["any"], *others.get(key, ())}
    for name, field in element(key).schema.model_fields.items():
        alias = field.validation_alias
        names.add(str(alias.path[0] if isinstance(alias, AliasPath) else alias or name))
    return frozenset(names - {"onlyIf"})  # Only the built-in rules have that one.


def stray_fields(key: str, raw: dict[str, Any]) -> Iterator[Flaw]:
    known = _fields_of(key)
    for field in (str(name) for name in raw if name not in known):
        if field in audit_table("fields")["leftovers"].get(key, ()):
            continue
        message = f"{key} has no field `{field}`, so Foundry ignores it."
        if mistake := audit_table("fields")["mistaken"].get(key, {}).get(field):
            right, severity = mistake
            yield Flaw(field, message + asking(right), {"field": field, "meant": right}, writing(right), severity)
        elif near := meant(field, known - raw.keys(), _LIKE_A_FIELD):
            yield Flaw(field, message + asking(near), {"field": field, "meant": near}, writing(near))
        else:
            yield Flaw(field, message, {"field": field}, f"Remove `{field}`.", "note")


def combination_flaws(key: str, raw: dict[str, Any]) -> Iterator[Flaw]:
    known = audit_table("fields")
    for first, needed, *excuses in known["needs"].get(key, ()):
        # Null, false and 0 are values, but no predicate or switch.
        is_there = needed in raw if needed in ("value", "choices") else raw.get(needed)
        if raw.get(first) and not is_there and not any(raw.get(excuse) for excuse in excuses):
            message = f"{'It' if first == 'key' else f'`{first}`'} needs `{needed}`."
            yield Flaw(needed, message, {"missing": needed}, f"Add `{needed}`.")
    for first, second in known["excludes"].get(key, ()):
        if raw.get(first) and raw.get(second):
            yield Flaw(first, f"`{first}` cannot go with `{second}`.", {"fields": [first, second]}, "Remove one.")
    if key == "ItemAlteration" and isinstance(kind := raw.get("itemType"), str) and kind and "{" not in kind:
        name = str(raw.get("property"))
        types = table("alterations")["properties"].get(name, {}).get("types", [kind])
        if kind not in types:
            message = f"An item of type {kind} has no `{name}` to alter."
            yield Flaw("itemType", message, {"property": name, "types": types}, f"Aim it at {' or '.join(types)}.")


@cache
def _lists() -> dict[str, Collection[str]]:
    damage, speeds = table("damage"), table("creature")["speeds"]
    return {
        "type of damage": {
            *(name for names in damage["categories"].values() for name in names),
            *damage["other_types"],
        },
        "type of defense": known_types(),
        "die": [f"d{faces}" for faces in damage["faces"]],
        "sense": table("senses")["kinds"],
        "kind of Speed": [*speeds, *(f"{speed}-speed" for speed in speeds)],
        "property of an item": table("alterations")["properties"],
        "property of a Strike": table("alterations")["strike_properties"],
    }


def name_flaws(key: str, raw: dict[str, Any]) -> Iterator[Flaw]:
    for field, kind in audit_table("fields")["names"].get(key, {}).items():
        known = _lists()[kind]
        for name in texts(at_path(raw, field)):
            if (sluggify(name) if kind == "sense" else name) in known or "{" in name or "@" in name:
                continue
            if retirement("selector" if field == "selector" else "word", name):
                continue
            near = meant(name, known) or next((other for other in known if other.startswith(f"{name}-")), "")
            is_sure = near or kind not in audit_table("fields")["open_lists"]
            message, witness = f"“{name}” is no {kind}.{asking(near)}", {"field": field, "value": name}
            yield Flaw(field, message, witness, writing(near), None if is_sure else "warning")
