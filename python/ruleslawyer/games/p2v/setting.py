"""What a question supposes of a card and its target, checked."""

from collections.abc import Mapping
from dataclasses import dataclass

from ruleslawyer.arguments import check_range
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.cards import find_card
from ruleslawyer.games.p2v.catalogue import STATS
from ruleslawyer.games.p2v.combatant import Combatant
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.suppositions import refuse_others
from ruleslawyer.model.condition import Condition, stated
from ruleslawyer.model.situation import Situation
from ruleslawyer.resources import table
from ruleslawyer.sources.library import Library

CHECKS = table("p2v/checks")
_MEANINGFUL = {
    *("with_items", "without_items", "options", "no_options", "target", "target_with", "target_is"),
    *("nth_attack", "distance", "rank", "by_the_book"),
}
_RANGES = {"nth_attack": (1, 100), "distance": (0, 100_000), "rank": (1, 10)}


@dataclass
class Setting:
    own: Combatant
    target: Combatant
    """A blank creature, if the question names none."""
    situation: Situation

    def option(self, name: str) -> Condition:
        is_given = name in self.situation.options and name not in self.situation.no_options
        return stated(is_given, *CHECKS["options"][name])


def setting_of(card: Card, situation: Situation, library: Library, *, is_strict: bool = True) -> Setting:
    _check(situation)
    other = _target_card(situation, library)
    other = other.model_copy(update={"traits": (*other.traits, *map(sluggify, situation.target_is))})
    own = Combatant(card, situation.with_items, situation.without_items, is_strict=is_strict)
    return Setting(own, Combatant(other, situation.target_with, flag="--target-with", is_strict=is_strict), situation)


def _target_card(situation: Situation, library: Library) -> Card:
    if situation.target is None:
        return Card.model_validate({"name": "the target"} | dict.fromkeys(("level", *STATS), 0))
    if isinstance(situation.target, Mapping) and "system" in situation.target:
        raise RulesLawyerError("the target has to be a card too; `convert --to p2v` makes one", place="--target")
    return find_card(situation.target, library)


def _check(situation: Situation) -> None:
    refuse_others(situation, _MEANINGFUL, "Path 2 Victory")
    for name, (least, most) in _RANGES.items():
        check_range(f"--{name}".replace("_", "-"), getattr(situation, name), least, most)
    for option in (*situation.options, *situation.no_options):
        if option not in CHECKS["options"]:
            known = ", ".join(CHECKS["options"])
            raise RulesLawyerError(f"for a card it should be one of {known}, not “{option}”", place="--option")
