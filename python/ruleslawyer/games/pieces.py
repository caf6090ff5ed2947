"""Listed documents as pieces of a survey."""

from collections.abc import Iterable, Iterator

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.entries import Document, Entry, Listing
from ruleslawyer.sources.library import Library


def readable(library: Library, entries: Iterable[Entry], unread: dict[str, str]) -> Iterator[tuple[Entry, Document]]:
    """Each entry with its document. A file that cannot be read goes into `unread`, with the reason."""
    for entry in entries:
        try:
            yield entry, library.document(entry)
        except RulesLawyerError as error:
            unread[entry.file] = str(error)


def piece_of(listing: Listing, entry: Entry, document: Document, is_checked: bool, owner: Piece | None = None) -> Piece:
    """An item that an actor holds has a listing of its own, and the entry of that actor."""
    return Piece(
        name=listing.name,
        type=listing.type,
        slug=listing.slug,
        id=listing.id,
        file=entry.file,
        pack=entry.pack,
        package=entry.package,
        source=entry.source,
        document=document,
        is_checked=is_checked,
        owner=owner,
    )
