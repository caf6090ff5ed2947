"""Reads a caster's list of spells. Cards print only their names, so none of them has an effect."""

import re

from ruleslawyer.games.p2v.tables import TABLES
from ruleslawyer.sources.entries import Document

_BOXES = "".join(TABLES["checkboxes"])
_CASTER = re.compile(r"(Arcane|Divine|Occult|Primal) Caster Rank ([1-9]|10)")
_SPELL = re.compile(rf"([{_BOXES}]*) ?([A-Za-z][A-Za-z’' -]*(?:\([^()]*\))?)")


def read_casting(name: str, text: str) -> tuple[Document, list[Document]] | None:
    heading = _CASTER.fullmatch(name)
    if not heading:
        return None
    caster: Document = {"tradition": heading[1], "rank": int(heading[2])}
    limited, _, unlimited = text.rstrip(". ").partition("∞")
    slotted, cantrips = _listed(limited), _listed(unlimited)
    if slotted is None or cantrips is None or any(boxes for boxes, _ in cantrips):
        return caster, [{"name": "Spells", "text": text}]
    spells: list[Document]
    if all(boxes for boxes, _ in slotted):
        spells = [
            {"name": spell, "uses": len(boxes), "recovers": TABLES["checkboxes"][boxes[0]]} for boxes, spell in slotted
        ]
    elif slotted[0][0] and not any(boxes for boxes, _ in slotted[1:]):
        caster["slots"] = len(slotted[0][0])
        spells = [{"name": spell} for _, spell in slotted]
    else:
        return caster, [{"name": "Spells", "text": text}]
    return caster, spells + [{"name": spell, "cantrip": True} for _, spell in cantrips]


def _listed(text: str) -> list[tuple[str, str]] | None:
    found = [_SPELL.fullmatch(each.strip()) for each in re.split(r"[,;](?![^(]*\))", text) if each.strip()]
    return [(each[1], each[2][0].upper() + each[2][1:]) for each in found if each] if all(found) else None
