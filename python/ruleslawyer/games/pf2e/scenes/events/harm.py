"""Strikes, damage, healing, shields, and what is done for the dying."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.pf2e.scenes.harm.shares import damage_types, parse_formula
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.games.scenes.turns import SECONDS_IN, seconds_in
from ruleslawyer.games.schema import Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

_GIVEN = ("given",)
_USUAL = ("usual",)


def _one_of(name: str, known: list[str], noun: str) -> str:
    slug = str(table("iwr")["old_names"].get(sluggify(name), sluggify(name)))
    if slug not in known:
        hint = did_you_mean(slug, known) or f" There are {', '.join(known)}."
        raise ValueError(f"“{name}” is not a {noun}.{hint}")
    return slug


def _formula(text: str) -> str:
    parse_formula(text)
    return text


def _untyped_if_bare(value: Any) -> Any:
    return value if isinstance(value, dict) else {"untyped": value}


def _duration(text: str) -> Compound:
    seconds = seconds_in(text)
    return ("rounds", seconds // SECONDS_IN["round"]) if "round" in text.lower() else ("seconds", seconds)


def _is_duration(text: str) -> str:
    _duration(text)
    return text


DamageType = Annotated[str, AfterValidator(lambda name: _one_of(name, damage_types(), "type of damage"))]
Material = Annotated[str, AfterValidator(lambda name: _one_of(name, table("iwr")["materials"], "material"))]
Formula = Annotated[str, AfterValidator(_formula)]
Amounts = Annotated[dict[DamageType, Formula], BeforeValidator(_untyped_if_bare)]
Difficulty = Annotated[int, Field(ge=1, le=100)]


def _dice(amounts: Mapping[str, str], category: str = "") -> Iterator[Compound]:
    for name, text in amounts.items():
        for term in parse_formula(text):
            yield "damage_dice", _GIVEN, (category, name) if category else name, *term


class Strike(EventSchema):
    by: Who
    target: Who
    weapon: str
    """As after `attack:` in the name of a statistic, such as `dagger:thrown`."""
    nonlethal: bool | None = None
    option: Several = ()

    def happening(self) -> Compound:
        return "strike", self.by, self.target, ":".join(map(sluggify, self.weapon.split(":")))

    def facts(self) -> Iterator[Compound]:
        if self.nonlethal is not None:
            yield "strike_is", ("nonlethal" if self.nonlethal else "lethal",)
        yield from (("strike_option", option) for option in self.option)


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


class RaiseAShield(EventSchema):
    by: Who

    def happening(self) -> Compound:
        return "raise_a_shield", self.by


class _Response(EventSchema):
    name: ClassVar[str]
    by: Who

    def happening(self) -> Compound:
        return self.name, self.by

    @property
    def is_response(self) -> bool:
        return True


class ShieldBlock(_Response):
    name = "shield_block"


class HeroicRecovery(_Response):
    name = "heroic_recovery"


class AssistRecovery(EventSchema):
    by: Who
    target: Who | None = None
    type: DamageType
    dc: Difficulty | None = None

    def happening(self) -> Compound:
        return "assist_recovery", self.by, self.target or self.by, self.type, self.dc or _USUAL


class EndPersistent(EventSchema):
    target: Who
    type: DamageType

    def happening(self) -> Compound:
        return "end_persistent", self.target, self.type


class FirstAid(EventSchema):
    by: Who
    target: Who
    against: Literal["dying", "bleeding"] = "dying"
    dc: Difficulty | None = None

    @model_validator(mode="after")
    def _bleeding_has_a_dc(self) -> Self:
        if self.against == "bleeding" and self.dc is None:
            raise ValueError("against bleeding it needs the `dc` of whatever caused the wound")
        return self

    def happening(self) -> Compound:
        return "first_aid", self.by, self.target, self.against, self.dc or _USUAL


class Stabilize(EventSchema):
    shorthand = "target"
    target: Who

    def happening(self) -> Compound:
        return "stabilize", self.target


class Wake(EventSchema):
    by: Who
    target: Who

    def happening(self) -> Compound:
        return "wake", self.by, self.target


class Slay(EventSchema):
    shorthand = "target"
    target: Who
    death: bool = False
    """It is a death effect, which an immunity stops."""

    def happening(self) -> Compound:
        return "slain", self.target, ("death" if self.death else "outright",)


EVENTS: dict[str, type[EventSchema]] = {
    "strike": Strike,
    "damage": Damage,
    "heal": Heal,
    "temp-hp": TemporaryHitPoints,
    "raise-a-shield": RaiseAShield,
    "shield-block": ShieldBlock,
    "assist-recovery": AssistRecovery,
    "end-persistent": EndPersistent,
    "first-aid": FirstAid,
    "stabilize": Stabilize,
    "heroic-recovery": HeroicRecovery,
    "wake": Wake,
    "slay": Slay,
}
