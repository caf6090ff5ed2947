"""What a ChoiceSet offers, wherever its choices come from, and what a user types for each."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.filter_words import worded_filter
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.tables import table, usual_path
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.values import from_json, plain

_MOST_SHOWN = 16


class Menu(NamedTuple):
    names: list[str]
    """What can be typed. Predicates on the choices are not tested, so some may be closed to the creature."""
    noun: str = ""
    """What an answer is, where the names do not say it all."""

    def hint(self, flag: str) -> str:
        shown = "|".join(self.names[:_MOST_SHOWN]) + "|…" * (len(self.names) > _MOST_SHOWN)
        return f"`--choose {flag}={shown or 'NAME'}`" + f", naming {self.noun}" * bool(self.noun)


def menu(creature: Creature, raw: Mapping[str, Any]) -> Menu:
    source, name = raw.get("choices"), _list_name(raw)
    if choices := listed_choices(raw) or gathered_choices(creature, raw):
        return Menu(list(dict.fromkeys(choice_name(creature, choice) for choice in choices)))
    if name in table("choices")["described"]:
        noun, example = table("choices")["described"][name]
        return Menu([], f"{noun}, such as {example}")
    if not isinstance(source, dict) or name:
        return Menu([], f"an entry of `{name}`, which none of {creature.name}’s items fills" * bool(name))
    if source.get("ownedItems"):
        return _owned(creature, source)
    if source.get("attacks") or source.get("unarmedAttacks"):
        return Menu(list(dict.fromkeys(_attacks(creature))), "one of its attacks")
    return Menu([], worded_filter(source.get("itemType") or "feat", source.get("filter")))


def listed_choices(raw: Mapping[str, Any]) -> list[dict[str, Any]]:
    return _well_formed(raw.get("choices"))


def _well_formed(choices: object) -> list[dict[str, Any]]:
    return [each for each in choices if isinstance(each, dict) and "value" in each] if isinstance(choices, list) else []


def _list_name(raw: Mapping[str, Any]) -> str:
    source = raw.get("choices")
    name = source.get("config") if isinstance(source, dict) else source
    return name if isinstance(name, str) else ""


def foundry_choices(raw: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The choices from one of Foundry's own lists, if the whole list is known."""
    name, known = _list_name(raw), table("choices")
    places = [place.split() for place in known["borrowed"].get(name, ())]
    values = [value for file, path in places for value in dig(table(file), path)] or known["listed"].get(name, ())
    return [{"value": value} for value in values]


def gathered_choices(creature: Creature, raw: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The choices from a named list: one of Foundry's, or one that the rules of the creature's items fill."""
    if (choices := foundry_choices(raw)) or not (name := _list_name(raw)):
        return choices
    path = usual_path(name, "actor_aliases")
    for change in _rules(creature, "ActiveEffectLike"):
        written, value = usual_path(str(change.get("path")), "actor_aliases"), change.get("value")
        if path.startswith(f"{written}."):
            choices += _well_formed(dig(value, path.removeprefix(f"{written}.")))
        elif path == written:
            choices += _well_formed(value if isinstance(value, list) else [value])
    return choices


def _rules(creature: Creature, key: str) -> Iterator[dict[str, Any]]:
    rules = (raw for item in creature.items for raw in item.common.rules)
    return (raw for raw in rules if isinstance(raw, dict) and raw.get("key") == key)


def _owned(creature: Creature, source: Mapping[str, Any]) -> Menu:
    types = [str(each) for each in source["types"]] if isinstance(source.get("types"), list) else []
    fitting = [
        item.slug
        for item in creature.of_type(*types)
        if source.get("includeHandwraps") or not (item.type == "weapon" and equipment.is_handwraps(item))
    ]
    noun = f"one of its items of type {' or '.join(types)}" + " (it has none; `--with` adds one)" * (not fitting)
    return Menu(list(dict.fromkeys(fitting)), noun)


def _attacks(creature: Creature) -> Iterator[str]:
    yield from (item.slug for item in (*creature.of_type("weapon", "melee"), *creature.implied_weapons))
    yield from (sluggify(raw["slug"]) for raw in _rules(creature, "Strike") if isinstance(raw.get("slug"), str))


def choice_name(creature: Creature, choice: Mapping[str, Any]) -> str:
    """What to type for one of a list of choices."""
    value = choice["value"]
    if is_link(value):
        linked = creature.compendium.linked(value)
        return linked.slug if linked else sluggify(value.rpartition(".")[2])
    if isinstance(value, dict | list) or "{" in str(value) or "." in str(value):
        return label_slug(creature, choice) or json.dumps(value)
    return plain(from_json(value))


def label_slug(creature: Creature, choice: Mapping[str, Any]) -> str:
    label = str(choice.get("label") or "")
    return sluggify(creature.compendium.translate(label) or label.rpartition(".")[2])
