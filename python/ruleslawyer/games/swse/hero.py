"""A Saga character during one preparation."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.activation import Phrasebook
from ruleslawyer.games.swse.build import Build
from ruleslawyer.games.swse.holders import BUILT_IN, Fields, Holder, Rule
from ruleslawyer.games.swse.schemas.activation import Activation
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy
from ruleslawyer.model.expression import Given
from ruleslawyer.model.options import Has, Layer, Scope, View
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, Number

Test = Callable[[View], Condition]


@dataclass(eq=False)
class Offer:
    """What a rule puts forward, for the statistics that it selects."""

    rule: Rule[Any]
    selectors: tuple[str, ...]
    value: Number | str | None = None
    """A number or a formula. With neither that nor dice, the offer is its text."""
    type: str = "untyped"
    text: str = ""
    label: str = ""
    needs: Test | None = None
    """What it needs besides the rule's `when`."""
    unless: Test | None = None
    only_if: Activation | None = None
    cause: str = ""
    forced: bool = False
    dice: int = 0
    faces: int | None = None
    """None means those of the weapon."""


def _spelt_alike(option: str) -> str:
    """`context:Energy Weapons` is `context:energy-weapons`."""
    kind, _, name = option.partition(":")
    return f"context:{sluggify(name)}" if kind.lower() == "context" else option


class Hero:
    def __init__(self, build: Build, holders: list[Holder], situation: Situation, *, is_open: bool = False) -> None:
        """If `is_open`, a search for remedies may take away what the character owns, and vary what formulas read."""
        self.build = build
        self.is_open = is_open
        self.name = build.character.name
        self.holders = holders
        self.rules = [rule for holder in holders for rule in holder.rules]
        classes = ", ".join(f"{each.name} {count}" for each, count in build.classes)
        self.preparation = Preparation(self.name, f"{build.species.name} {classes}")
        self.options = Scope()
        self.supposed = Scope()
        self.supposed.give(
            map(_spelt_alike, situation.options), Given(True, "the question supposes it, with `--option`")
        )
        self.supposed.give(
            map(_spelt_alike, situation.no_options), Given(False, "the question rules it out, with `--no-option`")
        )
        self.size = Cell(f"{self.name}’s size", Given(ABSENT, "the size is not known"))
        self.offers: dict[str, list[Offer]] = defaultdict(list)
        self.built: dict[str, Statistic | None] = {}
        """The statistics that formulas have read. None marks one that is still being built."""

    def rules_of(self, kind: type[Fields]) -> Iterator[Rule[Fields]]:
        return (rule for rule in self.rules if isinstance(rule.fields, kind))

    def view(self, roll: Scope | None = None, weapon: str = "the weapon") -> View:
        layers = (Layer(self.options), *([Layer(roll)] if roll else ()))
        return View(layers, Phrasebook(self.name, weapon), (self.supposed,))

    def presence(self, holder: Holder) -> Condition:
        if holder.option and not holder.is_owned:
            return Has(holder.option, self.view())
        if self.is_open and holder.slug not in BUILT_IN:
            return Truthy(Changeable(True, f"{self.name} has {holder.carrier.name}", kind="owned", about=holder))
        return ALWAYS

    def note(self, text: str, condition: Condition = ALWAYS) -> None:
        self.preparation.notes.append((text, condition))

    def offer(self, offer: Offer) -> None:
        for selector in offer.selectors:
            self.offers[selector].append(offer)
