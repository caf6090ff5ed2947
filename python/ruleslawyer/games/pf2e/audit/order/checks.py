"""The checks of order."""

from ruleslawyer.games.pf2e.audit.order.early_reads import early_reads
from ruleslawyer.games.pf2e.audit.order.rival_writes import rival_writes
from ruleslawyer.games.pf2e.audit.order.value_cycles import value_cycles
from ruleslawyer.model.fault import Check

CHECKS: tuple[Check, ...] = (
    Check(("read-before-write", "order-dependent"), early_reads),
    Check(("order-dependent",), rival_writes),
    Check(("value-cycle",), value_cycles),
)
