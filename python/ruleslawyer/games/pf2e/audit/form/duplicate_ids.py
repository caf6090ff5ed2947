"""`duplicate-id`: two documents of one pack, or two items of one actor, with the same id."""

from collections.abc import Iterator
from pathlib import PurePath

from ruleslawyer.games.pf2e.audit.form.content import checked_pieces
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey


def duplicate_ids(survey: Survey) -> Iterator[Fault]:
    first: dict[object, Piece] = {}
    for piece in survey.shared(checked_pieces):
        place = piece.owner or (piece.source, piece.package, piece.pack, "items" in piece.document)
        if piece.id and (other := first.setdefault((place, piece.id), piece)) is not piece:
            holder = piece.owner.name if piece.owner else f"the pack {piece.pack}"
            message = f"{other.name} has the id `{piece.id}` too, and {holder} can keep only one of them."
            witness = {"id": piece.id, "items": [other.name, piece.name], "other_file": PurePath(other.file).name}
            yield Fault("duplicate-id", piece, None, message, witness, "Give the newer one an id of its own.", at="_id")
