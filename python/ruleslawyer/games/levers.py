"""Reads a game's table of remedies: which changes reach which options, and the laws that hold the others in place."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from ruleslawyer import resources
from ruleslawyer.games.slugs import title
from ruleslawyer.model.change import Change, Leeway, Side
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.expression import Choose
from ruleslawyer.model.options import View, decimal
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell, Read
from ruleslawyer.model.values import Value

Row = Mapping[str, Any]
Words = dict[str, Any]
_SAYINGS: dict[str, dict[str, bool | None]] = {
    "options": {"present": True, "absent": False},
    "quantities": {"quantity": None},
}


@cache
def _pattern(text: str) -> re.Pattern[str]:
    """`*` is one segment, `**` any ending, and `(a|b)` either word."""
    return re.compile(text.replace("(", "(?:").replace("**", "(.+)").replace("*", "([^:]+)"))


class TabledLevers(ABC):
    """A game adds what needs its content: `find`, and whichever of the other hooks its table calls for."""

    def __init__(self, game: str, preparation: Preparation, situation: Situation) -> None:
        self.table = resources.table(f"{game}/remedies")
        self.preparation, self.situation = preparation, situation

    @abstractmethod
    def find(self, what: str, words: Words, view: View) -> list[Words] | str:
        """The things that a row's `find` stands for, each as further words for its change; or why there is none."""

    def is_so(self, circumstance: str, option: str, view: View) -> bool:
        """Whether a row's `if` holds."""
        return False

    def key_of(self, option: str, view: View) -> str:
        return option

    def said(self, option: str, view: View, is_present: bool | None) -> str:
        """An option as a clause, without the advice that a proof gives with it."""
        own = self.table.get("wording", {}).get(option) if is_present is not False else None
        return own or re.sub(r" \(give `[^`]*`\)$", "", view.describe(option, is_present))

    def figure(self, cell: Cell) -> Leeway | None:
        return None

    def dormant(self, slug: str) -> list[tuple[str, Change]]:
        return []

    def answers(self, source: Source, statistic: str) -> list[Change]:
        return []

    def later_levels(self, laws: Sequence[str]) -> list[Change]:
        return []

    def removals(self, source: Source) -> list[Change]:
        return []

    def state(self, given: Changeable) -> Leeway:
        return self.held(given.statement, "unsupposed", {})

    def change(self, kind: str, sets: Mapping[str, Value], words: Words, **more: Any) -> Change:
        row, words = self.table["changes"][kind], {"self": self.preparation.name, **words}
        flags = tuple(word.format_map(words) for word in row["flags"])
        return Change(flags, row["text"].format_map(words), row["effort"], sets, **more)

    def law(self, name: str, /, **words: Any) -> str:
        text: str = self.table["laws"].get(name) or self.table["unknown"][name]
        return text.format_map({"self": self.preparation.name, **words})

    def hides_toggle(self, option: str) -> bool:
        """Whether a toggle only stands in for something that can be made so in earnest."""
        rows = [row for row in self.table["options"] if row.get("hides_toggle")]
        return any(_pattern(each).fullmatch(option) for row in rows for each in row["match"])

    def option(self, option: str, view: View, is_present: bool) -> Leeway:
        key = self.key_of(option, view)
        if leeway := self._number_of_quantity(option, view, is_present):
            return leeway
        row, words = self._row("options", option, view) or ({}, {})
        words["is_present"] = is_present
        if option in self.situation.no_options:
            return Leeway(key, (), self.law("question"))
        if is_present and option in self.situation.options:
            return Leeway(key, [self.change("avoid", {key: False}, words)])
        kind: str = row.get("take" if is_present else "give", "")
        found: list[Words] | str = [{}] if kind else row.get("law", "supplied")
        if not kind and not is_present:
            found = row.get("law_if_absent", found)
        if kind and "find" in row:
            found = self.find(row["find"], words, view)
        if isinstance(found, str):
            # Where a rule decides the option, the reason lies in that rule's own condition.
            held = self.held(key, found, words)
            return Leeway(key) if _is_set_by_rule(option, view) and held.is_certain else held
        sides = tuple(self._sides(row, words)) if not is_present else ()
        displaced = [other for side in sides for other in self._supposed_against(side)]
        sets = {key: not is_present} | dict.fromkeys(displaced, False)
        changes = [
            self.change(each.get("change", kind), sets | each.get("sets", {}), words | each, sides=sides)
            for each in found
        ]
        taking_back = tuple(word for other in displaced for word in ("--no-option", other))
        return Leeway(key, [replace(change, flags=change.flags + taking_back) for change in changes])

    def quantity(self, prefix: str, view: View, current: int | None, wanted: Sequence[int]) -> Leeway:
        key = f"{self.key_of(prefix, view)}:#"
        row, words = self._row("quantities", prefix, view) or self._row("options", f"{prefix}:0", view) or ({}, {})
        if "set" not in row:
            return self.held(key, row.get("law", "unsupposed"), words)
        found = self.find(row["find"], words, view) if "find" in row else [{}]
        if isinstance(found, str):
            return self.held(key, found, words)
        lowest, highest = row["bounds"]
        if row.get("rises") and current is not None:
            lowest = max(lowest, current + 1)
        changes = []
        step = row.get("step", 1)
        for number in dict.fromkeys(wanted[0] + (each - wanted[0]) * step for each in wanted):
            if lowest <= number <= highest and number != current:
                named = {"number": number, "word": row["words"][number] if "words" in row else number}
                sets: dict[str, Value] = {key: number, self.key_of(prefix, view): True}
                distance = abs(number - (wanted[0] if current is None else current))
                changes += [
                    self.change(row["set"], sets, words | named | each, topic=key, distance=distance) for each in found
                ]
        return Leeway(key, changes, self.law(row.get("law", "bounds"), **words))

    def _number_of_quantity(self, option: str, view: View, is_present: bool) -> Leeway | None:
        prefix, _, last = option.rpartition(":")
        row, _ = self._row("quantities", prefix, view) or ({}, {})
        number = row["words"].index(last) if last in row.get("words", ()) else decimal(last)
        if "set" not in row or not isinstance(number, int):
            return None
        current, wanted = (number, [number + 1, number - 1]) if is_present else (None, [number])
        leeway = self.quantity(prefix, view, current, wanted)
        law = self.law(row.get("one_at_a_time", "one-value")) if leeway.changes else leeway.law
        return leeway._replace(key=self.key_of(option, view), law=law, number=(leeway.key, number))

    def held(self, key: str, law: str, words: Words) -> Leeway:
        return Leeway(key, (), self.law(law, **words), law in self.table["laws"])

    def _row(self, section: str, option: str, view: View) -> tuple[Row, Words] | None:
        """The first row that matches, and the words for its templates."""
        for row in self.table[section]:
            match = next(filter(None, (_pattern(each).fullmatch(option) for each in row["match"])), None)
            if match and ("if" not in row or self.is_so(row["if"], option, view)):
                name = match[1] if match.groups() else option.rpartition(":")[2]
                said = {key: self.said(option, view, truth) for key, truth in _SAYINGS[section].items()}
                who = self.table.get("roles", {}).get(option.partition(":")[0], "")
                return row, {"option": option, "slug": name, "name": title(name), "who": who, **said}
        return None

    def _sides(self, row: Row, words: Words) -> list[Side]:
        if "one_at_a_time" not in row:
            return []
        start = words["option"].partition(f":{words['slug']}")[0]
        return [Side(self.law(row["one_at_a_time"]), start, words["slug"])]

    def _supposed_against(self, side: Side) -> list[str]:
        """The question's own options that are on another side of the same group."""
        others = [each for each in self.situation.options if each.rpartition(":")[0] == side.group]
        return [each for each in others if each.rpartition(":")[2] != side.name]


def _is_set_by_rule(option: str, view: View) -> bool:
    flags = view.flags(option)[0]
    writes = [write for flag in flags if isinstance(flag, Read) for write in flag.cell.writes[: flag.version]]
    return any(write.source and write.source.key for write in writes) or any(isinstance(f, Choose) for f in flags)
