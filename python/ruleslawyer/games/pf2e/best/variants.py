"""The ways to answer an item's ChoiceSets, and when each answer may be given."""

from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import flag_of, rules_of
from ruleslawyer.games.pf2e.inventory.menus import choice_name, gathered_choices, listed_choices, menu
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import bind, checked
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, all_of, negation

MOST_VARIANTS = 400
Offered = Callable[[dict[str, Any], dict[str, Any]], bool]
"""Whether the pool allows a choice of a ChoiceSet."""


class Answer(NamedTuple):
    flag: str
    raw: dict[str, Any]
    """The ChoiceSet."""
    typed: str = ""
    """What `--choose` takes. If empty, the question is not asked."""
    value: Any = None
    predicate: Any = ()
    owned: str = ""
    """The key of the creature's item that it picks."""


def variants(creature: Creature, item: Item, is_offered: Offered) -> list[tuple[Answer, ...]] | None:
    """None if they cannot be listed."""
    sets = [(flag_of(item, raw), raw) for _, raw in rules_of(item, "ChoiceSet")]
    if len(dict(sets)) < len(sets) or any(_is_open_ended(creature, raw) for _, raw in sets):
        return None
    menus = [list(_answers(creature, flag, raw, is_offered)) for flag, raw in sets]
    return list(product(*menus)) if prod(map(len, menus)) <= MOST_VARIANTS else None


def _is_open_ended(creature: Creature, raw: dict[str, Any]) -> bool:
    source = raw.get("choices")
    is_own = isinstance(source, dict) and any(source.get(key) for key in ("ownedItems", "attacks", "unarmedAttacks"))
    return not (is_own or listed_choices(raw) or gathered_choices(creature, raw))


def _answers(creature: Creature, flag: str, raw: dict[str, Any], is_offered: Offered) -> Iterator[Answer]:
    if raw.get("predicate"):
        yield Answer(flag, raw)
    source = raw["choices"] if isinstance(raw.get("choices"), dict) else {}
    if choices := listed_choices(raw) or gathered_choices(creature, raw):
        for choice in choices:
            if is_offered(raw, choice):
                yield Answer(flag, raw, choice_name(creature, choice), choice["value"], choice.get("predicate"))
        return
    for slug in menu(creature, raw).names:
        own = next((item for item in _possessions(creature) if item.slug == slug), None)
        value = own.id if own and source.get("ownedItems") else slug
        if own and (source.get("ownedItems") or not equipment.is_handwraps(own)):
            yield Answer(flag, raw, slug, value, source.get("predicate"), own.key)


def suits_attack(creature: Creature, answer: Answer, weapon: Item | None) -> bool:
    """An effect that is put on a weapon helps that weapon alone, though its rules may name every attack."""
    source = answer.raw.get("choices")
    own = next((item for item in creature.of_type("weapon") if item.key == answer.owned), None)
    if not (own and isinstance(source, dict) and source.get("ownedItems")):
        return True
    if equipment.is_handwraps(own):
        return weapon is None or weapon.common.category == "unarmed"
    # Some files keep an unarmed attack as a weapon, which the rules say it is not.
    return own is weapon and (own.common.category != "unarmed" or bool(source.get("includeHandwraps")))


def _possessions(creature: Creature) -> list[Item]:
    return [*creature.items, *creature.implied_weapons]


def may_be_given(creature: Creature, item: Item, answer: Answer) -> Condition:
    """`--choose` takes any answer on the menu, so it is for the search to heed the menu's predicates."""
    rule: Rule[Any] = Rule(creature, item, answer.raw, item.source, -1)
    own = next((other for other in _possessions(creature) if other.key == answer.owned), None)
    if answer.owned and not own:
        return NEVER
    view = creature.options.view(parent=item, item=own)
    try:
        asked, offered = (
            bind(checked(rule.inject(predicate)), view) if predicate else ALWAYS
            for predicate in (answer.raw.get("predicate"), answer.predicate)
        )
    except ValueError:
        return NEVER
    return all_of(asked, offered) if answer.typed else negation(asked)
