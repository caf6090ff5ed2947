"""The conditions that an item's text puts on its effect. No rule holds them, so they are quoted for the GM."""

import re
from collections.abc import Iterator
from html import unescape

from ruleslawyer.games.pf2e.best.reach import texts_at
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.sources.entries import Document

_MOST_QUOTED = 3
_PART_BREAK = re.compile(r"<strong>\s*Activate")
_PARAGRAPH_BREAK = re.compile(r"</p>|</li>|</tr>|<hr\s*/?>|<br\s*/?>")
_LINK = re.compile(r"@\w+\[((?:[^\[\]]|\[[^\]]*\])*)\](?:\{([^}]*)\})?")
_INLINE_ROLL = re.compile(r"\[\[/\w+ (.*?)\]\](?:\{([^}]*)\})?")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")


def provisos(item: Document, giver: Document | None) -> tuple[str, ...]:
    """`giver` is what gives the item, if it is an effect. Gear is its own source."""
    known, source = table("best")["provisos"], giver or item
    paragraphs = _paragraphs(_part_for(item, source))
    headed = [each for each in paragraphs if each.startswith(tuple(known["headings"]))]
    if item.get("type") == "effect" == source.get("type"):  # An effect's own text only repeats its rules.
        return ()
    if item.get("type") != "effect":  # The rules of gear mostly carry its conditions, but not who may wear it.
        return tuple(_sentences(_paragraphs(_description(item)), known["on_gear"]))[:_MOST_QUOTED]
    prose = [each for each in paragraphs if not each.startswith(tuple(known["headings"] + known["passed_over"]))]
    worded = [each for each in _sentences(prose, known["on_effects"]) if re.search(known["benefit"], each)]
    on_wearing = _sentences(_paragraphs(_description(source)), known["on_gear"])
    return tuple(dict.fromkeys([*_fields(source), *headed, *on_wearing, *worded]))[:_MOST_QUOTED]


def _fields(source: Document) -> Iterator[str]:
    usage = "".join(texts_at(source, "system.usage.value"))
    if usage.startswith(tuple(table("best")["not_worn_usages"])):
        yield f"Usage {usage.replace('-', ' ')}"
    yield from (f"Requirements {text}" for text in texts_at(source, "system.requirements") if text.strip())


def _description(document: Document) -> str:
    return "".join(texts_at(document, "system.description.value"))


def _part_for(item: Document, source: Document) -> str:
    """Of several activations, the one that links the effect."""
    text = _description(source)
    ends = [f".{key}]" for key in (item.get("name"), item.get("_id")) if key]
    return next((part for part in _PART_BREAK.split(text) if any(end in part for end in ends)), text)


def _paragraphs(html: str) -> list[str]:
    def label(link: re.Match[str]) -> str:
        words = link[2] or link[1].rpartition(".")[2]
        return "" if "Effect: " in words else words

    html = _INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], html)
    parts = (re.sub(r"<[^<>]*>", "", _LINK.sub(label, part)) for part in _PARAGRAPH_BREAK.split(html))
    return [" ".join(unescape(part).split()) for part in parts]


def _sentences(paragraphs: list[str], pattern: str) -> Iterator[str]:
    for paragraph in paragraphs:
        yield from (each for each in _SENTENCE_BREAK.split(paragraph) if re.search(pattern, each, re.IGNORECASE))
