"""`stale-copy`: an actor's item whose rules differ from those of the item that it was copied from."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import at_path, audit_table, system_name
from ruleslawyer.games.pf2e.audit.form.content import checked_pieces
from ruleslawyer.games.pf2e.audit.form.packs import Packs, parsed
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule

_LINK_IN_TEXT = re.compile(r"@(?:UUID|Compendium)\[[^\]]*\](\{[^}]*\})?")
_FLAG_OF_A_CHOICE = re.compile(r"(?<=rulesSelections\.)\w+")
_MOST_SHOWN = 4


def stale_copies(survey: Survey) -> Iterator[Fault]:
    for piece in survey.shared(checked_pieces):
        original = _original(survey, piece) if piece.owner else None
        if not original or [rule.raw for rule in piece.rules] == [rule.raw for rule in original.rules]:
            continue
        own, theirs = (_essences(survey.shared(Packs), each) for each in (piece, original))
        missing, extra = list((theirs - own).elements()), list((own - theirs).elements())
        # Rules that are only added are as likely to be their owner's work.
        if missing:
            yield _fault(piece, original, [json.loads(text) for text in missing], [json.loads(text) for text in extra])


def _original(survey: Survey, piece: Piece) -> Piece | None:
    link = at_path(piece.document, "_stats.compendiumSource") or at_path(piece.document, "flags.core.sourceId")
    original = survey.shared(Packs).find(link) if isinstance(link, str) else None
    if not original or original.type != piece.type:
        return None
    # A stat block's abilities start from a glossary's, and its gear from the usual gear, and are then rewritten.
    is_adapted = piece.type == "action" or piece.name != original.name
    return None if piece.owner and piece.owner.type not in ("character", "familiar") and is_adapted else original


def _essences(packs: Packs, piece: Piece) -> Counter[str]:
    cosmetic = audit_table("fields")["cosmetic"]
    lasting = [rule for rule in piece.rules if rule.key not in cosmetic and not rule.raw.get("removeUponCreate")]
    return Counter(json.dumps(_essence(packs, rule), sort_keys=True, default=str) for rule in lasting)


def _essence(packs: Packs, rule: SurveyedRule) -> Any:
    """A rule without what play has written into it."""
    known = audit_table("fields")
    state = {*known["state"]["any"], *known["state"].get(rule.key, ()), *known["leftovers"].get(rule.key, ())}
    if rule.key == "RollOption" and rule.raw.get("toggleable"):
        state.add("value")
    kept = {name: part for name, part in rule.raw.items() if name not in state and part != known["defaults"].get(name)}
    if rule.key == "ChoiceSet" and isinstance(option := kept.get("rollOption"), str):
        kept["rollOption"] = option.partition(":")[0]  # Foundry appends the slug of a chosen item.
    for name in ("selector", "selectors"):
        if isinstance(kept.get(name), str):
            kept[name] = [kept[name]]
    return _respelt(packs, kept)


def _respelt(packs: Packs, data: Any) -> Any:
    """With one spelling of each link and path."""
    if isinstance(data, dict):
        return {str(name): _respelt(packs, part) for name, part in data.items() if name not in ("label", "selected")}
    if isinstance(data, list):
        return [_respelt(packs, part) for part in data]
    if not isinstance(data, str):
        return data
    if link := parsed(data):
        target = packs.find(data)
        # Into a pack that is not loaded, an id cannot be told from a name.
        return f"{link.pack}: {target.name if target else '?'}"
    for alias, usual in table("paths")["item_aliases"].items():
        if alias.startswith("flags."):
            data = data.replace(f"{alias}.", f"{usual}.")
    data = _FLAG_OF_A_CHOICE.sub("…", data)
    return _LINK_IN_TEXT.sub("@UUID", data).replace("{item|_id}", "{item|id}")


def _fault(piece: Piece, original: Piece, missing: list[Any], extra: list[Any]) -> Fault:
    assert piece.owner
    changes, unpaired = [], list(extra)
    for rule in missing:
        alike = [other for other in unpaired if other.get("key") == rule.get("key")]
        if twin := min(alike, key=lambda other: len(_differing(rule, other)), default=None):
            unpaired.remove(twin)
            changes.append(f"its {rule.get('key')} differs in {', '.join(_differing(rule, twin))}")
        else:
            changes.append(f"it lacks a rule ({rule.get('key')})")
    shown = "; ".join(list(dict.fromkeys(changes))[:_MOST_SHOWN])
    message = f"{piece.owner.name}'s copy is not the {original.name} of the pack {original.pack}: {shown}."
    witness = {"actor": piece.owner.name, "original": original.name, "only_in_pack": missing, "only_on_actor": extra}
    fix = "Refresh the item from the compendium, unless it was changed on purpose."
    return Fault("stale-copy", piece, None, message, witness, fix, at=f"{system_name(piece)}.rules")


def _differing(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    return [f"`{name}`" for name in sorted({*first, *second}) if first.get(name) != second.get(name)]
