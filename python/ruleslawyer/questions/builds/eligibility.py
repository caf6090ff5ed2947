"""`eligible`: what a level offers, and what is one step away."""

from collections import defaultdict

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import RARITIES
from ruleslawyer.model.chronicle import Chronicle
from ruleslawyer.model.requirement import AtLeast, Owns
from ruleslawyer.questions.builds.answers import Eligibility, JudgedFeat
from ruleslawyer.questions.builds.judging import Case, Findings, stated
from ruleslawyer.solver.search import Search

_ORDER = ("met", "ask", "unmet")


def eligible(chronicle: Chronicle, file: str, level: int, slot: str | None = None) -> Eligibility:
    slots = _slots(chronicle, level, slot)
    cases = [Case(pick, int(pick.looks_back), {}) for pick in chronicle.candidates]
    viewpoints = {0: level, 1: level - 1}
    facts = stated(chronicle, cases, viewpoints)
    for number, pick in enumerate(chronicle.candidates):
        if pick.key in facts.names:
            facts.add("offers", number, pick.key)
    for name, highest in chronicle.raisable.items():
        facts.add("raisable", name, highest)
    atoms = Search(["builds/eligibility"], facts).best().atoms
    assert atoms is not None  # It has no constraints.
    findings, requirements = Findings(chronicle, facts, atoms, viewpoints), list(facts.numbers)
    steps: dict[int, list[str]] = defaultdict(list)
    for number, step in sorted(atoms["one_step"]):
        if isinstance(leaf := requirements[step], Owns | AtLeast):
            steps[number].append(chronicle.syllabus.describe(leaf))
    feats = [
        JudgedFeat(
            name=case.pick.name,
            level=case.pick.level,
            slot=next((kind for kind in case.pick.fits if kind in slots), ""),
            verdict=findings.verdicts[number],
            clauses=findings.clauses(number, case),
            rarity=RARITIES[case.pick.rarity],
            one_step=tuple(steps[number]),
        )
        for number, case in enumerate(cases)
        if slot is None or not case.pick.fits.keys().isdisjoint(slots)
    ]
    feats.sort(key=lambda feat: (_ORDER.index(feat.verdict), -feat.level, feat.name))
    notes = tuple(problem.message for problem in chronicle.problems)
    return Eligibility(
        name=chronicle.name,
        summary=chronicle.summary,
        file=file,
        level=level,
        slots=tuple(slots),
        feats=tuple(feats),
        notes=notes,
    )


def _slots(chronicle: Chronicle, level: int, wanted: str | None) -> list[str]:
    kinds = [slot.kind for slot in chronicle.slots if slot.level == level]
    chosen = [kind for kind in kinds if wanted is None or sluggify(kind) == sluggify(wanted)]
    if wanted is not None and not chosen:
        others = f"; it has {', '.join(dict.fromkeys(kinds))}" * bool(kinds)
        raise RulesLawyerError(f"level {level} has no “{wanted}” slot{others}", place="--slot")
    return chosen
