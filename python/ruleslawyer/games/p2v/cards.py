"""Reads a creature card, in our format or as published, and finds the one that a name means."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.catalogue import CARD, GAME, STATS, is_card, is_published
from ruleslawyer.games.p2v.published.card import in_our_format
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.documents import is_file, read_document
from ruleslawyer.sources.library import Library


def read_card(document: object, file: str) -> Card:
    if isinstance(document, list) and len(document) == 1:
        document = document[0]
    if not isinstance(document, Mapping):
        raise RulesLawyerError("expected one creature card, as an object with named fields", file=file)
    fields = dict(document)
    if is_published(fields):
        return _published(fields, file)
    if "system" in fields:
        raise RulesLawyerError("this is not a creature card; `convert --to p2v` makes one of it", file=file)
    if not is_card(fields | {"game": GAME}):
        raise RulesLawyerError("this is not a creature card: it has no `fight`, `armor` or other stat", file=file)
    return validated(Card, fields, file)


def _published(document: dict[str, Any], file: str) -> Card:
    fields = in_our_format(document, file)
    for name in STATS:
        if isinstance(fields.get(name), str):
            raise RulesLawyerError(f"the card prints “{fields[name]}”, which is not a number", file=file, place=name)
    return validated(Card, fields, file)


def find_card(wanted: str | os.PathLike[str] | Mapping[str, Any], library: Library, folder: Path = Path()) -> Card:
    """A card that is written out, a file (relative to the folder), or the name of a card in the packs."""
    if isinstance(wanted, Mapping):
        return read_card(wanted, str(wanted.get("name", "the card")))
    name = os.fspath(wanted)
    if is_file(path := str(folder / name)) or name.lower().endswith((".json", ".yaml", ".yml")):
        return read_card(read_document(path), path)
    found = [entry for entry in library.find(GAME, sluggify(name)) if entry.listing.type == CARD]
    if not found:
        hint = did_you_mean(name, [entry.listing.name for entry in library.entries(GAME)]) or library.advice
        raise RulesLawyerError(f"no file, and no card in the packs, is called “{name}”.{hint}")
    latest = max(entry.source for entry in found)
    first, *others = [entry for entry in found if entry.source == latest]
    if others:
        meanings = " or ".join(entry.listing.id or entry.file for entry in (first, *others))
        raise RulesLawyerError(f"“{name}” could mean {meanings}")
    return read_card(library.document(first), f"{first.file}: {first.listing.name}")
