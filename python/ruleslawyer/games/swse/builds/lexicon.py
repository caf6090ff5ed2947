"""The feats and talents of the packs by name, each with the choice that its brackets hold."""

from collections import defaultdict
from typing import NamedTuple

from ruleslawyer.games.swse.builds.names import ADVANCEMENT, choice_slug, key_of, plain, split_choice, squashed
from ruleslawyer.games.swse.builds.records import Item, Records
from ruleslawyer.games.swse.tables import table

KINDS = ("feat", "talent")


class Term(NamedTuple):
    kind: str
    base: str
    choice: str = ""
    """A slug."""

    @property
    def key(self) -> str:
        return key_of(*self)


class Lexicon:
    def __init__(self, records: Records) -> None:
        self.records = records
        self.terms: dict[str, Term] = {}
        """By key: those of the packs, and any other that has been named."""
        self.items: dict[Term, list[Item]] = defaultdict(list)
        self._same = {squashed(name): usual for name, usual in ADVANCEMENT["same_as"].items()}
        self._bases = {(kind, squashed(name)): name for kind in KINDS for name in table(f"{kind}s")}
        self._labels: dict[Term, str] = {}
        for item in records.items:
            name = self._same.get(squashed(item.name), item.name)
            base, choice = split_choice(name)
            term = Term(item.kind, self._bases.setdefault((item.kind, squashed(base)), base), choice_slug(base, choice))
            self.items[term].append(item)
            self.terms[term.key] = term
            self._labels.setdefault(term, name)

    def find(self, kind: str, name: str) -> Term | None:
        base, choice = split_choice(self._same.get(squashed(name), name))
        if known := self._bases.get((kind, squashed(base))):
            return self.term(kind, known, choice_slug(known, choice))
        # A slug has no brackets to set its choice apart.
        words = name.split("-") if name == plain(name) else []
        for cut in range(len(words) - 1, 0, -1):
            if known := self._bases.get((kind, "".join(words[:cut]))):
                term = Term(kind, known, choice_slug(known, "-".join(words[cut:])))
                if term in self.items or own_entry(term).get("choice"):
                    return self.term(*term)
        return None

    def has_name(self, kind: str, name: str) -> bool:
        return "(" not in name and (kind, squashed(name)) in self._bases

    def term(self, kind: str, base: str, choice: str = "") -> Term:
        term = Term(kind, base, choice)
        return self.terms.setdefault(term.key, term)

    def stored_name(self, term: Term) -> str | None:
        return self._labels.get(term)

    def versions(self, term: Term) -> list[Item]:
        """The records under which it could be taken. Two trees may each have a talent of one name."""
        own, general = self.items.get(term, []), self.items.get(term._replace(choice=""), [])
        if term.choice and (not own or (term.kind == "talent" and own_entry(term).get("choice"))):
            return own + general
        if own or term.choice:
            return own
        return [item for other, items in self.items.items() if other[:2] == term[:2] for item in items]


def own_entry(term: Term) -> dict[str, object]:
    """What `kb/` says of it."""
    return table(f"{term.kind}s").get(term.base) or {}
