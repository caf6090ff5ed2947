"""The options that Foundry sets only after the first phase of rules."""

from ruleslawyer.games.pf2e.creature import Creature, game_step
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.steps.base import is_object, supposed_ranks
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SAVES, SIZES, SKILLS, rank_name, table
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, all_of, negation
from ruleslawyer.model.expression import Constant
from ruleslawyer.model.operators import EQUAL, GREATER, TRUNCATE
from ruleslawyer.model.options import Has, Layer, View


def publish_ranks(creature: Creature) -> None:
    if not creature.is_character:
        return
    data, options, source = creature.data, creature.options, game_step("ranks")
    for attribute in ATTRIBUTES:
        cell = data.cell(f"system.abilities.{attribute}.mod")
        cell.write(Constant(None), TRUNCATE)  # A lone partial boost counts for nothing.
        options.measure(f"attribute:{attribute}:mod", cell.read(), source)
    for skill, rank in supposed_ranks(creature).items():
        data.cell(f"system.skills.{skill}.rank").write(rank)
    options.measure("perception:rank", data.read("system.perception.rank"), source, style=rank_name)
    for prefix, parent, names in (
        ("skill", "system.skills", SKILLS),
        ("save", "system.saves", SAVES),
        ("attack", "system.proficiencies.attacks", table("creature")["attack_categories"]),
        ("defense", "system.proficiencies.defenses", table("creature")["defense_categories"]),
    ):
        for name in names:
            options.measure(f"{prefix}:{name}:rank", data.read(f"{parent}.{name}.rank"), source, style=rank_name)


def has_trait(creature: Creature, trait: str) -> Condition:
    return Has(f"self:trait:{trait}", View((Layer(creature.traits, "self:trait:"),), Phrasebook(creature.name)))


def publish_traits(creature: Creature) -> None:
    options, source, known = creature.options, game_step("ranks"), table("creature")
    for trait in creature.traits.flags:
        options.set([f"self:trait:{trait}"], source, has_trait(creature, trait))
    if is_object(creature):
        return
    no_mode_yet: Condition = ALWAYS
    for mode in known["modes"]:
        is_so = all_of(has_trait(creature, mode), negation(has_trait(creature, known["always_living"])))
        options.set([f"self:mode:{mode}"], source, all_of(no_mode_yet, is_so))
        no_mode_yet = all_of(no_mode_yet, negation(is_so))
    options.set(["self:mode:living"], source, no_mode_yet)
    options.set(["self:negative-healing"], source, Truthy(creature.data.read("system.attributes.hp.negativeHealing")))


def publish_size(creature: Creature) -> None:
    if is_object(creature):
        return
    size, source = creature.data.read("size"), game_step("statistics")
    creature.options.measure("self:size", size, source)
    for number, name in enumerate(SIZES.values()):
        creature.options.set([f"self:size:{name}"], source, Truthy(EQUAL(size, number)))


def publish_familiar(creature: Creature) -> None:
    if creature.is_character and (abilities := creature.data.read("system.attributes.familiarAbilities.value")).version:
        creature.options.set(["self:has-familiar"], game_step("statistics"), Truthy(GREATER(abilities, 0)))
