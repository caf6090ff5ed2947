"""Follows the `@actor…` and `@item…` paths of formulas and injected properties."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import BADGE, Item
from ruleslawyer.games.pf2e.records import stored_value
from ruleslawyer.games.pf2e.schemas.items import Effect, SpellcastingEntry
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import all_of
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.values import ABSENT

ROLES = ("ancestry", "background", "class", "deity", "heldShield", "heritage", "wornArmor")
_CASTING_MODIFIER = "system.context.origin.spellcasting.attribute.mod"


def path_from(creature: Creature, item: Item, path: str) -> Expression:
    """Follows a whole path in an item's own formula, where any root but `actor` means the item."""
    root, _, rest = path.partition(".")
    return actor_path(creature, rest) if root == "actor" else item_path(creature, item, rest)


def actor_path(creature: Creature, path: str) -> Expression:
    head, _, rest = path.partition(".")
    if head in ROLES and rest:
        item = creature.roles.get(head)
        return item_path(creature, item, rest) if item else Given(ABSENT, f"{creature.name} has no `{head}`")
    if head == "conditions" and rest:
        return condition_value(creature, rest.partition(".")[0])
    return creature.data.read(path)


def condition_value(creature: Creature, slug: str) -> Expression:
    values = [
        Choose(all_of(present, *item.standing), item.read(BADGE), Constant(ABSENT))
        for item, present in creature.conditions
        if item.slug == slug
    ]
    if not values:
        return Changeable(ABSENT, f"{creature.name} is not {slug}", kind="condition", about=slug)
    return Named(f"the {slug} value", GREATEST(*values, Constant(ABSENT)))


def item_path(creature: Creature, item: Item, path: str) -> Expression:
    head, _, rest = path.partition(".")
    if head in ("actor", "parent") and rest:
        return actor_path(creature, rest)
    if head == "origin" and rest:
        return _origin_path(creature, item, rest)
    if path == _CASTING_MODIFIER and stored_value(item.record.document, path) is ABSENT:
        for entry in creature.of_type("spellcastingEntry"):
            creature.note(f"{item.name} depends on its caster, who is taken to be {creature.name}.")
            return creature.attribute(entry.record.aspect(SpellcastingEntry).attribute)
    if path == "timesTaken":
        times = sum(other.slug == item.slug for other in creature.of_type("feat"))
        return Given(times, f"{creature.name} has taken {item.name} {times} time{'s' * (times != 1)}")
    return item.read(path)


def _origin_path(creature: Creature, item: Item, path: str) -> Expression:
    origin = item.record.aspect(Effect).origin if item.type in ("effect", "condition") else ""
    if origin and origin.rpartition(".")[2] != creature.record.common.id:
        if path == "signature":
            return Constant(origin)
        return Given(ABSENT, f"{item.name} came from another creature ({origin}), which is not in this file")
    if path != "signature":
        creature.note(f"{item.name} depends on who caused it, which is taken to be {creature.name}.")
    return actor_path(creature, path)
