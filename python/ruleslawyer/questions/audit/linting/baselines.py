"""A baseline: the findings that a project already knows of, so that only new ones fail."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.schema import OwnSchema, validated
from ruleslawyer.questions.audit.linting.answers import Finding
from ruleslawyer.questions.audit.linting.inspection import Inspection
from ruleslawyer.questions.audit.linting.reporting import numbered
from ruleslawyer.sources.documents import read_document
from ruleslawyer.sources.settings import replacing

FORMAT = 1


class Known(OwnSchema):
    code: str
    item: str = ""
    fingerprint: str = Field(description="What a finding is matched by.")
    message: str = Field("", description="For the reader of the file.")


class BaselineFile(OwnSchema):
    """Findings that do not fail a run. `lint --write-baseline` writes it."""

    format: Literal[1]
    known: tuple[Known, ...]


class Comparison(NamedTuple):
    new: list[Finding]
    known: list[Finding]
    fixed: int


def compare(file: Path | None, known: Sequence[Known], inspections: Sequence[Inspection], rewrite: bool) -> Comparison:
    """Sets the findings against the entries of a baseline, and with `rewrite` makes them its entries."""
    standing = numbered(finding for each in inspections for finding in each.findings if finding.reason is None)
    # An entry of the baseline is gone only if it was looked for.
    unsought = set.intersection(*(_unsought(file, known, each) for each in inspections))
    accepted, present = {each.fingerprint for each in known}, {each.fingerprint for each in standing}
    fixed = len(accepted - present - unsought)
    if file and rewrite:
        write_baseline(file, standing, [each for each in known if each.fingerprint in unsought])
        accepted = present
    new = [each for each in standing if each.fingerprint not in accepted]
    return Comparison(new, [each for each in standing if each.fingerprint in accepted], fixed)


def _unsought(file: Path | None, known: Sequence[Known], inspection: Inspection) -> set[str]:
    names, sought = {piece.name for piece in inspection.checked}, inspection.sought
    is_whole = file and inspection.targets.games and inspection.targets.covers(file.parent)
    return {each.fingerprint for each in known if each.code not in sought or not (is_whole or each.item in names)}


def read_baseline(file: Path) -> tuple[Known, ...]:
    if not file.exists():
        raise RulesLawyerError("there is no such baseline; `--write-baseline` makes one", file=str(file))
    document = read_document(file)
    if not (isinstance(document, dict) and "known" in document):
        raise RulesLawyerError("this is not a baseline, which has `format` and `known`", file=str(file))
    if isinstance(document.get("format"), int) and document["format"] > FORMAT:
        raise RulesLawyerError("a newer ruleslawyer wrote this baseline; upgrade to read it", file=str(file))
    return validated(BaselineFile, document, str(file)).known


def write_baseline(file: Path, found: Iterable[Finding], kept: Iterable[Known]) -> None:
    """An entry a line, in a fixed order, so that a change to the file is easy to review and to merge."""
    entries: list[Known | Finding] = [*kept, *found]
    rows = {each.fingerprint: (each.item, each.code, each.fingerprint, each.message) for each in entries}
    names = ("item", "code", "fingerprint", "message")
    lines = ",".join(f"\n  {json.dumps(dict(zip(names, row, strict=True)))}" for row in sorted(rows.values()))
    with replacing(file) as stream:
        stream.write(f'{{"format": {FORMAT}, "known": [{lines}\n]}}\n'.encode())
