"""Follows a path through the table of what actors and items have."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.audit.form.content import meant
from ruleslawyer.games.pf2e.tables import table, usual_path


class Stop(NamedTuple):
    """Where a path leaves the known data."""

    step: str
    steps_left: int
    """How many steps are unknown, this one included."""
    near: str
    """The name that the step looks like a misspelling of."""
    is_sure: bool
    """Nothing that the table lacks could be there."""
    names: tuple[str, ...]


def _expanded(node: Any) -> Any:
    if isinstance(node, list):
        return dict.fromkeys(node, "open")
    if not isinstance(node, dict):
        return node
    return {
        name: _expanded(part)
        for key, part in node.items()
        for name in (table("creature")[key[1:-1]] if key.startswith("<") else [key])
    }


@cache
def _tree(kind: str) -> Any:
    return _expanded(audit_table("data_paths")[kind])


def resolved(kind: str, path: str) -> tuple[str, str]:
    """The kind of document that a path ends in, and the rest of the path in its usual spelling."""
    head, _, rest = path.partition(".")
    while rest and head in audit_table("data_paths")["leads_to"][kind]:
        kind, path = audit_table("data_paths")["leads_to"][kind][head], rest
        head, _, rest = path.partition(".")
    return kind, usual_path(path, f"{kind}_aliases")


@lru_cache(maxsize=4096)
def first_unknown(kind: str, path: str) -> Stop | None:
    node, steps = _tree(kind), path.split(".")
    for place, step in enumerate(steps):
        if node == "open" or "*" in step:
            return None
        if node == "value":
            return Stop(step, len(steps) - place, "", True, ())
        if step in node and step != "complete":
            node = node[step]
            continue
        names = [name for name in node if name not in ("*", "complete")]
        if not place:
            names += [*audit_table("data_paths")["leads_to"][kind], *table("paths")[f"{kind}_aliases"]]
        if step in names or step.endswith("-lore"):
            return None
        near = meant(step, names)
        if near or "*" not in node:
            return Stop(step, len(steps) - place, near, "complete" in node, tuple(names))
        node = node["*"]
    return None
