"""Reads what a hit does besides its damage: a save, or a grapple."""

import re
from dataclasses import replace
from typing import NamedTuple

from ruleslawyer.games.dnd5e.srd.attacks import Strike, made_with
from ruleslawyer.games.dnd5e.srd.saves import SAVE, result_of
from ruleslawyer.games.dnd5e.tables import SIZES
from ruleslawyer.sources.entries import Document

# Any other limit, such as one on the target's type, cannot be tested, so its rider stays unread.
_TARGET = re.compile(
    rf"(?:if the target is (?:a creature|(?:a )?(?P<size>{'|'.join(SIZES)}) or smaller(?: creature)?), it"
    r"|the (?:target|creature)) ",
    re.IGNORECASE,
)
_MUST_SAVE = re.compile(rf"must (?:succeed on|make(?: on)?) an? {SAVE.pattern}")
_GRAPPLED = re.compile(
    r"is grappled \((?P<escape>escape DC \d+)\)(?P<pinned> and restrained until the grapple ends)?\."
)
_PINNED = re.compile(r" Until th(?:is|e) grapple ends, the (?:target|creature) is restrained(?:\.|, (?:and )?(?=the ))")
# A `hits` trigger fires before the weapon's dice, which matters to a creature that either damage would drop.
_APART = "that the damage of its save, which is dealt first and apart, is part of one blow"


class _Rider(NamedTuple):
    effects: list[Document]
    rest: str


def with_riders(attacks: list[Strike]) -> tuple[list[Document], list[Strike]]:
    """A feature for each rider that can be read, and the attacks with only the rest of their riders left out."""
    riders = {strike.action: rider for strike in attacks if (rider := _rider(strike.rider))}
    features = []
    for name, rider in riders.items():
        ways = [strike for strike in attacks if strike.action == name]
        subfeature = {
            "trigger": ["hits", "self", "creature"],
            "conditions": [made_with(ways), "(creature.OBJECT_TYPE,0,<)"],
            "effects": rider.effects,
        }
        text = " ".join(ways[0].rider.split())
        features.append({"feature": {"name": f"{name} hit", "text": text, "subfeatures": [subfeature]}})
    return features, [
        replace(each, rider=riders[each.action].rest) if each.action in riders else each for each in attacks
    ]


def _rider(text: str) -> _Rider | None:
    if not (target := _TARGET.match(text)) or not (found := _save(text[target.end() :]) or _grip(text[target.end() :])):
        return None
    fits = [f"(creature.SIZE,{SIZES[target['size'].lower()]},<=)"] if target["size"] else []
    return found._replace(effects=[each | {"target": "creature", "condition": fits} for each in found.effects])


def _save(text: str) -> _Rider | None:
    if not (save := _MUST_SAVE.match(text)):
        return None
    result = result_of(text[save.end() :], save[2].lower())
    # Dice that follow a failed save would join the hit, where a critical one would double them.
    if not result.halved and (not result.resisted or result.resisted["count"]):
        return None
    # A clause that goes on may narrow what was read, as “if it is asleep” would.
    if not re.match(r"\.|$| for \d| until ", text[save.end() + result.length :]):
        return None
    rest = "; ".join(filter(None, [_APART if result.halved else "", result.rest]))
    return _Rider([{"effect": each} for each in result.effects(int(save[1]))], rest)


def _grip(text: str) -> _Rider | None:
    if not (grip := _GRAPPLED.match(text)):
        return None
    pinned = _PINNED.match(text, grip.end())
    effects: list[Document] = [{"effect": ["Set N = N", "GRAPPLED", "(self)"]}]
    if pinned or grip["pinned"]:
        effects.append({"effect": ["Set N = N", "RESTRAINED", "(self)"], "duration": "(creature.GRAPPLED,!)"})
    return _Rider(effects, "; ".join(filter(None, [f"its {grip['escape']}", text[(pinned or grip).end() :].strip()])))
