"""Reads the formula of a damage roll as Foundry rolled it, such as `{(2 * (1d8 + 4))[slashing],1d6[fire]}`."""

import re
from collections import Counter, defaultdict

from ruleslawyer.games.pf2e.damage.notation import instances, split
from ruleslawyer.games.pf2e.damage.parts import PERSISTENT, category_of
from ruleslawyer.model.saved_roll import Pools

_ATOM = re.compile(r"(\d{1,6})(?:d(\d{1,3}))?", re.ASCII)
_FLAVOR = re.compile(r"\[[^\[\]]*\]")
_ENCLOSED = re.compile(r"^\((.*)\)(\[[^\[\]]*\])$")
_LONGEST = 400


def pools_of(formula: str) -> Pools | None:
    """None for a formula that is more than sums and multiples of dice."""
    pools: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    if len(formula) > _LONGEST:
        return None
    try:
        for text, kind, category in instances(formula):
            pool = PERSISTENT * (category_of(kind, category) == PERSISTENT)
            pools[pool, kind].update(_counted(_FLAVOR.sub("", text)))
    except ValueError:
        return None
    return pools


def in_words(formula: str) -> str:
    """Without Foundry's brackets."""
    pieces = [_ENCLOSED.sub(r"\1\2", piece) for piece in split(formula[:_LONGEST].strip("{}"), ",")]
    flavored = [_FLAVOR.sub(lambda match: " " + match[0][1:-1].replace(",", " "), piece) for piece in pieces]
    return " + ".join(each.replace(" * ", "×").replace(" + ", "+").replace(" - ", "-") for each in flavored)


def _counted(text: str) -> Counter[int]:
    text = text.strip()
    if len(terms := list(split(text, "+-"))) > 1:
        total: Counter[int] = Counter()
        for term in terms:
            total.update(_counted(term))
        return total
    if text.startswith("-"):
        return _times(-1, text[1:])
    factor, *others = split(text, "*")
    if others:
        return _times(int(factor), "*".join(others))
    if text.startswith("(") and text.endswith(")"):
        return _counted(text[1:-1])
    if not (atom := _ATOM.fullmatch(text)):
        raise ValueError(text)
    return Counter({int(atom[2] or 0): int(atom[1])})


def _times(factor: int, text: str) -> Counter[int]:
    return Counter({faces: factor * number for faces, number in _counted(text).items()})
