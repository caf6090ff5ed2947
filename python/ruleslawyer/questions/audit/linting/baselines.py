"""A baseline: the findings that a project already knows of, so that only new ones fail."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.schema import OwnSchema, validated
from ruleslawyer.questions.audit.linting.answers import Finding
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
