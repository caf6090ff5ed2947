"""The text of a Note without Foundry's markup."""

import html
import re
from functools import lru_cache
from typing import Any

from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.rule import Rule

_DESCRIPTION = re.compile(r"\{item\|(?:system\.)?description(?:\.value)?\}")
_LOCALIZED = re.compile(r"@Localize\[([^\]]*)\]")
_GLYPH = re.compile(r"<span class=.?action-glyph[^<>]*>[^<>]*</span>")
_BREAK = re.compile(r"</?(?:p|br|hr|li|ul|ol|div|h\d|t[dhr])\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_BRACKETED = r"(?P<body>(?:[^\[\]]|\[[^\[\]]*\])*)"
_LABEL = r"(?:\{(?P<label>[^{}]*)\})?"
_LINK = re.compile(rf"@(?P<kind>[A-Z]\w+)\[{_BRACKETED}\]{_LABEL}")
_INLINE_ROLL = re.compile(rf"\[\[/(?P<kind>\w+) {_BRACKETED}\]\]{_LABEL}")


def plain_text(rule: Rule[Any], text: str) -> str:
    if not text:
        return ""
    description = dig(rule.item.record.document, "system.description.value")
    text = _DESCRIPTION.sub(lambda _: description if isinstance(description, str) else "", text)
    return _without_markup(_LOCALIZED.sub(lambda match: rule.words(match[1]), rule.words(text)))


@lru_cache(maxsize=256)  # One Note rides on many rolls.
def _without_markup(text: str) -> str:
    text = _INLINE_ROLL.sub(_link_in_words, _LINK.sub(_link_in_words, text))
    return " ".join(html.unescape(_TAG.sub("", _BREAK.sub(" ", _GLYPH.sub("", text)))).split())


def _link_in_words(link: re.Match[str]) -> str:
    if link["label"]:
        return link["label"]
    first, *parameters = link["body"].split("|")
    if link["kind"] in ("UUID", "Compendium"):
        return first.rpartition(".")[2]
    if link["kind"] == "Check":
        difficulty = [f"DC {each[3:]}" for each in parameters if re.fullmatch(r"dc:\d+", each)]
        return " ".join([*difficulty, *["basic"] * ("basic" in parameters), first.removeprefix("type:").title()])
    return re.sub(r"[\[\],]", " ", first.partition("#")[0].removeprefix("type:")).strip()
