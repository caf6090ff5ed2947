"""What a game tells a query, beyond its survey: about its content, and about one creature."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from ruleslawyer.games.registry import GAMES, check_game
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.options import View
from ruleslawyer.model.preparation import Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library

NOWHERE = View((), lambda option, _: option)
"""Content's predicates are bound to no creature. Each query supplies the options."""


class Possession(NamedTuple):
    """One of a creature's items."""

    type: str
    slug: str
    name: str
    carriers: Sequence[Carrier] = ()
    """What its modifiers name as their source."""
    present: Condition = ALWAYS
    document: Document | None = None
    """The creature's own copy, if it has one, and not just the name of something in the packs."""


class Inventory(NamedTuple):
    preparation: Preparation
    possessions: list[Possession]
    options: View
    """As they stand after the preparation, outside any roll."""


class Description(NamedTuple):
    level: int | None = None
    rarity: str = ""
    category: str = ""
    traits: Sequence[str] = ()


class Bonus(NamedTuple):
    """A modifier that a rule offers."""

    selector: str
    type: str
    value: Any


class Content(NamedTuple):
    survey: Survey
    copies: list[Piece]
    """Those that were made of a creature's own documents, in their order."""


class Research(Protocol):
    """The module `games/GAME/research.py`."""

    def inventory(self, subject: Any, situation: Situation, settled: Settled) -> Inventory: ...

    def content(self, library: Library, copies: Sequence[Possession]) -> Content: ...

    def linked(self, survey: Any, link: str) -> Piece | None: ...

    def description(self, piece: Piece) -> Description: ...

    def bonuses(self, survey: Any, rule: SurveyedRule) -> Iterable[Bonus]: ...

    def predicate(self, survey: Any, rule: SurveyedRule) -> Condition:
        """`ALWAYS` if it has none, and `NEVER` if it cannot be read."""


def research(game: str) -> Research:
    check_game(game, (each.name for each in GAMES))
    return cast("Research", import_module(f"ruleslawyer.games.{game}.research"))


def game_of(subject: object) -> str:
    return next(each.name for each in GAMES if type(subject).__module__.startswith(f"ruleslawyer.games.{each.name}."))


def prerequisite(statements: Sequence[Any]) -> Condition:
    """Every game writes its prerequisites as Foundry's predicates."""
    from ruleslawyer.games.pf2e.predicates import bind

    return bind(statements, NOWHERE)
