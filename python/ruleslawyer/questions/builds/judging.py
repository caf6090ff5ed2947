"""What `validate` and `eligible` share: a chronicle as facts, and the verdicts that come back, with their proofs."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.model.career import LEVEL, Demand, Gain, Pick
from ruleslawyer.model.chronicle import Chronicle
from ruleslawyer.model.requirement import NOTHING, AtLeast, Group, Lacks, Owns, Requirement, Story, leaves
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.builds.answers import JudgedClause
from ruleslawyer.questions.builds.prerequisites import group_in_words
from ruleslawyer.solver.requirements import RequirementFacts, amount_of, name_of
from ruleslawyer.solver.search import Atoms

CLAUSE_KINDS = ("checked", "story", "unparsed")
_NOBODY = -1
_MOST_PARTS_SHOWN = 8


class Case(NamedTuple):
    """A feat to be judged from a viewpoint."""

    pick: Pick
    viewpoint: int
    waivers: dict[int, str]
    """The GM's reasons, by the place of the demand."""


def stated(chronicle: Chronicle, cases: Sequence[Case], viewpoints: dict[int, int]) -> RequirementFacts:
    """`viewpoints` gives the level of each."""
    facts = RequirementFacts()
    for viewpoint, level in viewpoints.items():
        facts.add("viewpoint", viewpoint, level)
    for number, (pick, viewpoint, waivers) in enumerate(cases):
        facts.add("judged", number, viewpoint)
        for place, demand in enumerate(pick.demands):
            facts.add("demand", number, place, facts.requirement(demand.requirement))
        for place in waivers:
            facts.add("waived", number, place)
    for level, ceiling in chronicle.ceilings.items():
        facts.add("ceiling", level, ceiling)
    for ladder in chronicle.ladders:
        facts.add("ladder", ladder.name, ladder.final)
        facts.names.add(ladder.name)
    _state_gains(chronicle, facts, max(viewpoints.values(), default=0))
    for name in facts.names:
        if chronicle.syllabus.is_open_ended(name) or name.startswith(chronicle.doubts):
            facts.add("unsettled", name)
    return facts


def _state_gains(chronicle: Chronicle, facts: RequirementFacts, last: int) -> None:
    by_name: dict[str, list[tuple[int, int, Gain]]] = defaultdict(list)
    for gain in [*chronicle.gains, *(Gain(LEVEL, level, level) for level in range(1, last + 1))]:
        by_name[gain.name].append((_NOBODY, gain.level, gain))
    for number, holding in enumerate(chronicle.holdings):
        for gain in holding.pick.gains:
            by_name[gain.name].append((number, max(gain.level, holding.level), gain))
    while names := sorted(facts.names & by_name.keys()):  # A condition may ask about further names.
        for number, level, gain in (each for name in names for each in by_name.pop(name)):
            # Whether something was lacking when the gain came is no longer to be seen.
            is_plain = all(wanted for _, wanted in leaves(gain.condition))
            if gain.adds or not gain.is_sure:
                predicate = "hinted" if not gain.adds else "addition" if gain.is_sure else "hinted_addition"
                facts.add(predicate, number, gain.name, gain.amount, level)
            else:
                condition = facts.requirement(gain.condition if is_plain else NOTHING)
                facts.add("gain", number, gain.name, gain.amount, level, condition)


class Findings:
    def __init__(self, chronicle: Chronicle, facts: RequirementFacts, atoms: Atoms, viewpoints: dict[int, int]) -> None:
        self._chronicle, self._numbers, self._levels = chronicle, facts.numbers, viewpoints
        self.verdicts: dict[int, str] = dict(atoms["verdict"])
        self._outcomes = {(feat, place): verdict for feat, place, verdict in atoms["outcome"]}
        self._met, self._possible = set(atoms["met"]), set(atoms["possible"])
        self._held = {(name, viewpoint): amount for name, amount, viewpoint in sorted(atoms["has"])}
        self._climbed = {(name, step): level for name, step, level in atoms["climbed"]}
        self._recorded = {ladder.name for ladder in chronicle.ladders if ladder.raised_at is not None}
        self._suppliers: dict[tuple[int, int], list[int]] = defaultdict(list)
        for holding, requirement, viewpoint in sorted(atoms["supplies"]):
            self._suppliers[requirement, viewpoint] += [holding] * (holding != _NOBODY)
        self._late = {
            (req, view): (who, level) for who, level, req, view in sorted(atoms["too_late"], key=lambda row: -row[1])
        }
        self._proofs: dict[tuple[Requirement, int], Reason] = {}

    def clauses(self, number: int, case: Case) -> tuple[JudgedClause, ...]:
        """Every prerequisite, and the rules of the game that are not plainly met."""
        found = []
        for place, demand in enumerate(case.pick.demands):
            verdict = self._outcomes[number, place]
            is_waived = place in case.waivers and (self._numbers[demand.requirement], case.viewpoint) not in self._met
            if demand.kind in CLAUSE_KINDS or verdict != "met" or is_waived:
                waiver = (
                    Reason("waived", f"the GM waives it: {case.waivers[place]}".removesuffix(": "))
                    if is_waived
                    else None
                )
                found.append(
                    JudgedClause(demand.text, demand.kind, verdict, waiver or self._of(demand, case.viewpoint))
                )
        return tuple(found)

    def _of(self, demand: Demand, viewpoint: int) -> Reason:
        if demand.kind == "unparsed":
            return Reason("ask", "this is not understood, so the GM has to say")
        proof = self._proof(demand.requirement, viewpoint)
        return Reason(proof.code, demand.text) if demand.requirement == Group((), 1) else proof

    def _proof(self, requirement: Requirement, viewpoint: int) -> Reason:
        if (requirement, viewpoint) not in self._proofs:
            self._proofs[requirement, viewpoint] = self._prove(requirement, viewpoint)
        return self._proofs[requirement, viewpoint]

    def _prove(self, requirement: Requirement, viewpoint: int) -> Reason:
        key = (self._numbers[requirement], viewpoint)
        code = "met" if key in self._met else "ask" if key in self._possible else "unmet"
        if isinstance(requirement, Story):
            return Reason(code, f"only the GM can say: {requirement.text}")
        if isinstance(requirement, Lacks):
            inner = self._proof(requirement.part, viewpoint)
            return Reason(code, inner.text, inner.because)
        if isinstance(requirement, Group):
            parts = [self._proof(part, viewpoint) for part in requirement.parts]
            deciding = [part for part in parts if part.code == code] or parts
            if len(deciding) == 1:
                return deciding[0]
            more = [Reason(code, f"and {len(deciding) - _MOST_PARTS_SHOWN} more")] * (len(deciding) > _MOST_PARTS_SHOWN)
            return Reason(code, f"it needs {group_in_words(requirement)}", (*deciding[:_MOST_PARTS_SHOWN], *more))
        return Reason(code, self._leaf(requirement, code, viewpoint))

    def _leaf(self, leaf: Owns | AtLeast, code: str, viewpoint: int) -> str:
        chronicle, key = self._chronicle, (self._numbers[leaf], viewpoint)
        name, wanted = name_of(leaf), chronicle.syllabus.describe(leaf)
        if code == "ask":
            return f"{wanted}: the file does not settle it"
        if code == "met":
            return f"{wanted}: {self._origin(leaf, key) or 'yes'}"
        text = f"{wanted}: not at level {self._levels[viewpoint]}"
        held = self._held.get((name, viewpoint))
        if isinstance(leaf, AtLeast) and held is not None and name != LEVEL:
            text += f", only {chronicle.syllabus.describe(AtLeast(name, held))}"
        who, level = self._late.get(key, (_NOBODY, self._climbed.get((name, amount_of(leaf)))))
        source = (
            f", with {chronicle.holdings[who].pick.name}"
            if who != _NOBODY and chronicle.holdings[who].pick.key != name
            else ""
        )
        return text + (f"; it comes at level {level}{source}" if level and name != LEVEL else "")

    def _origin(self, leaf: Owns | AtLeast, key: tuple[int, int]) -> str:
        name, holdings = name_of(leaf), [self._chronicle.holdings[each] for each in self._suppliers[key]]
        if holdings and holdings[0].pick.key == name:
            granter = holdings[0].granter
            return f"{f'granted by {granter.pick.name}' if granter else 'taken'} at level {max(holdings[0].level, 1)}"
        if holdings:
            return f"from {', '.join(dict.fromkeys(each.pick.name for each in holdings[:_MOST_PARTS_SHOWN]))}"
        if level := self._climbed.get((name, amount_of(leaf))):
            return f"by the increase of level {level}" + ", in one legal history" * (name not in self._recorded)
        return ""
