"""`prerequisites`: what a feat needs, as it is written and as it is understood."""

from collections.abc import Iterator, Sequence

from ruleslawyer.model.career import Demand, Pick, Syllabus
from ruleslawyer.model.requirement import Group, Lacks, Owns, Requirement, Story
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.builds.answers import Prerequisites, StatedClause

_UNCHECKED = {"story": "for the GM to say", "unparsed": "not understood"}


def prerequisites(syllabus: Syllabus, names: Sequence[str]) -> Iterator[Prerequisites]:
    for pick in [syllabus.named(name) for name in names] or syllabus.feats():
        clauses = tuple(
            StatedClause(text, kind, syllabus.predicate(requirement) if kind == "checked" else None)
            for kind, text, requirement in pick.demands
        )
        yield Prerequisites(
            id=pick.id,
            name=pick.name,
            level=pick.level,
            clauses=clauses,
            chain=_Chain(syllabus).of(pick) if names else None,
            unlocks=tuple(each.name for each in syllabus.needing(pick)) if names else (),
        )


class _Chain:
    def __init__(self, syllabus: Syllabus) -> None:
        self._syllabus = syllabus
        self._shown: set[str] = set()

    def of(self, pick: Pick) -> Reason:
        title = f"{pick.name}, level {pick.level}" if pick.level > 0 else pick.name
        if pick.key in self._shown:
            return Reason("feat", title + " (see above)" * bool(pick.demands))
        self._shown.add(pick.key)
        return Reason("feat", title, tuple(map(self._demand, pick.demands)))

    def _demand(self, demand: Demand) -> Reason:
        if demand.kind in _UNCHECKED:
            return Reason(demand.kind, f"“{demand.text}”, {_UNCHECKED[demand.kind]}")
        return self._requirement(demand.requirement)

    def _requirement(self, requirement: Requirement) -> Reason:
        if isinstance(requirement, Group):
            return Reason("group", group_in_words(requirement), tuple(map(self._requirement, requirement.parts)))
        if isinstance(requirement, Lacks):
            return Reason("lacks", "not this:", (self._requirement(requirement.part),))
        if isinstance(requirement, Story):
            return Reason("story", f"“{requirement.text}”, {_UNCHECKED['story']}")
        if isinstance(requirement, Owns) and requirement.option in self._syllabus.givers(requirement.option):
            return self.of(self._syllabus.pick(requirement.option))
        return Reason("checked", self._syllabus.describe(requirement))


def group_in_words(group: Group) -> str:
    count = "all" if group.needed == len(group.parts) else "one" if group.needed == 1 else group.needed
    return f"{count} of these:"
