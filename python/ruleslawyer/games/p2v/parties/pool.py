"""The cards that a party may recruit from, each with a name by which a party's file can find it again."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.cards import find_card, read_card
from ruleslawyer.games.p2v.catalogue import CARD, GAME, is_card
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.schemas.party import CardName
from ruleslawyer.sources.documents import DOCUMENT_SUFFIXES, is_file, read_document
from ruleslawyer.sources.library import Library


def relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()


def _written_out(card: Card) -> dict[str, Any]:
    return {"game": GAME} | card.model_dump(mode="json", by_alias=True, exclude_defaults=True)


class Pool:
    def __init__(self, names: Sequence[str], library: Library, folder: Path) -> None:
        self._library, self._folder = library, folder
        self.notes: list[str] = []
        self.cards = [each for name in names for each in self._named(name)] if names else list(self._in_packs())
        if not self.cards:
            raise RulesLawyerError("there is no card to recruit from; name some with --from, or add them with --packs")

    def find(self, slug: str) -> tuple[Card, CardName] | None:
        """In the pool, or else in the packs."""
        if found := next((each for each in self.cards if each[0].slug == slug), None):
            return found
        with suppress(RulesLawyerError):
            return find_card(slug, self._library, self._folder), slug
        return None

    def _named(self, name: str) -> Iterator[tuple[Card, CardName]]:
        if os.path.isdir(name):  # noqa: PTH112 (it may be any text, which a Path would refuse)
            for path in sorted(each for each in Path(name).rglob("*") if each.suffix.lower() in DOCUMENT_SUFFIXES):
                try:
                    yield from self._in_file(path, is_named=False)
                except RulesLawyerError as error:
                    self.notes.append(f"Left out of the pool: {error}")
        elif is_file(name):
            yield from self._in_file(Path(name), is_named=True)
        else:
            yield find_card(name, self._library), name

    def _in_file(self, path: Path, *, is_named: bool) -> Iterator[tuple[Card, CardName]]:
        document = read_document(path)
        if isinstance(document, list):
            for place, each in enumerate(document):
                if isinstance(each, dict) and is_card(each) and (card := self._read(each, f"{path}[{place}]")):
                    yield card, _written_out(card)
        elif is_named or (isinstance(document, dict) and is_card(document)):
            yield read_card(document, str(path)), relative(path, self._folder)

    def _in_packs(self) -> Iterator[tuple[Card, CardName]]:
        for entry in self._library.entries(GAME):
            if entry.listing.type == CARD and (card := self._read(self._library.document(entry), entry.listing.name)):
                is_unique = len(self._library.find(GAME, card.slug)) == 1
                yield card, card.name if is_unique else _written_out(card)

    def _read(self, document: object, place: str) -> Card | None:
        try:
            return read_card(document, place)
        except RulesLawyerError as error:
            self.notes.append(f"Left out of the pool: {error}")
            return None
