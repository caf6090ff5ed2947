"""The answers to `sheet` and `why`. `to_json` gives what `--json` prints."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruleslawyer.model.statistic import DamageTerm

FORMAT = 1
Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Reason:
    """One step of a proof, and the steps that it rests on."""

    code: str
    text: str
    because: tuple["Reason", ...] = ()

    def to_json(self) -> Json:
        return {"code": self.code, "text": self.text, "because": [reason.to_json() for reason in self.because]}


@dataclass(frozen=True)
class Unevaluated:
    """A rule that an answer leaves out, and why."""

    item: str
    key: str
    reason: str
    rule: int | None = None
    """Its place on the item, from 1."""

    def to_json(self) -> Json:
        return {"item": self.item, "key": self.key, "reason": self.reason, "rule": self.rule}


@dataclass(frozen=True)
class Rival:
    id: str
    slug: str


@dataclass(frozen=True, kw_only=True)
class Modifier:
    id: str
    """Unique within one answer."""
    slug: str
    label: str
    type: str
    value: int | float | None
    """None for an effect that is not a number, and for a value that cannot be worked out."""
    source: str
    verdict: str
    beaten_by: Rival | None
    because: Reason
    text: str = ""
    """What it does, where a value does not say it all."""
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        winner = self.beaten_by and {"id": self.beaten_by.id, "slug": self.beaten_by.slug}
        fields = {name: getattr(self, name) for name in ("id", "slug", "label", "type", "value", "source", "verdict")}
        extras = {"text": self.text} if self.text else {}
        return {**fields, **extras, **self.details, "beaten_by": winner, "because": self.because.to_json()}


@dataclass(frozen=True)
class Remedy:
    """Changes that, made together, give a line another fate."""

    class Step(NamedTuple):
        text: str
        flags: tuple[str, ...]
        effort: int

    steps: tuple[Step, ...]

    @property
    def text(self) -> str:
        texts = [step.text for step in self.steps]
        # "Roll when this, and when that."
        pairs = zip(["", *texts], texts, strict=False)
        return ", and ".join(
            b.partition(" ")[2] if a.split()[:2] == b.split()[:2] == ["roll", "when"] else b for a, b in pairs
        )

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(word for step in self.steps for word in step.flags)

    @property
    def effort(self) -> int:
        return sum(step.effort for step in self.steps)

    def rank(self) -> tuple[int, int]:
        return len(self.steps), self.effort

    def after(self, step: Step) -> "Remedy":
        return Remedy((step, *self.steps))

    def to_json(self) -> Json:
        steps = [{"text": step.text, "flags": list(step.flags)} for step in self.steps]
        return {"text": self.text, "flags": list(self.flags), "effort": self.effort, "steps": steps}


@dataclass(frozen=True)
class Advice:
    about: str
    """The id of a modifier."""
    remedies: tuple[Remedy, ...] = ()
    ways_to_lose: tuple[Remedy, ...] = ()
    obstacle: Reason | None = None
    """Why there is no remedy within this statistic. Its code is `impossible` or `not-found`."""

    @property
    def is_complete(self) -> bool:
        """If so, an empty list of remedies for what does not apply is a proof that there is none."""
        return bool(self.remedies) or self.obstacle is None or self.obstacle.code == "impossible"

    def to_json(self) -> Json:
        return {
            "about": self.about,
            "remedies": [each.to_json() for each in self.remedies],
            "ways_to_lose": [each.to_json() for each in self.ways_to_lose],
            "obstacle": self.obstacle and self.obstacle.to_json(),
            "complete": self.is_complete,
        }


@dataclass(frozen=True, kw_only=True)
class Figure:
    """One statistic of a sheet."""

    label: str
    section: str
    total: int | float | None
    """None for a statistic that is a list, or a roll of dice."""
    display: str
    """The statistic as a sheet writes it, such as `+16` or `25 feet`."""
    details: Mapping[str, str] = field(default_factory=dict)
    effects: tuple[str, ...] = ()
    """What applies besides numbers: the entries of a list, or the notes on a roll."""
    formula: str | None = None
    average: int | float | None = None
    """Of what is dealt at once: persistent damage is left out."""
    critical_formula: str | None = None
    critical_average: int | float | None = None
    doubled_on: str = ""
    """What the critical formula stands for. If this is empty, it is the same as the plain one."""
    terms: tuple[DamageTerm, ...] = ()
    is_notable: bool = True

    def to_json(self) -> Json:
        names = ("total", "formula", "average", "critical_formula", "critical_average")
        given = {name: value for name in names if (value := getattr(self, name)) is not None}
        return {
            "label": self.label,
            **given,
            **self.details,
            **({"effects": list(self.effects)} if self.effects else {}),
        }


@dataclass(frozen=True)
class OrderedStep:
    phase: str
    priority: float | None
    """None for the game's own steps, and for rules that run at the end of their phase."""
    step: str

    def to_json(self) -> Json:
        return {"phase": self.phase, "priority": self.priority, "step": self.step}


@dataclass(frozen=True)
class Working:
    """How one statistic of a sheet comes about, as `why` would give it."""

    base: int
    modifiers: tuple[Modifier, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Answer:
    name: str
    summary: str
    file: str
    unevaluated: tuple[Unevaluated, ...]
    notes: tuple[str, ...]

    def _framed(self, fields: Json) -> Json:
        return {
            "format": FORMAT,
            "name": self.name,
            "file": self.file,
            **fields,
            "unevaluated": [entry.to_json() for entry in self.unevaluated],
            "notes": list(self.notes),
        }


@dataclass(frozen=True, kw_only=True)
class Sheet(Answer):
    statistics: Mapping[str, Figure]
    order: tuple[OrderedStep, ...] = ()
    """The steps of the preparation, if they were asked for."""
    workings: Mapping[str, Working] = field(default_factory=dict)
    """By statistic, if proofs were asked for. JSON leaves them out."""

    def to_json(self) -> Json:
        order = {"order": [step.to_json() for step in self.order]} if self.order else {}
        return self._framed({"statistics": {name: each.to_json() for name, each in self.statistics.items()}, **order})


@dataclass(frozen=True, kw_only=True)
class Explanation(Answer):
    statistic: str
    figure: Figure
    base: int
    """What the modifiers are added to: 10 for a DC."""
    modifiers: tuple[Modifier, ...]
    slug: str | None = None
    """The modifier that the question was about, if any."""
    advice: Advice | None = None
    """For that modifier."""

    @property
    def remedies(self) -> tuple[Remedy, ...]:
        return self.advice.remedies if self.advice else ()

    @property
    def total(self) -> int | float | None:
        return self.figure.total

    def to_json(self) -> Json:
        modifiers = [modifier.to_json() for modifier in self.modifiers]
        fields = {"statistic": self.statistic, **self.figure.to_json(), "base": self.base, "modifiers": modifiers}
        return self._framed(fields | (self.advice.to_json() if self.advice else {}))
