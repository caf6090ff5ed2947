"""The prerequisites and grants of the surveyed content. It reads far less than a syllabus does."""

import os
import re
from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import system_of
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.prerequisites.names import qualifier
from ruleslawyer.games.pf2e.prerequisites.reader import Reader
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.model.career import Demand
from ruleslawyer.model.outline import Bringing, Course, Outline
from ruleslawyer.model.requirement import Story, either
from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.home import settings_file

_TAKEN = ("feat", "action", "ancestry", "heritage", "background", "class")
_NAMED = (*_TAKEN, "deity", "spell", "weapon")
_FEATS_OF_AN_ARCHETYPE = 3
_RANK = re.compile(r"(?i)(?:trained|expert|master|legendary) in \w+(?: Lore)?$")
_GAINED = re.compile(r"gain[^.<]{0,100}@UUID\[[^<]{1,600}")
_LINKED_NAME = re.compile(r"@UUID\[Compendium\.[^.\]]+\.[^.\]]+\.(?:Item\.)?([^\]]+)\]")


def term_of(piece: Piece) -> Term:
    system = system_of(piece)
    level, categories = (
        dig(system, "level.value"),
        texts(dig(system, "category")) or texts(dig(system, "featType.value")),
    )
    return Term(
        piece.name,
        piece.slug,
        piece.type,
        categories[0] if categories else "",
        level if isinstance(level, int) and 0 <= level <= 100 else 0,
        texts(dig(system, "traits.value")),
        texts(dig(system, "traits.otherTags")),
    )


def outline(survey: PathfinderSurvey) -> Outline:
    terms = {piece: term_of(piece) for piece in survey.items if piece.type in _NAMED}
    phrases = settings_file(survey.library.home).with_name("prerequisites.yaml")
    reader = Reader(list(terms.values()), [phrases] if phrases.is_file() else [])
    classes = {term.slug for term in terms.values() if term.type == "class"}
    courses = [_course(piece, term, reader, classes) for piece, term in terms.items() if piece.type in _TAKEN]
    granted = list(_granted(survey))
    _let_actions_stand_in(courses, granted)
    _excuse_undedicated(courses)
    return Outline(courses, [*granted, *_promised([course.piece for course in courses])])


def _let_actions_stand_in(courses: list[Course], granted: list[Bringing]) -> None:
    """A class may give the action that an archetype sells as a feat of the same name."""
    given = {each.given for each in granted if each.giver.slug != each.given.slug}
    for course in courses:
        if course.piece.type == "action" and course.piece in given:
            course.options = [*course.options, f"feat:{course.piece.slug}"]


def _excuse_undedicated(courses: list[Course]) -> None:
    """An artifact's archetype has no dedication. It shows as a folder of feats of which none names one."""
    folders: dict[tuple[str, str], list[Course]] = {}
    for course in courses:
        if course.gateway or course.is_gateway:
            folder = course.piece.document.get("folder") or course.piece.file.rpartition(os.sep)[0]
            folders.setdefault((course.piece.pack, str(folder)), []).append(course)
    for members in folders.values():
        written = (demand.text.lower() for course in members for demand in course.demands)
        is_dedicated = any(each.is_gateway for each in members) or any("dedication" in text for text in written)
        for course in members if len(members) >= _FEATS_OF_AN_ARCHETYPE and not is_dedicated else ():
            course.gateway = ""


def _demands(piece: Piece, term: Term, reader: Reader) -> list[Demand]:
    lines = dig(system_of(piece), "prerequisites.value")
    written = [text for line in lines for text in texts(dig(line, "value"))] if isinstance(lines, list) else []
    # A rank names no item, so the grammar is spared it.
    demands = [Demand("checked", text, Story(text)) for text in written if _RANK.match(text)]
    others = [text for text in written if not _RANK.match(text)]
    demands += [Demand(each.kind, each.text, each.requirement) for each in reader.clauses(others, term)]
    # A feat of several classes may have a line for each, with the class in brackets.
    by_class = {qualifier(each.text): each for each in demands if qualifier(each.text) in term.traits}
    if len(ways := list(by_class.values())) < 2:
        return demands
    merged = Demand("checked", " or ".join(each.text for each in ways), either(*(each.requirement for each in ways)))
    return [merged, *(each for each in demands if each not in ways)]


def _course(piece: Piece, term: Term, reader: Reader, classes: set[str]) -> Course:
    course = Course(piece, [term.option], at="system.prerequisites", level=term.level)
    if piece.type == "class":
        course.classes = frozenset([piece.slug])
    if piece.type != "feat":
        return course
    course.demands = _demands(piece, term, reader)
    course.is_gateway = "dedication" in term.traits
    if "archetype" not in term.traits:
        course.classes = frozenset(classes.intersection(term.traits))
    elif term.option.startswith("feat:") and not course.is_gateway and not classes.intersection(term.traits):
        course.gateway = "dedication"
    return course


def _granted(survey: PathfinderSurvey) -> Iterator[Bringing]:
    for rule in survey.with_key("GrantItem"):
        link, raw = rule.raw.get("uuid"), rule.raw
        if rule.phase and not rule.piece.owner and isinstance(link, str) and (given := survey.linked(link)):
            is_checked = raw.get("predicate") or raw.get("allowDuplicate") is False or raw.get("reevaluateOnUpdate")
            yield Bringing(rule.piece, given, rule.index, "uuid", is_unchecked=not is_checked)
    for piece in survey.items:
        features: Any = dig(system_of(piece), "items") if piece.type in _TAKEN else None
        for key, feature in features.items() if isinstance(features, dict) else ():
            for given in filter(None, map(survey.linked, texts(dig(feature, "uuid")))):
                yield Bringing(piece, given, None, f"system.items.{key}")


def _promised(pieces: list[Piece]) -> Iterator[Bringing]:
    """What a description says that a character gains, and what a choice lists."""
    known: dict[str, list[Piece]] = {}
    for piece in pieces:
        for key in {piece.id, piece.name} - {""}:
            known.setdefault(key, []).append(piece)
    for piece in pieces:
        html = "".join(texts(dig(system_of(piece), "description.value")))
        keys = [key for passage in _GAINED.findall(html) for key in _LINKED_NAME.findall(passage)]
        keys += [
            use.name.rpartition(".")[2] for rule in piece.rules for use in rule.uses if use[:2] == ("reads", "item")
        ]
        yield from (Bringing(piece, given, is_sure=False) for key in keys for given in known.get(key, ()))
