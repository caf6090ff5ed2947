"""Matches a trait to a feature of the library, by the rows of `kb/dnd5e/srd/traits.yaml`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from ruleslawyer.games.dnd5e.srd.gist import gist, pattern
from ruleslawyer.games.dnd5e.srd.schema import Entry, StatBlock
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table
from ruleslawyer.sources.entries import Document


class Match(NamedTuple):
    use: Document
    """An entry of a creature's `features`."""
    included: str
    """A damage type or `die`, if the printed attacks already have what the feature adds."""


def match(trait: Entry, block: StatBlock, attacks: Sequence[str]) -> Match | None:
    """Its name only says which rows to try. All of its description has to fit one of them."""
    name, _, proviso = trait.name.removesuffix(")").partition(" (")
    words = gist(trait.desc, f"{block.name} {block.type}")
    for row in _rows().get(sluggify(name), ()):
        found = pattern(row["gist"]).fullmatch(words)
        if found and (variables := _variables(row, found, attacks)) is not None:
            use = {"feature": row["feature"], "name": trait.name, "variables": variables}
            limit = [f"the limit “{proviso}”"] if proviso.lower() not in ("", row.get("proviso")) else []
            use["omits"] = "; ".join(filter(None, [row.get("omits"), *limit]))
            return Match(use | ({"recharge": trait.usage.recharge} if trait.usage else {}), row.get("included", ""))
    return None


def attack_called(word: str, attacks: Sequence[str]) -> str | None:
    """The slug of an attack, which a description may put in the singular or the plural."""
    slugs = [sluggify(name) for name in attacks]
    return next((slug for slug in slugs if slug.removesuffix("s") == sluggify(word).removesuffix("s")), None)


@cache
def _rows() -> dict[str, list[dict[str, Any]]]:
    rows: dict[str, list[dict[str, Any]]] = {}
    for row in table("dnd5e/srd/traits"):
        for name in row.get("names", [row["feature"]]):
            rows.setdefault(sluggify(name), []).append(row)
    return rows


def _variables(row: dict[str, Any], found: re.Match[str], attacks: Sequence[str]) -> list[int | str] | None:
    values = dict(row.get("given", {}))
    for name, text in found.groupdict().items():
        if text is None:
            continue
        if f"{{{name}:attack}}" in row["gist"]:
            values[name] = attack_called(text, attacks)
        elif f"{{{name}:type}}" in row["gist"]:
            values[name] = text if text in table("dnd5e/language")["constants"]["damage-type"] else None
        else:
            values[name] = int(text) if text.isdecimal() else text
    return None if None in values.values() else [values[f"V{index}"] for index in range(len(values))]
