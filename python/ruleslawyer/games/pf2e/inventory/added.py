"""What `--with NAME=N` and `--choose badge=N` mean."""

import json
import re
import shlex

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.compendium import is_link, links_in
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import goes_by
from ruleslawyer.games.pf2e.item import BADGE, Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Effect
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.expression import Given
from ruleslawyer.sources.documents import is_file

_MOST_EFFECTS = 4
OWN_LEVEL = re.compile(r"@item\.(system\.)?level|item\|(system\.)?level|parent:level")


def item_meant(creature: Creature, name: str) -> ItemRecord:
    """A spell that works only through its effects would change nothing, so its name stands for those."""
    record = creature.compendium.named(name)
    is_inert = record.common.type == "spell" and not record.common.rules and not is_link(name) and not is_file(name)
    if not is_inert or (isinstance(damage := dig(record.document, "system.damage"), dict) and damage):
        return record
    effects = _linked_effects(creature, record)
    if len(effects) > 1:
        cause = f"“{name}” could mean {' or '.join(f'“{each}”' for each in effects)}"
        raise RulesLawyerError(f"{cause}. For the spell itself, give {record.source_id}", place="--with")
    return effects.popitem()[1] if effects else record


def note_if_inert(creature: Creature, record: ItemRecord) -> None:
    """Having an action, a feat or a potion is not using it."""
    is_inert = record.common.type in table("items")["used_for_effects"] and not record.common.rules
    if is_inert and (names := [shlex.join(["--with", name]) for name in _linked_effects(creature, record)]):
        uses = " or ".join(f"`{each}`" for each in names[:_MOST_EFFECTS])
        creature.note(f"{record.common.name} has no rules of its own. For what it does when used, give {uses}.")


def _linked_effects(creature: Creature, record: ItemRecord) -> dict[str, ItemRecord]:
    links = links_in(str(dig(record.document, "system.description.value")))
    own = dig(record.document, "system.selfEffect.uuid")
    linked = map(creature.compendium.linked, [own, *links] if isinstance(own, str) else links)
    return {each.common.name: each for each in linked if each and each.common.type == "effect"}


def set_number(item: Item, text: str) -> None:
    """The value of a condition; the roll of an effect that rolls dice and has no use for a level; or a level."""
    if item.type == "condition" and not item.record.aspect(Effect).is_valued:
        raise RulesLawyerError(f"{item.name} has no value", place="--with")
    is_rolled = item.type == "effect" and item.record.aspect(Effect).badge_type == "formula"
    uses = [item.common.rules, item.record.aspect(Effect).badge] if is_rolled else []
    is_value = item.type == "condition" or (is_rolled and not OWN_LEVEL.search(json.dumps(uses, default=str)))
    _start(item, BADGE if is_value else "level", text, "--with")


def set_badges(creature: Creature, unused: dict[str, str]) -> None:
    """Takes the choices called `badge` that no ChoiceSet has taken."""
    for key in list(unused):
        name, _, flag = key.rpartition(":")
        for item in creature.of_type("effect") if flag == "badge" else ():
            if item.record.aspect(Effect).badge_type and (not name or goes_by(item, name)):
                _start(item, BADGE, str(creature.situation.choices[key]), "--choose")
                unused.pop(key, None)


def _start(item: Item, path: str, text: str, flag: str) -> None:
    if not re.fullmatch(r"[1-9]\d{0,3}", text, re.ASCII):
        cause = f"the number for {item.name} should be a whole number from 1, not “{text}”"
        raise RulesLawyerError(cause, place=flag)
    noun = "value" if path == BADGE else "level"
    item.start(path, Given(int(text), f"the question gives {item.name} a {noun} of {text}"))
