"""A party with its cards found, and whether it is legal."""

from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.parties.members import Entry, card_at, state_entries
from ruleslawyer.games.p2v.parties.problems import worded
from ruleslawyer.games.p2v.schemas.party import Party
from ruleslawyer.games.p2v.tables import LEVELS, TABLES
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.roster import Review
from ruleslawyer.solver.search import Atoms, Facts, Search
from ruleslawyer.sources.library import Library


class Muster:
    """`folder` is what the files that the party names are relative to."""

    def __init__(self, party: Party, file: str, library: Library, folder: Path) -> None:
        self.party, self.file, self.library, self.folder = party, file, library, folder
        entries = [
            Entry(member, card_at(member.card, library, folder, file, f"creatures[{place}].card"))
            for place, member in enumerate(party.creatures)
        ]
        self.entries = [each._replace(commander=self._commander(place, entries)) for place, each in enumerate(entries)]

    def _commander(self, place: int, entries: list[Entry]) -> int | None:
        if not (wanted := entries[place].member.minion_of):
            return None
        found = [index for index, each in enumerate(entries) if sluggify(each.name) == sluggify(wanted)]
        if len(found) == 1:
            return found[0]
        hint = " Give each a `name`." if found else did_you_mean(wanted, [each.name for each in entries])
        cause = f"{'several entries are' if found else 'nobody in the party is'} called “{wanted}”.{hint}"
        raise RulesLawyerError(cause, file=self.file, place=f"creatures[{place}].minion-of")

    def facts(self, others: list[Entry] | None = None) -> Facts:
        """The other entries are described, and are not in the party."""
        facts, party = Facts(), self.party
        for level, row in LEVELS.items():
            facts.add("level_cost", level, row["points"])
            facts.add("upgrade_cost", level, row["upgrade"])
        for name, row in TABLES["alignments"].items():
            facts.add("alignment", name, row["row"], row["column"])
        given = {"budget": party.points, "faction": party.alignment, "play": party.play, "players": party.players}
        for predicate, value in given.items():
            if value is not None:
                facts.add(predicate, value)
        state_entries(facts, self.entries + (others or []))
        for place, entry in enumerate(self.entries):
            facts.add("copies", place, entry.member.count)
        return facts

    def review(self) -> Review:
        return self.judged("bodies")[0]

    def judged(self, measure: str) -> tuple[Review, int]:
        """With its total of a measure."""
        facts = self.facts()
        facts.add("measure", measure)
        atoms = Search(["p2v/parties/measured_party"], facts).best().atoms
        assert atoms is not None
        return self._review(atoms), atoms["listed_worth"][0][0]

    def _review(self, atoms: Atoms) -> Review:
        party, spent = self.party, atoms["spent"][0][0]
        costs: dict[int, int] = dict(atoms["cost"])
        size, width, height, squares, start, tiles = atoms["table"][0]
        creatures: list[dict[str, Any]] = [
            {"name": each.name, "count": each.member.count, "cost": costs[place]}
            for place, each in enumerate(self.entries)
        ]
        lines = [(f"{each.member.count} × {each.name}", _priced(each, costs[n])) for n, each in enumerate(self.entries)]
        zones = f"opposite {start}s" if party.players == 2 else f"a {start} each"
        lines += [
            ("Grid", f"{size}, {width} by {height} squares, with {tiles} terrain tiles each"),
            ("Deployment", f"up to {squares} squares from {zones}"),
        ]
        spending = f"{spent} of {party.points} points" if party.points else f"{spent} points"
        return Review(
            name=party.name,
            summary=", ".join(filter(None, (spending, party.alignment))),
            problems=worded(atoms["problem"], lambda who: self.entries[who].name if isinstance(who, int) else who),
            lines=lines,
            figures={
                "points": spent,
                "budget": party.points,
                "creatures": creatures,
                "grid": {"size": size, "width": width, "height": height, "tiles": tiles},
                "deployment": {"squares": squares, "from": start},
            },
        )


def _priced(entry: Entry, cost: int) -> str:
    member = entry.member
    extras = [*member.upgrades, *member.items]
    extras += [f"{member.hero_points} hero point{'s' * (member.hero_points != 1)}"] * bool(member.hero_points)
    words = f"{cost} points{' each' * (member.count > 1)}" + f", with {', '.join(extras)}" * bool(extras)
    return words + f", minion of {member.minion_of}" * bool(member.minion_of)
