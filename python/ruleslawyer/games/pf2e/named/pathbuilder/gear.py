"""An export's weapons, armor and equipment."""

import re

from ruleslawyer.games.pf2e.named.assembly import Runes
from ruleslawyer.games.pf2e.named.lookup import GEAR, renamed
from ruleslawyer.games.pf2e.named.pathbuilder.reader import Reader, is_blank, split_name, words
from ruleslawyer.games.pf2e.records import ItemRecord, merged
from ruleslawyer.games.pf2e.schemas.pathbuilder import Arms
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document

_RUNES_IN_NAME = re.compile(r"\+([1-4])(?: (.*Striking))?")
_DIE = re.compile(r"d\d{1,2}")


def add_gear(reader: Reader) -> None:
    build = reader.build
    for weapon in build.weapons:
        if record := _weapon(reader, weapon):
            _count_as(reader, record, weapon.category)
            _add_arms(reader, record, weapon, hands=2 * weapon.display.endswith(words("two_handed_mark")))
    for armor in build.armor:
        if record := _protection(reader, armor):
            _add_arms(reader, record, armor)
    for possession in build.equipment:
        if not is_blank(possession.name):
            _add_possession(reader, possession.name, stowed=bool(possession.container))


def _count_as(reader: Reader, weapon: ItemRecord, category: str) -> None:
    """Where a feat lets a weapon count as another category, the export gives only the outcome."""
    ranks = reader.system["proficiencies"]["attacks"]
    if category != weapon.common.category and category in ranks and weapon.physical and weapon.physical.base:
        name = f"weapon-base-{weapon.physical.base}"
        ranks[name] = max(ranks[category], ranks.get(name, ranks[category]), key=lambda each: each["rank"])


def _grade(rune: str) -> int:
    return int(words("rune_grades").get(sluggify(rune), 0))


def _add_arms(reader: Reader, record: ItemRecord, arms: Arms, hands: int = 0) -> None:
    properties = [renamed(name, GEAR) or name for name in arms.runes]
    runes = Runes(arms.potency, _grade(arms.striking), _grade(arms.resilient), properties)
    material = sluggify(split_name(arms.material)[0])
    reader.add_gear(record, runes, in_use=arms.worn, hands=hands, material=words("materials").get(material, material))
    reader.mention(record.common.name, is_owned=True)


def _add_possession(reader: Reader, name: str, *, stowed: bool) -> None:
    plain, qualifier = split_name(name)
    match = _RUNES_IN_NAME.fullmatch(qualifier)
    record = reader.find(plain, GEAR) if match and not reader.find(name, GEAR) else None
    runes = Runes(int(match[1]), _grade(match[2] or "")) if match and record else Runes()
    if record is None and (spell := re.fullmatch(words("spell_items"), name)) and reader.find(spell[1], "spell"):
        record = reader.find(name, GEAR) or reader.made_up(name, "consumable")
    if record := record or reader.resolve(name, GEAR):
        # An export does not say what is in hand, and armor in use is listed apart.
        is_held = record.physical is not None and record.physical.usage.startswith("held")
        in_use = not (stowed or is_held or record.common.type in ("armor", "shield"))
        reader.add_gear(record, runes, in_use=in_use, stowed=stowed)


def _damage(weapon: Arms) -> Document:
    kind = table("weapons")["damage_letters"].get(weapon.damage_type[:1].lower())
    return ({"die": weapon.die} if _DIE.fullmatch(weapon.die) else {}) | ({"damageType": kind} if kind else {})


def _weapon(reader: Reader, weapon: Arms) -> ItemRecord | None:
    fist = table("weapons")["basic_unarmed"]["system"]
    special = re.fullmatch(words("unarmed_name"), weapon.name)
    if special and (attack := words("unarmed_attacks").get(special[1] or "Fist")) is not None:
        is_plain = not (weapon.potency or weapon.striking or weapon.runes) and weapon.die in ("", fist["damage"]["die"])
        if is_plain and sluggify(weapon.name) in table("weapons")["basic_unarmed_aliases"]:
            reader.add_rules(weapon.name, words("plain_fist"))
            return None
        changes = {"slug": None, "damage": _damage(weapon), "range": attack.get("range")}
        changes |= {"traits": {"value": attack["traits"]}} if "traits" in attack else {}
        return reader.made_up(weapon.name, "weapon", merged(fist, changes))
    if record := reader.find(weapon.name, "weapon"):
        return record
    scores = reader.build.abilities.scores
    if scores["str"] // 2 != scores["dex"] // 2 or not weapon.category:
        return reader.resolve(weapon.name, "weapon", "its attack is left out: the export does not give its attribute")
    reader.resolve(weapon.name, "weapon", "it counts as a melee weapon without traits")
    system = {"category": weapon.category, "baseItem": sluggify(weapon.name), "damage": _damage(weapon)}
    return reader.stand_in(weapon.name, "weapon", system)


def _protection(reader: Reader, armor: Arms) -> ItemRecord | None:
    build, kind = reader.build, "shield" if armor.category == "shield" else "armor"
    if record := reader.find(armor.name, kind):
        return record
    bonus = build.shield_bonus if kind == "shield" else build.armor_item_bonus
    if not armor.worn or bonus is None:
        reader.resolve(armor.name, kind, "AC lacks its bonus and its Dexterity cap" * armor.worn)
        bonus = armor.potency
    else:
        reader.resolve(armor.name, kind, "it has the bonus to AC that the export gives, and no penalties or traits")
    system: Document = {"acBonus": max(bonus - armor.potency, 0)}
    if kind == "armor":
        is_capped = build.armor_dexterity is not None and build.armor_dexterity < build.abilities.dexterity // 2 - 5
        system |= {"category": _category(reader, armor), "dexCap": build.armor_dexterity if is_capped else 99}
    return reader.stand_in(armor.name, kind, system) if armor.worn else None


def _category(reader: Reader, armor: Arms) -> str:
    """The category whose rank the export used, which a feature may make another than the armor's own."""
    build, own = reader.build, armor.category or "unarmored"
    bonuses = {name: build.proficiencies.get(name) for name in (own, *table("creature")["defense_categories"])}
    return next(
        (name for name, bonus in bonuses.items() if bonus and build.level + bonus == build.armor_proficiency), own
    )
