"""Takes out of the printed attacks what a trait adds, since its feature will add that again."""

import re
from dataclasses import replace

from ruleslawyer.games.dnd5e.srd.attacks import Part, Strike, made_with
from ruleslawyer.games.dnd5e.srd.traits import Match
from ruleslawyer.sources.entries import Document


def without_included(found: Match, printed: list[Strike]) -> tuple[Document, list[Strike]] | None:
    """The feature, confined to the attacks that show its dice, and all the attacks. None if no attack shows them."""
    attacks: list[Strike] = []
    bearers = []
    for strike in printed:
        bare = _without_die(strike) if found.included == "die" else _without_damage(strike, found)
        attacks += bare or [strike]
        bearers += bare[:1]
    if not bearers:
        return None
    if len(bearers) == len(attacks):
        return found.use, attacks
    return found.use | {"conditions": [made_with(bearers)]}, attacks


def _without_damage(strike: Strike, found: Match) -> list[Strike]:
    count, faces = found.use["variables"]
    added = Part(f"{count}d{faces}", found.included)
    if added not in strike.damage[1:]:
        return []
    place = strike.damage.index(added, 1)
    return [replace(strike, damage=strike.damage[:place] + strike.damage[place + 1 :])]


def _without_die(strike: Strike) -> list[Strike]:
    """The die is added in melee alone, so a throw becomes an attack of its own and keeps its printed dice."""
    dice = re.fullmatch(r"(\d+)(d.*)", strike.damage[0].dice) if strike.damage else None
    if not dice or int(dice[1]) < 2 or strike.spell or (strike.reach is None and strike.range):
        return []
    own = strike.damage[0]._replace(dice=f"{int(dice[1]) - 1}{dice[2]}")
    melee = replace(strike, range=None, damage=(own, *strike.damage[1:]))
    return [melee, strike.used("ranged", "ranged")] if strike.range else [melee]
