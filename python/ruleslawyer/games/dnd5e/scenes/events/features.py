"""A creature uses a feature that is an action, a bonus action, a free action or a legendary action."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from ruleslawyer.games.dnd5e.features import Held
from ruleslawyer.games.dnd5e.scenes.events.spells import Cast
from ruleslawyer.games.dnd5e.scenes.names import one_of
from ruleslawyer.games.dnd5e.scenes.setup.features import TAKEN_AS_ACTIONS
from ruleslawyer.games.dnd5e.scenes.setup.features_forms import no_such_form
from ruleslawyer.games.scenes.events import EventSchema, Square, Who, Whom
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

_OWN_FORM = "self"


def _features(who: str, info: ValidationInfo) -> dict[str, Held]:
    return {held.slug: held for held in (info.context or {})["creatures"].monsters[who].features}


def _own_feature(name: str, info: ValidationInfo) -> str:
    if "by" not in info.data:  # That mistake is reported first.
        return name
    if not (features := _features(info.data["by"], info)):
        raise ValueError(f"{info.data['by']} has no features")
    return one_of(sluggify(name), features, f"a feature of {info.data['by']}")


def _form(name: str, info: ValidationInfo) -> str:
    if name != _OWN_FORM and name not in (forms := list((info.context or {})["creatures"].forms)):
        raise ValueError(no_such_form(name, forms))
    return name


def _as_cast(spell: Any, info: ValidationInfo) -> Any:
    """A spell has the fields of a `cast` event, and by default the caster and the targets of its `use`."""
    targets = [each for each in (info.data.get("target"), *info.data.get("targets", ())) if each]
    fields = spell if isinstance(spell, dict) else {"spell": spell}
    return {"by": info.data.get("by"), "targets": targets, **fields, "cost": "free"}


class Use(EventSchema):
    by: Who
    feature: Annotated[str, AfterValidator(_own_feature)]
    target: Who | None = None
    targets: Whom = ()
    toward: Who | Square | None = None
    """Where a cone or a line points. It is the first target, unless given."""
    part: Annotated[int, Field(ge=1)] | None = None
    """The subfeature, from 1. Otherwise it is the first that can be used."""
    against: Who | None = None
    """Whom an action that the feature grants is aimed at, if not the target."""
    spell: Annotated[Cast, BeforeValidator(_as_cast)] | None = None
    into: Annotated[str, AfterValidator(_form)] | None = None

    @model_validator(mode="after")
    def _can_be_used(self, info: ValidationInfo) -> Self:
        held = _features(self.by, info)[self.feature]
        subfeatures = held.feature.subfeatures
        usable = [index + 1 for index, each in subfeatures.items() if each.trigger.name in TAKEN_AS_ACTIONS]
        if subfeatures and not usable:
            triggers = ", ".join(dict.fromkeys(each.trigger.name for each in subfeatures.values()))
            raise ValueError(f"{held.name} is not used as an action: it fires by itself, on {triggers}")
        if self.part and self.part not in usable:
            raise ValueError(f"the parts of {held.name} that can be used are {', '.join(map(str, usable)) or 'none'}")
        return self

    def happening(self) -> Compound:
        return ("uses_feature", self.by, self.feature)

    def facts(self) -> Iterable[Compound]:
        targets = list(filter(None, (self.target, *self.targets)))
        yield from (("use_target", who) for who in targets)
        if aim := self.toward or next(iter(targets), None):
            yield "aimed_at", aim if isinstance(aim, str) else square_term(aim)
        if self.part:
            yield "use_part", self.part - 1
        if self.against:
            yield "chosen_victim", self.against
        if self.spell:
            yield from self.spell.facts()
            yield "spell_chosen", self.spell.spell, self.spell.level, self.spell.school or "none"
        if self.into:
            yield "form_chosen", ("own",) if self.into == _OWN_FORM else self.into


EVENTS: dict[str, type[EventSchema]] = {"use": Use}
