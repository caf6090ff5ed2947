"""What a check looks at, and what it finds there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruleslawyer.games.dnd5e.features import Argument, Effect, Feature, Outcome, Subfeature, Trigger
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Node, Number, Variable, Word
from ruleslawyer.games.dnd5e.schemas.features import Scalar
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.fault import Severity
from ruleslawyer.model.survey import Piece


class Flaw(NamedTuple):
    code: str
    subfeature: int | None
    at: str
    """From the subfeature, or else from the feature."""
    message: str
    witness: Mapping[str, Any]
    fix: str = ""
    severity: Severity | None = None


@dataclass(eq=False, kw_only=True)
class Copy:
    """A feature where it stands: alone in a pack, written out in a creature, or named by one."""

    piece: Piece
    name: str
    feature: Feature
    slips: Sequence[Flaw] = ()
    """The fields that had to be left out to read it. Their subfeatures are not in `feature.subfeatures`."""
    variables: tuple[Scalar, ...] | None = None
    """None without a creature."""
    held_at: str = ""
    """The creature's entry for it."""
    written_at: str | None = ""
    """Where the piece has its fields. None if it is only named."""
    first_rule: int = 0
    origin: "Copy | None" = None
    """The feature that is named, as it stands alone."""
    company: list["Copy"] = field(default_factory=list)
    """All the features of its holder, itself among them."""

    def given(self, variable: Variable) -> Scalar | None:
        given, index = self.variables or (), int(variable.name.lstrip("NV"))
        return given[index] if index < len(given) and not variable.is_private else None

    def word(self, argument: Argument | Node) -> str | None:
        """The word or number that is written or given, if it is known before play."""
        node = argument.root if isinstance(argument, Formula) else argument
        if isinstance(node, Variable) and (given := self.given(node)) is not None:
            return sluggify(str(given))
        if isinstance(node, Number):
            return str(node.value)
        return node.text if isinstance(node, Word) else node if isinstance(node, str) else None

    def formulas(self) -> Iterator[tuple[int, str, Formula]]:
        for index, subfeature in self.feature.subfeatures.items():
            yield from ((index, at, formula) for at, formula in formulas_of(subfeature))

    def outcomes(self) -> Iterator[tuple[int, str, Outcome]]:
        for index, subfeature in self.feature.subfeatures.items():
            yield from ((index, f"effects.{place}", each) for place, each in enumerate(subfeature.outcomes))

    @property
    def is_whole(self) -> bool:
        """Every subfeature could be read, so what none of them does is not done."""
        return not self.slips and not self.feature.problems


def formulas_of(subfeature: Subfeature) -> Iterator[tuple[str, Formula]]:
    parts: list[tuple[str, object]] = [("trigger", each) for each in subfeature.trigger.arguments]
    parts += [(f"conditions.{place}", each) for place, each in enumerate(subfeature.conditions)]
    for index, outcome in enumerate(subfeature.outcomes):
        at, conditions, effect, ends = f"effects.{index}", outcome.conditions, outcome.effect, outcome.ends
        parts += [(f"{at}.condition.{place}", each) for place, each in enumerate(conditions)]
        parts += [(f"{at}.effect", each) for each in (effect.arguments if isinstance(effect, Effect) else ())]
        parts += [(f"{at}.duration", each) for each in (ends.arguments if isinstance(ends, Trigger) else [ends])]
    parts += [("recharge", subfeature.recharge.uses)] if subfeature.recharge else []
    return ((at, each) for at, each in parts if isinstance(each, Formula))


class Assignment(NamedTuple):
    at: str
    place: Attribute | Variable
    value: Node


def assignments_of(subfeature: Subfeature) -> Iterator[Assignment]:
    """By `store` and by `Set`."""
    for at, formula in formulas_of(subfeature):
        yield from (Assignment(at, store.place, store.value) for store in formula.stores)
    for index, outcome in enumerate(subfeature.outcomes):
        match outcome.effect:
            case Effect(arguments=(Attribute() | Variable() as place, Formula() as value)):
                yield Assignment(f"effects.{index}.effect", place, value.root)
