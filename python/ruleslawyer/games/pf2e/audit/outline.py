"""The prerequisites and grants of the surveyed content. It reads far less than a syllabus does."""

import re
from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.prerequisites.reader import Reader
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.model.career import Demand
from ruleslawyer.model.outline import Bringing, Course, Outline
from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.home import settings_file

_TAKEN = ("feat", "action", "ancestry", "heritage", "background", "class")
_NAMED = (*_TAKEN, "deity", "spell", "weapon")
_GAINED = re.compile(r"gain[^.<]{0,100}@UUID\[[^<]{1,600}")
_LINKED_NAME = re.compile(r"@UUID\[Compendium\.[^.\]]+\.[^.\]]+\.(?:Item\.)?([^\]]+)\]")


def term_of(piece: Piece) -> Term:
    system = piece.document.get("system")
    level, category = dig(system, "level.value"), dig(system, "category")
    return Term(
        piece.name,
        piece.slug,
        piece.type,
        category if isinstance(category, str) else "",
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
    return Outline(courses, [*_granted(survey), *_promised([course.piece for course in courses])])


def _course(piece: Piece, term: Term, reader: Reader, classes: set[str]) -> Course:
    course = Course(piece, [term.option], at="system.prerequisites", level=term.level)
    if piece.type == "class":
        course.classes = frozenset([piece.slug])
    if piece.type != "feat":
        return course
    lines = dig(piece.document, "system.prerequisites.value")
    written = [text for line in lines for text in texts(dig(line, "value"))] if isinstance(lines, list) else []
    course.demands = [Demand(each.kind, each.text, each.requirement) for each in reader.clauses(written, term)]
    course.is_gateway = "dedication" in term.traits
    if "archetype" not in term.traits:
        course.classes = frozenset(classes.intersection(term.traits))
    elif term.option.startswith("feat:") and not course.is_gateway and not classes.intersection(term.traits):
        course.gateway = "dedication"
    return course


def _granted(survey: PathfinderSurvey) -> Iterator[Bringing]:
    followed: dict[str, Piece | None] = {}

    def follow(link: str) -> Piece | None:
        if link not in followed:
            followed[link] = survey.linked(link)
        return followed[link]

    for rule in survey.with_key("GrantItem"):
        link, raw = rule.raw.get("uuid"), rule.raw
        if rule.phase and not rule.piece.owner and isinstance(link, str) and (given := follow(link)):
            is_checked = raw.get("predicate") or raw.get("allowDuplicate") is False or raw.get("reevaluateOnUpdate")
            yield Bringing(rule.piece, given, rule.index, "uuid", is_unchecked=not is_checked)
    for piece in survey.items:
        features: Any = dig(piece.document, "system.items") if piece.type in _TAKEN else None
        for key, feature in features.items() if isinstance(features, dict) else ():
            for given in filter(None, map(follow, texts(dig(feature, "uuid")))):
                yield Bringing(piece, given, None, f"system.items.{key}")


def _promised(pieces: list[Piece]) -> Iterator[Bringing]:
    """What a description says that a character gains, and what a choice lists."""
    known: dict[str, list[Piece]] = {}
    for piece in pieces:
        for key in {piece.id, piece.name} - {""}:
            known.setdefault(key, []).append(piece)
    for piece in pieces:
        html = "".join(texts(dig(piece.document, "system.description.value")))
        keys = [key for passage in _GAINED.findall(html) for key in _LINKED_NAME.findall(passage)]
        keys += [
            use.name.rpartition(".")[2] for rule in piece.rules for use in rule.uses if use[:2] == ("reads", "item")
        ]
        yield from (Bringing(piece, given, is_sure=False) for key in keys for given in known.get(key, ()))
