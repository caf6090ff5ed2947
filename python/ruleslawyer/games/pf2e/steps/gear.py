"""What worn armor, a held shield and full hands do without any rule."""

from functools import partial

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature, game_step
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.items import Protection
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import ALWAYS, Truthy, all_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Given
from ruleslawyer.model.operators import MAXIMUM, SUBTRACT
from ruleslawyer.model.options import Layer
from ruleslawyer.model.store import stated_value
from ruleslawyer.model.values import Value

SHIELD = "system.attributes.shield"


def add_gear(creature: Creature) -> None:
    if armor := creature.roles.get("wornArmor"):
        creature.options.context.append(Layer(armor.scope, "armor:"))
    if shield := creature.roles.get("heldShield"):
        state = shield.record.aspect(Protection)
        destroyed = state.most_hit_points > 0 and state.hit_points == 0
        broken = 0 < state.hit_points <= state.most_hit_points // 2
        for field, value in (
            ("ac", shield.read("system.acBonus")),
            ("hardness", shield.read("system.hardness")),
            ("itemId", Constant(shield.id)),
            ("broken", Given(broken, f"{shield.name} is {'' if broken else 'not '}broken")),
            ("destroyed", Given(destroyed, f"{shield.name} is {'' if destroyed else 'not '}destroyed")),
        ):
            creature.data.cell(f"{SHIELD}.{field}").write(value, source=shield.source)
        states = {"equipped": True, "broken": broken, "destroyed": destroyed}
        creature.options.set([f"self:shield:{name}" for name, holds in states.items() if holds], shield.source)
    creature.data.cell(f"{SHIELD}.ac").label = "the shield’s bonus"
    raised = creature.data.cell(f"{SHIELD}.raised")
    if stated_value(raised.initial) == (False, True):
        raised.initial = Changeable(False, "", kind="raised")
    for field in ("raised", "broken", "destroyed"):
        cell = creature.data.cell(f"{SHIELD}.{field}")
        cell.label, cell.style = "the shield", partial(_state_in_words, field)
        cell.title = f"whether the shield is {field}"


def _state_in_words(state: str, value: Value) -> str:
    return state if value is True else f"not {state}"


def publish_gear(creature: Creature) -> None:
    data, options, source = creature.data, creature.options, game_step("ranks")
    armor = creature.roles.get("wornArmor")
    if armor and armor.common.category != "unarmored":
        options.set(["self:armored"], armor.source)
    is_whole = [negation(Truthy(data.read(f"{SHIELD}.{state}"))) for state in ("broken", "destroyed")]
    options.set(["self:shield:raised"], source, all_of(Truthy(data.read(f"{SHIELD}.raised")), *is_whole))
    if creature.is_character:
        held = [item for item in creature.items if equipment.hands_held(item) and not item.host]
        # To Foundry, no shield fills a hand, and nor does a free-hand weapon.
        filling = [item for item in held if "free-hand" not in item.traits and item.type != "shield"]
        for prefix, items in (("hands-free", filling), ("hands-free:but-really", held)):
            options.measure(prefix, _free_hands(creature, items), source)


def _free_hands(creature: Creature, held: list[Item]) -> Expression:
    certain = [item for item in held if item.presence is ALWAYS]
    free = Given(max(0, 2 - sum(map(equipment.hands_held, certain))), f"{creature.name} holds {_names(certain)}")
    left: Expression = free
    for item in held:
        if item.presence is not ALWAYS:
            left = Choose(item.presence, MAXIMUM(SUBTRACT(left, equipment.hands_held(item)), 0), left)
    return left


def _names(items: list[Item]) -> str:
    return " and ".join(item.name for item in items) or "nothing"
