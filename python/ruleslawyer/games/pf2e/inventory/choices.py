"""The answers to an item's ChoiceSets: from the question, from the rule that granted it, or from the file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.menus import (
    choice_name,
    foundry_choices,
    gathered_choices,
    label_slug,
    listed_choices,
)
from ruleslawyer.games.pf2e.item import SELECTIONS, Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.slugs import camel_case, sluggify
from ruleslawyer.model.values import ABSENT, from_json, plain


def rules_of(item: Item, key: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for place, raw in enumerate([*item.core_rules, *item.common.rules], -len(item.core_rules)):
        if isinstance(raw, dict) and raw.get("key") == key and raw.get("ignored") is not True:
            yield place, raw


def flag_of(item: Item, raw: Mapping[str, Any]) -> str:
    flag = raw.get("flag")
    if isinstance(flag, str) and flag:
        return flag
    usual = camel_case(str(raw.get("slug") or item.slug))
    # Foundry keeps each answer on its own rule, so two choices may share a flag. Here each needs a name.
    if any(other.get("flag") == usual for _, other in rules_of(item, "ChoiceSet")):
        return camel_case(str(raw.get("rollOption") or f"{usual}-kind"))
    return usual


def goes_by(item: Item, name: str) -> bool:
    """Whether a user could mean the item by this name."""
    slug, own = sluggify(name), sluggify(item.name)
    # A stored item's name often ends in the choice made for it: "Assurance (Athletics)".
    plain_name = sluggify(item.name.partition(" (")[0])
    return name in (item.id, item.record.source_id) or slug in (item.slug, own, plain_name, effect_slug(item.slug))


class Answers:
    def __init__(self, creature: Creature) -> None:
        self._creature = creature
        self.unused = dict(creature.situation.choices)

    def fill_in(self, item: Item, preselected: Mapping[str, Any] = {}) -> None:
        for place, raw in rules_of(item, "ChoiceSet"):
            flag = flag_of(item, raw)
            stored = raw.get("selection")
            if stored is None and (kept := dig(item.record.document, f"{SELECTIONS}.{flag}")) is not ABSENT:
                stored = kept
            answer = preselected.get(flag, stored)
            if (typed := self._typed(item, flag)) is not None and (typed := self._share(item, raw, typed)) is None:
                answer = None
            elif typed is not None:
                answer = self._meaning(item, flag, raw, typed)
                item.rechosen |= answer != stored
            elif answer is None and (sole := self._creature.assumptions.settled.get((item.key, place, "sole choice"))):
                answer = listed_choices(raw)[int(str(sole)) - 1]["value"]
            elif item.is_new and flag not in preselected and stored is not None:
                shown = plain(from_json(stored))
                self._creature.note(f"{item.name} comes with {shown} as its choice; `--choose {flag}=…` gives another.")
            if answer is not None:
                item.selections[flag] = item.answers[place] = answer

    def _typed(self, item: Item, flag: str) -> str | None:
        # One that names the item wins over one that names only the flag.
        for key, value in sorted(self._creature.situation.choices.items(), key=lambda pair: ":" not in pair[0]):
            owner, _, wanted = key.rpartition(":")
            if sluggify(wanted) == sluggify(flag) and (not owner or goes_by(item, owner)):
                self.unused.pop(key, None)
                return value
        return None

    def _share(self, item: Item, raw: Mapping[str, Any], typed: str) -> str | None:
        """Lists that share a flag are answered together, as `FLAG=FIRST,SECOND`. Each takes the part that it offers."""
        flag = flag_of(item, raw)
        family = [other for _, other in rules_of(item, "ChoiceSet") if flag_of(item, other) == flag]
        if len(family) == 1 or not listed_choices(raw):
            return typed
        parts = [part.strip() for part in typed.split(",")]
        offered = [choice for other in family for choice in listed_choices(other)]
        if all(map(listed_choices, family)) and (strays := [p for p in parts if not self._match(offered, p)]):
            return strays[0]  # To be refused.
        return next((part for part in parts if self._match(listed_choices(raw), part)), None)

    def _match(self, choices: list[dict[str, Any]], typed: str) -> dict[str, Any] | None:
        creature = self._creature
        for choice in choices:
            if typed in (choice["value"], choice_name(creature, choice), json.dumps(choice["value"])):
                return choice
        for choice in choices:
            spoken = (sluggify(choice_name(creature, choice)), label_slug(creature, choice))
            if sluggify(typed) in spoken and not isinstance(choice["value"], int | float):
                return choice
        return None

    def _meaning(self, item: Item, flag: str, raw: Mapping[str, Any], typed: str) -> Any:
        creature, source = self._creature, raw.get("choices")
        choices = listed_choices(raw) or gathered_choices(creature, raw)
        if chosen := self._match(choices, typed):
            return chosen["value"]
        # A list that rules fill may grow with items that are still to be granted, so it refuses nothing.
        if listed_choices(raw) or foundry_choices(raw):
            if not raw.get("allowedDrops"):
                names = ", ".join(dict.fromkeys(choice_name(creature, choice) for choice in choices))
                raise RulesLawyerError(f"“{typed}” is not a choice of {flag} on {item.name}; it offers {names}")
            return creature.compendium.named(typed).source_id
        if isinstance(source, dict) and source.get("ownedItems"):
            return self._owned(typed).id
        if isinstance(source, dict) and "filter" in source and not source.get("slugsAsValues"):
            return creature.compendium.of_type(typed, str(source.get("itemType") or "feat")).source_id
        with suppress(ValueError, RecursionError):
            return json.loads(typed)
        return typed if "." in typed else sluggify(typed)

    def _owned(self, name: str) -> Item:
        for item in self._creature.items:
            if goes_by(item, name):
                return item
        raise RulesLawyerError(f"{self._creature.name} has no item called “{name}” to choose")
