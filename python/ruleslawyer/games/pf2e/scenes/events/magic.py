"""Spells, and saves against anything else."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.pf2e.scenes.magic.notation import Consequences, Harms, Slug, Slugs
from ruleslawyer.games.scenes.events import EventSchema, Square, Who, Whom, if_given
from ruleslawyer.model.scene import Compound

Actions = Annotated[int, Field(ge=1, le=3)]
Dc = Annotated[int, Field(ge=0, le=100)]
Level = Annotated[int, Field(ge=-1, le=30)]
Rank = Annotated[int, Field(ge=0, le=15)]
Feet = Annotated[int, Field(ge=5, le=1000, multiple_of=5)]
Shape = Literal["burst", "cone", "line", "emanation"]
NOBODY = ("nobody",)


class _Aimed(EventSchema):
    """Whom it is aimed at, and what each degree of success brings."""

    target: Whom = ()
    at: Square | None = None
    toward: Square | None = None
    critical_success: Consequences | None = None
    success: Consequences | None = None
    failure: Consequences | None = None
    critical_failure: Consequences | None = None
    always: Consequences | None = None

    @model_validator(mode="after")
    def _each_target_once(self) -> Self:
        if len(set(self.target)) < len(self.target):
            raise ValueError("it names a target twice")
        return self

    def facts(self) -> Iterator[Compound]:
        yield from (("aimed_at", place, who) for place, who in enumerate(self.target, 1))
        yield from if_given(
            ("area_at", self.at and ("", *self.at)), ("area_toward", self.toward and ("", *self.toward))
        )
        for field in ("critical_success", "success", "failure", "critical_failure", "always"):
            if (listed := getattr(self, field)) is not None:
                degree = field.replace("_", "-")
                yield "degree_is_stated", degree
                yield from (("on_degree", degree, place, each) for place, each in enumerate(listed))


class CastSpell(_Aimed):
    by: Who
    spell: Slug
    rank: Annotated[int, Field(ge=1, le=10)] | None = None
    variant: Slug | None = None
    actions: Actions | None = None
    counteract: Slug | None = None
    dc: Dc | None = None
    target_rank: Rank | None = None

    @model_validator(mode="after")
    def _figures_are_for_counteracting(self) -> Self:
        if self.counteract is None and (self.dc, self.target_rank) != (None, None):
            raise ValueError("`dc` and `target-rank` describe what the spell counteracts, so they need `counteract`")
        return self

    def happening(self) -> Compound:
        return "cast", self.by, self.spell

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from if_given(("cast_rank", self.rank), ("cast_variant", self.variant), ("cast_actions", self.actions))
        yield from if_given(
            ("counteracting", self.counteract), ("opposing_dc", self.dc), ("opposing_rank", self.target_rank)
        )


class Sustain(EventSchema):
    by: Who
    spell: Slug

    def happening(self) -> Compound:
        return "sustain", self.by, self.spell


class Dismiss(Sustain):
    def happening(self) -> Compound:
        return "dismiss", self.by, self.spell


class Save(_Aimed):
    by: Who | None = None
    ability: Slug | None = None
    name: Slug = "an-effect"
    statistic: Literal["fortitude", "reflex", "will"] | None = None
    dc: Dc | None = None
    basic: bool | None = None
    damage: Harms = ()
    area: Annotated[dict[Shape, Feet], Field(min_length=1, max_length=1)] | None = None
    traits: Slugs = ()
    level: Level | None = None
    actions: Actions | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.by is None and (self.ability or self.actions or set(self.area or ()) - {"burst"}):
            raise ValueError(
                "an ability, actions, or any area but a burst needs the creature that it comes from, as `by`"
            )
        if not self.ability and (self.statistic is None or self.dc is None):
            raise ValueError("give a `statistic` and a `dc`, or an `ability` that has them")
        if not (self.target or self.area or self.ability):
            raise ValueError("give a `target` or an `area`")
        return self

    def happening(self) -> Compound:
        return "save", self.by or NOBODY, self.ability or self.name

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from [("uses_ability",)] if self.ability else []
        yield from (("stated_impact", fact) for fact in self._impact())

    def _impact(self) -> Iterator[Compound]:
        yield from if_given(
            ("save", self.statistic), ("level", self.level), ("cost", self.actions and ("actions", self.actions))
        )
        if self.dc is not None:
            yield "against", ("opposed", self.by, self.dc) if self.by else ("dc", self.dc)
        if self.basic is not None:
            yield ("basic" if self.basic else "not_basic",)
        yield from (("area", shape, feet) for shape, feet in (self.area or {}).items())
        yield from (("trait", trait) for trait in self.traits)
        for harm in self.damage:
            yield from (harm, ("kind", "damage"), ("damage_type", harm[1]))


class Counteract(EventSchema):
    by: Who
    target: Who
    effect: Slug
    statistic: str
    rank: Rank | None = None
    actions: Actions | None = None
    dc: Dc | None = None
    target_rank: Rank | None = None
    target_level: Level | None = None

    @model_validator(mode="after")
    def _has_one_measure(self) -> Self:
        if self.target_rank is not None and self.target_level is not None:
            raise ValueError("give `target-rank` or `target-level`, not both")
        return self

    def happening(self) -> Compound:
        return "counteract", self.by, self.target, self.effect

    def facts(self) -> Iterator[Compound]:
        yield from if_given(
            ("counteract_statistic", self.statistic),
            ("counteract_rank", self.rank),
            ("counteract_actions", self.actions),
        )
        yield from if_given(
            ("opposing_dc", self.dc), ("opposing_rank", self.target_rank), ("opposing_level", self.target_level)
        )


EVENTS: dict[str, type[EventSchema]] = {
    "cast": CastSpell,
    "sustain": Sustain,
    "dismiss": Dismiss,
    "save": Save,
    "counteract": Counteract,
}
