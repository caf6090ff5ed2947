"""Reads the events of a scene. Each game lists its kinds of event, with a schema for each."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, Event


def _in_the_scene(name: str, info: ValidationInfo) -> str:
    cast = (info.context or {})["cast"]
    if name not in cast:
        raise ValueError(f"no creature is called “{name}”.{did_you_mean(name, cast) or f' There are {_listed(cast)}.'}")
    return name


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Who = Annotated[str, AfterValidator(_in_the_scene)]
Whom = Annotated[tuple[Who, ...], BeforeValidator(_as_list)]
"""One creature, or a list of them."""
Count = Annotated[int, Field(ge=0, le=100_000)]
Coordinate = Annotated[int, Field(ge=-1000, le=1000)]
Square = tuple[Coordinate, Coordinate]


def if_given(*facts: Compound) -> Iterator[Compound]:
    """Those whose value the event has not left out."""
    return (fact for fact in facts if fact[1] is not None)


class EventSchema(OwnSchema):
    """The fields under an event's kind. Validators find the creatures' ids in the context, as `cast`."""

    shorthand: ClassVar[str] = "by"
    """The field that a bare value stands for, as in `turn: hero`."""
    is_response: ClassVar[bool] = False

    @abstractmethod
    def happening(self) -> Compound: ...

    def facts(self) -> Iterable[Compound]:
        return ()


class Beside(OwnSchema):
    """What any event may have beside its kind."""

    dice: Annotated[tuple[Annotated[int, Field(ge=1, le=1000)], ...], BeforeValidator(_as_list)] = ()
    optional: bool = False
    note: str = ""
    within: str = ""
    """The activity that includes this action."""
    readied: bool = False
    disrupted: bool = False
    trigger: Literal["turn-start", "turn-end", "action", "move", "roll", "result", "damage"] | None = None
    """Makes it a response, at the first such moment of the event before."""

    def facts(self, actor: str) -> Iterable[Compound]:
        yield from [("within", sluggify(self.within))] * bool(self.within)
        yield from [("readied",)] * self.readied
        yield from [("gm_disrupts",)] * self.disrupted
        yield from [("waits_for", self.trigger, actor)] * bool(self.trigger)


def read_events(
    file: SceneFile, kinds: Mapping[str, type[EventSchema]], cast: Collection[str], **context: Any
) -> list[Event]:
    listed = file.document.get("events") or []
    if not isinstance(listed, list):
        raise file.error(["events"], "it should be a list")
    return [_event(file, number, each, kinds, {"cast": cast, **context}) for number, each in enumerate(listed)]


def _event(
    file: SceneFile, number: int, document: Any, kinds: Mapping[str, type[EventSchema]], context: Mapping[str, Any]
) -> Event:
    place: list[str | int] = ["events", number]
    document = {document: None} if isinstance(document, str) else document
    if not isinstance(document, dict) or not (named := [key for key in document if key not in Beside.model_fields]):
        raise file.error(place, "an event names its kind, as in `turn: hero`")
    kind = next((key for key in named if key in kinds), named[0])
    if kind not in kinds:
        hint = did_you_mean(str(kind), kinds) or f" The kinds are {_listed(sorted(kinds))}."
        raise file.error([*place, kind], f"there is no such kind of event.{hint}")
    for other in (key for key in named if key != kind):
        hint = did_you_mean(str(other), Beside.model_fields) or f" Put it under `{kind}`, or in an event of its own."
        raise file.error([*place, other], f"it does not belong beside `{kind}`.{hint}")
    schema, body = kinds[kind], document[kind]
    fields = body if isinstance(body, dict) else {} if body is None or body is True else {schema.shorthand: body}
    own = {field.alias or name for name, field in schema.model_fields.items()}
    for misplaced in (key for key in fields if key in Beside.model_fields and key not in own):
        raise file.error([*place, kind, misplaced], f"it belongs beside `{kind}`, and not under it")
    read = file.validated(schema, fields, [*place, kind], context)
    beside = file.validated(Beside, {key: value for key, value in document.items() if key != kind}, place)
    actor = getattr(read, "by", None) or ""
    for field in ("within", "readied", "disrupted", "trigger"):
        if getattr(beside, field) and not actor:
            raise file.error([*place, field], f"it belongs beside a creature's action, which `{kind}` is not")
    return Event(
        kind=kind,
        happening=read.happening(),
        actor=actor if isinstance(actor, str) else "",
        facts=(*read.facts(), *beside.facts(actor)),
        dice=beside.dice,
        is_response=read.is_response or bool(beside.trigger),
        is_optional=beside.optional,
        line=file.line(place),
        document=document,
    )
