"""One creature of a scene as its file has it, with its conditions and effects set apart so that they can end."""

import json
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.added import item_meant
from ruleslawyer.games.pf2e.inventory.changes import split_number
from ruleslawyer.games.pf2e.records import ActorRecord, ItemRecord
from ruleslawyer.games.pf2e.schemas.items import Effect
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.preparation import Assumptions
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.situation import Situation

PASSING = ("condition", "effect")


@dataclass(eq=False)
class Member:
    record: ActorRecord
    situation: Situation
    """Without the conditions and effects that `with` names."""
    stored: dict[Term, list[ItemRecord]] = field(default_factory=dict)
    """By its id in the state, each condition or effect of the file, then what it has granted."""
    effects: dict[Compound, int] = field(default_factory=dict)
    """The `effect` fluents that it starts with."""
    names: dict[str, str] = field(default_factory=dict)
    """By slug, the words that `with` had for an effect, which may be a file."""
    rules_text: str = ""


@lru_cache(maxsize=4096)
def rules_text(item: ItemRecord) -> str:
    return json.dumps(item.common.rules, default=str) if item.common.rules else ""


def value_of(item: ItemRecord) -> int:
    """A condition's value, or an effect's level."""
    if item.common.type == "condition":
        return (item.aspect(Effect).value or 1) if item.aspect(Effect).is_valued else 0
    return item.common.level or 0


def meant(name: str, record: ActorRecord, compendium: Compendium) -> ItemRecord:
    return item_meant(Creature(record, compendium, Situation(), Assumptions({})), name)


def member_of(who: str, record: ActorRecord, situation: Situation, compendium: Compendium) -> Member:
    member = Member(record, situation)
    unwanted = {sluggify(name): name for name in situation.without_items}
    for number, family in enumerate(_stored_families(record)):
        first = family[0]
        member.stored["stored", who, number] = family
        if not (unwanted.pop(first.slug, None) or first.aspect(Effect).expired):
            member.effects["effect", who, first.slug, ("stored", who, number)] = value_of(first)
    lasting, added = [], []
    for place, wanted in enumerate(situation.with_items):
        name, text = split_number(wanted)
        item = meant(name, record, compendium)
        if item.common.type not in PASSING:
            lasting.append(wanted)
            added.append(item)
            continue
        member.names[item.slug] = name
        usual = value_of(item) if item.common.type == "condition" else 0
        # A number that is no number stays where it is, for evaluation to refuse in the words that `why` has.
        if text is not None and not (text.isdecimal() and int(text) and (usual or item.common.type == "effect")):
            lasting.append(wanted)
        else:
            member.effects["effect", who, item.slug, ("given", who, place)] = int(text) if text else usual
    passing = {item for family in member.stored.values() for item in family}
    member.record = copy(record)
    member.record.items = [item for item in record.items if item not in passing]
    member.situation = replace(situation, with_items=tuple(lasting), without_items=tuple(unwanted.values()))
    member.rules_text = "".join(map(rules_text, [*record.items, *added]))
    return member


def _stored_families(record: ActorRecord) -> list[list[ItemRecord]]:
    """What a feat or a piece of gear has granted stays with its granter, and is in none of these."""
    ids = {item.common.id for item in record.items if item.common.id}
    families = [[item] for item in record.items if item.common.type in PASSING and item.common.granted_by not in ids]
    for family in families:
        for granter in family:  # It grows as it is walked.
            granted = [
                item for item in record.items if granter.common.id and item.common.granted_by == granter.common.id
            ]
            family += [item for item in granted if item not in family]
    return families
