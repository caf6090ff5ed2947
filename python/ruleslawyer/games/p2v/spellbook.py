"""Fills in a spell that a card only names, from `kb/p2v/spells.yaml`."""

import re

from ruleslawyer.games.p2v.tables import usual_name
from ruleslawyer.resources import table

_OF_THE_CASTER = {"name", "uses", "recovers", "cantrip"}
_NAME_AND_LIMIT = re.compile(r"([^()]*)\(([^()]*)\)")


def written_out(spell: object, *, is_legacy: bool = False) -> object:
    """A spell that says anything of its own effect is left alone. A limit in brackets after the name becomes prose."""
    given = {"name": spell} if isinstance(spell, str) else spell
    if not (isinstance(given, dict) and isinstance(given.get("name"), str) and given.keys() <= _OF_THE_CASTER):
        return spell
    limited = _NAME_AND_LIMIT.fullmatch(given["name"])
    lists = table("p2v/spells")
    spells = lists["current"] | (lists["legacy"] if is_legacy else {})
    if not (known := spells.get(usual_name(limited[1] if limited else given["name"]))):
        return spell
    limit = {"text": f"{known.get('text', '')} On this card: {limited[2]}.".lstrip()} if limited else {}
    return known | limit | given
