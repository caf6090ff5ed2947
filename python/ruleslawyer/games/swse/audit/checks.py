"""Saga's checks. Those of prerequisites are the same for every game, and are not among them."""

from ruleslawyer.games.swse.audit import conditions, form, references, texts
from ruleslawyer.model.fault import Check

CHECKS: tuple[Check, ...] = (
    Check(("invalid-rule", "unknown-key"), form.invalid_rules),
    Check(("unknown-selector", "unknown-path"), form.unknown_names),
    Check(("duplicate-id", "slug-collision"), form.duplicates),
    Check(("dangling-reference",), references.placeholders),
    Check(("dangling-reference",), references.dangling_picks, needs_compendium=True),
    Check(("dangling-reference",), references.dangling_members, needs_compendium=True),
    Check(("grant-cycle",), references.grant_cycles),
    Check(("never-true", "always-true"), conditions.settled_conditions),
    Check(("option-never-set", "option-never-read"), conditions.idle_options),
    Check(("always-outstacked",), conditions.outstacked),
    Check(("differs-from-text",), texts.differences),
)
