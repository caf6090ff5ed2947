"""An actor that was put together from names, with what its file says besides."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.games.pf2e.records import ActorRecord, ItemRecord
from ruleslawyer.sources.entries import Document

ANYTHING = ""


class Gap(NamedTuple):
    """Something in the file that the actor lacks."""

    name: str
    reason: str
    changes_totals: bool = True


class Mention(NamedTuple):
    """A word of the file that may answer a choice, though the file does not say which."""

    spellings: tuple[str, ...]
    """The file's own comes first."""
    owner: str = ANYTHING
    """The id of the item whose choices it concerns."""
    topic: str = ANYTHING
    """The source of choices that it belongs to, such as a deity's domains."""
    is_owned: bool = False
    """It only names something that the character has, so it counts for a choice that lists it."""
    is_reported: bool = False
    """If nothing comes of it, the answer says so."""


class Reply(NamedTuple):
    """The answer to a choice that the file names."""

    key: str
    """`FLAG` or `ITEM:FLAG`."""
    value: str
    place: str
    level: int = 1
    owner: str = ANYTHING


@dataclass
class Remarks:
    gaps: list[Gap] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    grantable: dict[str, str] = field(default_factory=dict)
    """The listed items that a rule may turn out to grant, by id, each with the id of the item that would."""
    items_meant: dict[tuple[str, ...], ItemRecord | None] = field(default_factory=dict)
    """What the packs have for a mention, by the type that was wanted and the mention's spellings."""


class NamedRecord(ActorRecord):
    is_named = True

    def __init__(self, document: Document, file: str, items: list[ItemRecord], remarks: Remarks) -> None:
        super().__init__(document, file)
        self.document = document | {"items": [item.document for item in items]}
        self.items = items
        self.remarks = remarks
        self.has_final_ranks = bool(document["flags"]["ruleslawyer"].get("ranksAreFinal"))
