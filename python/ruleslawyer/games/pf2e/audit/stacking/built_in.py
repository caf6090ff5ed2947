"""Modifiers that the game itself gives, for the item that switches them on."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.audit.reach import statistics_of
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, predicate_of
from ruleslawyer.model.bonus import Bid
from ruleslawyer.model.survey import Piece


def switched_on(piece: Piece) -> Iterator[Flat]:
    for rule in piece.rules:
        is_switch = rule.key == "ActiveEffectLike" and rule.phase and rule.raw.get("value") is True
        known = audit_table("built_in_bonuses").get(str(rule.raw.get("path"))) if is_switch else None
        if known and (predicate := predicate_of(rule, rule.raw)) is not None:
            yield Flat(
                item=piece.name,
                holder=piece,
                rule=rule.index,
                slug=known["slug"],
                bid=Bid(known["type"], "bonus", known["least"], known["most"]),
                statistics=tuple(statistics_of(known["selector"])),
                is_conditional=bool(predicate),
                source=rule,
                selectors=(known["selector"],),
                predicate=predicate,
                picked={},
                is_persistent=False,
                props=(known["with"],),
            )
