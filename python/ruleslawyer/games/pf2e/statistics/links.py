"""Reads the `@Check` links of an item's description."""

import re
from typing import NamedTuple

from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.tables import SAVES

_CHECK = re.compile(r"@Check\[([^\]]*)\]")
_STATED_DC = re.compile(r"\d{1,3}", re.ASCII)
_NEW_PARAGRAPH = re.compile(r"</(?:p|li|td)>")
_NEW_SENTENCE = re.compile(r"\.\s")


class CheckLink(NamedTuple):
    type: str
    fields: dict[str, str]
    start: int
    """Its place in the description."""
    dc: int | None
    dc_name: str
    """The name of the statistic for its DC, if it states one."""

    def has(self, switch: str) -> bool:
        return self.fields.get(switch) in ("", "true")


def description(item: Item) -> str:
    text = dig(item.record.document, "system.description.value")
    return text if isinstance(text, str) else ""


def check_links(item: Item) -> list[CheckLink]:
    links, stated = [], 0
    for match in _CHECK.finditer(description(item)):
        parts = match[1].split("|")
        fields = {name: value for name, _, value in (part.partition(":") for part in parts)}
        dc = int(fields["dc"]) if _STATED_DC.fullmatch(fields.get("dc", "")) else None
        stated += dc is not None
        name = "" if dc is None else f"dc:{item.slug}" + f":inline-{stated}" * (stated > 1)
        links.append(CheckLink(fields.get("type") or parts[0], fields, match.start(), dc, name))
    return links


def saves_in(item: Item) -> list[CheckLink]:
    return [link for link in check_links(item) if link.type in SAVES]


def basic_save_near(item: Item, place: int) -> CheckLink | None:
    """Only the prose ties damage to its save: the same paragraph, at best the same sentence, at best after it."""
    text = description(item)

    def between(link: CheckLink) -> str:
        return text[min(place, link.start) : max(place, link.start)]

    def distance(link: CheckLink) -> tuple[int, bool, int]:
        return len(_NEW_SENTENCE.findall(between(link))), link.start < place, len(between(link))

    near = [link for link in saves_in(item) if link.has("basic") and not _NEW_PARAGRAPH.search(between(link))]
    return min(near, key=distance, default=None)
