"""A creature card. Distances are in squares."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from ruleslawyer.games.p2v.spellbook import written_out
from ruleslawyer.games.p2v.tables import LEVELS, TABLES, usual_name
from ruleslawyer.games.schema import OwnSchema, Several
from ruleslawyer.games.slugs import sluggify

_BETWEEN_NAMES = re.compile(r",| and ")


def _each_name(lists: Iterable[str]) -> tuple[str, ...]:
    """As on a printed card, "fire and cold" is two names."""
    slugs = (usual_name(name) for names in lists for name in _BETWEEN_NAMES.split(names))
    return tuple(dict.fromkeys(filter(None, slugs)))


def _by_each_name(given: object) -> object:
    if not isinstance(given, dict):
        return given
    return {name: value for names, value in given.items() for name in _each_name([str(names)])}


_SLUGGED = BeforeValidator(lambda value: usual_name(value) if isinstance(value, str) else value)
_BY_NAME = BeforeValidator(_by_each_name)
Slug = Annotated[str, _SLUGGED]
Slugs = Annotated[Several, AfterValidator(_each_name)]
Amount = Annotated[int, Field(ge=0, le=10_000)]
Stat = Annotated[int, Field(ge=-10_000, le=10_000)]
Rank = Annotated[int, Field(ge=1, le=10)]


def _number_of_dice(value: object) -> str:
    # A weakness is a flat amount, so a bare number here is more likely a mistake than a number of dice.
    if not (isinstance(value, str) and value.strip().endswith("d6")):
        raise ValueError(f"a resistance is six-sided dice, such as 2d6, not “{value}”")
    return value.strip().removesuffix("d6")


Dice = Annotated[
    int,
    Field(ge=1, le=40),
    BeforeValidator(_number_of_dice, json_schema_input_type=str),
    PlainSerializer(lambda number: f"{number}d6"),
]
Size = Annotated[Literal["tiny", "small", "medium", "large", "huge", "gargantuan"], _SLUGGED]
Save = Annotated[Literal["fortitude", "reflex", "will"], _SLUGGED]
Mode = Annotated[Literal["aquatic", "burrowing", "flight", "wall-climb", "teleportation"], _SLUGGED]
Alignment = Annotated[
    Literal[
        "lawful-good",
        "neutral-good",
        "chaotic-good",
        "lawful-neutral",
        "true-neutral",
        "chaotic-neutral",
        "lawful-evil",
        "neutral-evil",
        "chaotic-evil",
    ],
    _SLUGGED,
]


class Area(OwnSchema):
    shape: Literal["burst", "cone", "emanation", "line"]
    size: Amount


class Effect(OwnSchema):
    """What happens to a target. A successful save negates all of it, or halves the damage and negates the rest."""

    damage: Amount = 0
    types: Slugs = ()
    """The damage is of all these types at once."""
    persistent: Annotated[dict[Slug, Amount], _BY_NAME] = Field(default_factory=dict)
    healing: Amount = 0
    conditions: Slugs = ()
    """Conditions and statuses that the target gains."""
    push: Amount = 0
    pull: Amount = 0
    save: Save | None = None
    on_save: Literal["negates", "half"] = "negates"

    @model_validator(mode="after")
    def _has_a_save_to_halve(self) -> Self:
        if self.on_save == "half" and not self.save:
            raise ValueError("`on-save` needs a `save`: fortitude, reflex or will")
        return self

    @property
    def has_amount(self) -> bool:
        return any((self.damage, self.persistent, self.healing))

    @property
    def does_something(self) -> bool:
        return any((self.has_amount, self.conditions, self.push, self.pull))


class Heighten(OwnSchema):
    """What a spell gains for `every` so many ranks above its own."""

    every: Rank = 1
    damage: Amount = 0
    healing: Amount = 0


class Form(Effect):
    """One way to use a feature: its cost, its aim and its effect."""

    cost: Literal[0, 1, 2, 3, "reaction"] | None = None
    """In action points. A strike costs 1 unless it says otherwise; anything else without a cost is no action."""
    melee: Amount | None = None
    """Its reach."""
    ranged: Amount | None = None
    long_range: Amount | None = None
    area: Area | None = None
    strike: bool = False
    rider: Effect | None = None
    """A second effect, with a save of its own. On a strike it needs a hit."""
    heighten: Heighten | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.long_range is not None and (self.ranged is None or self.long_range < self.ranged):
            raise ValueError("`long-range` needs a `ranged` that is no longer than it")
        if self.strike and self.save:
            raise ValueError("a strike has no `save` of its own; put what the save avoids under `rider`")
        if self.strike and self.cost is None:
            self.cost = 1
        if self.strike and self.melee is None and self.ranged is None:
            self.melee = 1
        return self


class Feature(Form):
    """An action, a reaction, a spell or a standing rule."""

    name: str
    once_per_turn: bool = False
    uses: Amount | None = None
    recovers: Literal["encounter", "daily", "never"] = "encounter"
    weapon: bool = False
    """The strike is made with a weapon, which lets an animal or a beast try skills untrained."""
    follow_up: Slugs = ()
    """Conditions that the target gains if the attacker spends 1 action point after a hit."""
    extra_damage: Annotated[dict[Slug, Amount], _BY_NAME] = Field(default_factory=dict)
    """By the target's condition. On a feature that is no action, it adds to every strike."""
    largest: Size | None = None
    """The largest creature that it affects."""
    blocks: Amount = 0
    """The damage that a Shield Block stops."""
    rank: Rank | None = None
    """A spell's lowest rank."""
    cantrip: bool = False
    """It takes no spell slot."""
    sustain: Literal[0, 1, 2, 3] | None = None
    """The action points that sustain a spell."""
    forms: tuple[Form, ...] = ()
    """What it does for other numbers of action points. All its forms draw on the same uses."""
    text: str = ""
    """Rules that are only prose. They are shown, and never evaluated."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _can_be_told_apart(self) -> Self:
        if not self.slug:
            raise ValueError("its `name` needs a letter or a digit")
        costs = [self.cost, *(form.cost for form in self.forms)]
        if self.forms and len({cost for cost in costs if isinstance(cost, int)}) < len(costs):
            raise ValueError("a feature with `forms`, and each of them, needs a different `cost` in action points")
        return self

    def in_each_form(self) -> list["Feature"]:
        """Itself, and then each other form as a feature that is named for its cost."""
        others = [dict(form) | {"name": f"{self.name} ({form.cost} AP)", "forms": ()} for form in self.forms]
        return [self, *(self.model_copy(update=fields) for fields in others)]

    @property
    def slug(self) -> str:
        return usual_name(self.name)

    @property
    def rider_is_its_damage(self) -> bool:
        """A strike whose only damage allows a save. That damage counts as the strike's, as for a critical hit."""
        return bool(self.strike and not self.damage and self.rider and self.rider.damage)

    @property
    def is_only_prose(self) -> bool:
        """Neither its fields nor the rules' common features say what it does."""
        is_stated = self.does_something or self.strike or self.rider or self.extra_damage
        return not is_stated and self.slug not in TABLES["common_features"]


class Caster(OwnSchema):
    rank: Rank
    tradition: Annotated[Literal["arcane", "divine", "occult", "primal"], _SLUGGED] | None = None
    slots: Amount | None = None
    """A spontaneous caster's spells share these. A prepared spell has `uses` of its own."""


class Card(OwnSchema):
    game: Annotated[Literal["p2v"], _SLUGGED] = "p2v"
    format: Literal[1] = 1
    name: str
    level: Stat
    points: Amount = 0
    """Left out, it is the cost of the level."""
    alignment: Alignment = "true-neutral"
    size: Size = "medium"
    traits: Slugs = ()
    fight: Stat
    armor: Stat
    power: Stat
    fortitude: Stat
    reflex: Stat
    will: Stat
    hp: Stat
    speed: Stat
    modes: Annotated[tuple[Mode, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)] = ()
    skills: Slugs = ()
    immune: Slugs = ()
    """Damage types, conditions and statuses."""
    resist: Annotated[dict[Slug, Dice], _BY_NAME] = Field(default_factory=dict)
    """By damage type, `physical` or `all`."""
    resist_except: Slugs = ()
    """The types that get past `all`."""
    weak: Annotated[dict[Slug, Amount], _BY_NAME] = Field(default_factory=dict)
    features: tuple[Feature, ...] = ()
    caster: Caster | None = None
    spells: tuple[Annotated[Feature, BeforeValidator(written_out)], ...] = ()
    """One that has only its name and its uses is looked up in `kb/p2v/spells.yaml`."""
    upgrades: tuple[Feature, ...] = ()
    """Features that it has only if they are paid for."""

    @model_validator(mode="after")
    def _priced(self) -> Self:
        if "points" not in self.model_fields_set:
            if self.level not in LEVELS:
                raise ValueError(f"only levels {min(LEVELS)} to {max(LEVELS)} have a cost, so give `points`")
            self.points = LEVELS[self.level]["points"]
        return self

    @property
    def slug(self) -> str:
        return sluggify(self.name)

    @property
    def usable(self) -> list[Feature]:
        """Its features and its spells, in each of their forms."""
        return [form for each in (*self.features, *self.spells) for form in each.in_each_form()]

    def casts(self, feature: Feature) -> bool:
        return any(feature in spell.in_each_form() for spell in self.spells)
