"""Reads a caster's list of spells. Cards print only their names, and the spellbook knows some of those."""

import re

from ruleslawyer.games.p2v.spellbook import written_out
from ruleslawyer.games.p2v.tables import TABLES
from ruleslawyer.sources.entries import Document

_BOXES = "".join(TABLES["checkboxes"])
_AT_WILL = ("∞", "[at-will]")
_CASTER = re.compile(r"(Arcane|Divine|Occult|Primal) Caster Rank ([1-9]|10)")
_SPELL = re.compile(rf"([{_BOXES}]+|∞|\[at-will\])?:? ?([A-Za-z][A-Za-z’' -]*(?:\([^()]*\))?)")


def read_casting(name: str, text: str, *, is_legacy: bool = False) -> tuple[Document, list[object]] | None:
    heading = _CASTER.fullmatch(name)
    if not heading:
        return None
    caster: Document = {"tradition": heading[1], "rank": int(heading[2])}
    runs = _runs(text)
    shared = [mark for mark, names in runs if mark not in _AT_WILL and len(names) > 1]
    if not runs or len(shared) > 1:
        return caster, [{"name": "Spells", "text": text}]
    if shared:
        caster["slots"] = len(shared[0])
    spells = [{"name": spell} | _limit(mark, len(names)) for mark, names in runs for spell in names]
    return caster, [written_out(spell, is_legacy=is_legacy) for spell in spells]


def _runs(text: str) -> list[tuple[str, list[str]]]:
    """Each mark, with the names up to the next one. There are none if a part of the list is irregular."""
    runs: list[tuple[str, list[str]]] = []
    for part in filter(None, map(str.strip, re.split(r"[,;](?![^(]*\))", text.rstrip(". ")))):
        found = _SPELL.fullmatch(part)
        if not found or not (found[1] or runs):
            return []
        if found[1]:
            runs.append((found[1], []))
        runs[-1][1].append(found[2][0].upper() + found[2][1:])
    return runs


def _limit(mark: str, sharers: int) -> Document:
    if mark in _AT_WILL:
        return {"cantrip": True}
    return {"cantrip": False} if sharers > 1 else {"uses": len(mark), "recovers": TABLES["checkboxes"][mark[0]]}
