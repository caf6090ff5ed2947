"""What an item gives that only its description says. The patterns are in `kb/`."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.tables import RANKS, SKILLS, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import Gain

ANY_SKILL, ANY_LORE = "skill", "lore"
_LINK = re.compile(r"@UUID\[(Compendium\.[^\]]{1,300})\](?:\{[^}]{0,200}\})?")
_BREAK = re.compile(r"</(?:p|li|h\d)>|(?<=[a-z)\]}])\.[\"”]? ")
_LONGEST = 20_000


@cache
def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text)


def _search(name: str, text: str) -> re.Match[str] | None:
    return _pattern(table("builds")[name]).search(text)


def _plain(html: str) -> str:
    return re.sub(r"<[^<>]*>", "", _LINK.sub(lambda link: link[1].rpartition(".")[2], html)).lower()


class Prose:
    def __init__(self, html: str, linked: Callable[[str], Term | None]) -> None:
        self._linked = linked
        self._sentences = [(_plain(each), each) for each in _BREAK.split(html[:_LONGEST])]
        self._whole = ". ".join(plain for plain, _ in self._sentences)

    def gains(self, *, brings_casting: bool) -> Iterator[Gain]:
        for plain, html in self._sentences:
            is_plain = not _search("conditional", plain)
            for row in table("builds")["prose"]:
                match = _pattern(row["pattern"]).search(plain) if brings_casting or not row.get("casters") else None
                for name in row["gives"] if match else ():
                    word = sluggify(next(filter(None, match.groups()), "")) if match else ""
                    is_sure = not row.get("doubtful") and (is_plain or "don't" in plain)
                    yield Gain(name.format(word), is_sure=is_sure)
            stands_in = "prerequisite" in plain and "half your" not in plain
            if stands_in:
                yield from (Gain(f"skill:{skill}:rank", len(RANKS) - 1, is_sure=False) for skill in _skills(plain))
            for link in _LINK.finditer(html):
                verb = _search("gaining", _plain(html[: link.start()]))
                term = self._linked(link[1]) if verb or stands_in else None
                if term and term.type in ("feat", "action", "spell"):
                    # Foundry has no rule that grants a spell, so prose is all that there is to go by.
                    is_sure = term.type == "spell" and is_plain and not stands_in and "choose" not in plain
                    yield Gain(term.option, is_sure=is_sure)
                    if term.type == "spell" and "focus" in term.traits:
                        yield Gain("focus-pool", is_sure=is_plain and not stands_in)

    def raised_skills(self) -> list[str]:
        """Those that it may take beyond trained. ANY_SKILL and ANY_LORE stand for a choice."""
        raised: list[str] = []
        for plain, _ in self._sentences:
            if _search("raises_a_rank", plain):
                raised += _skills(plain) + [word for word in (ANY_SKILL, ANY_LORE) if re.search(rf"\b{word}", plain)]
        return sorted(set(raised))

    def class_at_half_level(self) -> str | None:
        match = _search("feat_at_half_level", self._whole)
        return match[1] if match else None

    def allows_repeats(self) -> bool:
        return bool(_search("repeatable", self._whole))

    def bends_dedication_rule(self) -> bool:
        return any(_search("bends_dedication_rule", plain) for plain, _ in self._sentences)


def _skills(sentence: str) -> list[str]:
    return [skill for skill in SKILLS if skill in sentence]
