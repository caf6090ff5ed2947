"""The checks of satisfiability. `kb/lint/satisfiability.yaml` describes their codes."""

from ruleslawyer.games.pf2e.audit.satisfiability.constants import constant_predicates
from ruleslawyer.games.pf2e.audit.satisfiability.unread import options_never_read
from ruleslawyer.games.pf2e.audit.satisfiability.unset import options_never_set
from ruleslawyer.model.fault import Check

CHECKS: tuple[Check, ...] = (
    Check(("never-true", "always-true"), constant_predicates),
    Check(("option-never-set",), options_never_set, needs_compendium=True),
    Check(("option-never-read",), options_never_read, needs_compendium=True),
)
