"""The pool of one question: its candidates, and a creature that may have any of them."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.best import limits, reach
from ruleslawyer.games.pf2e.best.provisos import provisos
from ruleslawyer.games.pf2e.best.stock import Giver, stock
from ruleslawyer.games.pf2e.best.supply import Supplier, Supply
from ruleslawyer.games.pf2e.best.variants import Answer, may_be_given, suits_attack, variants
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.added import OWN_LEVEL, item_meant, set_number
from ruleslawyer.games.pf2e.inventory.growth import Growth
from ruleslawyer.games.pf2e.inventory.optional import OpenSituation
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Connective, Judged, any_of, negation
from ruleslawyer.model.pool import Burden, Candidate, Fitting, Selection, with_candidates
from ruleslawyer.model.preparation import Assumption
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier
from ruleslawyer.sources.entries import Document

_POOL = "pool "
"""Starts the key of each candidate, and so of all that it grants."""


class _Recipe(NamedTuple):
    record: ItemRecord
    number: str
    answers: tuple[Answer, ...]
    hooks: set[str]
    giver: Giver | None
    """Unless the creature has it in use already."""
    giver_link: str


class PathfinderPool:
    def __init__(self, creature: Creature, selection: Selection, statistic: str) -> None:
        self._creature = creature
        wares = stock(creature.compendium.library)
        self._givers = {ware.slug: ware.givers for ware in wares if ware.type == "effect"}
        self._supplier = Supplier(creature, selection, wares, self._follow)
        self._supplies = self._supplier.supplies()
        self._strike = f"strike:{statistic.split(':')[1]}" if ":" in statistic else ""
        self._is_attack = statistic.startswith(("attack:", "damage:"))
        self._weapon = limits.weapon_of(creature, statistic)
        self._wanted: set[str] = set()
        self._hands_to_draw = limits.hands_to_draw(creature, statistic)
        self._used_at_first = sum(map(self._uses, creature.items), Counter(hands=self._hands_to_draw))
        self._recipes: dict[Candidate, _Recipe] = {}
        self._candidates: dict[int, list[Candidate]] = {}
        self._fitted: list[Creature] = []

    @property
    def size(self) -> int:
        return len(self._supplies)

    @property
    def notes(self) -> list[str]:
        creature = self._creature
        if not creature.is_character:
            return ["A stat block’s numbers may already hold item bonuses, which those found here would not add to."]
        has_apex = any("apex" in each.giver.traits for each in self._supplies if each.giver)
        if creature.record.common.attributes and has_apex:
            return ["The file states the attribute modifiers outright, so an apex item does not raise them here."]
        return []

    def reaching(self, parts: Iterable[object]) -> list[Candidate]:
        wanted = reach.hooks_wanted(parts, self._fitted) | {self._strike}
        self._wanted |= wanted
        found, partners = [], []
        for place, supply in enumerate(self._supplies):
            if reach.meets(supply.ware.hooks, wanted):
                for candidate in self._candidates_at(place):
                    if not candidate.is_usable or reach.meets(self._recipes[candidate].hooks, wanted):
                        found.append(candidate)
            elif supply.ware.slug in table("best")["tried_singly"]["partners"]:
                partners += self._candidates_at(place)
        sorts = {each.apart for each in found}
        return found + [each for each in partners if each.partner_of and each.partner_of in sorts]

    def provisos(self, candidate: Candidate) -> tuple[str, ...]:
        recipe = self._recipes[candidate]
        quoted = provisos(recipe.record.document, self._follow(recipe.giver_link) if recipe.giver_link else None)
        # A number that is asked for stands for something else, such as a check's result or a shield's bonus.
        numbers = [each for each in recipe.answers if isinstance(each.value, int) or each.typed.isdecimal()]
        return (*(f"Its choice is taken at the most favourable number, {each.value}" for each in numbers), *quoted)

    def toggles(self, stack: Sequence[Candidate]) -> list[str]:
        records = [*(item.record for item in self._creature.items), *(self._recipes[each].record for each in stack)]
        offered = dict.fromkeys(option for record in records for option in reach.toggles_of(record.document))
        return [option for option in offered if f"option:{option}" in self._wanted]

    def fit(self, situation: Situation, fixed: Sequence[Candidate], candidates: Sequence[Candidate]) -> Fitting:
        situation = with_candidates(situation, fixed)
        fitting = Fitting(situation, fixed, {candidate: Judged() for candidate in candidates})
        fitting.situation = OpenSituation(**vars(situation), add_optional=lambda growth: self._add(growth, fitting))
        self._fitted = []
        return fitting

    def complete(self, fitting: Fitting, assumptions: Iterable[Assumption]) -> None:
        creature = self._fitted[0]
        items = {item.key: item for item in creature.items}
        for candidate, presence in fitting.presence.items():
            if item := items.get(_key(candidate)):
                fitting.required += [
                    Connective("implies", (presence, may_be_given(creature, item, answer)))
                    for answer in self._recipes[candidate].answers
                ]
        presences = {item.carrier: item.presence for each in self._fitted for item in each.items if _is_of_pool(item)}
        for assumption in assumptions:
            matters = presences.get(assumption.source.carrier) if assumption.source else None
            # Which of two attacks keeps a name matters only to that attack, and its namesakes are tried singly.
            attack = _attack_named_by(assumption.key)
            if not attack or (self._strike and _POOL not in attack):
                fitting.assumptions.append((matters or ALWAYS, assumption))

    def _follow(self, link: str) -> Document | None:
        with suppress(RulesLawyerError):
            record = self._creature.compendium.linked(link)
            return record.document if record else None
        return None

    def _uses(self, item: Item) -> Counter[str]:
        return limits.uses(item, self._givers.get(item.slug, ()))

    def _candidates_at(self, place: int) -> list[Candidate]:
        if place not in self._candidates:
            self._candidates[place] = self._listed(self._supplies[place])
        return self._candidates[place]

    def _listed(self, supply: Supply) -> list[Candidate]:
        ware, compendium = supply.ware, self._creature.compendium
        try:
            record = item_meant(self._creature, supply.name) if supply.name else compendium.linked(ware.link)
            if record:
                return list(self._variants(supply, record))
        except RulesLawyerError:
            if supply.name:
                raise
        return [Candidate(name=ware.name, word=ware.link, apart="items that cannot be read", is_usable=False)]

    def _variants(self, supply: Supply, record: ItemRecord) -> Iterator[Candidate]:
        creature, giver = self._creature, supply.giver
        reads_level = OWN_LEVEL.search(json.dumps(record.common.rules, default=str))
        number = supply.number or (str(supply.level) if supply.level and reads_level else "")
        word = (supply.name or self._name_for(record)) + f"={number}" * bool(number)
        level = giver.level if giver else record.common.level or 0
        origin = giver.name if giver and giver.slug != record.slug and giver.name != record.common.name else ""
        plain = Candidate(name=record.common.name, word=word, origin=origin, level=level, apart=self._apart(record))
        plain.partner_of = table("best")["tried_singly"]["partners"].get(record.slug, "")
        listed = variants(
            creature, Item(record, "", Carrier("")), lambda *choice: self._supplier.offers(supply, *choice)
        )
        if listed is None:
            yield replace(plain, apart="items with choices that cannot be listed", is_usable=False)
        is_at_hand = giver and any(item.slug == giver.slug and equipment.is_in_use(item) for item in creature.items)
        said = {sluggify(key): value for key, value in creature.situation.choices.items()}
        for answers in listed or ():
            if self._is_attack and not all(suits_attack(creature, each, self._weapon) for each in answers):
                continue
            # The question's own answer to a choice of this name would be given to this item too.
            if all(sluggify(said.get(sluggify(each.flag), each.typed)) == sluggify(each.typed) for each in answers):
                choices = {f"{effect_slug(record.slug)}:{each.flag}": each.typed for each in answers if each.typed}
                candidate = replace(plain, choices=choices)
                hooks = reach.hooks_of(record.document, self._follow, {each.flag: each.value for each in answers})
                needed, link = None if is_at_hand else giver, giver.link if giver else ""
                self._recipes[candidate] = _Recipe(record, number, answers, hooks, needed, link)
                yield candidate

    def _name_for(self, record: ItemRecord) -> str:
        for name in (effect_slug(record.slug), record.slug):
            with suppress(RulesLawyerError):
                if self._creature.compendium.named(name) is record:
                    return name
        return record.source_id

    def _apart(self, record: ItemRecord) -> str:
        known = table("best")["tried_singly"]
        if record.common.type not in ("effect", "condition") and not record.physical:
            return str(known["other_types"])
        if self._strike and reach.meets(reach.hooks_of(record.document, self._follow), {self._strike}):
            return str(known["namesakes"])
        for document in reach.with_grants(record.document, self._follow):
            rules = reach.rules_in(document)
            reasons = [
                known["types"].get(document.get("type")),
                reach.is_handwraps(document) and known["handwraps"],
                any(raw.get("actorFlag") for raw in rules) and known["actor_flags"],
                *(known["keys"].get(str(raw.get("key"))) for raw in rules),
            ]
            if reason := next(filter(None, reasons), None):
                return str(reason)
        return ""

    def _add(self, growth: Growth, fitting: Fitting) -> None:
        creature = growth.creature
        own, added = list(creature.items), []
        for candidate, presence in fitting.presence.items():
            recipe = self._recipes[candidate]
            item = growth.create(recipe.record, _key(candidate), f"the search may add {candidate.name}")
            item.make_optional(presence)
            if recipe.number:
                set_number(item, recipe.number)
            if item.physical:
                equipment.put_on(item)
                equipment.invest(item)
            growth.complete(item, {each.flag: each.value for each in recipe.answers if each.typed})
            added.append(item)
        for item in own:  # As with `--with`, new gear takes the place of what is worn in its slot.
            slot = equipment.slot(item)
            if rivals := [other.presence for other in added if slot and equipment.slot(other) == slot]:
                item.make_optional(negation(any_of(*rivals)))
        if not self._fitted:
            self._state_limits(fitting, own, added)
        self._fitted.append(creature)

    def _state_limits(self, fitting: Fitting, own: list[Item], added: list[Item]) -> None:
        burdens = [Burden(item.presence, *use, item.key) for item in own for use in self._uses(item).items()]
        burdens.append(Burden(ALWAYS, "hands", self._hands_to_draw, "the attack"))
        for candidate, presence in [*fitting.presence.items(), *((each, ALWAYS) for each in fitting.fixed)]:
            if giver := self._recipes[candidate].giver:
                burdens += [Burden(presence, *use, giver.slug) for use in limits.uses_of_giver(giver).items()]
        burdens += [Burden(item.presence, *use, item.slug) for item in added for use in self._uses(item).items()]
        # A file that is over a limit already may stay so, but go no further.
        most = {each.limit: max(limits.capacity(each.limit), self._used_at_first[each.limit]) for each in burdens}
        copies = [Burden(item.presence, f"copies of {item.type} {item.slug}", 1, item.key) for item in added]
        fitting.burdens += burdens + copies
        fitting.capacities |= most | {each.limit: 1 for each in copies}


def _key(candidate: Candidate) -> str:
    return f"{_POOL}{candidate.word} {sorted(candidate.choices.items())}"


def _is_of_pool(item: Item) -> bool:
    return item.key.startswith(_POOL)


def _attack_named_by(key: object) -> str:
    """The key of the weapon, if an assumption is about whether one is there to keep its name."""
    if not (isinstance(key, tuple) and key):
        return ""
    return str(key[0]) if key[-1] == "exists" else _attack_named_by(key[-1])
