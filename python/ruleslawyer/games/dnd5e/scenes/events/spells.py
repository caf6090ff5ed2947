"""A spell, described by its event."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ruleslawyer.games.dnd5e.scenes.names import CONDITIONS, Ability, Condition, DamageType, DiceText, School, dice_in
from ruleslawyer.games.scenes.events import Count, EventSchema, Who, Whom
from ruleslawyer.games.scenes.turns import Seconds
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

Spell = Annotated[str, AfterValidator(sluggify)]


class Cast(EventSchema):
    by: Who
    spell: Spell
    school: School | None = None
    level: Annotated[int, Field(ge=0, le=9)] = 0
    targets: Whom = ()
    cost: Literal["action", "bonus", "reaction", "free"] = "action"
    slot: bool = True
    range: Count | None = None
    save: Ability | None = None
    dc: Count | None = None
    """The caster's SPELLDC, unless given."""
    success: Literal["half", "nothing"] = "half"
    """What a successful save leaves of the damage."""
    damage: dict[DamageType, DiceText] = Field(default_factory=dict)
    condition: Condition | None = None
    lasts: Seconds | None = None
    concentration: bool = False

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.dc is not None and not self.save:
            raise ValueError("a `dc` needs the ability of its `save`")
        if not self.targets and (self.save or self.damage or self.condition or (self.lasts and not self.concentration)):
            raise ValueError("what the spell does needs `targets`")
        if self.concentration and not self.lasts:
            raise ValueError("`concentration` needs `lasts`, the longest that the spell can be kept up")
        if self.save and self.damage and not self.level and "success" not in self.model_fields_set:
            raise ValueError("give the spell’s `level`, or for a cantrip its `success`: `half` or `nothing`")
        return self

    def happening(self) -> Compound:
        return ("casts", self.by, self.spell, self.school or "none", self.level)

    def facts(self) -> Iterable[Compound]:
        yield "spell_cost", (self.cost,)
        yield from (("spell_target", *each) for each in enumerate(dict.fromkeys(self.targets)))
        yield from [("spell_is_slotless",)] * (not self.slot)
        yield from [("spell_takes_concentration",)] * self.concentration
        yield from [("spell_save", self.save, (self.success,))] * bool(self.save)
        yield from [("spell_condition", CONDITIONS[self.condition], self.condition)] if self.condition else []
        numbers = {"spell_range": self.range, "spell_difficulty": self.dc, "spell_lasts": self.lasts}
        yield from ((name, number) for name, number in numbers.items() if number is not None)
        for place, (kind, dice) in enumerate(self.damage.items()):
            yield "spell_dice", place, *dice_in(dice), kind


class EndSpell(EventSchema):
    to: Who
    spell: Spell

    def happening(self) -> Compound:
        return ("spell_is_ended", self.to, self.spell)


EVENTS: dict[str, type[EventSchema]] = {"cast": Cast, "end-spell": EndSpell}
