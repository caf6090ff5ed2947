"""The parts of one damage roll: their dice, what they showed, and what they come to by type."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ruleslawyer.games.pf2e.odds.damage_taken import Amount
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.scenes.dice import Dice
from ruleslawyer.model.scene import Compound, Term

PERSISTENT = "persistent"
CATEGORIES = (PERSISTENT, "precision", "splash")
_TERM = re.compile(r"([+-]?)(?:(\d{0,3})d(\d{1,3})|(\d{1,6}))", re.ASCII)


class Share(NamedTuple):
    """Its multipliers are in halves, so that halved persistent damage is still made of whole numbers."""

    type: str
    category: str
    dice: int
    faces: int
    flat: int
    on_hit: int = 2
    on_critical: int = 4
    shown: int = 0
    """The sum of its dice, or 0 until they are rolled."""

    @property
    def term(self) -> Compound:
        return "share", *self


def damage_types() -> list[str]:
    known = table("damage")
    return [*(name for names in known["categories"].values() for name in names), *known["other_types"]]


def parse_formula(text: int | str) -> list[tuple[int, int, int]]:
    """The number of dice, their faces and a flat amount, for each term of `2d6+1d4-1`."""
    plain = str(text).replace(" ", "").lower()
    terms = list(_TERM.finditer(plain))
    if not terms or "".join(term[0] for term in terms) != plain or not all(term[1] for term in terms[1:]):
        raise ValueError(f"write a number or dice, such as 9 or 2d6+4, not “{text}”")
    if any(term[3] and (term[1] == "-" or not int(term[3]) or not int(term[2] or 1)) for term in terms):
        raise ValueError(f"the dice of “{text}” cannot be rolled")
    if plain.startswith("-"):
        raise ValueError("it cannot be negative")
    dice = [(int(term[2] or 1), int(term[3])) for term in terms if term[3]] or [(0, 0)]
    flat = sum(int(term[0]) for term in terms if term[4])
    return [(number, faces, flat * (place == 0)) for place, (number, faces) in enumerate(dice)]


def roll(shares: Iterable[Share], dice: Dice, grounds: list[str]) -> list[Share]:
    """Roll what has not been rolled. Persistent damage waits for the end of a turn."""
    rolled = []
    for share in shares:
        if share.dice > 0 and share.faces > 0 and not share.shown and share.category != PERSISTENT:
            faces = [dice.roll(share.faces) for _ in range(share.dice)]
            grounds.append(f"{share.dice}d{share.faces} {share.type} showed {', '.join(map(str, faces))}")
            rolled.append(share._replace(shown=sum(faces)))
        else:
            rolled.append(share)
    return rolled


def scaled(shares: Iterable[Share], scale: str, *, is_attack: bool) -> list[Share]:
    """With `on_hit` as the multiplier that counts, and `on_critical` as the part of it that is doubling."""

    def halves(share: Share) -> int:
        if scale == "double":
            return share.on_critical if is_attack else 2 * share.on_hit
        if scale == "splash":
            return share.on_hit * (share.category == "splash")
        return share.on_hit // 2 if scale == "half" else share.on_hit

    return [
        share._replace(on_hit=times, on_critical=max(times - 2, 0) * is_attack)
        for share in shares
        if (times := halves(share))
    ]


def amounts(shares: Sequence[Share]) -> dict[str, Amount]:
    """Of shares that `scaled` gave, each type's instance. Half of 1 damage is still 1."""

    def size(parts: Iterable[tuple[Share, int]]) -> int:
        exact = sum(Fraction((share.shown + share.flat) * halves, 2) for share, halves in parts)
        return max(math.floor(exact), int(exact > 0))

    found = {}
    for name in dict.fromkeys(share.type for share in shares if share.category != PERSISTENT):
        own = [share for share in shares if share.type == name and share.category != PERSISTENT]
        total = size((share, share.on_hit) for share in own)
        parts = [size((share, share.on_critical) for share in own)]
        parts += [size((share, share.on_hit) for share in own if share.category == part) for part in CATEGORIES[1:]]
        found[name] = Amount(total, *(min(part, total) for part in parts))
    return found


def amounts_in_words(found: dict[str, Amount]) -> str:
    return " and ".join(f"{amount.total} {name}".removesuffix(" untyped") for name, amount in found.items()) or "0"


def formula(shares: Sequence[Share]) -> str:
    """Of shares that `scaled` gave, and that are of one kind."""
    sums = []
    for halves in dict.fromkeys(share.on_hit for share in shares):
        own = [share for share in shares if share.on_hit == halves]
        dice = "+".join(f"{share.dice}d{share.faces}" for share in own if share.dice and share.faces)
        flat = sum(share.flat for share in own)
        text = dice + (f"{flat:+}" if flat else "") if dice else str(flat)
        sums.append(text if halves == 2 else f"({text})/2" if halves == 1 else f"{halves // 2}×({text})")
    return "+".join(sums)


def formulas(shares: Sequence[Share]) -> str:
    kinds = dict.fromkeys((share.category, share.type) for share in shares)
    return " + ".join(
        " ".join(filter(None, (formula([s for s in shares if (s.category, s.type) == kind]), *kind))) for kind in kinds
    ).removesuffix(" untyped")


def lingering(shares: Sequence[Share], dc: int) -> Iterator[tuple[str, Term]]:
    """Each type of persistent damage among shares that `scaled` gave, as `persistent.lp` keeps it."""
    for name in dict.fromkeys(share.type for share in shares if share.category == PERSISTENT):
        own = [share for share in shares if share.type == name and share.category == PERSISTENT]
        size = sum((share.dice * (share.faces + 1) + 2 * share.flat) * share.on_hit for share in own)
        if size > 0:
            later = [share._replace(category="", on_critical=share.on_hit).term for share in own]
            yield name, ("lasting", formula(own), size, dc, ("shares", *later))
