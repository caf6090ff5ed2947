"""Which pack a link points into, and what the loaded packs hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.survey import Piece, Survey

_LINK = re.compile(r"Compendium\.([^.]+)\.([^.]+)\.(?:Item\.|Actor\.)?(.+)", re.DOTALL)
_IN_TEXT = re.compile(r"@(UUID|Embed|Compendium)\[([^\]{]+)\]")


class Link(NamedTuple):
    package: str
    pack: str
    key: str
    """An id or a name."""


def parsed(text: str) -> Link | None:
    match = _LINK.fullmatch(text)
    return Link(match[1], match[2], match[3]) if match else None


def links_in(text: str) -> Iterator[str]:
    """The links of a description."""
    for kind, target in _IN_TEXT.findall(text) if "@" in text else ():
        if kind == "Embed":
            yield re.sub(r"( (inline|\w+=\S+))+$", "", target)
        else:
            yield f"Compendium.{target}" if kind == "Compendium" else target


@dataclass(eq=False)
class Pack:
    package: str
    name: str
    source: int
    by_key: dict[str, Piece] = field(default_factory=dict)
    """By id and by name."""

    def find(self, key: str) -> Piece | None:
        # After an id may come a part of the document.
        return self.by_key.get(key) or (self.by_key.get(key[:16]) if key[16:17] in (".", "#") else None)


class Packs:
    def __init__(self, survey: Survey) -> None:
        self._by_name: dict[str, list[Pack]] = {}
        self._found: dict[str, Piece | None] = {}
        packs: dict[tuple[str, str, int], Pack] = {}
        for piece in survey.pieces:
            if piece.source and not piece.owner:
                place = (piece.package.partition(":")[2], piece.pack, piece.source)
                if place not in packs:
                    packs[place] = Pack(*place)
                    self._by_name.setdefault(piece.pack, []).append(packs[place])
                packs[place].by_key[piece.id] = packs[place].by_key[piece.name] = piece

    def meant_by(self, link: Link) -> list[Pack]:
        """The loaded packs that a link may point into, latest first."""
        folder = table("items")["pack_folders"].get(link.pack, "") if link.package == GAME else ""
        named = [*self._by_name.get(link.pack, ()), *self._by_name.get(folder, ())]
        # Without a manifest, nothing says whose a pack is.
        return sorted((pack for pack in named if pack.package in (link.package, "")), key=lambda pack: -pack.source)

    @cached_property
    def names(self) -> list[str]:
        return [*self._by_name, *table("items")["pack_folders"]]

    @cached_property
    def system_sources(self) -> set[int]:
        """Those that hold the system's feats. A folder elsewhere that is named like a pack of it is only a sample."""
        return {pack.source for pack in self.meant_by(Link(GAME, "feats-srd", ""))}

    def find(self, text: str) -> Piece | None:
        if text not in self._found:
            link = parsed(text)
            found = (pack.find(link.key) for pack in self.meant_by(link)) if link else ()
            self._found[text] = next(filter(None, found), None)
        return self._found[text]
