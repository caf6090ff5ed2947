"""A party, and a creature of a campaign. A card is named by its file, by its name in the packs, or written out."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ruleslawyer.games.p2v.schemas.card import Alignment, Slug, Slugs
from ruleslawyer.games.schema import OwnSchema, Several
from ruleslawyer.games.slugs import sluggify

MOST_POINTS = 10_000
CardName = str | dict[str, Any]
Game = Annotated[Literal["p2v"], BeforeValidator(lambda name: sluggify(name) if isinstance(name, str) else name)]
Roll = Annotated[int, Field(ge=1, le=6)]


class Member(OwnSchema):
    card: CardName
    name: str = ""
    """What `minion-of` calls it. By default, the card's name."""
    count: Annotated[int, Field(ge=1, le=MOST_POINTS)] = 1
    upgrades: Slugs = ()
    """Those of its card. These, its items and its hero points are each copy's."""
    items: Several = ()
    hero_points: Annotated[int, Field(ge=0, le=20)] = 0
    minion_of: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, given: object) -> object:
        return {"card": given} if isinstance(given, str) else given


class Party(OwnSchema):
    game: Game
    format: Literal[1] = 1
    name: str = "Party"
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)] | None = None
    """What the players agreed."""
    play: Literal["balanced", "narrative"] = "balanced"
    alignment: Alignment | None = None
    """The faction, in limited play."""
    players: Annotated[int, Field(ge=2, le=4)] = 2
    creatures: tuple[Member, ...] = ()

    @model_validator(mode="after")
    def _has_a_budget(self) -> Self:
        if self.points is None and self.play == "balanced":
            raise ValueError("a party needs its agreed `points`, or `play: narrative`")
        return self


class FeatChoice(OwnSchema):
    name: str
    level: Annotated[int, Field(ge=-10, le=100)]
    skill: Slug | None = None


class Scenario(OwnSchema):
    name: str = ""
    absent: bool = False
    eliminated: Roll | None = None
    """The roll for a creature that was eliminated."""
    injury: Roll | None = None

    @model_validator(mode="after")
    def _was_there(self) -> Self:
        if self.absent and self.eliminated:
            raise ValueError("a creature that was `absent` cannot be `eliminated`")
        return self


class LearnedSpell(OwnSchema):
    spell: Slug
    teacher: CardName = Field(alias="from")


class CampaignCreature(OwnSchema):
    game: Game
    format: Literal[1] = 1
    card: CardName
    """As it is now, with its feats and injuries in its numbers."""
    class_name: Slug = Field(alias="class")
    start: CardName | None = None
    """As it began. By default, the class table's first level."""
    feats: tuple[FeatChoice, ...] = ()
    injuries: Slugs = ()
    learned: tuple[LearnedSpell, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    scenarios_per_level: Annotated[int, Field(ge=1, le=100)] = 3
