"""Puts the sentences of a scene's rules into words, from the tables in `kb/`."""

from functools import cache
from string import Formatter
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.questions.answers import Reason
from ruleslawyer.resources import KB, table


@cache
def phrases(game: str) -> dict[str, Any]:
    files = [*sorted(KB.glob("scenes/*.yaml")), *sorted(KB.glob(f"{game}/scenes/words/*.yaml"))]
    return {name: entry for file in files for name, entry in table(str(file.relative_to(KB).with_suffix(""))).items()}


class Wording(Formatter):
    def __init__(self, game: str) -> None:
        self._phrases = phrases(game)

    def reason(self, sentence: Compound, because: tuple[Reason, ...] = ()) -> Reason:
        if sentence[0] not in self._phrases:
            raise RulesLawyerError(f"this is a bug in ruleslawyer, which has no words for {sentence}")
        entry = self._phrases[sentence[0]]
        section = (Reason("rulebook", entry["rule"]),) if isinstance(entry, dict) else ()
        return Reason(sentence[0].replace("_", "-"), self.words(sentence), because + section)

    def words(self, term: Term) -> str:
        if not isinstance(term, tuple):
            return str(term)
        name, *arguments = term
        if not name:
            return ", ".join(map(self.words, arguments))
        if name not in self._phrases:
            return " ".join([name.replace("_", " "), *map(self.words, arguments)])
        entry = self._phrases[name]
        return self.format(entry["text"] if isinstance(entry, dict) else entry, *arguments)

    def format_field(self, value: Term, format_spec: str) -> str:
        if format_spec == "words":
            return self.words(value).replace("-", " ")
        if format_spec == "lower":
            return self.words(value).lower()
        if not format_spec or not isinstance(value, int):
            return self.words(value)
        return f"{value:+}" if format_spec == "+" else f"{value} {format_spec}{'s' * (value != 1)}"
