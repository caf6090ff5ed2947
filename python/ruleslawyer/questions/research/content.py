"""The view of the loaded content. Each method gives the rows of the predicate that it is named after."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from ruleslawyer.games import careers
from ruleslawyer.games.registry import GAMES
from ruleslawyer.games.research import Description, Possession, prerequisite, research
from ruleslawyer.model.condition import ALWAYS
from ruleslawyer.model.options import decimal
from ruleslawyer.model.survey import Piece, SurveyedRule, Use
from ruleslawyer.questions.research.statements import Statements
from ruleslawyer.questions.research.vocabulary import Row
from ruleslawyer.solver.terms import LARGEST_NUMERATOR
from ruleslawyer.sources.library import Library


class Names:
    """Gives items their ids: `feat:toughness`, and `feat:toughness#2` for a namesake."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, item: Piece | Possession) -> str:
        self._seen[name := f"{item.type}:{item.slug}"] += 1
        return name if self._seen[name] == 1 else f"{name}#{self._seen[name]}"


def ids_of(possessions: Sequence[Possession]) -> list[str]:
    """A creature's own copies are named before anything in the packs, so this needs no survey."""
    names = Names()
    return [names.next(each) if each.document else f"{each.type}:{each.slug}" for each in possessions]


class ContentView:
    def __init__(self, game: str, library: Library, possessions: Sequence[Possession] = ()) -> None:
        self._game, self._library, self._possessions = game, library, possessions
        self._research = research(game)
        self._survey, copies = self._research.content(library, [each for each in possessions if each.document])
        self.statements = Statements()
        self.notes = [f"Left out, since it could not be read: {reason}" for reason in self._survey.unread.values()]
        names = Names()
        self._items = {copy: names.next(copy) for copy in copies}
        self._replaced: dict[Piece, str] = {}
        """The items of the packs for which the creature's own copy stands."""
        self._packs: dict[str, str] = {}
        own = {self._likeness(copy): name for copy, name in reversed(self._items.items())}
        others = [piece for piece in self._survey.pieces if not piece.owner and piece not in self._items]
        # The plain id goes to the namesake that a character would get.
        for piece in sorted(others, key=lambda piece: (-piece.source, not piece.rules)):
            if own and (name := own.pop(self._likeness(piece), "")):
                self._replaced[piece] = name
            else:
                name = self._items[piece] = names.next(piece)
            self._packs[name] = piece.pack

    def _likeness(self, piece: Piece) -> tuple[str, str, str]:
        return piece.type, piece.slug, self._research.description(piece).category

    @cached_property
    def _descriptions(self) -> dict[str, Description]:
        return {name: self._research.description(piece) for piece, name in self._items.items()}

    @cached_property
    def _rules(self) -> dict[SurveyedRule, str]:
        return {rule: f"{name}/{rule.index + 1}" for piece, name in self._items.items() for rule in piece.rules}

    def _uses(self, role: str) -> Iterator[tuple[str, Use]]:
        holders: list[tuple[Piece | SurveyedRule, str]] = [*self._items.items(), *self._rules.items()]
        for holder, name in holders:
            yield from ((name, use) for use in holder.uses if use.role == role)

    def item(self) -> Iterator[Row]:
        yield from ((name, piece.type, piece.name) for piece, name in self._items.items())
        known = set(self._items.values())
        for each, name in zip(self._possessions, ids_of(self._possessions), strict=True):
            if name not in known:
                known.add(name)
                yield name, each.type, each.name

    def pack(self) -> Iterator[Row]:
        return ((name, pack) for name, pack in self._packs.items() if pack)

    def level(self) -> Iterator[Row]:
        return ((name, each.level) for name, each in self._descriptions.items() if each.level is not None)

    def rarity(self) -> Iterator[Row]:
        return ((name, each.rarity) for name, each in self._descriptions.items() if each.rarity)

    def category(self) -> Iterator[Row]:
        return ((name, each.category) for name, each in self._descriptions.items() if each.category)

    def trait(self) -> Iterator[Row]:
        return ((name, trait) for name, each in self._descriptions.items() for trait in each.traits)

    def rule(self) -> Iterator[Row]:
        return ((name, self._items[rule.piece], rule.key) for rule, name in self._rules.items())

    def runs(self) -> Iterator[Row]:
        for rule, name in self._rules.items():
            if rule.phase:
                yield name, rule.phase, math.floor(max(-LARGEST_NUMERATOR, min(rule.priority, LARGEST_NUMERATOR)))

    def phase(self) -> Iterator[Row]:
        return ((phase, place) for place, phase in enumerate(self._survey.phases, 1))

    def offers(self) -> Iterator[Row]:
        for rule, name in self._rules.items():
            yield from ((name, each.selector, each.type) for each in self._research.bonuses(self._survey, rule))

    def amount(self) -> Iterator[Row]:
        for rule, name in self._rules.items():
            amounts = {decimal(str(each.value)) for each in self._research.bonuses(self._survey, rule)}
            if len(amounts) == 1 and isinstance(amount := amounts.pop(), int):
                yield name, amount

    def sets(self) -> Iterator[Row]:
        return ((name, use.kind, use.name) for name, use in self._uses("sets") if use.kind != "item")

    def reads(self) -> Iterator[Row]:
        return ((name, use.kind, use.name) for name, use in self._uses("reads") if use.kind != "item")

    def grants(self) -> Iterator[Row]:
        for rule, name in self._rules.items():
            for link in [use.name for use in rule.uses if (use.role, use.kind) == ("sets", "item")]:
                piece = self._research.linked(self._survey, link)
                if piece and (granted := self._items.get(piece) or self._replaced.get(piece)):
                    yield name, granted

    def predicate(self) -> Iterator[Row]:
        for rule, name in self._rules.items():
            if (condition := self._research.predicate(self._survey, rule)) is not ALWAYS:
                yield name, self.statements.whole(condition)

    def prerequisite(self) -> Iterator[Row]:
        if not any(game.has_builds for game in GAMES if game.name == self._game):
            return
        syllabus = careers.syllabus(self._game, self._library)
        pieces = [*self._replaced.items(), *self._items.items()]
        by_id = {(piece.id, piece.name): name for piece, name in reversed(pieces)}
        by_key = {(piece.type, piece.name): name for piece, name in reversed(pieces)}
        for pick in syllabus.feats():
            name = (pick.id and by_id.get((pick.id, pick.name))) or by_key.get((pick.key.partition(":")[0], pick.name))
            for demand in pick.demands if name else ():
                condition = prerequisite(syllabus.predicate(demand.requirement))
                yield str(name), self.statements.whole(condition), demand.text

    def mentions(self) -> Iterator[Row]:
        return self.statements.mentions()

    def compares(self) -> Iterator[Row]:
        return self.statements.compares()
