"""What the parts of an export share while they are read."""

import re
from typing import Any

from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.named.assembly import Assembly
from ruleslawyer.games.pf2e.named.lookup import Lookup
from ruleslawyer.games.pf2e.named.record import Gap, Mention
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.schemas.pathbuilder import Build
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify

_QUALIFIED = re.compile(r"(.+) \(([^()]+)\)")
# The starter's are samples. Mixed with the export's own numbers, they would count some things twice.
_NOT_FROM_STARTERS = ("ancestry", "heritage", "background", "class", "feat")


def words(section: str) -> Any:
    return table("pathbuilder")[section]


def is_blank(name: str | None) -> bool:
    return not name or not sluggify(name) or name.strip() in words("placeholders")


def split_name(name: str) -> tuple[str, str]:
    """“Scholar (Arcana)” is Scholar, with Arcana."""
    match = _QUALIFIED.fullmatch(name)
    return (match[1], match[2]) if match else (name, "")


def spellings(name: str) -> tuple[str, ...]:
    """A name, then what the packs may call the same thing."""
    found = [name]
    for pattern, replacement in words("respellings").items():
        if match := re.fullmatch(pattern, name):
            found.append(match.expand(replacement))
    return tuple(found)


class Reader(Assembly):
    def __init__(self, build: Build, file: str, compendium: Compendium) -> None:
        super().__init__(file)
        self.build = build
        self.lookup = Lookup(compendium, _NOT_FROM_STARTERS)
        self.roles: dict[str, str] = {}
        """The ids of the ancestry, the heritage and so on."""
        self.class_slug = sluggify(build.class_name)
        self.is_bare = not (self.find(build.class_name, "class") or self.find(build.ancestry, "ancestry"))
        """The packs know neither its class nor its ancestry, so the export's own sums have to stand in."""

    def find(self, name: str, kind: str) -> ItemRecord | None:
        return self.lookup.find(name, kind, self._qualifiers(kind)).record

    def resolve(self, name: str, kind: str, instead: str = "") -> ItemRecord | None:
        """As `find`, but what is missing is listed. `instead` says what happens in its place."""
        record, problem = self.lookup.find(name, kind, self._qualifiers(kind))
        if record is None:
            reason = problem or "the loaded packs have nothing of this name"
            advice = self.lookup.compendium.library.advice
            gap = Gap(name, f"{reason}{f', so {instead}' if instead else ''}.{advice}", kind != "spell")
            if gap not in self.remarks.gaps:
                self.remarks.gaps.append(gap)
        return record

    def resolve_with_choice(self, name: str, kind: str, instead: str = "") -> tuple[ItemRecord | None, str]:
        """For a name that may end in the choice made for it."""
        plain, choice = split_name(name)
        if choice and not self.find(name, kind) and (record := self.find(plain, kind)):
            return record, choice
        return self.resolve(name, kind, instead), ""

    def mention(self, text: str, owner: str = "", *, is_owned: bool = False) -> None:
        if not is_blank(text):
            self.remarks.mentions.append(Mention(spellings(text), owner, is_owned=is_owned))

    def _qualifiers(self, kind: str) -> tuple[str, ...]:
        return (self.build.class_name, self.build.ancestry) if kind == "feat" else ()
