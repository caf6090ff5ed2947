"""Recognises a file that was given in place of a creature, and names the command that takes it."""

from ruleslawyer.games.p2v.catalogue import is_card
from ruleslawyer.games.p2v.parties import is_roster


def other_use(document: object) -> str:
    """Nothing for what may be a creature."""
    if isinstance(document, list):
        return _use_of_list([each for each in document if isinstance(each, dict)])
    if not isinstance(document, dict) or "system" in document or is_card(document):
        return ""
    if "events" in document:
        return "this is a scene, not a creature; `play` referees it"
    if "cases" in document:
        return "this is a scenario, not a creature; `test` runs it"
    if is_roster(document) and ("creatures" in document or "card" in document):
        return "this is a party or a campaign’s record, not a creature; `validate` checks it"
    return _use_of_list([document]) if "speaker" in document else ""


def _use_of_list(documents: list[dict[str, object]]) -> str:
    if any("speaker" in each for each in documents):
        return "this is from Foundry’s chat, and is not a creature; `roll` explains it"
    if len(documents) > 1 and all("name" in each for each in documents):
        return f"it holds {len(documents):,} entries, not one creature; load it with --packs, and ask for one by name"
    return ""
