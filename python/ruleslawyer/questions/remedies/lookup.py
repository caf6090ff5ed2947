"""Finds what a slug names, wherever the creature has it, and adds the advice for it to an explanation."""

import math
from collections.abc import Callable
from dataclasses import replace

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.model.change import Changing, with_flags
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.questions.answers import Advice, Explanation, Modifier, Reason, Remedy
from ruleslawyer.questions.names import is_called, normal_name
from ruleslawyer.questions.remedies.advice import advise, instead
from ruleslawyer.questions.remedies.goal import Goal
from ruleslawyer.questions.remedies.other_rules import rule_lines
from ruleslawyer.questions.remedies.search import MOST_SHOWN, remedy_of
from ruleslawyer.questions.verdicts import explain_lines, relevant_lines
from ruleslawyer.solver.asking import ask_line
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, Outcome, settle

Explain = Callable[[str, Situation, Settled], tuple[Explanation, Outcome[Statistic | None], Settled]]
Found = tuple[Modifier, Advice]
_MOST_NAMED = 6
_MOST_TRIED = 3


class Lookup:
    def __init__(
        self, subject: Subject, explain: Explain, name: str, situation: Situation, settled: Settled | None = None
    ) -> None:
        """`settled` is given for a lookup that is one step away from the question, and is empty after a change."""
        self._subject, self._explain, self._situation = subject, explain, situation
        self._is_a_step_away = settled is not None
        self.explanation, self._outcome, self._settled = explain(name, situation, settled or {})
        assert self._outcome.asked
        self._statistic, self._creature = self._outcome.asked, self._outcome.preparation

    def about(self, slug: str) -> Explanation:
        found = self._listed(slug) or self._unlisted(slug) or self._dormant(slug) or self._rule(slug, anywhere=True)
        found = found or self._granted(slug)
        if found is None:
            own = ", ".join(dict.fromkeys(modifier.slug for modifier in self.explanation.modifiers))
            known = [line.slug for statistic in self._all_statistics().values() for line in statistic.lines]
            hint = did_you_mean(slug, known) or f" Those of {self._statistic.name} are {own}."
            raise RulesLawyerError(f"{self._creature.name} has no modifier called “{slug}”.{hint}")
        modifier, advice = found
        modifiers = self.explanation.modifiers
        modifiers += (modifier,) * (modifier not in modifiers)
        return replace(self.explanation, modifiers=modifiers, slug=slug, advice=advice)

    def _unlisted(self, slug: str) -> Found | None:
        return self._rule(slug, anywhere=False) or self._elsewhere(slug)

    def _advised(self, line: Line, modifier: Modifier) -> Found:
        if self._is_a_step_away and modifier.verdict == "applies":
            return modifier, Advice(modifier.id)  # That step is the remedy, and nobody asked how to lose it again.
        if not isinstance(self._subject, Changing):
            return modifier, Advice(modifier.id, obstacle=Reason("not-found", "this game lists no changes to try"))
        goal = Goal.of(line, self._statistic)
        return modifier, advise(self._subject, self._situation, goal, modifier, self._creature, self._settled)

    def _listed(self, slug: str) -> Found | None:
        lines = relevant_lines(self._statistic, self._outcome.solution)
        called = [pair for pair in zip(lines, self.explanation.modifiers, strict=True) if is_called(pair[1], slug)]
        called.sort(key=lambda pair: (pair[1].id != slug, pair[1].verdict == "applies"))
        return self._advised(*called[0]) if called else None

    def _rule(self, slug: str, *, anywhere: bool) -> Found | None:
        """An adjustment, a grant or another rule that is no line. Unless `anywhere`, one that this statistic reads."""

        def ask(preparation: Preparation, program: Program) -> Statistic:
            earlier = len(preparation.writes)
            statistic = (preparation.statistics | preparation.off_sheet)[self._statistic.name]()
            program.include(statistic)
            read = {write.source for write in (*program.writes, *preparation.writes[earlier:])}
            lines = [line for line in rule_lines(preparation, slug) if anywhere or line.source in read]
            for line in lines:
                ask_line(line, program)
            return replace(statistic, lines=lines)

        if not rule_lines(self._creature, slug):
            return None
        outcome = settle(Inquiry(self._subject, self._situation, ask, dict(self._settled)), proofs=True)
        pairs = zip(outcome.asked.lines, explain_lines(outcome.asked, outcome.solution), strict=True)
        first = min(pairs, key=lambda pair: pair[1].verdict == "applies", default=None)
        return self._advised(*first) if first else None

    def _all_statistics(self) -> dict[str, Statistic]:
        return {name: build() for name, build in (self._creature.statistics | self._creature.off_sheet).items()}

    def _elsewhere(self, slug: str) -> Found | None:
        """A modifier that the creature has, but on other statistics."""
        homes = [
            name
            for name, statistic in self._all_statistics().items()
            if any(slug in (line.slug, normal_name(line.source.carrier.name)) for line in statistic.lines)
        ]
        asked = self._statistic.name
        homes = [name for name in homes if name in self._creature.statistics and name != asked] or homes
        homes.sort(key=lambda name: name.partition(":")[2] != asked.partition(":")[2])
        listed = ", ".join(homes[:_MOST_NAMED]) + ", and others" * (len(homes) > _MOST_NAMED)
        text, options = f"it belongs to {listed}, not to {asked}", []
        for home in homes[:_MOST_NAMED]:
            if found := Lookup(self._subject, self._explain, home, self._situation, self._settled)._listed(slug):
                options.append(_one_step_away(found, instead(home), "other-statistic", text))
                if _fewest_steps(options[-1]) <= 2 or len(options) == _MOST_TRIED:
                    break
        if not options:
            return None
        modifier, advice = min(options, key=_fewest_steps)
        return modifier, replace(advice, obstacle=Reason("impossible", text))

    def _granted(self, slug: str) -> Found | None:
        """A modifier of something, such as a condition, that the item of this name grants."""
        for statistic in (self._statistic, *self._all_statistics().values()):
            for line in statistic.lines:
                if (granter := line.source.carrier.granter) and normal_name(granter.carrier.name) == slug:
                    return self._listed(line.slug) or self._elsewhere(line.slug)
        return None

    def _dormant(self, slug: str) -> Found | None:
        """The effect of something that the creature has, and has not switched on."""
        if not isinstance(self._subject, Changing):
            return None
        for name, change in self._subject.levers(self._situation, {}).dormant(slug):
            after = Lookup(
                self._subject, self._explain, self._statistic.name, with_flags(self._situation, change.flags), {}
            )
            own = normal_name(name)
            if found := after._listed(slug) or after._listed(own) or after._unlisted(own):
                (step,) = remedy_of([change]).steps
                if found[0].verdict == "other-statistic":
                    return _one_step_away(found, step, "other-statistic", found[0].because.text)
                lacking = change.lacking or f"{self._creature.name} is not under {name}"
                return _one_step_away(found, step, "item-inactive", lacking)
        return None


def _fewest_steps(found: Found) -> float:
    return min((len(remedy.steps) for remedy in found[1].remedies), default=math.inf)


def _one_step_away(found: Found, step: Remedy.Step, verdict: str, text: str) -> Found:
    """What was found after a step, as it is seen from before that step."""
    modifier, advice = found
    origin = tuple(reason for reason in modifier.because.because if reason.code in ("rule", "item"))
    if verdict == "item-inactive":  # The rest tells of the step, which has not been taken.
        origin = tuple(replace(reason, because=()) for reason in origin if reason.code == "rule")
    further = (Remedy(()),) if modifier.verdict == "applies" else advice.remedies
    remedies = tuple(each.after(step) for each in further[:MOST_SHOWN])
    seen = replace(modifier, verdict=verdict, beaten_by=None, because=Reason(verdict, text, origin))
    return seen, Advice(modifier.id, remedies, obstacle=advice.obstacle)
