"""Those who take part in a question: the creature, its target, and whoever else a feature speaks of."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ruleslawyer.games.dnd5e.attributes import Start, starting_attributes
from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.features import Effect, Held, Subfeature
from ruleslawyer.games.dnd5e.postfix.tree import Formula
from ruleslawyer.games.dnd5e.schemas.creature import Creature
from ruleslawyer.games.dnd5e.sheets.circumstances import SELF
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Condition, stated
from ruleslawyer.model.source import Carrier, Source


@dataclass(eq=False)
class Party:
    word: str
    """What `--option` calls it."""
    name: str
    id: int
    written: Creature
    file: str = ""
    features: list[Held] = field(default_factory=list)
    is_blank: bool = False
    _carriers: dict[str, Carrier] = field(default_factory=dict)

    @cached_property
    def starts(self) -> dict[str, Start]:
        return starting_attributes(self.written, self.file)

    @cached_property
    def source(self) -> Source:
        return Source(Carrier("the file", is_stored=True))

    def its(self, thing: str) -> str:
        return thing if self.word == SELF else f"{self.name}’s {thing}"

    def label_of(self, held: Held) -> str:
        return held.name if self.word == SELF else f"{held.name} ({self.word})"

    def slug_of(self, held: Held) -> str:
        return held.slug if self.word == SELF else f"{self.word}-{held.slug}"

    def source_of(self, held: Held, index: int | None = None) -> Source:
        carrier = self._carriers.setdefault(held.slug, Carrier(self.label_of(held), is_stored=True))
        if index is None:
            return Source(carrier, "feature")
        return Source(carrier, held.feature.subfeatures[index].trigger.name, index)

    def open_to(self, condition: str) -> Condition:
        names = {condition, CONDITIONS[condition]["attribute"].lower()}
        is_immune = not names.isdisjoint(map(sluggify, self.written.condition_immunities))
        return stated(not is_immune, "", f"{self.name} is immune to the {condition} condition")


def blank(word: str, name: str, number: int) -> Party:
    return Party(word, name, number, Creature(game="dnd5e", name=name), is_blank=True)


def formulas_of(subfeature: Subfeature) -> Iterator[Formula]:
    parts: list[object] = [*subfeature.trigger.arguments, *subfeature.conditions]
    for outcome in subfeature.outcomes:
        parts += [*outcome.conditions, *(outcome.effect.arguments if isinstance(outcome.effect, Effect) else ())]
        parts.append(outcome.ends)
    parts.append(subfeature.recharge and subfeature.recharge.uses)
    return (part for part in parts if isinstance(part, Formula))
