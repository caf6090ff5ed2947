"""`best` for a party: searches for recruits, and replays the result through `validate`."""

from typing import Any

from ruleslawyer.arguments import check_range, check_time_limit
from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.parties.members import STATS, Entry, starting_minions
from ruleslawyer.games.p2v.parties.muster import Muster
from ruleslawyer.games.p2v.parties.pool import Pool, relative
from ruleslawyer.games.p2v.parties.problems import WARNINGS
from ruleslawyer.games.p2v.schemas.party import MOST_POINTS, Member, Party
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.roster import Recruited, Recruiting
from ruleslawyer.solver.search import Search
from ruleslawyer.sources.documents import is_file

MEASURES = ("bodies", "damage", *STATS)
_SECONDS_FOR_A_FALLBACK = 2


def recruit(listed: Muster, measure: str, recruiting: Recruiting) -> Recruited:
    measure = sluggify(measure)
    _check(measure, recruiting)
    if (budget := recruiting.points or listed.party.points) is None:
        raise RulesLawyerError("the party has no `points`; give a budget with --points", file=listed.file)
    listed = Muster(listed.party.model_copy(update={"points": budget}), listed.file, listed.library, listed.folder)
    pool = Pool(
        [recruiting.pool] if isinstance(recruiting.pool, str) else recruiting.pool, listed.library, recruiting.folder
    )
    before = listed.review()
    if listed.entries and not before.legal:
        return Recruited(review=before, document=None, total=None, is_complete=True, notes=pool.notes)
    entries = listed.entries + _candidates(pool, measure, len(listed.entries))
    facts = listed.facts(entries[len(listed.entries) :])
    facts.add("measure", measure)
    for code in WARNINGS:
        facts.add("tolerated", code)
    if recruiting.max_copies is not None:
        facts.add("most_copies", recruiting.max_copies)
    for place in range(len(listed.entries), len(entries)):
        if entries[place].commander is None:
            facts.add("offered", place)
    atoms, is_complete = Search(["p2v/parties/recruiting"], facts, recruiting.time_limit).best()
    if atoms is None and not is_complete:
        facts.add("scope", "best-rates")
        atoms = Search(["p2v/parties/recruiting"], facts, _SECONDS_FOR_A_FALLBACK).best().atoms
    document = _document(listed, entries, dict(atoms["recruited"]) if atoms else {}, recruiting)
    replay = Muster(validated(Party, document, listed.file), listed.file, listed.library, recruiting.folder)
    review, total = replay.judged(measure)
    if not review.legal:
        if replay.entries:
            raise RulesLawyerError(
                f"this is a bug in ruleslawyer, whose party is not legal: {review.problems[0].message}"
            )
        return Recruited(review=review, document=None, total=None, is_complete=is_complete, notes=pool.notes)
    return Recruited(review=review, document=document, total=total, is_complete=is_complete, notes=pool.notes)


def _check(measure: str, recruiting: Recruiting) -> None:
    if measure not in MEASURES:
        hint = did_you_mean(measure, MEASURES) or f" The measures are {', '.join(MEASURES)}."
        raise RulesLawyerError(f"a party has no measure called “{measure}”.{hint}")
    check_range("--points", recruiting.points, 1, MOST_POINTS)
    check_range("--max-copies", recruiting.max_copies, 1, MOST_POINTS)
    check_time_limit(recruiting.time_limit)


def _candidates(pool: Pool, measure: str, first_place: int) -> list[Entry]:
    """Each is followed by the minions that it starts with. Of the measures, only damage can gain by an upgrade."""
    entries: list[Entry] = []
    for card, name in pool.cards:
        weapons = [[each.slug] for each in card.upgrades if each.damage and measure == "damage"]
        for upgrades in ([], *weapons):
            commander = first_place + len(entries)
            entries.append(Entry(Member.model_validate({"card": name, "upgrades": upgrades}), card))
            for minion, minion_name in filter(None, map(pool.find, starting_minions(card))):
                entries.append(Entry(Member.model_validate({"card": minion_name}), minion, commander))
    return entries


def _document(listed: Muster, entries: list[Entry], counts: dict[int, int], recruiting: Recruiting) -> dict[str, Any]:
    members = [_rebased(each.member, listed, recruiting) for each in listed.entries]
    names = {sluggify(each.name) for each in listed.entries}

    def add(entry: Entry, **fields: object) -> str:
        others = (f"{entry.name} ({number})" for number in range(2, len(names) + 3))
        name = next(each for each in (entry.name, *others) if sluggify(each) not in names)
        names.add(sluggify(name))
        members.append(entry.member.model_copy(update={"name": name if name != entry.name else "", **fields}))
        return name

    for place, count in sorted(counts.items()):
        name = add(entries[place], count=count)
        for minion in (each for each in entries if each.commander == place):
            add(minion, count=count * starting_minions(entries[place].card)[minion.card.slug], minion_of=name)
    party = listed.party.model_copy(update={"creatures": tuple(members)})
    return party.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _rebased(member: Member, listed: Muster, recruiting: Recruiting) -> Member:
    if isinstance(member.card, str) and is_file(str(path := listed.folder / member.card)):
        return member.model_copy(update={"card": relative(path, recruiting.folder)})
    return member
