"""A listed document as a piece of a survey."""

from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.entries import Document, Entry, Listing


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
