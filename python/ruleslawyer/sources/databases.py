"""The documents of a pack's database, whether NeDB or LevelDB."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.sources import folders
from ruleslawyer.sources.documents import parse_json, read_bytes
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.nedb import parse_nedb


def is_database(path: str) -> bool:
    return path.endswith(folders.DATABASE) or path.lower().endswith(".db")


def records(path: str, wanted: tuple[bytes, ...]) -> Iterator[Document | RulesLawyerError]:
    """The documents of a NeDB file, or the wanted ones of a LevelDB database, with what is embedded in them."""
    if not path.endswith(folders.DATABASE):
        documents, problems = parse_nedb(read_bytes(path), path)
        yield from documents
        yield from problems
        return
    from ruleslawyer.sources.leveldb.database import read_database  # Only databases pay for the imports.

    folder = Path(path).parent
    values, problems = read_database(folder, wanted)
    yield from problems
    embedded: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    texts = {key.decode(errors="replace"): value for key, value in values.items()}
    for key in texts:
        (collection, _, field), (parent, _, _) = (part.partition(".") for part in (*key.split("!"), "", "")[1:3])
        if field:
            embedded[collection, parent][field].append(key)
    for key in texts:
        _, collection, own_id = (*key.split("!"), "", "")[:3]
        if "." not in collection:
            yield from _with_embedded(key, embedded.get((collection, own_id), {}), texts, str(folder))


def _with_embedded(
    key: str, embedded: dict[str, list[str]], texts: dict[str, bytes], file: str
) -> Iterator[Document | RulesLawyerError]:
    def parsed(which: str) -> Any:
        try:
            return parse_json(texts[which].decode(errors="replace"), file)
        except RulesLawyerError as error:
            raise RulesLawyerError(error.cause, file=file, place=which) from None

    try:
        document = parsed(key)
        for field in ("items", "pages") if isinstance(document, dict) else ():
            # The parent keeps only the ids, in their order.
            by_id = {each.rpartition(".")[2]: each for each in embedded.get(field, ())}
            listed = document.get(field) if isinstance(document.get(field), list) else []
            if lost := [each for each in listed if isinstance(each, str) and each not in by_id]:
                cause = f"{len(lost)} of the {field} of {document.get('name')} are missing, so it is left out"
                raise RulesLawyerError(cause, file=file, place=key)
            if listed:
                document[field] = [parsed(by_id[each]) if isinstance(each, str) else each for each in listed]
        yield from [document] * isinstance(document, dict)
    except RulesLawyerError as error:
        yield error
