"""Writes out the parts of a damage roll that the solver let through, and averages them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ruleslawyer.model.statistic import DamageTerm
from ruleslawyer.model.values import Number, plain, signed

PERSISTENT = "persistent"


def mean(term: DamageTerm, *, critical: bool = False) -> Number:
    """The average of a term, before it is multiplied."""
    faces = term.critical_faces if critical else term.faces
    return term.flat + (Fraction(term.dice * (faces + 1), 2) if faces else 0)


def average(terms: Iterable[DamageTerm], *, critical: bool = False) -> Number:
    dealt = [(term, term.on_critical if critical else term.on_hit) for term in terms if term.category != PERSISTENT]
    # Penalties never take a hit below 1 damage.
    least = 1 if any(times and (term.dice or term.flat > 0) for term, times in dealt) else 0
    return max(least, sum(times * mean(term, critical=critical) for term, times in dealt))


def formula(terms: Sequence[DamageTerm], *, critical: bool = False) -> str:
    groups: dict[tuple[str, str], dict[int, list[DamageTerm]]] = {}
    for term in terms:
        if times := term.on_critical if critical else term.on_hit:
            groups.setdefault((term.category, term.type), {}).setdefault(times, []).append(term)
    parts = []
    for (category, kind), by_times in groups.items():
        sums = {times: _sum(members, critical) for times, members in by_times.items()}
        rolled = "+".join(text if times == 1 else f"{times}×({text})" for times, text in sums.items() if text)
        if rolled:
            parts.append(" ".join(filter(None, (rolled, category, kind))))
    return " + ".join(parts) or "0"


def _sum(terms: Sequence[DamageTerm], critical: bool) -> str:
    dice: Counter[int] = Counter()
    for term in terms:
        dice[term.critical_faces if critical else term.faces] += term.dice
    rolled = "+".join(f"{number}d{faces}" for faces, number in dice.items() if faces and number)
    flat = sum(term.flat for term in terms)
    return rolled + ((signed if rolled else plain)(flat) if flat else "")


def described(term: DamageTerm) -> str:
    """What kind of damage a term is, and how a critical hit treats it, where that is not as usual."""
    kind = " ".join(filter(None, (term.category, term.type)))
    if not term.on_hit:
        return f"{kind}, only on a critical hit".lstrip(", ")
    return f"{kind}, not doubled".lstrip(", ") if term.on_critical == 1 else kind
