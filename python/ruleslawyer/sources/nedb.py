"""Reads NeDB files: one JSON document a line, where a later line replaces or deletes an earlier one."""

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources.documents import decoded, parse_json
from ruleslawyer.sources.entries import Document


def parse_nedb(data: bytes, file: str) -> tuple[list[Document], list[RulesLawyerError]]:
    """The documents that are left at the end, and what was wrong with the lines that could not be read."""
    documents: dict[str | int, Document] = {}
    problems = []
    for number, line in enumerate(decoded(data, file).split("\n"), 1):
        try:
            document = parse_json(line, file) if line.strip() else None
        except RulesLawyerError as error:
            problems.append(RulesLawyerError(error.cause, file=file, place=f"line {number}"))
            continue
        if isinstance(document, dict):
            key = document["_id"] if isinstance(document.get("_id"), str) else number
            if document.get("$$deleted"):
                documents.pop(key, None)
            else:
                documents[key] = document
    return list(documents.values()), problems
