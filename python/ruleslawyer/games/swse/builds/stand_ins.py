"""Spares a plan from trying every talent where any few of a tree will do.

Talents that need nothing and fit the same slots are interchangeable, and as good as any talent that needs more. A few
of them are offered, with as many stand-ins for the rest, which a best plan takes only if those few are ruled out.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ruleslawyer.model.career import STAND_IN, Pick
from ruleslawyer.model.requirement import NOTHING, Group, Requirement


class StandIns:
    def __init__(self) -> None:
        self.picks: dict[str, Pick] = {}
        self._behind: dict[str, list[str]] = {}
        self._expanded: set[str] = set()

    def shortlist(self, picks: Sequence[Pick], needed: int) -> list[str]:
        alike: dict[object, list[Pick]] = defaultdict(list)
        for pick in picks:
            if not pick.demands and not pick.grants:
                alike[frozenset(pick.fits.items()), _counted(pick)].append(pick)
        rest, offered = list(picks), []
        for group in sorted(alike.values(), key=len, reverse=True):
            few = group[:needed]
            covered = [pick for pick in rest if _is_as_good(few[0], pick) and pick not in few]
            if len(few) < needed or few[0] not in rest or len(covered) <= needed:
                continue
            rest = [pick for pick in rest if pick not in covered]
            for pick in few:
                key = f"{STAND_IN}:{pick.key}"
                gains = [gain for gain in pick.gains if gain.adds]
                self.picks[key] = replace(pick, key=key, name="", gains=gains, fits={**pick.fits, STAND_IN: NOTHING})
                self._behind[key] = [*self._behind.get(key, ()), *(each.key for each in covered)]
                offered += [key] * (key not in self._expanded)
        return [*(pick.key for pick in rest), *offered]

    def expand(self, key: str) -> Iterable[str] | None:
        if key not in self.picks:
            return None
        self._expanded.add(key)
        return list(dict.fromkeys(self._behind[key]))


def _counted(pick: Pick) -> frozenset[str]:
    return frozenset(gain.name for gain in pick.gains if gain.adds and gain.is_sure)


def _is_as_good(free: Pick, other: Pick) -> bool:
    return (
        not other.grants
        and _counted(other) <= _counted(free)
        and all(free.fits.get(kind) in _implied_by(needs) for kind, needs in other.fits.items())
    )


def _implied_by(needs: Requirement) -> tuple[Requirement, ...]:
    is_all = isinstance(needs, Group) and needs.needed == len(needs.parts)
    return (NOTHING, needs, *(needs.parts if isinstance(needs, Group) and is_all else ()))
