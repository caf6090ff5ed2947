"""`validate`: each feat against the character as it was at the level where it was taken."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.career import RARITIES
from ruleslawyer.model.chronicle import Chronicle, Holding, Problem
from ruleslawyer.model.requirement import AtLeast
from ruleslawyer.questions.builds.answers import JudgedFeat, Validation
from ruleslawyer.questions.builds.judging import CLAUSE_KINDS, Case, Findings, stated
from ruleslawyer.solver.search import Atoms, Facts, Search

if TYPE_CHECKING:
    from ruleslawyer.questions.builds.waivers import Waiver

_SECONDS = 60
# By code: the severity, and the message.
_FAULTS = {
    "rank-cap": ("error", "{rank} is more than level {level} allows"),
    "too-many-increases": ("error", "no legal history has enough increases for {rank}"),
    "no-such-increase": ("error", "level {level} has no increase left for {name}"),
    "unspent-skills": ("warning", "{number} of the skill trainings and increases seem unspent"),
    "extra-training": ("warning", "the rules in the file do not account for {number} of the trained skills"),
    "no-such-slot": ("error", "level {level} has no {name} slot for {feat}"),
    "crowded-slot": ("error", "{feat} shares the {name} slot of level {level} with another feat"),
    "empty-slot": ("warning", "the {name} slot of level {level} is empty"),
    "unspent-choice": ("warning", "{name}: {number} unspent"),
    "extra-choice": ("error", "{name}: {number} too many"),
    "repeated-choice": ("error", "{name}: the same one is chosen twice"),
}


def validate(chronicle: Chronicle, file: str, waivers: Sequence["Waiver"] = ()) -> Validation:
    feats = sorted((each for each in chronicle.holdings if each.judged_at), key=lambda each: each.judged_at or 0)
    cases = [
        Case(each.pick, number, {place: w.reason for w in waivers for place in w.covers(chronicle.name, each.pick)})
        for number, each in enumerate(feats)
    ]
    viewpoints = {number: (each.judged_at or 0) - each.pick.looks_back for number, each in enumerate(feats)}
    facts = stated(chronicle, cases, viewpoints)
    _state_choices(chronicle, feats, facts)
    atoms, is_complete = Search(["builds/validation"], facts, _SECONDS).best()
    if atoms is None or not is_complete:
        raise RulesLawyerError("the search for a legal history ran out of time", file=file)
    findings = Findings(chronicle, facts, atoms, viewpoints)
    judged = [_judged(each, number, cases[number], findings) for number, each in enumerate(feats)]
    problems = [
        *chronicle.problems,
        *_faults(chronicle, feats, atoms),
        *(problem for feat in judged for problem in _problems(feat)),
        *_rarities(chronicle, feats, waivers),
        *_idle(chronicle, feats, waivers),
    ]
    problems.sort(key=lambda problem: (problem.severity != "error", problem.level or 0, problem.code, problem.message))
    return Validation(
        name=chronicle.name,
        summary=chronicle.summary,
        file=file,
        legal=all(problem.severity != "error" for problem in problems),
        feats=tuple(judged),
        problems=tuple(dict.fromkeys(problems)),
    )


def _state_choices(chronicle: Chronicle, feats: Sequence[Holding], facts: Facts) -> None:
    facts.add("last_level", chronicle.level)
    numbers = {feat: number for number, feat in enumerate(feats)}
    for number, holding in enumerate(chronicle.holdings):
        ancestor: Holding | None = holding
        while ancestor:
            if ancestor in numbers:
                facts.add("overlooks", numbers[ancestor], number)
            ancestor = ancestor.granter
    for feat, number in numbers.items():
        if feat.slot:
            facts.add("occupies", number, feat.slot.kind, feat.slot.level)
    for slot in chronicle.slots:
        facts.add("slot", slot.kind, slot.level)
    for level in chronicle.increases:
        facts.add("increase", level)
    if chronicle.trainings is not None:
        facts.add("trainings", chronicle.trainings)
    for name, final, raised_at, trained_at, is_free in chronicle.ladders:
        for predicate, holds in (("recorded", raised_at is not None), ("free", is_free)):
            if holds:
                facts.add(predicate, name)
        if final and trained_at:
            facts.add("trained_at", name, trained_at)
        for level in raised_at or ():
            facts.add("raised", name, level)
    for label, level, due, chosen in chronicle.allowances:
        facts.add("allowance", label, level, due)
        for place, name in enumerate(chosen):
            facts.add("chose", label, place, name)


def _judged(holding: Holding, number: int, case: Case, findings: Findings) -> JudgedFeat:
    return JudgedFeat(
        name=holding.pick.name,
        level=holding.judged_at or 0,
        slot=holding.slot.kind if holding.slot else "granted" if holding.granter else holding.label,
        verdict=findings.verdicts[number],
        clauses=findings.clauses(number, case),
        rarity=RARITIES[holding.pick.rarity],
        remark=holding.remark,
    )


def _problems(feat: JudgedFeat) -> Iterator[Problem]:
    for clause in feat.clauses:
        if clause.verdict != "met":
            is_prerequisite = clause.kind in CLAUSE_KINDS
            verb = "needs" if clause.verdict == "unmet" else "may need the GM’s word on"
            message = f"{feat.name} {verb} “{clause.text}”" if is_prerequisite else f"{feat.name}: {clause.text}"
            severity = "error" if clause.verdict == "unmet" else "warning"
            yield Problem("prerequisite" if is_prerequisite else clause.kind, severity, message, feat.level, feat.name)


def _rarities(chronicle: Chronicle, feats: Sequence[Holding], waivers: Sequence["Waiver"]) -> Iterator[Problem]:
    for feat in feats:
        pick, is_granted = feat.pick, feat.granter and not feat.slot
        if pick.rarity and not is_granted and not any(each.gives_access(chronicle.name, pick) for each in waivers):
            message = f"{pick.name} is {RARITIES[pick.rarity]}, so it needs access or the GM’s permission"
            yield Problem("rarity", "warning", message, feat.judged_at, pick.name)


def _idle(chronicle: Chronicle, feats: Sequence[Holding], waivers: Sequence["Waiver"]) -> Iterator[Problem]:
    for waiver in waivers:
        uses = (waiver.covers(chronicle.name, f.pick) or waiver.gives_access(chronicle.name, f.pick) for f in feats)
        if not waiver.character and not any(uses):
            yield Problem("idle-waiver", "note", f"the waiver for {waiver.feat} covers nothing")


def _faults(chronicle: Chronicle, feats: Sequence[Holding], atoms: Atoms) -> Iterator[Problem]:
    ladders = {ladder.name for ladder in chronicle.ladders}
    for code, name, level, number in atoms["fault"]:
        severity, template = _FAULTS[code]
        feat = feats[number].pick.name if "{feat}" in template else None
        rank = chronicle.syllabus.describe(AtLeast(name, number)) if name in ladders else ""
        shown = name.split(":")[1] if name in ladders and ":" in name else name
        message = template.format(name=shown, level=level, number=number, feat=feat, rank=rank)
        yield Problem(code, severity, message, level, feat)
