"""Damage, healing and temporary Hit Points that the scene states."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ruleslawyer.games.pf2e.scenes.harm.fields import Amounts, Difficulty, Formula, Material
from ruleslawyer.games.pf2e.scenes.harm.shares import parse_formula
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.games.scenes.turns import SECONDS_IN, seconds_in
from ruleslawyer.games.schema import Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

_GIVEN = ("given",)


def _duration(text: str) -> Compound:
    seconds = seconds_in(text)
    return ("rounds", seconds // SECONDS_IN["round"]) if "round" in text.lower() else ("seconds", seconds)


def _is_duration(text: str) -> str:
    _duration(text)
    return text


def _dice(amounts: Mapping[str, str], category: str = "") -> Iterator[Compound]:
    for name, text in amounts.items():
        for term in parse_formula(text):
            yield "damage_dice", _GIVEN, (category, name) if category else name, *term


class Damage(EventSchema):
    to: Who
    item: str = ""
    amounts: Amounts = Field(default_factory=dict)
    precision: Amounts = Field(default_factory=dict)
    splash: Amounts = Field(default_factory=dict)
    persistent: Amounts = Field(default_factory=dict)
    persistent_dc: Difficulty | None = None
    critical: bool = False
    nonlethal: bool = False
    death: bool = False
    traits: Several = ()
    material: Material | None = None
    option: Several = ()
    source: str = Field("", alias="from")
    """The name of the spell, hazard or weapon."""
    final: bool = False

    @model_validator(mode="before")
    @classmethod
    def _precision_among_amounts(cls, given: Any) -> Any:
        """Precision damage is of the type that it comes with."""
        amounts = given.get("amounts") if isinstance(given, dict) else None
        if not isinstance(amounts, dict) or "precision" not in amounts or "precision" in given:
            return given
        rest = {name: amount for name, amount in amounts.items() if name != "precision"}
        return given | {"amounts": rest, "precision": {next(iter(rest), "untyped"): amounts["precision"]}}

    @model_validator(mode="after")
    def _has_damage(self) -> Self:
        if not (self.amounts or self.precision or self.splash or self.persistent):
            raise ValueError("it needs `amounts`, as in `amounts: {slashing: 9}`, or `persistent`")
        if self.item and self.persistent:
            raise ValueError("an item takes no persistent damage")
        return self

    def happening(self) -> Compound:
        return ("item_damage_given", self.to, sluggify(self.item)) if self.item else ("damage_given", self.to)

    def facts(self) -> Iterator[Compound]:
        yield from _dice(self.amounts)
        for category in ("precision", "splash", "persistent"):
            yield from _dice(getattr(self, category), category)
        # The event does not say what dealt the damage, so it may have been an attack.
        flags = {"attack": True, "already_doubled": self.critical, "nonlethal": self.nonlethal, "death": self.death}
        qualities: list[Compound] = [(name,) for name, is_so in (flags | {"final": self.final}).items() if is_so]
        qualities += [("trait", sluggify(trait)) for trait in self.traits] + [("option", each) for each in self.option]
        stated = {"material": self.material, "slug": sluggify(self.source) or None, "ends_at": self.persistent_dc}
        qualities += [each for each in stated.items() if each[1] is not None]
        yield from (("damage_is", _GIVEN, each) for each in qualities)


class Heal(EventSchema):
    to: Who
    amount: Formula
    item: str = ""
    type: Literal["vitality", "void"] | None = None
    traits: Several = ()

    def happening(self) -> Compound:
        return ("item_repair_given", self.to, sluggify(self.item)) if self.item else ("heal_given", self.to)

    def facts(self) -> Iterator[Compound]:
        yield from _dice({self.type or "untyped": self.amount})
        yield from (("damage_is", _GIVEN, ("trait", sluggify(trait))) for trait in self.traits)


class TemporaryHitPoints(EventSchema):
    to: Who
    amount: Count
    span: Annotated[str, AfterValidator(_is_duration)] | None = Field(None, alias="for")
    replace: bool = False
    """It takes these even if it has more."""

    def happening(self) -> Compound:
        duration = _duration(self.span) if self.span else ("forever",)
        return "temp_hp_given", self.to, self.amount, ("new" if self.replace else "higher",), duration


EVENTS: dict[str, type[EventSchema]] = {"damage": Damage, "heal": Heal, "temp-hp": TemporaryHitPoints}
