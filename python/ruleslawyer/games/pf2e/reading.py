"""From a creature's file, in any of its formats, to an actor."""

from collections.abc import Mapping
from os import PathLike, fspath
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.catalogue import is_actor, is_creature, is_written, pasted_id_advice
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.records import ActorRecord
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.sources.documents import is_file, read_document
from ruleslawyer.sources.entries import Document


def actor_record(document: Document, file: str, compendium: Compendium) -> ActorRecord:
    """Each format's reader is imported when a file needs it."""
    if is_actor(document):
        if document["type"] not in table("creature")["actor_types"]:
            raise RulesLawyerError(f"actors of type “{document['type']}” are not evaluated", file=file, place="type")
        return ActorRecord(document, file)
    if is_written(document):
        from ruleslawyer.games.pf2e.named.written import read_written

        return read_written(document, file, compendium)
    from ruleslawyer.games.pf2e.named.pathbuilder import read_export

    return read_export(document, file, compendium)


def other_record(given: str | PathLike[str] | Mapping[str, Any], compendium: Compendium, flag: str) -> ActorRecord:
    """The creature that `--target` or `--master` names."""
    file = "" if isinstance(given, Mapping) else fspath(given)
    if not is_file(file) and (advice := pasted_id_advice(file)):
        raise RulesLawyerError(advice, place=flag)
    document = dict(given) if isinstance(given, Mapping) else read_document(file)
    if not (isinstance(document, dict) and is_creature(document)):
        cause = pasted_id_advice(document) or f"the {flag.removeprefix('--')} should be a Pathfinder creature"
        raise RulesLawyerError(cause, file=file, place=flag)
    return actor_record(document, file, compendium)
