"""What a character's ancestry, heritage, background, class, deity and feats do without any rule."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import is_feature
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.actors import Character
from ruleslawyer.games.pf2e.schemas.items import Deity, Feat, Origin, SpellcastingEntry
from ruleslawyer.games.pf2e.steps.base import start_rank
from ruleslawyer.games.pf2e.tables import SAVES, SKILLS, size_number, table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import NEVER, Worded
from ruleslawyer.model.expression import TRUE, Constant
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.values import Value, from_json

CLASS_DCS = "system.proficiencies.classDCs"


def add_origins(creature: Creature) -> None:
    _suppress_features(creature)
    for item in creature.items:
        if item.type in _BY_TYPE and (creature.is_character or item.type in ("spellcastingEntry", "action")):
            _BY_TYPE[item.type](creature, item)


def _put(creature: Creature, item: Item, path: str, value: Value, label: str = "") -> None:
    cell = creature.data.cell(path)
    cell.label = label or cell.label
    cell.write(Constant(value), source=item.source)


def _raise_rank(creature: Creature, item: Item, path: str, rank: int) -> None:
    if rank:
        creature.data.cell(path).write(Constant(rank), GREATEST, source=item.source)


def _ancestry(creature: Creature, item: Item) -> None:
    origin = item.record.aspect(Origin)
    _put(creature, item, "system.attributes.ancestryhp", origin.hit_points, "the number of Hit Points from ancestry")
    _put(creature, item, "system.movement.speeds.land.base", origin.speed, "the base Speed")
    _put(creature, item, "size", size_number(origin.size))
    _put(creature, item, "system.attributes.reach.base", origin.reach, "the reach")
    _put(creature, item, "system.details.ancestry.trait", item.slug)
    _put(creature, item, "system.details.ancestry.countsAs", from_json([item.slug]))
    _gain_traits(creature, item)
    creature.options.set([f"self:ancestry:{item.slug}", *(f"self:trait:{t}" for t in item.traits)], item.source)


def _gain_traits(creature: Creature, item: Item) -> None:
    for trait in item.traits:
        creature.traits.cell(trait).write(TRUE, source=item.source)


def _heritage(creature: Creature, item: Item) -> None:
    _gain_traits(creature, item)
    _put(creature, item, "system.details.heritage.trait", item.slug if item.slug in item.traits else None)
    creature.options.set([f"heritage:{item.slug}", f"self:heritage:{item.slug}"], item.source)


def _train_skills(creature: Creature, item: Item) -> None:
    for skill in item.record.aspect(Origin).trained_skills:
        if skill in SKILLS:
            _raise_rank(creature, item, f"system.skills.{skill}.rank", 1)


def _class(creature: Creature, item: Item) -> None:
    origin, character = item.record.aspect(Origin), creature.record.aspect(Character)
    creature.options.set([f"class:{item.slug}"], item.source)
    _put(creature, item, "system.attributes.classhp", origin.hit_points, "the number of Hit Points from class")
    _put(creature, item, "system.details.class.trait", item.slug)
    _train_skills(creature, item)
    ranks = {"perception": origin.perception, "spellcasting": origin.spellcasting, **origin.saves, **origin.defenses}
    for name, rank in (*ranks.items(), *origin.attacks.items()):
        if isinstance(rank, int) and (path := rank_path(name)):
            _raise_rank(creature, item, path, rank)
    chosen = origin.key_attribute.chosen if origin.key_attribute else None
    key = character.key_attribute if creature.record.common.attributes else chosen or "str"
    _put(creature, item, "system.details.keyability.value", key)
    _class_dc(creature, item, item.slug, 1, key)


def _class_dc(creature: Creature, item: Item, slug: str, rank: int, attribute: str | None) -> None:
    if slug not in creature.data.names_under(CLASS_DCS):
        start_rank(creature, f"{CLASS_DCS}.{slug}.rank", f"the {title(slug)} class DC")
    _raise_rank(creature, item, f"{CLASS_DCS}.{slug}.rank", rank)
    if attribute:
        _put(creature, item, f"{CLASS_DCS}.{slug}.attribute", attribute)


def rank_path(name: str) -> str | None:
    known = table("creature")
    parents = {
        "system": ["perception"],
        "system.saves": SAVES,
        "system.proficiencies": ["spellcasting"],
        "system.proficiencies.attacks": known["attack_categories"],
        "system.proficiencies.defenses": known["defense_categories"],
    }
    return next((f"{parent}.{name}.rank" for parent, names in parents.items() if name in names), None)


def _feat(creature: Creature, item: Item) -> None:
    if item.standing:  # Another feature has suppressed it.
        return
    creature.options.set([f"{'feature' if is_feature(item) else 'feat'}:{item.slug}"], item.source)
    for name, proficiency in item.record.aspect(Feat).proficiencies.items():
        if path := rank_path(name):
            _raise_rank(creature, item, path, proficiency.rank)
        else:
            _class_dc(creature, item, name, proficiency.rank, proficiency.attribute)


def _suppress_features(creature: Creature) -> None:
    feats = creature.of_type("feat")
    for feat in feats:
        for link in feat.record.aspect(Feat).suppresses:
            last = link.rpartition(".")[2]
            for other in feats:
                if other.record.source_id.endswith(f".{last}") or other.slug == sluggify(last):
                    other.standing.append(Worded(NEVER, "", f"{feat.name} suppresses {other.name}"))


def _deity(creature: Creature, item: Item) -> None:
    deity = item.record.aspect(Deity)
    sanctifications = [f"{deity.sanctification_modal}:{w}" for w in deity.sanctifications if deity.sanctification_modal]
    details = [
        item.slug,
        *(f"favored-weapon:{weapon}" for weapon in deity.weapons),
        *(f"font:{font}" for font in deity.fonts),
        *(f"sanctification:{each}" for each in sanctifications or ["none"]),
    ]
    options = ["deity", f"self:deity:slug:{item.slug}", *(f"deity:primary:{detail}" for detail in details)]
    creature.options.set(options, item.source)
    for weapon in creature.of_type("weapon"):
        if weapon.physical and weapon.physical.base in deity.weapons:
            weapon.scope.give(["deity-favored"], TRUE)


def _spellcasting(creature: Creature, item: Item) -> None:
    entry = item.record.aspect(SpellcastingEntry)
    if any(dig(spell.record.document, "system.location.value") == item.id for spell in creature.of_type("spell")):
        creature.options.set(["self:caster", f"self:caster:tradition:{entry.tradition}"], item.source)
    if creature.is_character and entry.category not in ("ritual", "items"):
        innate = table("creature")["innate_rank"]
        is_expert = entry.category == "innate" and creature.stated_level >= innate["level"]
        _raise_rank(creature, item, "system.proficiencies.spellcasting.rank", innate["rank"] if is_expert else 1)


def _familiar_ability(creature: Creature, item: Item) -> None:
    if creature.type == "familiar" and item.common.category == "familiar":
        creature.options.set([f"self:ability:{item.slug}"], item.source)


_BY_TYPE = {
    "action": _familiar_ability,
    "ancestry": _ancestry,
    "background": _train_skills,
    "class": _class,
    "deity": _deity,
    "feat": _feat,
    "heritage": _heritage,
    "spellcastingEntry": _spellcasting,
}
