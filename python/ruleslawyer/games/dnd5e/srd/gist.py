"""Reduces a description to the words that carry its rule, and matches patterns against those."""

import re
from functools import cache

from ruleslawyer.resources import table

_AVERAGE = re.compile(r"\d+ \((\d+d\d+)(?: ?([+-]) ?(\d+))?\)")
_WORD = re.compile(r"\d+d\d+(?:[+-]\d+)?|\w+")
_GAP = re.compile(r"\{(V\d+)(:word|:attack|:type)?\}|\{(~~?)(\d+)\}")


def gist(description: str, creature: str) -> str:
    """`creature` holds the words by which the text may call it: “the horse” is the warhorse."""
    words = table("dnd5e/srd/words")
    text = _AVERAGE.sub(r"\1\2\3", description.lower().replace("’", "'").replace("n 't", "n't")).replace("'s ", " ")
    for spelling, usual in words["same"].items():
        text = re.sub(spelling, usual, text)
    own = _WORD.findall(creature.lower().replace("'s ", " "))
    kept, may_be_its_name = [], False
    for word in _WORD.findall(text):
        is_its_name = may_be_its_name and (word in own or (len(word) > 3 and any(n.endswith(word) for n in own)))
        may_be_its_name = is_its_name or word == "the"
        if not is_its_name and word not in words["filler"]:
            kept.append(word)
    return " ".join(kept)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A regular expression with the gaps that `kb/dnd5e/srd/traits.yaml` describes."""

    def filled(gap: re.Match[str]) -> str:
        if gap[3]:
            barred = "" if gap[3] == "~~" else rf"(?!(?:{'|'.join(table('dnd5e/srd/words')['limits'])})\b)"
            return rf"(?: {barred}\S+){{0,{gap[4]}}}?"
        return rf"(?P<{gap[1]}>[a-z]+)" if gap[2] else rf"(?P<{gap[1]}>[0-9]{{1,4}})"

    return re.compile(_GAP.sub(filled, source))
