"""Prerequisites that forbid something, restated so that a plan judges them as `validate` does.

That is against all that the level brings, apart from what the pick itself gives or grants.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ruleslawyer.model.career import Pick
from ruleslawyer.model.requirement import AtLeast, Group, Lacks, Owns, Requirement, Story, every, leaves
from ruleslawyer.solver.requirements import amount_of, name_of


@dataclass(frozen=True, slots=True)
class CurrentLack(Lacks):
    """A lack that also counts what the same level brings."""


class Restating:
    def __init__(self, picks: Mapping[str, Pick]) -> None:
        self._picks = picks
        self.aliases: dict[str, tuple[str, set[str]]] = {}
        """Each stands for a name, without the gains of these picks."""

    def demand(self, requirement: Requirement, pick: Pick) -> Requirement:
        if all(wanted for _, wanted in leaves(requirement)):
            return requirement
        if isinstance(requirement, Group):
            return Group(tuple(self.demand(part, pick) for part in requirement.parts), requirement.needed)
        assert isinstance(requirement, Lacks)
        if pick.looks_back:
            return CurrentLack(requirement.part)
        apart = self._apart_from(requirement.part, pick, self._with_grants(pick))
        return CurrentLack(apart) if apart == requirement.part else every(requirement, CurrentLack(apart))

    def _with_grants(self, pick: Pick) -> set[str]:
        found, waiting = set(), [pick.key]
        while waiting:
            if (key := waiting.pop()) in self._picks and key not in found:
                found.add(key)
                waiting += [grant.key for grant in self._picks[key].grants]
        return found

    def _apart_from(self, requirement: Requirement, pick: Pick, own: set[str]) -> Requirement:
        if isinstance(requirement, Group):
            return Group(tuple(self._apart_from(part, pick, own) for part in requirement.parts), requirement.needed)
        if isinstance(requirement, Lacks):
            return CurrentLack(self._apart_from(requirement.part, pick, own))
        if isinstance(requirement, Story):
            return requirement
        name = name_of(requirement)
        if all(gain.name != name for key in own for gain in self._picks[key].gains):
            return requirement
        alias = f"{name} apart from {pick.key}"
        self.aliases[alias] = name, own
        return Owns(alias) if isinstance(requirement, Owns) else AtLeast(alias, amount_of(requirement))
