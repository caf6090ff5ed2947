"""Which wares a creature can come by, from what, and at which level."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.best.reach import Follow, hooks_of
from ruleslawyer.games.pf2e.best.stock import Giver, Ware
from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.added import item_meant
from ruleslawyer.games.pf2e.inventory.changes import split_number
from ruleslawyer.games.pf2e.inventory.menus import choice_name, label_slug
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.pool import Selection

_GRADE = re.compile(r"\((.+)\)")


class Supply(NamedTuple):
    ware: Ware
    giver: Giver | None
    level: int | None
    """The level or rank that the giver lends an effect."""
    barred_grades: frozenset[str] = frozenset()
    """Such as `major`, where one effect serves several grades of an item."""
    name: str = ""
    """What the user called it."""
    number: str = ""
    """The N of the user's `NAME=N`."""


class Supplier:
    def __init__(self, creature: Creature, selection: Selection, wares: Sequence[Ware], follow: Follow) -> None:
        self._creature, self._selection, self._wares, self._follow = creature, selection, wares, follow
        known = table("best")
        _check(selection.kinds, known["kinds"], "kind", "--kind")
        _check([selection.rarity], known["rarities"], "rarity", "--rarity")
        _check(selection.packs, sorted({ware.pack for ware in wares}), "pack of effects or gear", "--from-pack")
        self._rarities = known["rarities"][: known["rarities"].index(selection.rarity) + 1]
        self._level = max(creature.stated_level or 0, 1) if selection.max_level is None else selection.max_level
        self._rank = min(-(-self._level // known["levels_per_rank"]), known["highest_rank"])
        self._owned = {item.slug for item in creature.items}
        self._avoided = {slug for name in selection.avoid for slug in self._slugs_meant(name)}

    def supplies(self) -> list[Supply]:
        selection, situation = self._selection, self._creature.situation
        named = {(each.ware.type, each.ware.slug): each for each in map(self._named, selection.names)}
        in_use = {(item.type, item.slug) for item in self._creature.items if equipment.is_in_use(item)}
        unwanted = self._avoided | {sluggify(name) for name in situation.without_items}
        drawn = [
            supply
            for ware in self._wares
            if (ware.pack in selection.packs if selection.packs else not named)
            and (ware.type, ware.slug) not in named
            and (ware.type, ware.slug) not in in_use
            and unwanted.isdisjoint((ware.slug, effect_slug(ware.slug)))
            and (supply := self._supply(ware))
        ]
        return [each for each in named.values() if each.ware.slug not in self._avoided] + drawn

    def offers(self, supply: Supply, raw: dict[str, Any], choice: dict[str, Any]) -> bool:
        """One effect often serves all the grades of an item, and asks which it is."""
        creature, value = self._creature, choice["value"]
        if supply.giver is None:  # It was asked for by name, whatever its level.
            return True
        if isinstance(value, int):
            subjects = [sluggify(str(raw.get(field))) for field in ("flag", "prompt")]
            bounds = {"level": self._level, "rank": self._rank}
            words = table("best")["bounded_choices"].items()
            return all(value <= bounds[bound] for word, bound in words if any(s.endswith(word) for s in subjects))
        if is_link(value) and (linked := creature.compendium.linked(value)) and linked.physical:
            is_in_reach = (linked.common.level or 0) <= self._level and linked.slug not in self._avoided
            return linked.slug in self._owned or (is_in_reach and (linked.common.rarity or "common") in self._rarities)
        spoken = f"-{sluggify(choice_name(creature, choice))}-{label_slug(creature, choice)}-"
        return not any(f"-{grade}-" in spoken for grade in supply.barred_grades)

    def _slugs_meant(self, name: str) -> set[str]:
        """An item to avoid may be an effect, or what gives it."""
        slug = sluggify(name)
        if any(giver.slug == slug for ware in self._wares for giver in ware.givers):
            return {slug}
        return {self._record(name, "--avoid").slug}

    def _record(self, name: str, flag: str) -> ItemRecord:
        try:
            return item_meant(self._creature, name.strip())
        except RulesLawyerError as error:
            raise RulesLawyerError(str(error), place=flag) from None

    def _named(self, wanted: str) -> Supply:
        name, number = split_number(wanted)
        record = self._record(name, "--from")
        kind, hooks = record.common.type, sorted(hooks_of(record.document, self._follow))
        givers = next((ware.givers for ware in self._wares if (ware.type, ware.slug) == (kind, record.slug)), [])
        ware = Ware(record.common.name, record.slug, record.source_id, "", kind, hooks, givers)
        return (self._supply(ware) or Supply(ware, None, None))._replace(name=name, number=number or "")

    def _supply(self, ware: Ware) -> Supply | None:
        givers = [giver for giver in ware.givers if self._can_give(giver)]
        if not givers:
            return None
        giver = max(givers, key=lambda each: (self._level_from(each) or 0, each.slug in self._owned))
        barred = _grades(ware.givers) - _grades(givers)
        return Supply(ware, giver, self._level_from(giver), barred)

    def _can_give(self, giver: Giver) -> bool:
        selection = self._selection
        if giver.slug in self._avoided or (selection.kinds and giver.kind not in selection.kinds):
            return False
        if giver.kind == "other" and not (selection.kinds or selection.packs):
            return False
        reach = self._rank if giver.kind == "spell" else self._level
        if giver.least_level > max(reach, giver.level):
            return False
        is_in_reach = giver.level <= reach
        if giver.slug in self._owned:
            return is_in_reach or selection.max_level is None
        return is_in_reach and giver.rarity in self._rarities and not giver.is_personal

    def _level_from(self, giver: Giver) -> int | None:
        if giver.kind == "spell":
            return max(self._rank, giver.level)
        return giver.level if giver.kind in ("consumable", "activation") else None


def _grades(givers: Iterable[Giver]) -> frozenset[str]:
    return frozenset(sluggify(match[1]) for giver in givers if (match := _GRADE.search(giver.name)))


def _check(given: Iterable[str], known: Sequence[str], noun: str, flag: str) -> None:
    for name in given:
        if name not in known:
            hint = did_you_mean(name, known) or f" There are {', '.join(known)}."
            raise RulesLawyerError(f"“{name}” is not a {noun}.{hint}", place=flag)
