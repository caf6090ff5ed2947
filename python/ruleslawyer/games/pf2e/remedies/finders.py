"""What the rows of `kb/pf2e/remedies.yaml` need from a creature and the packs.

Each finder gives the words for one change or several, or else the name of the law that leaves none.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from ruleslawyer.games.levers import Words
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import flag_of, goes_by, rules_of
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.remedies.effects import Shelf, Usable, gives, options_given
from ruleslawyer.games.pf2e.remedies.setters import SETTER_TYPES, setters
from ruleslawyer.games.pf2e.schemas.items import Effect, Origin
from ruleslawyer.games.pf2e.tables import RANKS, SKILLS, table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.options import View
from ruleslawyer.model.store import Cell, stated_value
from ruleslawyer.model.values import is_number

Found = list[Words] | str


def has_item(view: View) -> bool:
    """Whether a roll is made with a weapon or a spell. Otherwise `item:` is whatever the creature is up against."""
    return any(layer.seen == "item:" for layer in view.layers)


class Finders:
    def __init__(self, creature: Creature, table: Mapping[str, Any]) -> None:
        self._creature, self._table = creature, table
        self.shelf = Shelf(creature)
        self.by_name: dict[str, Callable[[Words, View], Found]] = {
            "action": self._action,
            "any-effect": self._any_effect,
            "armor": lambda words, _: self._gear(words, "armor"),
            "armor-of-category": self._armor_of_category,
            "circumstance": self._circumstance,
            "condition": self._condition,
            "effect": self._effect,
            "feat": self._feat,
            "feature": self._feature,
            "held": lambda *_: [self.naming(item) for item in creature.items if equipment.hands_held(item)] or "gear",
            "item": self._item_of_roll,
            "mark": self._effect,
            "rank": self._rank,
            "shield": lambda words, _: self._gear(words, "shield"),
            "valued-condition": lambda words, view: self._condition(words, view, needs_value=True),
        }

    def naming(self, item: Item) -> Words:
        """An item of the creature's, by a name that no other goes by."""
        is_clear = sum(goes_by(other, item.slug) for other in self._creature.items) == 1
        return {"name": item.name, "slug": item.slug if is_clear or not item.id else item.id}

    def stated_rank(self, skill: str) -> int:
        stated = stated_value(self._creature.data.cell(f"system.skills.{skill}.rank").initial)[0]
        return int(stated) if is_number(stated) else 0

    def using(self, usable: Usable) -> Words:
        effect, giver = usable.effect.common.name, usable.giver.name
        is_obvious = effect.rpartition(": ")[2] == giver
        return self._adding(usable.effect) | {
            "change": "use",
            "giver": giver if is_obvious else f"{giver}, for {effect}",
        }

    def _adding(self, record: ItemRecord) -> Words:
        sets = dict.fromkeys(options_given(record), True)
        return {"name": record.common.name, "slug": self.shelf.name_for_with(record), "sets": sets}

    def _condition(self, words: Words, _: View, *, needs_value: bool = False) -> Found:
        found = self.shelf.called(words["slug"], "condition")
        if not found:
            return "not-loaded"
        return "bounds" if needs_value and not found[0].aspect(Effect).is_valued else [{}]

    def _action(self, words: Words, view: View) -> Found:
        skills = [skill for skill, actions in self._table["skill_actions"].items() if words["slug"] in actions]
        is_own_doing = has_item(view) or view.flags("check:type:skill")[0]
        is_usual = not skills or not is_own_doing or view.flags(f"check:statistic:{skills[0]}")[0]
        return [{} if is_usual else {"change": "unusual-action"}]

    def _any_effect(self, words: Words, _: View) -> Found:
        found = self.shelf.called(words["slug"], "effect")
        return [self._adding(each) | {"sets": {}} for each in found[:1]] or "not-loaded"

    def _effect(self, words: Words, _: View) -> Found:
        option = words["option"]
        if own := [self.using(each) for each in self.shelf.usable if gives(each.effect, option)]:
            return own
        effects = [each for each in self.shelf.called(words["slug"], "effect") if gives(each, option)]
        shared = [each for each in effects if self.shelf.giver_type(each) in (None, *self._table["shared_effects"])]
        if shared or not effects:
            return [self._adding(each) | {"change": "receive"} for each in shared[:1]] or "not-loaded"
        return self._through_feat(effects[0])

    def _through_feat(self, effect: ItemRecord) -> Found:
        """An effect that the creature could give itself, if it took a feat."""
        giver = self.shelf.giver(effect)
        feats = self._feats([giver]) if giver and giver.common.type == "feat" else "foreign-effect"
        if isinstance(feats, str):
            return "foreign-effect"
        learning = {"feat": "learn", "later-feat": "later-learn"}
        return [
            self._adding(effect) | {"change": learning[each["change"]], "giver": each["name"], "level": each["level"]}
            for each in feats
        ]

    def _circumstance(self, words: Words, view: View) -> Found:
        """The action or the GM supplies an option, unless some rule is known to: then it would be a forgery."""
        option = words["option"]
        flags = [scope.flags.get(option) for scope in self._creature.options.domains.values()]
        own = [self.using(each) for each in self.shelf.usable if gives(each.effect, option)]
        if own or any(isinstance(flag, Cell) for flag in flags):
            return own or "out-of-sight"
        if has_item(view) and option not in self._table["action_traits"] and self._is_trait(option):
            return "item"
        for slug in dict.fromkeys([option.removeprefix("self:").partition(":")[0], option.rpartition(":")[2]]):
            if found := self._from_setter(slug, words, view):
                return found
        if found := self._from_choice(option):
            return found
        if ":" not in option and option not in self._table["wording"] and not self._is_trait(option):
            slugs = setters(self._creature.compendium.library).get(option, [])
            ways = [self._from_setter(slug, words, view) for slug in slugs]
            if ways or self._is_old_name(option):
                return next((each for each in ways if each and not isinstance(each, str)), "unknown-setter")
        # An option in several parts is as a rule the answer to a choice, or a toggle's selection.
        is_plain = re.fullmatch(r"((self|target|origin):)?[^:]+", option)
        return [{}] if is_plain else "unknown-setter"

    def _from_setter(self, slug: str, words: Words, view: View) -> Found:
        found = [each for each in self.shelf.called(slug, *SETTER_TYPES) if gives(each, words["option"])]
        if any(each.common.type == "effect" for each in found):
            return self._effect(words | {"slug": slug}, view)
        feats = [each for each in found if each.common.type == "feat"]
        return self._feats(feats) if feats else "foreign-effect" if found else []

    def _from_choice(self, option: str) -> Found:
        """An answer that has been given is part of the build. One that the file lacks can still be given."""
        for item in self._creature.items:
            for place, raw in rules_of(item, "ChoiceSet"):
                if (prefix := raw.get("rollOption")) and option.startswith(f"{prefix}:"):
                    if place in item.answers:
                        return "build"
                    answer = {"change": "choose", "flag": flag_of(item, raw), "word": option.removeprefix(f"{prefix}:")}
                    return [self.naming(item) | answer]
        return []

    def _is_old_name(self, slug: str) -> bool:
        return any(sluggify(name) == slug for name in table("renames")["feat"])

    def _is_trait(self, word: str) -> bool:
        creature = self._creature
        is_carried = any(word in item.traits for item in creature.of_type("weapon", "spell"))
        return is_carried or creature.compendium.library.label(f"PF2E.Trait{title(word).replace(' ', '')}") is not None

    def _armor_of_category(self, words: Words, _: View) -> Found:
        category = words["slug"]
        if own := [item for item in self._creature.of_type("armor") if item.common.category == category]:
            return [self.naming(item) for item in own if equipment.is_equipped(item) == words["is_present"]] or "gear"
        usual = self.shelf.called(self._table["usual_armor"].get(category, ""), "armor")
        return [self._adding(each) | {"change": "obtain", "kind": category} for each in usual[:1]] or "other-armor"

    def _feat(self, words: Words, _: View) -> Found:
        if not words["is_present"]:
            return self._feats(self.shelf.called(words["slug"], "feat"))
        own = [item for item in self._creature.of_type("feat") if item.slug == words["slug"] and not item.granter]
        return [self.naming(item) for item in own if item.common.category in self._table["chosen_feats"]] or "build"

    def _feats(self, feats: list[ItemRecord]) -> Found:
        creature = self._creature
        if not creature.is_character:
            return "build"
        own = {*self._table["open_feats"], *creature.traits.flags, *(item.slug for item in creature.of_type("class"))}
        fitting = [feat for feat in feats if own & set(feat.common.traits) and feat.common.category != "classfeature"]
        none = "foreign-feat" if feats else "not-loaded"
        return [self._taking(feat) for feat in fitting[:1]] or none

    def _taking(self, feat: ItemRecord) -> Words:
        is_later = (feat.common.level or 0) > self._creature.stated_level
        return self._adding(feat) | {"change": "later-feat" if is_later else "feat", "level": feat.common.level}

    def _feature(self, words: Words, _: View) -> Found:
        """A feature that the creature's class gives at a later level."""
        creature = self._creature
        for origin in creature.of_type("class"):
            for feature in origin.record.aspect(Origin).features.values():
                record = creature.compendium.linked(feature.uuid) if feature.level > creature.stated_level else None
                if record and record.slug == words["slug"]:
                    return [{"number": feature.level, "sets": {"self:level:#": feature.level}}]
        return "feature"

    def _gear(self, words: Words, kind: str) -> Found:
        pieces = [item for item in self._creature.of_type(kind) if item.common.category != "unarmored"]
        return [self.naming(item) for item in pieces if equipment.is_equipped(item) == words["is_present"]] or "gear"

    def _item_of_roll(self, _: Words, view: View) -> Found:
        name = view.describe.item if isinstance(view.describe, Phrasebook) else ""
        found = [item for item in self._creature.items if item.name == name and equipment.hands_needed(item)]
        return [self.naming(item) for item in found[:1] if item.common.category != "unarmed"] or "item"

    def _rank(self, words: Words, view: View) -> Found:
        skills = [skill for skill in SKILLS if view.flags(f"check:statistic:{skill}")[0]]
        if not self._creature.is_character or words["slug"] not in RANKS:
            return "build"
        if RANKS.index(words["slug"]) <= (self.stated_rank(skills[0]) if skills else 0):
            return "rising"
        if not skills:
            return "feature"
        ranks = {f"proficiency:{rank}": rank == words["slug"] for rank in RANKS}
        return [{"word": words["slug"], "slug": skills[0], "name": title(skills[0]), "sets": ranks}]
