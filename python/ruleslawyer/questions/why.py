"""`why`: one statistic, with a verdict and a proof for everything that could count towards it."""

import re
from dataclasses import replace
from functools import partial

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.model.preparation import Preparation, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.questions.answers import Explanation, Figure, Modifier, Reason
from ruleslawyer.questions.evictions import differences, may_differ_from_book
from ruleslawyer.questions.figures import ask_figure, figure
from ruleslawyer.questions.omissions import ask_line, ask_omissions, notes, unevaluated
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle

_MOST_NAMED = 6


def normal_name(name: str) -> str:
    return ":".join(re.sub(r"[\W_]+", "-", re.sub("['’]", "", part)).strip("-") for part in name.lower().split(":"))


def why(subject: Subject, file: str, name: str, situation: Situation, slug: str | None = None) -> Explanation:
    outcome = settle(Inquiry(subject, situation, partial(_ask, normal_name(name))), proofs=True)
    preparation, statistic, solution = outcome.preparation, outcome.asked, outcome.solution
    assert statistic  # Otherwise there was an objection.
    modifiers = explain_lines(statistic, solution)
    result, remarks = figure(statistic, solution), (*notes(preparation, solution), *statistic.notes)
    if not solution.holds(statistic.exists):
        result = Figure(label=result.label, section=result.section, total=None, display="none")
        remarks += (f"{preparation.name} has no {statistic.label} in this situation.",)
    if not situation.by_the_book and may_differ_from_book(statistic, solution):
        book = why(subject, file, name, replace(situation, by_the_book=True)).figure
        remarks += differences({statistic.name: result}, {statistic.name: book})
    if slug is not None:
        slug = normal_name(slug) if "#" not in slug else slug
        if not any(is_called(modifier, slug) for modifier in modifiers):
            modifiers += (_elsewhere(subject, situation, preparation, statistic, slug, modifiers),)
    return Explanation(
        name=preparation.name,
        summary=preparation.summary,
        file=file,
        statistic=statistic.name,
        figure=result,
        base=statistic.base,
        modifiers=modifiers,
        slug=slug,
        unevaluated=unevaluated(preparation.faults, preparation.writes, [statistic], solution),
        notes=remarks,
    )


def is_called(modifier: Modifier, slug: str) -> bool:
    return slug in (modifier.slug, modifier.id, normal_name(modifier.label), normal_name(modifier.source))


def find_statistic(preparation: Preparation, name: str) -> Statistic | None:
    """Build a statistic, or object that there is none. A later pass may bring it, with a granted weapon."""
    builders = preparation.statistics | preparation.off_sheet
    if name in builders:
        return builders[name]()
    kin = [other for other in preparation.statistics if other.startswith(f"{name.partition(':')[0]}:")]
    whole = ":".join(name.split(":")[:2])
    usages = [other for other in builders if f"{other}:".startswith(f"{whole}:")] if ":" in name else []
    hint = f" There are {', '.join(usages)}." if usages[1:] else did_you_mean(name, preparation.statistics)
    hint = hint or (f" There are {', '.join(kin)}." if kin else " `sheet` lists them.")
    preparation.objections.append(f"{preparation.name} has no statistic called “{name}”.{hint}")
    return None


def _ask(name: str, preparation: Preparation, program: Program) -> Statistic | None:
    statistic = find_statistic(preparation, name)
    if statistic:
        ask_figure(statistic, program)
        for line in statistic.lines:
            ask_line(line, program)
        preparation.faults[:] = [
            f for f in preparation.faults if f.selectors is None or f.selectors & statistic.selectors
        ]
        ask_omissions(preparation, program)
    return statistic


def _elsewhere(
    subject: Subject,
    situation: Situation,
    preparation: Preparation,
    asked: Statistic,
    slug: str,
    own: tuple[Modifier, ...],
) -> Modifier:
    """A modifier that the creature has, but on other statistics."""
    statistics = {name: build() for name, build in (preparation.statistics | preparation.off_sheet).items()}
    homes = [
        name
        for name, statistic in statistics.items()
        if any(slug in (line.slug, normal_name(line.source.carrier.name)) for line in statistic.lines)
    ]
    homes = [name for name in homes if name in preparation.statistics] or homes
    for home in homes[:_MOST_NAMED]:
        for modifier in why(subject, "", home, situation).modifiers:
            if is_called(modifier, slug):
                listed = ", ".join(homes[:_MOST_NAMED]) + ", and others" * (len(homes) > _MOST_NAMED)
                origin = tuple(reason for reason in modifier.because.because if reason.code in ("rule", "item"))
                because = Reason("other-statistic", f"it belongs to {listed}, not to {asked.name}", origin)
                return replace(modifier, verdict="other-statistic", beaten_by=None, because=because)
    known = [line.slug for statistic in statistics.values() for line in statistic.lines]
    hint = did_you_mean(slug, known) or f" Those of {asked.name} are {', '.join(dict.fromkeys(m.slug for m in own))}."
    raise RulesLawyerError(f"{preparation.name} has no modifier called “{slug}”.{hint}")
