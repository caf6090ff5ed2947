"""`retired-syntax`: what the target version of the system no longer reads."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import at_path, audit_table, stored, system_name
from ruleslawyer.games.pf2e.audit.fields import all_texts, texts
from ruleslawyer.games.pf2e.audit.form.content import checked_pieces, marked_texts
from ruleslawyer.games.pf2e.audit.form.reads import reads_in
from ruleslawyer.games.pf2e.audit.form.retirements import Retirement, is_old_predicate, retired_ending, retirement
from ruleslawyer.games.pf2e.audit.predicate_fields import PREDICATE_FIELDS
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, SurveyedRule

_Found = tuple[str, str, Retirement | None]


def retired_syntax(survey: PathfinderSurvey) -> Iterator[Fault]:
    for piece in survey.shared(checked_pieces):
        if system_name(piece) == "data" and not piece.owner:
            yield from _faults(survey, piece, None, [("data", "", retirement("shape", "data"))])
        if not piece.rules:
            continue
        for rule, written in zip(piece.rules, stored(piece, "rules") or (), strict=False):
            if isinstance(written, dict) and written.get("ignored") is not True:
                faults = _faults(survey, piece, rule.index, list(_candidates(survey, rule, written)))
                # Only an old item's rules are rewritten for the survey.
                yield from (
                    map(_as_migrated, faults) if written is not rule.raw and _records_its_version(piece) else faults
                )


def _records_its_version(piece: Piece) -> bool:
    return any(isinstance(stored(piece, path), float) for path in ("_migration.version", "schema.version"))


def _as_migrated(fault: Fault) -> Fault:
    message = f"{fault.message} The item records an older version, so an import may migrate it."
    return replace(fault, message=message, severity="note")


def _candidates(survey: PathfinderSurvey, rule: SurveyedRule, written: dict[str, Any]) -> Iterator[_Found]:
    """Each part of a rule that might be retired: its field, what to call it, and its entry if it is."""
    yield "key", f"the rule element `{rule.key}`", retirement("key", rule.key)
    for field, value in written.items():
        if entry := retirement("field", str(field), rule.key):
            yield field, f"the field `{field}` of {rule.key}", entry
        elif isinstance(value, dict) and "brackets" in value:
            yield field, "", retirement("shape", "brackets", rule.key)
        elif isinstance(value, dict) and field in PREDICATE_FIELDS and is_old_predicate(value):
            yield field, "", retirement("shape", "predicate-object")
        elif field in ("selector", "selectors"):
            for selector in texts(value):
                yield field, f"the selector `{selector}`", retirement("selector", selector)
    for field in audit_table("fields")["names"].get(rule.key, ()):
        for name in texts(at_path(written, field)):
            yield field, f"the name `{name}`", retirement("word", name)
    for use in rule.uses:
        if use.kind == "option" and use.role == "reads" and (entry := retired_ending(use.name)):
            yield use.field, f"the option `{use.name}`", entry
    if rule.key == "ActiveEffectLike" and isinstance(path := written.get("path"), str):
        yield "path", f"the path `{path}`", retirement("path", path)
    for field, text in survey.shared(marked_texts).get(rule, ()) if written is rule.raw else all_texts(written):
        for read in reads_in(text):
            yield field, f"the path `{read.written}`", retirement("path", read.path.removeprefix("origin."))


def _faults(survey: PathfinderSurvey, piece: Piece, index: int | None, found: list[_Found]) -> Iterator[Fault]:
    target, reported = survey.system_version, []
    for at, what, entry in found:
        if not entry or entry in reported:
            continue
        reported.append(entry)
        since = tuple(map(int, entry["since"].split(".")))
        # A target of "7" means the latest 7.
        if target is None or target >= since[: len(target)]:
            syntax = what or entry["what"]
            message = f"The system has not read {syntax} since version {entry['since']}."
            witness = {"syntax": syntax, "since": entry["since"], "target": target and ".".join(map(str, target))}
            yield Fault("retired-syntax", piece, index, message, witness, entry["instead"], at=at)
