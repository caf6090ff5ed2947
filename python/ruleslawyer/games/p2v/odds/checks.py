"""Turns the solver's ruling on each face of the d20 into probabilities."""

from collections import defaultdict
from fractions import Fraction

from ruleslawyer.model.odds import Face
from ruleslawyer.solver.derivation import Row, derive

_NATURALS = range(1, 21)
_ROLL = "roll"


def faces(kind: str, modifier: int, difficulty: int, hero_points: list[str]) -> tuple[tuple[Face, ...], set[str]]:
    """Each face with the chance that it is the one that stands, and who would spend a hero point."""
    facts: list[Row] = [("roll", _ROLL, kind, modifier, difficulty)]
    facts += [("hero_point", _ROLL, each) for each in hero_points]
    found = derive("p2v/degrees", facts)
    degrees = {natural: degree for _, natural, degree in found["face_degree"]}
    rerolls = {natural: holder for _, holder, natural in found["rerolls"]}
    chances = _standing(rerolls, frozenset(rerolls.values()))
    reasons = {natural: f"A natural {natural} is always critical" for _, natural in found["decided_by_die"]}
    return tuple(
        Face(natural=each, probability=chances[each], degree=degrees[each], because=reasons.get(each, ""))
        for each in _NATURALS
    ), set(rerolls.values())


def _standing(rerolls: dict[int, str], unspent: frozenset[str]) -> dict[int, Fraction]:
    again = {holder: _standing(rerolls, unspent - {holder}) for holder in unspent}
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for natural in _NATURALS:
        for last, chance in again.get(rerolls.get(natural, ""), {natural: Fraction(1)}).items():
            chances[last] += chance / len(_NATURALS)
    return chances
