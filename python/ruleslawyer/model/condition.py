"""Conditions: descriptions of things that hold or fail."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from ruleslawyer.model.expression import Expression, Given, Wording

Kind: TypeAlias = Literal["all", "any", "none", "not_all", "exactly_one", "all_or_none", "implies"]


class Condition:
    __slots__ = ()


@dataclass(slots=True, eq=False)
class Connective(Condition):
    kind: Kind
    parts: tuple[Condition, ...]


@dataclass(slots=True, eq=False)
class Truthy(Condition):
    """Holds unless the value is false, zero, empty text, null, absent or a failure."""

    expression: Expression


@dataclass(slots=True, eq=False)
class Defined(Condition):
    """Holds unless the value is absent or a failure."""

    expression: Expression


@dataclass(slots=True, eq=False)
class Worded(Condition):
    """A condition with the sentences that say that it holds and that it fails."""

    condition: Condition
    holding: Wording
    failing: Wording


class Symbol(NamedTuple):
    """An ASP constant in a `Fact`. Plain strings become text, so a user's words never turn into syntax."""

    name: str


class Fact(NamedTuple):
    """An input of one of a game's own encodings. Conditions, expressions and lines stand for their numbers."""

    encoding: str
    predicate: str
    arguments: tuple[object, ...]


@dataclass(slots=True, eq=False)
class Judged(Condition):
    """A condition that a game's own encoding decides, from facts that mention it."""

    facts: list[Fact] = field(default_factory=list)


ALWAYS = Connective("all", ())
NEVER = Connective("any", ())


def all_of(*parts: Condition) -> Condition:
    kept = [part for part in parts if part is not ALWAYS]
    if len(kept) > 1:
        return Connective("all", tuple(kept))
    return kept[0] if kept else ALWAYS


def any_of(*parts: Condition) -> Condition:
    return parts[0] if len(parts) == 1 else Connective("any", parts)


def negation(part: Condition) -> Condition:
    return Connective("none", (part,))


def stated(is_so: bool, holding: str, failing: str) -> Condition:
    """An input that is plainly so or not, with the sentence for each."""
    return Truthy(Given(is_so, holding if is_so else failing))
