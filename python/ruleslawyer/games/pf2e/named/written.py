"""Reads our own short file for a character. Its author can mend it, so a name that means nothing is an error."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.named.assembly import (
    Assembly,
    Runes,
    fixed_boosts,
    open_slots,
    rune_slug,
    selections,
    upgrade,
)
from ruleslawyer.games.pf2e.named.lookup import GEAR, Lookup
from ruleslawyer.games.pf2e.named.record import ANYTHING, NamedRecord, Reply
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import BoostSlot, Origin
from ruleslawyer.games.pf2e.schemas.written import Advance, Feats, FirstBoosts, Gear, WrittenCharacter
from ruleslawyer.games.pf2e.tables import RANKS, SKILLS, core_rules, table
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.sources.entries import Document

_AFTER_UPGRADES = table("elements")["mode_priorities"]["upgrade"] + 5


def read_written(document: Document, file: str, compendium: Compendium) -> NamedRecord:
    character = validated(WrittenCharacter, document, file)
    return _Reader(character, file, compendium).read()


class _Reader(Assembly):
    def __init__(self, character: WrittenCharacter, file: str, compendium: Compendium) -> None:
        super().__init__(file)
        self.character = character
        self.lookup = Lookup(compendium)
        self.boosts = character.boosts or FirstBoosts()
        self.levels = {level: advance or Advance() for level, advance in sorted(character.levels.items())}
        self.key_attribute: str | None = None
        self.worn_armor = ""

    def read(self) -> NamedRecord:
        character = self.character
        self.flags["variants"] = list(character.variants)
        self._add_origins()
        self._add_level_boosts()
        self._add_replies(character.choices, "choices")
        for level, advance in self.levels.items():
            self._add_feats(advance.feats or Feats(), level)
            self._add_replies(advance.choices, f"levels.{level}.choices", level)
        self._add_skills()
        for place, gear in enumerate(character.gear):
            self._add_gear(gear, f"gear[{place}]")
        for place, casting in enumerate(character.spells):
            spells = [
                self._item(name, "spell", f"spells[{place}].known[{at}]") for at, name in enumerate(casting.known)
            ]
            attribute = casting.attribute or (None if casting.type == "innate" else self.key_attribute) or "cha"
            name = title(f"{casting.tradition} {casting.type} spells")
            self.add_casting(name, casting.tradition, casting.type, attribute, spells)
        return self.finish(character.name, character.level or max(self.levels, default=1))

    def _mistake(self, cause: str, place: str) -> RulesLawyerError:
        return RulesLawyerError(cause, file=self.file, place=place)

    def _item(self, name: str, kind: str, place: str) -> ItemRecord:
        record, problem = self.lookup.find_afresh(name, kind, (self.character.class_name, self.character.ancestry))
        if record is None:
            hint = self.lookup.suggestion(name, kind) + self.lookup.compendium.library.advice
            raise self._mistake(problem or f"no {kind} is called “{name}”.{hint}", place)
        return record

    def _add_origins(self) -> None:
        character, boosts = self.character, self.boosts
        ancestry = self._item(character.ancestry, "ancestry", "ancestry")
        if boosts.ancestry and boosts.alternate_ancestry:
            raise self._mistake("give `ancestry` or `alternate-ancestry`, not both", "boosts")
        changes: Document = {"voluntary": {"flaws": list(boosts.flaws)}}
        if boosts.alternate_ancestry:
            self._check_count(boosts.alternate_ancestry, 2, "boosts.alternate-ancestry")
            changes["alternateAncestryBoosts"] = list(boosts.alternate_ancestry)
        else:
            changes["boosts"] = self._spent(ancestry, ancestry.aspect(Origin).boosts, boosts.ancestry)
        self.add(ancestry, changes)
        if character.background:
            background = self._item(character.background, "background", "background")
            self.add(
                background, {"boosts": self._spent(background, background.aspect(Origin).boosts, boosts.background)}
            )
        elif boosts.background:
            raise self._mistake("these need a `background`", "boosts.background")
        for kind, name in (("heritage", character.heritage), ("deity", character.deity)):
            if name:
                self.add(self._item(name, kind, kind))
        self._add_class()

    def _add_class(self) -> None:
        own_class, chosen = self._item(self.character.class_name, "class", "class"), self.boosts.key_attribute
        slot = own_class.aspect(Origin).key_attribute or BoostSlot()
        changes = {"value": [chosen]} if chosen and chosen not in slot.value else {}
        self.key_attribute = chosen or slot.chosen
        # A subclass may offer another key attribute, so one that the class lacks is only remarked on.
        if chosen and slot.value and chosen not in slot.value:
            usual = " or ".join(slot.value)
            self.remarks.notes.append(f"The key attribute is {chosen}, where {own_class.common.name} has {usual}.")
        if self.key_attribute is None:
            self.remarks.notes.append("No key attribute is chosen; give one at `boosts.class`.")
        self.add(own_class, {"keyAbility": {"selected": self.key_attribute, **changes}})

    def _check_count(self, chosen: Sequence[str], due: int, place: str) -> None:
        if twice := [attribute for attribute, count in Counter(chosen).items() if count > 1]:
            raise self._mistake(f"{twice[0]} is there twice; boosts from one source go to different attributes", place)
        if len(chosen) > due:
            raise self._mistake(f"there are {due} boosts to spend here, not {len(chosen)}", place)
        if unspent := due - len(chosen):
            self.remarks.notes.append(
                f"{unspent} of the boosts at `{place}` {'is' if unspent == 1 else 'are'} unspent."
            )

    def _spent(self, origin: ItemRecord, slots: Mapping[str, BoostSlot], chosen: Sequence[str]) -> Document:
        place, fixed, free = f"boosts.{origin.common.type}", fixed_boosts(slots), open_slots(slots).values()
        selected = selections(slots, chosen)
        if selected is None:
            offers = [*fixed, *("a free one" if len(slot.value) > 5 else " or ".join(slot.value) for slot in free)]
            cause = f"{', '.join(chosen)} does not fit the boosts of {origin.common.name}: {'; '.join(offers)}"
            raise self._mistake(cause, place)
        self._check_count([each for each in chosen if each not in fixed], len(free), place)
        return selected

    def _add_level_boosts(self) -> None:
        due, reached = table("creature")["boost_levels"], self.character.level or max(self.levels, default=1)
        chosen = {level: advance.boosts for level, advance in self.levels.items() if advance.boosts}
        for level in sorted({*chosen, *(level for level in due if level <= reached)}):
            place = f"levels.{level}.boosts"
            if level not in due:
                raise self._mistake(f"boosts come at levels {', '.join(map(str, due))}", place)
            self._check_count(chosen.get(level, ()), 4, place)
        self.system["build"] = {"attributes": {"boosts": {str(level): list(each) for level, each in chosen.items()}}}

    def _add_replies(self, choices: Mapping[str, str], place: str, level: int = 1, owner: str = ANYTHING) -> None:
        for key, value in choices.items():
            for other in self.remarks.replies:
                if (sluggify(other.key), other.owner) == (sluggify(key), owner):
                    cause = f"`{other.place}` answers it already; put each under its feat, or write `ITEM:{key}`"
                    raise self._mistake(cause, f"{place}.{key}")
            self.remarks.replies.append(Reply(key, value, f"{place}.{key}", level, owner))

    def _add_feats(self, feats: Feats, level: int) -> None:
        slots = {"ancestry": feats.ancestry, "class": feats.class_feat, "skill": feats.skill, "general": feats.general}
        taken = [(slot, slot, feat) for slot, feat in (slots | {"archetype": feats.archetype}).items()]
        for field, slot, feat in [*taken, *((f"bonus[{at}]", "", feat) for at, feat in enumerate(feats.bonus))]:
            if feat:
                place = f"levels.{level}.feats.{field}"
                own_id = self.add_feat(self._item(feat.name, "feat", place), level, slot)
                self._add_replies(feat.choices, f"{place}.choices", level, own_id)
        if feats.archetype and "free-archetype" not in self.flags["variants"]:
            self.flags["variants"].append("free-archetype")

    def _add_skills(self) -> None:
        trained = self.character.trained
        self.system["skills"] = {skill: {"rank": 1} for skill in trained if skill in SKILLS}
        for listed in [dig(item.document, "system.trainedSkills.lore") for item in self.items]:
            for lore in listed if isinstance(listed, list) else ():
                self.add_lore(str(lore), 1)
        for skill in trained:
            if skill not in SKILLS:
                self.add_lore(skill, 1)
        training = {level: list(advance.trained) for level, advance in self.levels.items() if advance.trained}
        raised = {level: [each.name for each in advance.skill_increases] for level, advance in self.levels.items()}
        self.flags["skillTraining"] = {str(level): skills for level, skills in training.items()}
        self.flags["skillIncreases"] = {str(level): skills for level, skills in raised.items() if skills}
        rules = [self._raising(skill, level, 1) for level, skills in training.items() for skill in skills]
        self.add_rules("Skill training", rules)
        self._add_increases()

    def _add_increases(self) -> None:
        """Only the solver knows whether some item trains a skill, so each increase is a rule that counts from there."""
        counts, stated, rules = Counter[str](), set(), []
        for level, advance in self.levels.items():
            for increase in advance.skill_increases:
                skill = increase.name
                counts[skill] += 1
                if increase.to:
                    counts[skill] = RANKS.index(increase.to)
                    stated.add(skill)
                highest, count = len(RANKS) - 1, counts[skill]
                counted = f"min(min(@actor.system.skills.{skill}.rank, 1) + {count}, {highest})"
                rule = self._raising(skill, level, min(count, highest) if skill in stated else counted)
                rules.append(rule | {"priority": _AFTER_UPGRADES})
        # The latest runs first, so that none mistakes an earlier increase for training.
        self.add_rules("Skill increases", rules[::-1])

    def _raising(self, skill: str, level: int, rank: int | str) -> Document:
        if skill not in SKILLS:
            self.add_lore(skill, 0)
        return upgrade(f"system.skills.{skill}.rank", rank, predicate=[{"gte": ["self:level", level]}])

    def _add_gear(self, gear: Gear, place: str) -> None:
        record = self._item(gear.name, GEAR, place)
        kind = record.common.type
        for rune, kinds in (("potency", ("weapon", "armor")), ("striking", ("weapon",)), ("resilient", ("armor",))):
            if getattr(gear, rune) and kind not in kinds:
                cause = f"a {rune} rune goes on {' or '.join(kinds)}, and {record.common.name} is {kind}"
                raise self._mistake(cause, f"{place}.{rune}")
        if kind == "armor" and not gear.stowed:
            if self.worn_armor:
                raise self._mistake(f"{self.worn_armor} is worn already; give one of the two `stowed: true`", place)
            self.worn_armor = record.common.name
        for at, rune in enumerate(gear.runes):
            self._check_rune(rune, f"{place}.runes[{at}]")
        runes = Runes(gear.potency, gear.striking, gear.resilient, gear.runes)
        hands, material = 0 if gear.stowed else gear.hands or 0, sluggify(gear.material)
        if material and material not in (known := table("weapons")["material_traits"]):
            hint = did_you_mean(material, known)
            self.remarks.notes.append(f"“{gear.material}” at `{place}` is not a material that damage can have.{hint}")
        self.add_gear(record, runes, in_use=not gear.stowed, hands=hands, stowed=gear.stowed, material=material)

    def _check_rune(self, name: str, place: str) -> None:
        known = [
            key.removeprefix("rune:property:") for key in core_rules("weapons") if key.startswith("rune:property:")
        ]
        known += table("weapons")["unlisted_runes"]
        grade, _, rest = rune_slug(name).partition("-")
        in_packs = (name, f"{rest} ({grade})")
        if rune_slug(name) not in known and not any(self.lookup.find_afresh(each, GEAR).record for each in in_packs):
            hint = did_you_mean(name, known) + self.lookup.compendium.library.advice
            raise self._mistake(f"no rune is called “{name}”.{hint}", place)
