"""Picks the rules and facts that one step of a scene needs.

A loaded rule costs as much as a dozen facts, used or not. So a step gets the files that mention its happening, and of
those only the rules that could fire on its facts and lead to an output. Leaving the others out cannot change the model.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from ruleslawyer.model.scene import Compound
from ruleslawyer.solver.step_shapes import Shape, may_match, shape_of, words_within
from ruleslawyer.solver.step_statements import Statement, statements_for

Literals: TypeAlias = int
"""A set of the literals in one happening's rules, and of the words in those literals, as one bit for each.

No rule can make up a text or a name. So a literal that has one cannot hold until a fact or a live rule brings it.
"""


class _Rule(NamedTuple):
    text: str
    needs: Literals
    reads: Literals
    feeds: Literals
    """The literals that its head may match, and the words that it brings."""
    is_always_kept: bool


class Slice(NamedTuple):
    text: str
    facts: tuple[Compound, ...]


class StepRules:
    """All the rules for one happening."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self._bits: dict[Shape, Literals] = {}
        self._by_predicate: dict[str, list[tuple[Shape, Literals]]] = defaultdict(list)
        for atom in (atom for each in statements for atom in each.atoms.reads):
            if (shape := shape_of(atom)) not in self._bits:
                self._bits[shape] = 1 << len(self._bits)
                self._by_predicate[_predicate(atom)].append((shape, self._bits[shape]))
        words = {word for each in statements for atom in each.atoms.needs for word in words_within(shape_of(atom))}
        self._word_bits = {word: 1 << place for place, word in enumerate(words, len(self._bits))}
        self.names = frozenset(self._by_predicate)
        self._rules = [self._rule(each) for each in statements]
        self._needed = _union(rule.needs for rule in self._rules)
        self._matched_by = lru_cache(maxsize=2000)(self._brought_by)
        self._chosen = lru_cache(maxsize=2000)(self._choose)

    def slice_for(self, facts: Sequence[Compound]) -> Slice:
        matched = list(map(self._matched_by, facts))
        text, reads = self._chosen(_union(matched) & self._needed)
        return Slice(text, tuple([fact for fact, literals in zip(facts, matched, strict=True) if literals & reads]))

    def _rule(self, statement: Statement) -> _Rule:
        head, needs, reads = statement.atoms
        needed, read = (_union(self._bits[shape_of(atom)] for atom in atoms) for atoms in (needs, reads))
        # A choice, say, might derive any atom that it mentions.
        feeds = _union(self._matching(_predicate(atom), shape_of(atom)) for atom in ([head] if head else reads))
        needed |= _union(self._among(words_within(shape_of(atom))) for atom in needs)
        feeds |= self._among(statement.words)
        return _Rule(statement.text, needed, read, 0 if statement.text.startswith("#") else feeds, not head)

    def _brought_by(self, fact: Compound) -> Literals:
        literals = self._matching(fact[0], fact)
        return literals and literals | self._among(words_within(fact))

    def _among(self, words: frozenset[str]) -> Literals:
        return _union([self._word_bits[word] for word in words if word in self._word_bits])

    def _matching(self, predicate: str, shape: Shape) -> Literals:
        return _union([bit for literal, bit in self._by_predicate.get(predicate, ()) if may_match(literal, shape)])

    def _choose(self, given: Literals) -> tuple[str, Literals]:
        kept = _leading_to_outputs(_able_to_fire(self._rules, given))
        return "\n".join(rule.text for rule in kept), _union(rule.reads for rule in kept)


@cache
def rules_for(game: str, happening: str) -> StepRules | None:
    """None if nothing in this game follows from such a happening."""
    statements = statements_for(game, happening)
    return StepRules(statements) if statements else None


def _able_to_fire(rules: list[_Rule], possible: Literals) -> list[_Rule]:
    while True:
        live = [rule for rule in rules if not rule.needs & ~possible]
        fed = _union([rule.feeds for rule in live])
        if not fed & ~possible:
            return live
        possible |= fed


def _leading_to_outputs(rules: list[_Rule]) -> list[_Rule]:
    wanted = 0
    while True:
        kept = [rule for rule in rules if rule.is_always_kept or rule.feeds & wanted]
        read = _union([rule.reads for rule in kept])
        if read == wanted:
            return kept
        wanted = read


def _union(sets: Iterable[Literals]) -> Literals:
    return reduce(or_, sets, 0)


def _predicate(atom: str) -> str:
    return atom.partition("(")[0].strip()
