"""Pathfinder's requirements as predicates. What the GM must confirm is an option `gm:SLUG`."""

from ruleslawyer.games.pf2e.prerequisites.text import key
from ruleslawyer.games.requirement_predicates import PredicateWriter

as_predicate = PredicateWriter(key, lambda text: f"gm:{key(text) or 'confirmed'}").statements
