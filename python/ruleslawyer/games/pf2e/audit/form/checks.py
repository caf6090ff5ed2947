"""Pathfinder's checks of form."""

from ruleslawyer.games.pf2e.audit.form.dangling_references import dangling_module_links, dangling_system_links
from ruleslawyer.games.pf2e.audit.form.duplicate_ids import duplicate_ids
from ruleslawyer.games.pf2e.audit.form.invalid_rules import invalid_rules
from ruleslawyer.games.pf2e.audit.form.retired_syntax import retired_syntax
from ruleslawyer.games.pf2e.audit.form.stale_copies import stale_copies
from ruleslawyer.games.pf2e.audit.form.text_differences import text_differences
from ruleslawyer.games.pf2e.audit.form.unknown_keys import unknown_keys
from ruleslawyer.games.pf2e.audit.form.unknown_paths import unknown_paths
from ruleslawyer.games.pf2e.audit.form.unknown_selectors import unknown_selectors
from ruleslawyer.model.fault import Check

CHECKS: tuple[Check, ...] = (
    Check(("invalid-rule",), invalid_rules),
    Check(("unknown-key",), unknown_keys),
    Check(("unknown-selector",), unknown_selectors),
    Check(("unknown-path",), unknown_paths),
    Check(("dangling-reference",), dangling_module_links),
    Check(("dangling-reference",), dangling_system_links, needs_compendium=True),
    Check(("retired-syntax",), retired_syntax),
    Check(("duplicate-id",), duplicate_ids),
    Check(("stale-copy",), stale_copies),
    Check(("differs-from-text",), text_differences),
)
