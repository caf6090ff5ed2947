"""The changes that reach each input of a 5e creature's evaluation."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Number, Variable, Word
from ruleslawyer.games.dnd5e.sheets.circumstances import (
    ANY,
    CIRCUMSTANCES,
    DISTANCE,
    VOCABULARIES,
    attribute_key,
    mentions_another,
)
from ruleslawyer.games.dnd5e.sheets.parties import Party, formulas_of
from ruleslawyer.games.dnd5e.sheets.running import Rule, rules_of
from ruleslawyer.games.dnd5e.sheets.scope import variable_value
from ruleslawyer.games.dnd5e.sheets.world import CONDITION_OF, Input, World
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, SIZES
from ruleslawyer.model.change import Change, Leeway
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.options import View
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import Value, from_json, is_number, plain
from ruleslawyer.resources import table

_TABLE = table("dnd5e/remedies")
_SHORT_NAMES = {key: name for name, key in CIRCUMSTANCES["names"].items() if key not in CIRCUMSTANCES["flags"]}
_MOST_VALUES = 24
_LARGEST = 10_000


def _change(kind: str, flags: tuple[str, str], sets: Mapping[str, Value], **words: object) -> Change:
    row = _TABLE["changes"][kind]
    sets = {**sets, ANY: 1} if flags[0] == "--option" and any(map(mentions_another, sets)) else sets
    topic = next(iter(sets), "") if "value" in words else ""
    distance = words.get("distance", 0)
    assert isinstance(distance, int)
    return Change(flags, row["text"].format_map(words), row["effort"], sets, topic, distance)


class MonsterLevers:
    def __init__(self, preparation: Preparation, world: World) -> None:
        self.preparation, self._world = preparation, world

    def state(self, given: Changeable) -> Leeway:
        about: Input = given.about
        denied = self._world.circumstances.denied
        if about.key in denied or (ANY in denied and mentions_another(about.key)):
            return Leeway(about.key, (), _TABLE["laws"]["question"])
        if about.party and not self._changes_in_play(about.party, about.name):
            return Leeway(about.key)
        if about.party and about.name in CONDITION_OF:
            return Leeway(about.key, list(self._of_condition(about.party, CONDITION_OF[about.name])))
        kind = ATTRIBUTES[about.name]["kind"] if about.party else about.kind
        changes = [*self._words(about.key), *(self._flips(about) if kind == "flag" else self._values(about, kind))]
        return Leeway(about.key, changes, f"for {about.label}, {_TABLE['laws']['tried']}" * (kind != "flag"), False)

    def _changes_in_play(self, party: Party, name: str) -> bool:
        is_listed = name in _TABLE["attributes"] or (party is not self._world.own and name in _TABLE["of_the_target"])
        return is_listed or name in CONDITION_OF or name in self._set_by_triggers

    def _words(self, key: str) -> Iterator[Change]:
        for word, row in CIRCUMSTANCES["words"].items():
            if key in row["sets"] and self._world.circumstances.denied.isdisjoint(row["sets"]):
                yield _change("word", ("--option", word), row["sets"], says=row["says"])

    def _flips(self, about: Input) -> Iterator[Change]:
        word = _SHORT_NAMES.get(about.key, about.key)
        holding, failing = about.sayings or (f"{about.label} is 1", f"{about.label} is 0")
        yield _change("option", ("--option", word), {about.key: 1}, says=holding)
        yield _change("option", ("--no-option", word), {about.key: 0}, says=failing)

    def _values(self, about: Input, kind: str) -> Iterator[Change]:
        worded = [row["sets"][about.key] for row in CIRCUMSTANCES["words"].values() if about.key in row["sets"]]
        values = (
            [each for each in self._vocabulary(about) if each not in worded] if kind == "word" else self._near(about)
        )
        for place, value in enumerate(values):
            sets, said = {about.key: value}, plain(value)
            if about.key == DISTANCE:
                yield _change("distance", ("--distance", said), sets, value=said, distance=place)
            else:
                flags = ("--option", f"{_SHORT_NAMES.get(about.key, about.key)}={said}")
                yield _change("option", flags, sets, says=f"{about.label} is {said}", value=said, distance=place)

    def _vocabulary(self, about: Input) -> Sequence[Value]:
        return VOCABULARIES.get(about.name) or [*(each for each in self._named if isinstance(each, str)), "none"]

    def _near(self, about: Input) -> Sequence[Value]:
        """A comparison changes its outcome only next to the number that it compares with. The likeliest are first."""
        if about.name == "SIZE":
            return [from_json(size) for size in dict.fromkeys(SIZES.values())]
        step = CIRCUMSTANCES["relations"].get(about.name, {}).get("step", 1)
        named = [math.floor(each) for each in self._named if is_number(each)]
        most = about.party.written.hp if about.party and about.name == "HP" else None
        first = [most - 1, most // 2, (most - 1) // 2, most, 1] if most else [step, 2 * step]
        near = [number + offset for offset in (0, step, -step) for number in named]
        values = [each for each in dict.fromkeys([*first, *near, 0]) if 0 <= each <= (most or _LARGEST)]
        return values[:_MOST_VALUES]

    def _of_condition(self, party: Party, slug: str) -> Iterator[Change]:
        world, row = self._world, CONDITIONS[slug]
        key, flag = attribute_key(party.word, row["attribute"]), {world.own: "--with", world.target: "--target-with"}
        for level in range(1, row.get("levels", 0) + 1):
            flags = (flag[party], f"{slug}={level}") if party in flag else ("--option", f"{key}={level}")
            name = f"at level {level} of {slug}"
            yield _change("condition", flags, {key: level}, who=party.name, name=name, value=level, distance=level)
        if "levels" not in row:
            source = world.target if party is world.own else world.own
            flags = (flag[party], slug) if party in flag else ("--option", key)
            yield _change("condition", flags, {key: source.id}, who=party.name, name=slug)
        flags = ("--without", slug) if party is world.own else ("--option", f"{key}=0")
        yield _change("cure", flags, {key: 0}, who=party.name, name=row["attribute"].lower())

    @cached_property
    def _rules(self) -> list[Rule]:
        return [rule for party in (self._world.own, self._world.target) for rule in rules_of(party, party.features)]

    @cached_property
    def _named(self) -> list[Value]:
        """The numbers and words in the features, and the ranges of the attacks."""
        found: list[Value] = [feet for attack in self._world.own.written.attacks for feet in attack.range or ()]
        for rule in self._rules:
            for node in (node for formula in formulas_of(rule.subfeature) for node in formula.nodes):
                if isinstance(node, Number | Word):
                    found.append(node.value if isinstance(node, Number) else node.text)
                elif isinstance(node, Variable) and not node.is_private:
                    found.append(variable_value(rule.held, node.name))
        return list(dict.fromkeys([*found, 5]))

    @cached_property
    def _set_by_triggers(self) -> set[str]:
        triggered = [rule.subfeature for rule in self._rules if rule.subfeature.trigger.name != "passive"]
        effects = [each for part in triggered for each in part.effects]
        return {place.name for effect in effects for place in effect.arguments if isinstance(place, Attribute)}

    def dormant(self, slug: str) -> list[tuple[str, Change]]:
        """A condition that neither creature is in."""
        own, target = self._world.own, self._world.target
        name = slug.removeprefix(f"{target.word}-")
        parties = [target] if name != slug else [own, target]
        changes = [(party, next(self._of_condition(party, name))) for party in parties if name in CONDITIONS]
        return [(name, replace(each, lacking=f"{who.name} does not have that condition")) for who, each in changes]

    def removals(self, source: Source) -> list[Change]:
        own = self._world.own
        found = [held for held in own.features if own.source_of(held).carrier is source.carrier]
        return [_change("without", ("--without", held.slug), {}, name=held.name) for held in found]

    # 5e has no roll options, choices or levels.

    def option(self, option: str, view: View, is_present: bool) -> Leeway:
        return Leeway(option)

    def quantity(self, prefix: str, view: View, current: int | None, wanted: Sequence[int]) -> Leeway:
        return Leeway(prefix)

    def figure(self, cell: Cell) -> Leeway | None:
        return None

    def answers(self, source: Source, statistic: str) -> list[Change]:
        return []

    def later_levels(self, laws: Sequence[str]) -> list[Change]:
        return []
