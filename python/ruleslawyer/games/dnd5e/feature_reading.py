"""Reads the formulas, triggers, effects and recharge of a feature as it is written."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeVar

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.features import (
    Argument,
    Effect,
    Feature,
    Outcome,
    Problem,
    Recharge,
    Subfeature,
    Trigger,
    Unfinished,
)
from ruleslawyer.games.dnd5e.postfix.parsing import parse, parse_condition
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, FormulaError, Variable
from ruleslawyer.games.dnd5e.schemas.features import Scalar, WrittenEffect, WrittenFeature, WrittenSubfeature
from ruleslawyer.games.dnd5e.tables import EFFECTS, NOUNS, TRIGGERS, kebab
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table

Read = TypeVar("Read")


def read_feature(written: WrittenFeature) -> Feature:
    subfeatures, problems = {}, []
    for index, each in enumerate(written.subfeatures):
        reader = _Reader(index)
        if subfeature := reader.subfeature(each):
            subfeatures[index] = subfeature
        problems += reader.problems
    return Feature(written, subfeatures, tuple(problems))


def require_sound(feature: Feature, file: str, within: str) -> None:
    for problem in feature.problems:
        raise RulesLawyerError(problem.cause, file=file, place=f"{within}, {problem.place}")


class _Reader:
    """Reads one subfeature, and goes on after a problem, so that `lint` can report them all."""

    def __init__(self, index: int) -> None:
        self._index = index
        self.problems: list[Problem] = []

    def subfeature(self, written: WrittenSubfeature) -> Subfeature | None:
        trigger = self._part("trigger", "trigger", lambda: _trigger(written.trigger))
        conditions = self._formulas("conditions", written.conditions)
        outcomes = [self._outcome(f"effects[{index}]", each) for index, each in enumerate(written.effects)]
        recharge = self._part("recharge", "recharge", lambda: _recharge(written.recharge))
        if self.problems or trigger is None:
            return None
        return Subfeature(trigger, conditions, tuple(filter(None, outcomes)), recharge)

    def _outcome(self, place: str, written: WrittenEffect) -> Outcome | None:
        conditions = self._formulas(f"{place}.condition", written.condition)
        effect = self._part("effect", f"{place}.effect", lambda: _effect(written.effect))
        ends = self._part("duration", f"{place}.duration", lambda: _duration(written.duration))
        return Outcome(_noun(written.target), conditions, effect, ends) if effect else None

    def _formulas(self, place: str, texts: Sequence[str]) -> tuple[Formula, ...]:
        return tuple(filter(None, (self._part("malformed", place, partial(parse_condition, text)) for text in texts)))

    def _part(self, code: str, place: str, read: Callable[[], Read]) -> Read | None:
        try:
            return read()
        except ValueError as error:
            code = error.code if isinstance(error, FormulaError) else code
            self.problems.append(Problem(code, self._index, f"subfeatures[{self._index}].{place}", str(error)))
            return None


def _trigger(phrase: Sequence[Scalar]) -> Trigger:
    name, *given = phrase or [""]
    if (name := str(name).strip().lower()) not in TRIGGERS:
        hint = (
            did_you_mean(name, TRIGGERS) or " A trigger is an event's name and its nouns; logic goes in `conditions`."
        )
        raise ValueError(f"there is no trigger “{name}”.{hint}")
    kinds = TRIGGERS[name]
    usual = [("self", "creature")[place] if kind == "noun" else (1, 20)[place] for place, kind in enumerate(kinds)]
    return Trigger(name, _arguments(name, [*given, *usual[len(given) :]], kinds))


def _effect(phrase: Sequence[Scalar]) -> Effect | Unfinished:
    name, *given = phrase or [""]
    name = " ".join(str(name).split())
    for code, row in EFFECTS.items():
        if name.lower() == row["name"].lower():
            return Effect(code, _arguments(row["name"], given, row.get("takes", ())))
    for code, row in EFFECTS.items():
        if not given and "reads" in row and (filled := _filled_in(row["reads"]).fullmatch(name)):
            return Effect(code, _arguments(row["name"], filled.groups(), row["takes"]))
    unfinished = table("dnd5e/effects")["under_construction"]
    if _is_among(name, unfinished):
        return Unfinished(", ".join(map(str, phrase)))
    raise ValueError(
        f"there is no effect “{name}”.{did_you_mean(name, [*(r['name'] for r in EFFECTS.values()), *unfinished])}"
    )


def _duration(phrase: Sequence[Scalar]) -> Trigger | Formula | Unfinished | None:
    if not phrase:
        return None
    first = str(phrase[0]).strip()
    if first == "TIME" or _is_among(first, table("dnd5e/effects")["durations_under_construction"]):
        return Unfinished(", ".join(map(str, phrase)))
    return _trigger(phrase) if len(phrase) > 1 or first.lower() in TRIGGERS else parse_condition(first)


def _recharge(phrase: Sequence[Scalar]) -> Recharge | None:
    if not phrase:
        return None
    when = kebab(str(phrase[-1]).replace("–", "-"))
    faces = re.fullmatch(r"([1-6])-+([1-6])", when)
    if len(phrase) != 2 or not (when in ("turn", "short-rest", "long-rest") or (faces and faces[1] <= faces[2])):
        raise ValueError(
            "it is a number of uses, then “turn”, “short rest”, “long rest” or faces of a d6 such as “5-6”"
        )
    return Recharge(parse(str(phrase[0])), (int(faces[1]), int(faces[2])) if faces else when)


def _arguments(name: str, given: Sequence[Scalar], kinds: Sequence[str]) -> tuple[Argument, ...]:
    if len(given) != len(kinds):
        raise ValueError(f"“{name}” takes {', '.join(kinds) or 'nothing'}, and is given {len(given)}")
    return tuple(
        _argument(re.sub(r"^\{(\w+)\}$", r"\1", str(each).strip()), kind)
        for each, kind in zip(given, kinds, strict=True)
    )


def _argument(text: str, kind: str) -> Argument:
    if kind == "noun":
        return _noun(text)
    if kind == "word" and not re.fullmatch(r"\(.*\)|V\d+", text):
        return sluggify(text)
    formula = parse(text)
    if kind != "attribute":
        return formula
    if isinstance(place := formula.root, Attribute) or (isinstance(place, Variable) and place.is_private):
        return place
    raise ValueError(f"only an attribute or an NV variable can be set, not “{text}”")


def _noun(text: str) -> str:
    """The variable NAME is the name of the feature's holder."""
    return "self" if text in ("NAME", "{NAME}") else text.lower() if text.lower() in NOUNS else text


@cache
def _filled_in(template: str) -> re.Pattern[str]:
    # A capital D inside a name, as in HEADSd6, is not the d of dice.
    escaped = re.escape(template).replace(r"\}d\{", r"\}(?-i:d|(?<=[\d)])D)\{")
    return re.compile(re.sub(r"\\\{\d\\\}", lambda _: r"(\([^()]*\)|[^()]+?)", escaped), re.IGNORECASE)


def _is_among(text: str, names: Sequence[str]) -> bool:
    patterns = (re.sub(r"\b[A-Z_]+\b", ".+", re.escape(name)) for name in names)
    return any(re.fullmatch(rf"{pattern}(s|\W.*)?", text, re.IGNORECASE) for pattern in patterns)
