"""A character with its names looked up, and with a question's suppositions applied."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.compendium import Compendium, Pick
from ruleslawyer.games.swse.schemas.character import Character, Weapon, WornArmor
from ruleslawyer.games.swse.schemas.content import Armor, Class, Species, Trait
from ruleslawyer.games.swse.tables import TERMS, table, usual_name

_NEARLY = 80


class Taken(NamedTuple):
    pick: Pick
    level: int | None = None
    """None if the file does not say when."""
    is_supposed: bool = False


@dataclass
class Build:
    character: Character
    species: Species
    levels: list[Class]
    """The class of each level."""
    picks: list[Taken]
    trained: list[str]
    traits: list[Trait]
    armor: Armor | None
    weapons: list[Weapon]
    condition_step: int
    supposed_traits: list[Trait] = field(default_factory=list)
    withheld: set[str] = field(default_factory=set)
    """The slugs of traits, feats and talents that the question takes away, however they would come."""

    @property
    def classes(self) -> list[tuple[Class, int]]:
        counts = Counter(each.name for each in self.levels)
        return [(each, counts[name]) for name, each in {each.name: each for each in self.levels}.items()]


@contextmanager
def blamed_on(file: str | None, place: str) -> Iterator[None]:
    """Says where a name came from, if looking it up fails."""
    try:
        yield
    except RulesLawyerError as error:
        raise error if error.file else RulesLawyerError(error.cause, file=file, place=place) from None


def read_build(character: Character, file: str, compendium: Compendium) -> Build:
    with blamed_on(file, "species"):
        species = _with_inherited(compendium.species(character.species), compendium)
    with blamed_on(file, "levels" if character.levels else "classes"):
        levels = _levels(character, compendium)
    with blamed_on(file, "traits"):
        traits = [
            compendium.trait(raw) if isinstance(raw, str) else validated(Trait, raw, file, f"traits[{place}]")
            for place, raw in enumerate(character.traits)
        ]
    with blamed_on(file, "armor"):
        armor = _armor(character.armor, compendium) if character.armor else None
    with blamed_on(file, "weapons"):
        weapons = [completed(weapon) for weapon in character.weapons]
    picks = list(_picks(character, compendium))
    step = abs(character.condition_step)
    return Build(character, species, levels, picks, list(character.trained), traits, armor, weapons, step)


def _with_inherited(species: Species, compendium: Compendium) -> Species:
    seen, parent = {sluggify(species.name)}, species
    while parent.inherits and sluggify(parent.inherits) not in seen:
        seen.add(sluggify(parent.inherits))
        parent = compendium.species(parent.inherits)
        own = {trait.id or trait.name for trait in species.traits}
        inherited = tuple(trait for trait in parent.traits if (trait.id or trait.name) not in own)
        update: dict[str, object] = {"size": species.size or parent.size, "speed": species.speed or parent.speed}
        update["movement"] = species.movement or parent.movement
        species = species.model_copy(update={**update, "structural_traits": inherited + species.structural_traits})
    return species


def _levels(character: Character, compendium: Compendium) -> list[Class]:
    totals = [each for name, count in character.classes.items() for each in [compendium.character_class(name)] * count]
    listed = [compendium.character_class(level.class_name) for level in character.levels]
    if totals and listed and Counter(each.name for each in totals) != Counter(each.name for each in listed):
        raise RulesLawyerError("they do not add up to `classes`; correct one, or leave `classes` out")
    levels = listed or totals
    for each in levels:
        count = sum(other.name == each.name for other in levels)
        if all(level.level != count for level in each.levels):
            raise RulesLawyerError(f"{each.name} has no level {count}")
    return levels


def _picks(character: Character, compendium: Compendium) -> Iterator[Taken]:
    for kind in ("feat", "talent"):
        dated = [
            Taken(pick, number)
            for number, level in enumerate(character.levels, 1)
            for name in getattr(level, f"{kind}s")
            for pick in compendium.picks(kind, name)
        ]
        yield from dated
        # A file may list everything once, and again under the level at which it was taken.
        unmatched = Counter(taken.pick.slug for taken in dated)
        for pick in (each for name in getattr(character, f"{kind}s") for each in compendium.picks(kind, name)):
            unmatched[pick.slug] -= 1
            if unmatched[pick.slug] < 0:
                yield Taken(pick)


def _armor(worn: WornArmor, compendium: Compendium) -> Armor:
    stated = worn.model_dump(exclude_unset=True, exclude={"name"})
    if not compendium.entries("armor", worn.name) and stated.keys() & {"reflex", "fortitude"}:
        return Armor.model_validate(worn.model_dump(by_alias=True))
    changes = {"weight" if field == "type" else field: value for field, value in stated.items()}
    return compendium.armor(worn.name).model_copy(update=changes)


def common_weapon(name: str) -> Weapon | None:
    found = (Weapon.model_validate(raw) for raw in table("weapons") if sluggify(raw["name"]) == sluggify(name))
    return next(found, None)


def misspelt_group(name: str) -> str:
    """A suggestion, if the name is nearly a weapon group. Any other name may be an exotic weapon."""
    groups, slug = TERMS["weapon_groups"], usual_name(name)
    if not slug or slug in groups:
        return ""
    from rapidfuzz import fuzz  # Most files spell their groups right, and need not wait for the import.

    return did_you_mean(slug, groups) if any(fuzz.ratio(slug, group) >= _NEARLY for group in groups) else ""


def completed(weapon: Weapon) -> Weapon:
    if hint := misspelt_group(weapon.group):
        raise RulesLawyerError(f"there is no weapon group called “{weapon.group}”.{hint}")
    if usual := common_weapon(weapon.name):
        return usual.model_copy(update=weapon.model_dump(exclude_unset=True, exclude={"name"}))
    if not (weapon.damage and weapon.group):
        example = f"{{name: {weapon.name}, group: pistols, damage: 3d6, ranged: true}}"
        raise RulesLawyerError(f"“{weapon.name}” is not a common weapon, so write it out, as in {example}")
    return weapon
