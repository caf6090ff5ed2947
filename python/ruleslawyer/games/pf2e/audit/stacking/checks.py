"""The checks of the places where modifiers meet."""

from ruleslawyer.games.pf2e.audit.stacking import adjustments, collisions, outstacked
from ruleslawyer.model.fault import Check

CHECKS: tuple[Check, ...] = (
    Check((adjustments.CODE,), adjustments.without_selector),
    Check((adjustments.CODE,), adjustments.without_modifier, needs_compendium=True),
    Check((outstacked.CODE,), outstacked.always_outstacked),
    Check((collisions.CODE,), collisions.collisions),
)
