"""Saga rules that are not well formed, and ids that are given twice."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ruleslawyer.errors import RulesLawyerError, did_you_mean, near_names
from ruleslawyer.games.schema import Schema, validated
from ruleslawyer.games.swse.audit.reading import Reading, fault
from ruleslawyer.games.swse.audit.survey import SagaSurvey
from ruleslawyer.games.swse.schemas.content import Armor, Class, Species
from ruleslawyer.games.swse.schemas.rules import RULE_TYPES, Bonus, NaturalWeapon
from ruleslawyer.games.swse.tables import ABILITIES, KNOWLEDGE, SKILLS, TERMS, skill_named, table
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece

_DOCUMENTS: dict[str, type[Schema]] = {"armor": Armor, "class": Class, "species": Species}
_FIELD = re.compile(r"`([^`]*)`")
_LEAST_LIKENESS = 80


def invalid_rules(survey: SagaSurvey) -> Iterator[Fault]:
    for read in survey.checked:
        key = read.rule.key
        if key and key not in RULE_TYPES:
            yield _unknown("unknown-key", read, "type", key, "type of rule", list(RULE_TYPES))
        elif not read.fields:
            at = match[1] if (match := _FIELD.match(read.problem)) else ""
            yield fault("invalid-rule", read, read.problem, {"rule": read.passage.rules[read.place]}, at=at)
        else:
            yield from _doubtful_fields(read)
            yield from _beyond_the_schema(read)
    for piece in survey.pieces:
        if piece.is_checked and piece.type in _DOCUMENTS:
            try:
                validated(_DOCUMENTS[piece.type], piece.document, "")
            except RulesLawyerError as error:
                message = f"no character can have it, since `{error.place}` is not valid: {error.cause}"
                yield Fault("invalid-rule", piece, None, message, {"field": error.place}, at=error.place or "")


def _doubtful_fields(read: Reading) -> Iterator[Fault]:
    known = [field.alias or name for name, field in RULE_TYPES[read.rule.key].model_fields.items()]
    for name in read.rule.raw:
        if name not in ("type", *known) and (meant := near_names(name, known, 1, _LEAST_LIKENESS)):
            message, fix = f"there is no field called `{name}`, so it has no effect", f"write `{meant[0]}`"
            yield fault("invalid-rule", read, message, {"field": name}, fix, "warning", name)
    if isinstance(read.fields, Bonus) and (kind := read.fields.bonus_type.lower()) not in TERMS["bonus_types"]:
        for usual in near_names(kind, TERMS["bonus_types"], 1, _LEAST_LIKENESS):
            message = f"“{kind}” is a bonus type of its own, and so stacks with “{usual}”"
            yield fault("invalid-rule", read, message, {"type": kind}, f"write `{usual}`", "warning", "bonusType")


def _beyond_the_schema(read: Reading) -> Iterator[Fault]:
    """What evaluation accepts, and a program that keeps to the system's schema would not."""
    raw = read.rule.raw
    for name, keys in table("audit/checks")["declared_for"].items():
        if name in raw and read.rule.key not in keys:
            message = f"the system’s schema does not declare `{name}` for this type of rule"
            yield fault("invalid-rule", read, message, {"field": name}, "remove it", "note", name)
    for holder, at in ((raw, "skillId"), (raw.get("triggeredBy"), "triggeredBy.skillId")):
        written = str(holder.get("skillId")) if isinstance(holder, dict) else ""
        if (skill := skill_named(written) or "").startswith(KNOWLEDGE) and ":" not in written:
            message = (
                f"the system’s schema has no skill `{written}`, since it writes a field of knowledge after a colon"
            )
            fix = f"write `{skill.replace('-', ':', 1)}`"
            yield fault("invalid-rule", read, message, {"skill": written}, fix, "note", at)


def unknown_names(survey: SagaSurvey) -> Iterator[Fault]:
    statistics = {*table("statistics"), *SKILLS, *(label.lower() for label in ABILITIES.values())}
    selectors = statistics | {*TERMS["groups_of_statistics"], *(f"{ability}-skills" for ability in ABILITIES)}
    built_in = (use for rule in survey.rules if rule not in survey.readings for use in rule.uses)
    variables = statistics | {*ABILITIES, *TERMS["aliases"], *table("audit/checks")["variables"]}
    variables |= {use.name for use in built_in if use.kind == "path"}
    for read in survey.checked:
        for use in read.rule.uses:
            if "*" in use.name or use.name.startswith(KNOWLEDGE):
                continue
            # Any weapon has selectors of its own.
            if use.kind == "selector" and use.name not in selectors and not use.name.endswith(("-attack", "-damage")):
                yield _unknown("unknown-selector", read, use.field, use.name, "statistic", list(selectors))
            elif use.kind == "path" and use.name not in variables:
                yield _unknown("unknown-path", read, use.field, f"@{use.name}", "value", [f"@{v}" for v in variables])


def _unknown(code: str, read: Reading, at: str, name: str, noun: str, known: list[str]) -> Fault:
    near = near_names(name, known)
    message = f"there is no {noun} called “{name}”.{did_you_mean(name, known)}"
    return fault(code, read, message, {"name": name, "near": near}, f"write `{near[0]}`" if near else "", at=at)


def duplicates(survey: SagaSurvey) -> Iterator[Fault]:
    first: dict[tuple[int, str, str, str, str], Piece] = {}
    for piece in survey.pieces:
        # Loose files of one folder are no pack, so species that are kept in two of them do not clash.
        home = piece.file if piece.type == "species" and "_id" not in piece.document else ""
        other = first.setdefault((piece.source, piece.package, piece.pack, home, piece.id), piece)
        if piece.id and other is not piece:
            message = f"{other.name} has the id `{piece.id}` too, so one of them is lost"
            witness, at = (
                {"id": piece.id, "items": [other.name, piece.name]},
                "_id" if "_id" in piece.document else "id",
            )
            yield Fault("duplicate-id", piece, None, message, witness, "give one of them another id", at=at)
    seen: dict[Piece, dict[tuple[str, str], Reading]] = defaultdict(dict)
    for read in survey.checked:
        own = seen[read.rule.piece]
        if read.fields and read.fields.id and (twin := own.setdefault(("id", read.fields.id), read)) is not read:
            message = f"rule {twin.rule.index + 1} has the id `{read.fields.id}` too"
            witness = {"id": read.fields.id, "items": [twin.passage.name, read.passage.name]}
            yield fault("duplicate-id", read, message, witness, "give one of them another id", "warning", "id")
        if isinstance(read.fields, NaturalWeapon):
            twin = own.setdefault((read.fields.name.lower(), str(read.fields.when)), read)
            if twin is not read:
                message = f"{twin.passage.name} gives a natural weapon called {read.fields.name} already"
                witness = {"slug": read.fields.name, "items": [twin.passage.name, read.passage.name]}
                yield fault("slug-collision", read, message, witness, "remove one, or rename it", at="name")
