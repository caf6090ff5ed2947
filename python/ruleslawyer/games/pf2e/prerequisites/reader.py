"""Reads a feat's prerequisites into clauses."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ruleslawyer import resources
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.prerequisites.grammar import Parser, TooInvolved
from ruleslawyer.games.pf2e.prerequisites.lexicon import Lexicon
from ruleslawyer.games.pf2e.prerequisites.lists import is_story
from ruleslawyer.games.pf2e.prerequisites.names import Names
from ruleslawyer.games.pf2e.prerequisites.text import normal
from ruleslawyer.model.requirement import Clause, Story

_LONGEST_LINE = 500


@cache
def _reviewed() -> dict[str, Any]:
    phrases = resources.table("pf2e/prerequisites/phrases")["phrases"]
    return {normal(phrase): meaning for phrase, meaning in phrases.items()}


class Reader:
    def __init__(self, terms: Sequence[Term], own_phrases: Sequence[Path] = ()) -> None:
        """Later files of `own_phrases` override earlier ones, and all override the built-in table."""
        self._names = Names(terms)
        self._own: dict[str, Any] = {}
        for path in own_phrases:
            from ruleslawyer.games.pf2e.prerequisites.phrases import read_phrases  # Only such files need a schema.

            self._own |= read_phrases(path)

    def clauses(self, texts: Sequence[str], feat: Term) -> list[Clause]:
        """One clause for each line that is not blank."""
        lines = [text.strip() for text in texts if text.strip()]
        if not lines:
            return []
        lexicon = Lexicon(self._names, feat, lines)
        return [self._clause(line, lexicon) for line in lines]

    def _clause(self, line: str, lexicon: Lexicon) -> Clause:
        try:
            found = Parser(lexicon, self._own, _reviewed()).read(normal(line)) if len(line) <= _LONGEST_LINE else None
        except TooInvolved:
            found = None
        if found is None:
            return Clause(line, "unparsed", Story(line))
        return Clause(line, "story", Story(line)) if is_story(found) else Clause(line, "checked", found)
