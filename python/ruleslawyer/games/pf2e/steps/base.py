"""The first step: what a creature's own file says, before its items have a say."""

from fractions import Fraction

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.creature import Creature, game_step
from ruleslawyer.games.pf2e.schemas.actors import Character, ObjectBlock, StatBlock
from ruleslawyer.games.pf2e.schemas.items import Lore
from ruleslawyer.games.pf2e.steps.adjustment import adjust_level
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, SAVES, SKILLS, rank_name, size_number, table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.expression import ZERO, Constant, Given
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import Value, from_json, signed

HARDNESS = "system.attributes.hardness.value"


def is_object(creature: Creature) -> bool:
    return creature.type in table("creature")["object_types"]


def read_base_data(creature: Creature) -> None:
    common, data, name = creature.record.common, creature.data, creature.name
    level = creature.stated_level
    if creature.situation.master is None:
        data.start("level", f"{name}’s level", Given(level, f"{name} is level {level}"))
    if creature.type == "npc":
        adjust_level(creature)
    signature = common.id or sluggify(name)
    data.start("signature", f"{name}’s signature", Constant(signature))
    data.start("_id", f"{name}’s id", Constant(signature))
    data.start("size", f"{name}’s size", Constant(size_number(common.size)), _size_name)
    source = game_step("base")
    creature.options.set([f"self:type:{creature.type}", f"self:signature:{signature}"], source)
    if not is_object(creature):
        creature.options.set(["self:creature"], source)
    creature.options.measure("self:level", creature.level, None)
    for attribute, label in ATTRIBUTES.items():
        stored = common.attributes.get(attribute)
        first = ZERO if stored is None else Given(stored.modifier, f"the file gives {label} {signed(stored.modifier)}")
        data.start(f"system.abilities.{attribute}.mod", f"{name}’s {label}", first, _with_partial_boost)
    if creature.is_character:
        _read_ranks(creature)
    elif creature.type == "familiar":
        _start_familiar(creature)
    else:
        _read_stat_block(creature)


def _start_familiar(creature: Creature) -> None:
    usual = table("creature")["familiar"]
    creature.data.cell("size").initial = Constant(size_number(usual["size"]))
    creature.traits.give(usual["traits"], Given(True, "every familiar has it"))
    for path, value in usual["data"].items():
        creature.data.cell(path).initial = Given(from_json(value), "every familiar starts so")


def _read_stat_block(creature: Creature) -> None:
    data, traits = creature.data, creature.record.common.traits
    creature.traits.give(traits, Given(True, "it is in the stat block"))
    if is_object(creature):
        hardness = abs(creature.record.aspect(ObjectBlock).hardness)
        data.start(HARDNESS, "the Hardness", Given(hardness, f"the stat block lists Hardness {hardness}"))
        return
    speed = creature.record.aspect(StatBlock).speed
    data.start("system.movement.speeds.land.base", "the base Speed", Given(speed, f"the stat block has {speed} feet"))
    for trait in traits:
        for path, value in table("creature")["npc_trait_data"].get(trait, {}).items():
            data.cell(path).initial = Given(from_json(value), f"{creature.name} has the {trait} trait")


def _size_name(size: object) -> str:
    names = list(table("creature")["sizes"].values())
    return str(names[size] if isinstance(size, int) and 0 <= size < len(names) else size)


def start_rank(creature: Creature, path: str, subject: str, rank: int = 0) -> Cell:
    first = Given(rank, f"the sheet has {creature.name} {RANKS[rank]} in {subject}") if rank else ZERO
    return creature.data.start(path, f"the rank in {subject}", first, rank_name)


def _read_ranks(creature: Creature) -> None:
    character = creature.record.aspect(Character)
    start_rank(creature, "system.perception.rank", "Perception", character.perception)
    start_rank(creature, "system.proficiencies.spellcasting.rank", "spellcasting")
    for parent, names, stored, noun in (
        ("system.skills", SKILLS, character.skills, "{}"),
        ("system.saves", SAVES, character.saves, "{}"),
        ("system.proficiencies.attacks", table("creature")["attack_categories"], character.attacks, "{} attacks"),
        ("system.proficiencies.defenses", table("creature")["defense_categories"], character.defenses, "{} defense"),
    ):
        for slug in dict.fromkeys([*names, *stored]):
            subject = noun.format(title(slug) if noun == "{}" else slug)
            start_rank(creature, f"{parent}.{slug}.rank", subject, stored[slug].rank if slug in stored else 0)
    for lore in creature.of_type("lore"):
        slug = lore_slug(lore.name)
        creature.lores[slug] = lore.name
        start_rank(creature, f"system.skills.{slug}.rank", lore.name, lore.record.aspect(Lore).rank)
    for slug, rank in supposed_ranks(creature).items():
        if slug not in SKILLS:
            creature.lores.setdefault(slug, title(slug))
        start_rank(creature, f"system.skills.{slug}.rank", creature.lores.get(slug, title(slug))).initial = rank


def lore_slug(name: str) -> str:
    slug = sluggify(name)
    return slug if "lore" in slug.split("-") else f"{slug}-lore"


def supposed_ranks(creature: Creature) -> dict[str, Given]:
    ranks = {}
    for skill, word in creature.situation.train.items():
        slug, typed = sluggify(skill), str(word).strip().lower()
        if slug not in SKILLS and slug != lore_slug(slug):
            raise RulesLawyerError(f"“{skill}” is not a skill.{did_you_mean(slug, SKILLS)}", place="--train")
        rank = next((number for number, name in enumerate(RANKS) if typed in (name, str(number))), None)
        if rank is None:
            raise RulesLawyerError(f"“{word}” is not a rank; the ranks are {', '.join(RANKS)}", place="--train")
        ranks[slug] = Given(rank, f"the question makes {creature.name} {RANKS[rank]}, with `--train`")
    return ranks


def _with_partial_boost(value: Value) -> str:
    if isinstance(value, Fraction) and value.denominator == 2 and value > 0:
        return f"{signed(int(value))} and a partial boost"
    return signed(value)
