"""Reads text by the rules of `kb/pf2e/prerequisites/grammar.yaml`, which also explains their notation."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from ruleslawyer import resources
from ruleslawyer.games.pf2e.prerequisites.lexicon import Lexicon
from ruleslawyer.games.pf2e.prerequisites.lists import is_story, read_list
from ruleslawyer.games.pf2e.prerequisites.text import key, normal
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.requirement import AtLeast, Group, Lacks, Owns, Requirement, Story, either, every, leaves

START = "requirement"
_DEEPEST = 40
_MOST_STEPS = 20_000
_CAPTURE = re.compile(r"\$(\d)")


class TooInvolved(Exception):
    """The text is nested too deeply, or can be divided in too many ways."""


def _grammar() -> Any:
    return resources.table("pf2e/prerequisites/grammar")


@cache
def _rules(kind: str) -> list[tuple[re.Pattern[str], Any]]:
    creature = table("creature")
    words = {name: creature[name] for name in ("skills", "saves", "speeds", "traditions")}
    words |= {"senses": table("senses")["kinds"], **_grammar()["words"]}

    def choice(match: re.Match[str]) -> str:
        return f"(?:{'|'.join(word.replace('-', '[- ]') for word in words[match[1]])})"

    rules = _grammar()["rules"][kind]
    return [(re.compile(re.sub(r"<([a-z-]+)>", choice, pattern)), meaning) for pattern, meaning in rules.items()]


@cache
def _as_format(template: str) -> str:
    return _CAPTURE.sub(r"{\1}", template.replace("{", "{{").replace("}", "}}"))


def _number(text: str) -> int:
    words = _grammar()["words"]
    for scale in ("ranks", "sizes", "numbers"):
        if text in words[scale]:
            return int(words[scale].index(text))
    return int(text)


def _raised(requirement: Requirement, amount: int) -> Requirement:
    """The same quantities, with another threshold."""
    if isinstance(requirement, Group):
        return Group(tuple(_raised(part, amount) for part in requirement.parts), requirement.needed)
    return AtLeast(requirement.quantity, amount) if isinstance(requirement, AtLeast) else requirement


class Parser:
    """Reads one line. It tries each reading of a stretch of text once, and remembers the result."""

    def __init__(self, lexicon: Lexicon, own: Mapping[str, Any], reviewed: Mapping[str, Any]) -> None:
        self._lexicon = lexicon
        self._own = own
        self._reviewed = reviewed
        self._known: dict[tuple[str, str], Requirement | None] = {}
        self._expanding: set[str] = set()
        self._depth = self._steps = 0

    def read(self, text: str, kind: str = START) -> Requirement | None:
        """A phrase or a list of phrases. A story comes last, as it would swallow what follows it."""
        if kind in self._lexicon.readers:
            return self._lexicon.readers[kind](text)
        whole = self._phrase(text, kind)
        if whole is not None and (not is_story(whole) or text in self._own or text in self._reviewed):
            return whole
        listed = read_list(text, lambda member: self._phrase(member, kind))
        if whole is None or listed is None:
            return whole or listed
        # A story that opens the text runs on through "or", and ends only where another prerequisite follows a comma.
        opening, _ = next(leaves(listed))
        runs_on = isinstance(opening, Story) and not text.startswith((f"{opening.text},", f"{opening.text};"))
        return whole if runs_on or is_story(listed) else listed

    def _phrase(self, text: str, kind: str) -> Requirement | None:
        self._steps += 1
        if self._depth > _DEEPEST or self._steps > _MOST_STEPS:
            raise TooInvolved
        self._depth += 1
        try:
            if kind == START and text not in self._expanding:
                if text in self._own:
                    return self._from_table(text, self._own[text])
                if text in self._reviewed and (found := self._from_table(text, self._reviewed[text])):
                    return found
            if (kind, text) not in self._known:
                self._known[kind, text] = None  # A rule that leads back to the same text fails.
                self._known[kind, text] = self._by_rule(text, kind)
            return self._known[kind, text]
        finally:
            self._depth -= 1

    def _from_table(self, text: str, meaning: Any) -> Requirement | None:
        # Within its own meaning a phrase is ordinary text, so that an entry can add to a name.
        self._expanding.add(text)
        found = self._meaning(meaning, (), START)
        self._expanding.remove(text)
        return found

    def _by_rule(self, text: str, kind: str) -> Requirement | None:
        for pattern, meaning in _rules(kind):
            if (match := pattern.fullmatch(text)) and (
                found := self._meaning(meaning, (text, *match.groups("")), kind)
            ):
                return found
        return None

    def _meaning(self, meaning: Any, captures: Sequence[str], kind: str) -> Requirement | None:
        def filled(template: object, *, slugs: bool = False) -> str:
            values = [key(capture) for capture in captures] if slugs else captures
            return _as_format(str(template)).format(*values) if captures else str(template)

        def each(meanings: list[Any]) -> list[Requirement]:
            parts = []
            for part in meanings:
                if (found := self._meaning(part, captures, kind)) is None:
                    return []
                parts.append(found)
            return parts

        match meaning:
            case str():
                return self.read(filled(meaning).strip() if captures else normal(meaning), kind)
            case {"unless": obstacle, **rest}:
                return None if each([obstacle]) else self._meaning(rest, captures, kind)
            case {"if-trait": word, **rest}:
                return self._meaning(rest, captures, kind) if self._lexicon.is_trait(filled(word)) else None
            case {"if-uncapitalised": words, **rest}:
                return self._meaning(rest, captures, kind) if self._lexicon.is_uncapitalised(filled(words)) else None
            case {"option": option}:
                return Owns(filled(option, slugs=True))
            case {"quantity": quantity}:
                amount = _number(filled(meaning.get("at-least", 1))) + meaning.get("plus", 0)
                return AtLeast(filled(quantity, slugs=True), amount)
            case {"story": story}:
                return Story(filled(story))
            case {"first": meanings}:
                return next((found[0] for part in meanings if (found := each([part]))), None)
            case {"all": meanings}:
                return every(*parts) if (parts := each(meanings)) else None
            case {"any": meanings}:
                parts, count = each(meanings), meaning.get("count", 1)
                return (either(*parts) if count == 1 else Group(tuple(parts), count)) if parts else None
            case {"not": part}:
                return Lacks(parts[0]) if (parts := each([part])) else None
            case {"raise": part, "to": amount}:
                return _raised(parts[0], _number(filled(amount))) if (parts := each([part])) else None
            case {"raise": part, "to-score": score}:
                return _raised(parts[0], (int(filled(score)) - 10) // 2) if (parts := each([part])) else None
            case {"count": count, "of": part}:
                listed, needed = self._meaning(part, captures, kind), _number(filled(count))
                if isinstance(listed, Group) and 0 < needed <= len(listed.parts):
                    return Group(listed.parts, needed)
                return listed if needed == 1 else None
            case {"count": count, "feats-with": trait}:
                return self._lexicon.feats_with(filled(trait), max(1, _number(filled(count))))
            case {"subclass": name, "kind": subclass_kind}:
                return self._lexicon.subclass(filled(name), filled(subclass_kind))
            case {"feat": name, "chosen": answer}:
                return self._lexicon.chosen(filled(name), filled(answer))
        ((other_kind, template),) = meaning.items()
        return self.read(filled(template).strip(), other_kind)
