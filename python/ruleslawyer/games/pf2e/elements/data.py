"""ActiveEffectLike: a change to the creature's data."""

from collections.abc import Iterator
from typing import Any, Literal

from ruleslawyer.games.pf2e.elements.modes import MODES, Mode
from ruleslawyer.games.pf2e.injection import InjectionError
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.games.schema import Several
from ruleslawyer.model.condition import all_of
from ruleslawyer.model.expression import Constant


class ActiveEffectLike(Fields):
    mode: Mode
    path: str
    phase: Literal["applyAEs", "beforeDerived", "afterDerived", "beforeRoll"] = "applyAEs"
    merge: bool = False
    test_domains: Several = ()


def change_data(rule: Rule[ActiveEffectLike]) -> None:
    fields, data = rule.fields, rule.creature.data
    if not data.can_hold(fields.path):
        raise BrokenRuleError(f"{rule.creature.name} has no data at or near `{fields.path}`")
    if "value" not in rule.raw:
        raise BrokenRuleError("it has no `value`")
    try:
        raw = rule.inject(rule.raw["value"])  # Not a field of the schema, since null and "" are values here.
    except InjectionError as error:  # Foundry fills in the value only once the predicate has passed.
        rule.creature.fault(rule.source, str(error), rule.applies(fields.test_domains))
        return
    guard = all_of(rule.applies(fields.test_domains), rule.inputs_exist(raw))
    if fields.mode == "override" and isinstance(raw, dict) and "brackets" not in raw:
        path = usual_path(fields.path, "actor_aliases")
        parts = dict(_parts(path, raw))
        dropped = [] if fields.merge else [old for old in data.cells if old.startswith(f"{path}.") and old not in parts]
        for old in dropped:
            rule.write(data.cell(old), Constant(None), None, guard)
        for part, value in parts.items():
            rule.write(data.cell(part), rule.value(value), None, guard)
    else:
        rule.write(data.cell(fields.path), rule.value(raw), MODES[fields.mode], guard)
    if fields.path == "system.traits.size.value":
        from ruleslawyer.games.pf2e.elements.body import size_named  # Few creatures need that family.

        rule.write(data.cell("size"), size_named(data.read(fields.path)), None, guard)


def _parts(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    """An object and everything in it, by path, so that other rules can read and change each part."""
    yield path, value
    for key, part in value.items() if isinstance(value, dict) else ():
        yield from _parts(f"{path}.{key}", part)


ELEMENTS = {"ActiveEffectLike": Element(ActiveEffectLike, change_data, ("value",))}
