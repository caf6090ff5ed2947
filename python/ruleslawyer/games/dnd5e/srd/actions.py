"""The actions that are not attacks, and the legendary ones, as features written out."""

import re
from collections.abc import Sequence

from ruleslawyer.games.dnd5e.srd.gist import gist, pattern
from ruleslawyer.games.dnd5e.srd.saves import forced_save
from ruleslawyer.games.dnd5e.srd.schema import Entry, Flaw, StatBlock
from ruleslawyer.games.dnd5e.srd.traits import attack_called
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table
from ruleslawyer.sources.entries import Document

_COST = re.compile(r" \(Costs ([0-9]{1,2}) Actions?\)", re.IGNORECASE)
_OPTION = re.compile(r"\n([A-Z][\w ]{1,40})\. ([^\n]+)")


def action_features(entry: Entry, block: StatBlock, place: str) -> list[Document]:
    """One feature, or one for each option of an action such as a metallic dragon's two breaths."""
    options = _OPTION.findall(entry.desc) if "one of the following" in entry.desc else []
    parts = [entry.model_copy(update={"name": name, "desc": text}) for name, text in options] or [entry]
    uses = [_feature(part, ["action"], block, place, shows_dc=not index) for index, part in enumerate(parts)]
    return [use | {"pool": entry.name} for use in uses] if options else uses


def legendary_feature(entry: Entry, block: StatBlock, attacks: Sequence[str], place: str) -> Document:
    cost = _COST.search(entry.name)
    trigger: list[str | int] = ["legendary", int(cost[1]) if cost else 1]
    entry = entry.model_copy(update={"name": _COST.sub("", entry.name)})
    found = pattern(table("dnd5e/srd/words")["legendary_attack"]).fullmatch(
        gist(entry.desc, f"{block.name} {block.type}")
    )
    if found and (attack := attack_called(sluggify(found["attack"]), attacks)):
        effects = [{"effect": ["Take action ACTION", attack]}]
        if sluggify(entry.name) == attack:  # Or it would take itself, and not the attack.
            entry = entry.model_copy(update={"name": f"Legendary {entry.name}"})
        return _written(
            entry,
            [{"trigger": trigger, "effects": effects}],
            "the other choice that it offers" if found["other"] else "",
        )
    return _feature(entry, trigger, block, place, shows_dc=False)


def _feature(entry: Entry, trigger: list[str | int], block: StatBlock, place: str, *, shows_dc: bool) -> Document:
    """One that cannot be read still has its cost and its recharge."""
    use: Document = {"trigger": trigger, "recharge": entry.usage.recharge if entry.usage else []}
    if not (save := forced_save(entry.desc)):
        return _written(entry, [use], "all that it does, apart from its cost")
    if entry.dc and entry.dc.dc_value != save.dc:
        raise Flaw(f"{place}.dc.dc_value", f"it is {entry.dc.dc_value}, and the description says {save.dc}")
    rows = table("dnd5e/srd/words")["save_dcs"]
    row = next((rows[words] for words in rows if words in entry.name.lower()), None)
    formula = f"(8,PROF,+,{row['ability'].upper()},+)" if row else ""
    is_usual = row and block.usual_dc(row["ability"]) == save.dc
    subfeatures = [use | {"effects": save.effects(formula if is_usual else save.dc)}]
    if shows_dc and row and "attribute" in row:
        # The printed number comes second, so that `why` shows the formula's beside it.
        values = [formula] if is_usual else [formula, save.dc]
        subfeatures += [
            {"trigger": ["passive"], "effects": [{"effect": ["Set N = N", row["attribute"], each]}]} for each in values
        ]
    return _written(entry, subfeatures, save.omits)


def _written(entry: Entry, subfeatures: list[Document], omits: str) -> Document:
    text, omits = " ".join(entry.desc.split()), " ".join(omits.split())
    return {"feature": {"name": entry.name, "text": text, "subfeatures": subfeatures, "omits": omits}}
