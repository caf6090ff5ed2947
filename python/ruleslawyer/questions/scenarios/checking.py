"""Holds what a case expects against what the solver found."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.model.values import json_number
from ruleslawyer.questions.answers import Figure, Modifier
from ruleslawyer.questions.breakdowns import Breakdown
from ruleslawyer.questions.differences import difference
from ruleslawyer.questions.scenarios.answers import Mismatch
from ruleslawyer.questions.scenarios.reading import Place
from ruleslawyer.questions.scenarios.schema import ABSENT, ExpectedModifier, ExpectedStatistic
from ruleslawyer.questions.scenarios.staging import Stage
from ruleslawyer.questions.sheet import sheets
from ruleslawyer.questions.why import normal_name

PRESENT = "present"
_OF_DAMAGE = ("formula", "average", "critical_formula", "critical_average")
Vocabulary = Callable[[str], Iterator[tuple[set[str], set[str]]]]
"""Given a statistic, the names of statistics and of modifiers that the file meets, one evaluation at a time."""


class _Comparison(NamedTuple):
    field: str
    expected: object
    actual: object
    agrees: bool
    modifier: str = ""
    suspects: tuple[str, ...] = ()
    hint: str = ""


class Check:
    """One run of one case. `count` and `mismatches` are its result."""

    def __init__(self, stage: Stage, vocabulary: Vocabulary) -> None:
        self._stage, self._vocabulary = stage, vocabulary
        self._wanted = list(dict.fromkeys(map(normal_name, stage.case.expect)))
        try:
            self._found = Breakdown(stage.situated, self._wanted)
        except RulesLawyerError as error:
            raise stage.blamed(error) from None
        self.notes = self._found.notes
        self.count = 0
        self.mismatches: list[Mismatch] = []
        for written, expected in stage.case.expect.items():
            self._check_statistic(written, expected)
        wanted = stage.case.all_evaluated
        if stage.scenario.shared.all_evaluated if wanted is None else wanted:
            self._check_all_evaluated(["cases", stage.index, "all-evaluated"] if wanted else ["all-evaluated"])
        if not self.mismatches:  # A failure lists them itself.
            self.notes += self._left_out()

    def _left_out(self) -> tuple[str, ...]:
        """A broken rule changes nothing, which is just what many a case expects."""
        entries = [
            each for name in self._wanted if name in self._found.figures for each in self._found.unevaluated(name)
        ]
        return tuple(dict.fromkeys(f"It passes without a rule of {each.item}: {each.reason}" for each in entries))

    @cached_property
    def _plain(self) -> Breakdown:
        try:
            return Breakdown(self._stage.plain, self._wanted)
        except RulesLawyerError as error:
            raise self._stage.blamed(error) from None

    def _check_all_evaluated(self, place: Place) -> None:
        self.count += 1
        (answer,) = sheets([self._stage.situated])
        if isinstance(answer, RulesLawyerError):
            raise self._stage.blamed(answer)
        if answer.unevaluated:
            self.mismatches.append(
                Mismatch(
                    statistic="",
                    field="all-evaluated",
                    expected=True,
                    actual=False,
                    line=self._stage.scenario.line(place),
                    unevaluated=answer.unevaluated,
                )
            )

    def _check_statistic(self, written: str, expected: ExpectedStatistic) -> None:
        name = normal_name(written)
        place: Place = ["cases", self._stage.index, "expect", written]
        lines = tuple(share.modifier for share in self._found.shares(name))
        for each in self._compare(name, expected, lines, place):
            self.count += 1
            if not each.agrees:
                within = ["modifiers", each.modifier] if each.modifier else []
                self.mismatches.append(
                    Mismatch(
                        statistic=name,
                        modifier=each.modifier,
                        field=each.field,
                        expected=each.expected,
                        actual=each.actual,
                        line=self._stage.scenario.line([*place, *within, each.field]),
                        hint=each.hint,
                        base=self._found.base(name) if name in self._found.figures else 0,
                        modifiers=lines,
                        suspects=each.suspects if each.modifier else self._touched(name),
                        unevaluated=self._found.unevaluated(name),
                    )
                )

    def _touched(self, name: str) -> tuple[str, ...]:
        try:
            causes = difference(name, self._plain, self._found).causes
        except RulesLawyerError:  # The creature may need its situation, and the failure stands without this.
            return ()
        return tuple(cause.after.id for cause in causes if cause.after)

    def _compare(
        self, name: str, expected: ExpectedStatistic, lines: Sequence[Modifier], place: Place
    ) -> Iterator[_Comparison]:
        figure = self._found.figures.get(name)
        exists = bool(figure and (figure.effects or not self._found.is_list(name)))
        if expected.exists is False and not figure:
            self._insist_on_known(name, name, place)
        if expected.exists is not None or not figure:
            wanted = expected.exists is not False
            hint = "" if name in self._found.names else did_you_mean(name, self._found.names)
            actual = figure.display if figure and exists else ABSENT
            yield _Comparison("exists", PRESENT if wanted else ABSENT, actual, wanted == exists, hint=hint.strip())
        if figure:
            yield from self._compare_figure(name, expected, figure, place)
            for written, modifier in expected.modifiers.items():
                yield from self._compare_modifier(name, written, modifier, lines, [*place, "modifiers", written])

    def _compare_figure(
        self, name: str, expected: ExpectedStatistic, figure: Figure, place: Place
    ) -> Iterator[_Comparison]:
        given = [field for field in ExpectedStatistic.model_fields if field in expected.model_fields_set]
        for field in given:
            wanted, written = getattr(expected, field), field.replace("_", "-")
            if field in ("total", "change", *_OF_DAMAGE) and self._found.is_list(name):
                cause = f"{name} is a list; give all its entries in [brackets], or some under `has`"
                raise self._stage.scenario.error([*place, written], cause)
            if field in _OF_DAMAGE:
                if figure.formula is None:
                    raise self._stage.scenario.error([*place, written], f"{name} is not damage; give its total")
                yield _compared(written, wanted, getattr(figure, field))
            elif field == "total":
                yield _compared(written, wanted, figure.average if figure.formula else figure.total)
            elif field == "change":
                if not self._stage.has_situation:
                    raise self._stage.scenario.error([*place, written], "with no `situation`, the change is always 0")
                yield self._compare_change(name, wanted)
            elif field in ("entries", "has"):
                ours, theirs = set(map(_plain_text, wanted)), set(map(_plain_text, figure.effects))
                agrees = ours == theirs if field == "entries" else ours <= theirs
                yield _Comparison(field, list(wanted), list(figure.effects), agrees)

    def _compare_change(self, name: str, wanted: float) -> _Comparison:
        before, after = self._plain.exact(name), self._found.exact(name)
        if before is None or after is None:
            return _compared("change", wanted, None)._replace(hint=f"Without the situation there is no {name}.")
        hint = f"It is {json_number(before)} without the situation, and {json_number(after)} with it."
        return _compared("change", wanted, json_number(after - before))._replace(hint=hint)

    def _compare_modifier(
        self, name: str, written: str, expected: ExpectedModifier, lines: Sequence[Modifier], place: Place
    ) -> Iterator[_Comparison]:
        found = _called(written, lines)
        counting = [line for line in found if line.verdict == "applies"]
        if counting and len({line.slug for line in found}) == 1:
            found = counting  # Or "it does not apply" would pass on the strength of an idle twin.
        verdict = expected.verdict or (None if expected.beaten_by else "applies")
        if not found or verdict == ABSENT:
            if not found and verdict == ABSENT:
                self._insist_on_known(name, normal_name(written), place, is_modifier=True)
            actual, hint = found[0].verdict if found else ABSENT, did_you_mean(written, [line.id for line in lines])
            suspects = tuple(line.id for line in found)
            hint = "" if found else hint.strip()
            yield _Comparison("verdict", verdict or PRESENT, actual, verdict == actual, written, suspects, hint)
            return
        if found[1:]:
            ids = [_numbered(line) if len(_called(line.id, lines)) > 1 else line.id for line in found]
            raise self._stage.scenario.error(place, f"it could mean {' or '.join(ids)}")
        line = found[0]
        comparisons = [_compared("verdict", verdict, line.verdict)] if verdict else []
        if expected.value is not None:
            comparisons.append(_compared("value", expected.value, line.value))
        if expected.dice:
            comparisons.append(_compared("dice", expected.dice, line.details.get("dice")))
        if expected.type:
            types = [line.details.get("damage_type"), line.type, "attribute" if line.type == "ability" else None]
            actual = next((each for each in types if each == normal_name(expected.type)), types[0] or line.type)
            comparisons.append(_compared("type", expected.type, actual))
        if expected.beaten_by:
            winner = line.beaten_by and line.beaten_by.id
            agrees = winner in [each.id for each in _called(expected.beaten_by, lines)]
            comparisons.append(_Comparison("beaten-by", expected.beaten_by, winner, agrees))
        yield from (each._replace(modifier=written, suspects=(line.id,)) for each in comparisons)

    def _insist_on_known(self, statistic: str, name: str, place: Place, *, is_modifier: bool = False) -> None:
        """A misspelt name is always absent, so absence counts only for a name that the file meets elsewhere."""
        known: set[str] = set()
        for statistics, modifiers in self._vocabulary(statistic):
            known |= modifiers if is_modifier else statistics
            if name in known:
                return
        cause = f"no case of this file has “{name}” anywhere, so its absence proves nothing."
        raise self._stage.scenario.error(place, cause + (did_you_mean(name, known) or " Add a case that has it."))


def _numbered(line: Modifier) -> str:
    """The first line of a slug has the bare slug for its id."""
    return f"{line.slug}#1" if line.id == line.slug else line.id


def _called(written: str, lines: Sequence[Modifier]) -> list[Modifier]:
    name = normal_name(written)
    return (
        [line for line in lines if line.slug in (written, name) or _numbered(line) == written.strip().lower()]
        or [line for line in lines if normal_name(line.label) == name]
        or [line for line in lines if normal_name(line.source) == name]
    )


def _compared(field: str, expected: str | float, actual: object) -> _Comparison:
    if isinstance(expected, str):
        return _Comparison(
            field, expected, actual, isinstance(actual, str) and _plain_text(actual) == _plain_text(expected)
        )
    agrees = isinstance(actual, int | float) and math.isclose(expected, actual, abs_tol=1e-9)
    return _Comparison(field, int(expected) if expected.is_integer() else expected, actual, agrees)


def _plain_text(text: str) -> str:
    """Spaces and letter case do not count, nor how a keyboard types × and ’."""
    return re.sub(r"\s+", "", text.casefold()).replace("*", "×").replace("’", "'")
