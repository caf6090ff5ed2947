"""Puts damage and healing to the solver. `odds` and scenes both ask here, so that they cannot rule differently."""

from collections.abc import Iterable
from typing import Any

from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.tables import TABLES
from ruleslawyer.resources import table
from ruleslawyer.solver.derivation import Row, derive

_BLOW = "blow"
OUTCOMES = table("p2v/outcomes")
_SCALES: list[Row] = [
    *(("strike_deals", degree, scale) for degree, scale in OUTCOMES["strike"].items()),
    *(("save_leaves", kind, degree, scale) for kind, row in OUTCOMES["saves"].items() for degree, scale in row.items()),
]


def rule_on_blow(
    delivery: str,
    amount: int,
    types: Iterable[str] = (),
    target: Card | None = None,
    *,
    covers_area: bool = False,
    passing_resist: Iterable[Row] = (),
) -> Any:
    """What `encodings/p2v/damage.lp` derives. Without a target, no defense counts."""
    facts: list[Row] = [("blow", _BLOW, delivery, amount), *_SCALES]
    facts += [("blow_covers_area", _BLOW)] if covers_area else []
    facts += [("blow_type", _BLOW, kind) for kind in types]
    facts += [("grouped", group, kind) for group, kinds in TABLES["damage_groups"].items() for kind in kinds]
    facts += [("passing_resist", *each) for each in passing_resist]
    return derive("p2v/damage", facts + (_defenses(target) if target else []))


def dealt(delivery: str, degree: str, amount: int) -> int:
    """The damage after a critical or a save, and before any defense."""
    return int(next(taken for _, each, _, taken in rule_on_blow(delivery, amount)["taken"] if each == degree))


def rule_on_healing(target: Card) -> str:
    ((result,),) = derive("p2v/healing", _defenses(target))["healing_does"]
    return str(result)


def _defenses(card: Card) -> list[Row]:
    return [
        *(("immune", name) for name in card.immune),
        *(("resist", name, dice) for name, dice in card.resist.items()),
        *(("resist_except", name) for name in card.resist_except),
        *(("weak", name, extra) for name, extra in card.weak.items()),
        *(("target_trait", name) for name in card.traits),
        *(("target_feature", feature.slug) for feature in card.features),
        *(("healed_by", feature, kind) for feature, kind in OUTCOMES["healed_by"].items()),
    ]
