"""States a campaign creature's history, and words what the solver makes of it."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.parties.campaign_tables import CAMPAIGN, FEATS, Row, table_rows
from ruleslawyer.games.p2v.parties.members import card_at
from ruleslawyer.games.p2v.parties.problems import worded
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.schemas.party import CampaignCreature
from ruleslawyer.games.p2v.tables import SKILLS
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.roster import Review
from ruleslawyer.solver.search import Atoms, Facts, Search
from ruleslawyer.sources.library import Library

_STATS = ("fight", "armor", "power", "fortitude", "reflex", "will", "hp", "speed")


def review_campaign(record: CampaignCreature, file: str, library: Library) -> Review:
    _check_names(record, file)
    find = partial(card_at, library=library, folder=Path(file).parent, file=file)
    card, start = find(record.card, place="card"), find(record.start, place="start") if record.start else None
    teachers = [find(each.teacher, place=f"learned[{place}].from") for place, each in enumerate(record.learned)]
    facts = Facts()
    for row in (*table_rows(record.class_name), *_cards(record, card, start), *_history(record)):
        facts.add(*row)
    for row in _casters(record, [card, *teachers]):
        facts.add(*row)
    atoms = Search(["p2v/parties/campaign"], facts).best().atoms
    assert atoms is not None
    return _review(record, card, atoms)


def _check_names(record: CampaignCreature, file: str) -> None:
    def check(name: str, known: Collection[str], noun: str, place: str) -> None:
        if sluggify(name) not in known:
            hint = did_you_mean(sluggify(name), known) or f" They are {', '.join(known)}."
            raise RulesLawyerError(f"the rules have no {noun} called “{name}”.{hint}", file=file, place=place)

    check(record.class_name, CAMPAIGN["classes"], "class", "class")
    for injury in record.injuries:
        check(injury, CAMPAIGN["injuries"], "injury", "injuries")
    for place, feat in enumerate(record.feats):
        check(feat.name, FEATS, "feat", f"feats[{place}].name")
        if feat.skill:
            check(feat.skill, SKILLS, "skill", f"feats[{place}].skill")


def _cards(record: CampaignCreature, card: Card, start: Card | None) -> Iterator[Row]:
    yield from (("level", card.level), ("origin", "card" if start else "class"))
    yield "first_level", start.level if start else 1
    yield from (("has_stat", stat, getattr(card, stat)) for stat in _STATS)
    yield from (("has_skill", skill) for skill in card.skills)
    for kind in ("melee", "ranged"):
        if amounts := [each.damage for each in card.features if each.strike and getattr(each, kind)]:
            yield "has_stat", f"{kind}-damage", max(amounts)
    feats = {sluggify(feat.name) for feat in record.feats}
    for feature in (*card.features, *card.upgrades):
        if feature.slug not in feats:  # A feat's own name is no sign of what it needs.
            yield from (("mentions", word) for word in feature.slug.split("-"))
    if start:
        yield from (("first_stat", stat, getattr(start, stat)) for stat in _STATS)
        yield from (("first_skill", skill) for skill in start.skills)
    else:
        first = CAMPAIGN["classes"][record.class_name]["first"]
        yield from (("first_stat", *pair) for pair in zip(CAMPAIGN["class_columns"], first, strict=True))


def _history(record: CampaignCreature) -> Iterator[Row]:
    yield "scenarios_per_level", record.scenarios_per_level
    yield from (("injured", injury) for injury in record.injuries)
    for place, feat in enumerate(record.feats):
        yield "took", place, sluggify(feat.name), feat.level
        if feat.skill:
            yield "chose", place, feat.skill
    for number, scenario in enumerate(record.scenarios, 1):
        yield "logged", number
        if scenario.absent:
            yield "absent", number
        if scenario.eliminated:
            yield "eliminated", number, scenario.eliminated
        if scenario.injury:
            yield "injury_roll", number, scenario.injury


def _casters(record: CampaignCreature, cards: list[Card]) -> Iterator[Row]:
    """The learner comes first, then the teacher of each spell."""
    yield "learner", 0
    yield from (("learned", each.spell, place) for place, each in enumerate(record.learned, 1))
    for place, card in enumerate(cards):
        yield "caster_name", place, card.name
        if card.caster:
            yield "casts", place, card.caster.rank
            if card.caster.tradition:
                yield "tradition", place, card.caster.tradition
        for spell in card.spells:
            yield "knows", place, spell.slug
            if spell.rank:
                yield "spell_rank", spell.slug, spell.rank
        # A published card may list its spells in one line of prose.
        listed = {sluggify(name) for each in card.spells for name in re.split(r"[,;:]", each.text)}
        yield from (("knows", place, each.spell) for each in record.learned if each.spell in listed)


def _review(record: CampaignCreature, card: Card, atoms: Atoms) -> Review:
    names = [FEATS[sluggify(feat.name)]["name"] for feat in record.feats]

    def name_of(subject: Any) -> object:
        return names[subject[1]] if isinstance(subject, tuple) else subject

    feats = []
    for place, feat in enumerate(record.feats):
        own = worded([each for each in atoms["problem"] if each[1] == ("feat", place)], name_of)
        verdict = "unmet" if any(each.severity == "error" for each in own) else "ask" if own else "met"
        clauses = [{"text": each.message, "verdict": "ask" if each.severity == "warning" else "unmet"} for each in own]
        feats.append({"name": names[place], "level": feat.level, "verdict": verdict, "clauses": clauses})
    expected = {stat: value for stat in _STATS for name, value in atoms["expected"] if name == stat}
    injuries: dict[str, str] = dict(sorted(atoms["carried"], reverse=True))
    is_out = (len(record.scenarios) + 1,) in atoms["out_of_action"]
    lines = [("Expected", ", ".join(f"{stat} {value}" for stat, value in expected.items()))]
    lines += [(f"Level {each['level']}", f"{each['name']}: {each['verdict']}") for each in feats]
    lines += [("Injury", f"{name}, {term}") for name, term in injuries.items()]
    lines += [("Next scenario", "out of action")] * is_out
    return Review(
        name=card.name,
        summary=f"level {card.level} {record.class_name}",
        problems=worded(atoms["problem"], name_of),
        lines=lines,
        figures={"feats": feats, "expected": expected, "injuries": injuries, "out_of_action": is_out},
    )
