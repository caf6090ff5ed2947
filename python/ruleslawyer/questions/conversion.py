"""`convert`: a creature for another game, with the derivation of each number."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict, Unpack

from ruleslawyer.games.conversions import converted
from ruleslawyer.model.conversion import Derivation, Overrides
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import FORMAT, Json, Reason


class ConversionSettings(TypedDict, total=False):
    """The judgement calls. Each is a flag of `convert`."""

    fight: int | None
    power: int | None
    alignment: str | None
    damage: Mapping[str, int]


class Omission(NamedTuple):
    name: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Conversion:
    name: str
    summary: str
    file: str
    numbers: Mapping[str, int]
    card: dict[str, Any]
    """The creature as a file of the other game."""
    lines: tuple[tuple[str, str], ...]
    """What the card has besides its numbers, in words."""
    derivations: Mapping[str, Reason]
    not_converted: tuple[Omission, ...]

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "name": self.name,
            "file": self.file,
            **self.numbers,
            "card": self.card,
            "derivations": {name: each.to_json() for name, each in self.derivations.items()},
            "not_converted": [each._asdict() for each in self.not_converted],
        }


def convert(
    subject: Subject, file: str, game: str, situation: Situation, **settings: Unpack[ConversionSettings]
) -> Conversion:
    result = converted(subject, file, situation, game, Overrides(**settings))
    return Conversion(
        name=result.name,
        summary=result.summary,
        file=file,
        numbers=result.numbers,
        card=result.document,
        lines=tuple(result.lines),
        derivations={name: _reason(each) for name, each in result.derivations.items()},
        not_converted=tuple(Omission(*each) for each in result.not_converted),
    )


def _reason(derivation: Derivation) -> Reason:
    return Reason(derivation.code, derivation.text, tuple(map(_reason, derivation.because)))
