"""The attacks among a stat block's actions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ruleslawyer.games.dnd5e.srd.schema import Choice, Entry, Flaw
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table
from ruleslawyer.sources.entries import Document

_FIGURE = r"(?P<flat>\d+)(?: \((?P<dice>\d+d\d+(?: ?[+-] ?\d+)?)\))? (?P<type>\w+)(?: or (?P<other>\w+))? damage"
_FIRST = re.compile(rf"\s*{_FIGURE}(?: in melee)?")
_PLUS = re.compile(rf",? plus {_FIGURE}(?: \(\w+'s choice\))?")
_INSTEAD = re.compile(rf",? (?:or )?{_FIGURE} (?P<when>[^,.]+)")
_USUAL_HEAD = re.compile(r"(?:[, ]|\bor\b|(?:reach|range) [\d/]+ (?:ft\.?|feet)|one (?:target|creature)\.?\s*$)*")
_BONUS = re.compile(r"Attack: ([+-]\d+) to hit")


class Part(NamedTuple):
    dice: str
    type: str


@dataclass(frozen=True)
class Strike:
    name: str
    bonus: int
    reach: int | None
    range: tuple[int, int] | None
    spell: bool
    damage: tuple[Part, ...]
    action: str
    """The name of the action that this is one way to take."""
    rider: str = ""
    """What a hit does besides its damage."""
    unread: tuple[str, ...] = ()

    def used(self, usage: str, kind: str = "") -> "Strike":
        """Another way to make it. `kind` confines that to `melee` or `ranged`."""
        reach, distances = None if kind == "ranged" else self.reach, None if kind == "melee" else self.range
        return replace(self, name=f"{self.name} ({usage})", reach=reach, range=distances)

    @property
    def document(self) -> Document:
        fields = {name: getattr(self, name) for name in ("name", "bonus", "reach", "range", "spell")}
        omits = "; ".join(filter(None, [*self.unread, self.rider]))
        return fields | {"damage": [part._asdict() for part in self.damage], "omits": omits}


def made_with(attacks: Sequence[Strike]) -> str:
    """A formula that holds for any one of them."""
    first, *others = (f"ATTACK.NAME,'{sluggify(each.name)}',==" for each in attacks)
    return f"({first}{''.join(f',{each},|' for each in others)})"


def is_attack(entry: Entry) -> bool:
    """The database gives a bonus of 0 to some actions that are not attacks."""
    return bool(entry.attack_bonus or _BONUS.search(entry.desc) or (entry.attack_bonus == 0 and entry.damage))


def strikes(entry: Entry, place: str) -> list[Strike]:
    """The attack as printed, then each other way to make it. The description is read first, as it says more."""
    head, _, hit = entry.desc.partition("Hit:")
    reach, distances = re.search(r"reach (\d+)", head), re.search(r"range (\d+)(?:/(\d+))?", head)
    listed = tuple(Part(e.damage_dice.replace(" ", ""), e.damage_type.lower()) for e in entry.damage if e.damage_dice)
    strike = Strike(
        entry.name,
        _bonus(entry, place),
        int(reach[1]) if reach else None,
        (int(distances[1]), int(distances[2] or distances[1])) if distances else None,
        "Spell Attack" in head,
        () if hit else listed,
        entry.name,
        hit.strip() or entry.desc,
        _limits(entry, head if hit else ""),
    )
    found = _with_damage(strike, first, hit) if (first := _FIRST.match(hit)) else [strike]
    if first and entry.damage and entry.damage[0].damage_dice and listed[0] != _part(first):
        given, printed = " ".join(listed[0]), " ".join(_part(first))
        raise Flaw(f"{place}.damage[0]", f"it is {given}, and the description says {printed}")
    return found


def _limits(entry: Entry, head: str) -> tuple[str, ...]:
    """What comes before the hit and is no reach or range, such as “one prone creature”, and limited uses."""
    terms = head.partition("to hit")[2]
    usual = _USUAL_HEAD.match(terms)
    unusual = terms[usual.end() if usual else 0 :].strip(". \n")
    limits = [f"“{unusual}”"] if unusual else []
    return (*limits, *(["uses: {}, recharge {}".format(*entry.usage.recharge)] if entry.usage else []))


def attacks_per_action(entry: Entry) -> tuple[int, list[str]]:
    """The most attacks that a Multiattack allows, and the counts in it that are not plain numbers."""
    listed = tuple(_as_described(step, entry.desc) for step in entry.actions)
    routines: list[tuple[Choice, ...]] = [listed, *(each.items or (each,) for each in entry.action_options)]
    routines = [tuple(step for step in routine if step.type not in ("ability", "magic")) for routine in routines]
    counts = [[str(step.count) for step in routine] for routine in routines]
    most = max(sum(int(count) if count.isdecimal() else 1 for count in routine) for routine in counts)
    return max(most, 1), [count for routine in counts for count in routine if not count.isdecimal()]


def _as_described(step: Choice, description: str) -> Choice:
    """The description is the published rule, so its count outranks the one in the file's fields."""
    counts = {"a": 1, "an": 1, **table("dnd5e/srd/words")["counts"]}
    said = re.findall(rf"(\w+) {re.escape(step.action_name.lower())} attack", description.lower())
    if step.action_name and len(said) == 1 and said[0] in counts:
        return step.model_copy(update={"count": counts[said[0]]})
    return step


def is_a_set_routine(entry: Entry, attacks: Sequence[Strike]) -> bool:
    """A Multiattack says more than a count, unless there is only one thing to do with it."""
    return len({each.action for each in attacks}) > 1 or len(entry.actions) + len(entry.action_options) > 1


def _bonus(entry: Entry, place: str) -> int:
    printed = int(found[1]) if (found := _BONUS.search(entry.desc)) else entry.attack_bonus or 0
    if entry.attack_bonus not in (None, printed):
        raise Flaw(f"{place}.attack_bonus", f"it is {entry.attack_bonus}, and the description says {printed:+}")
    return printed


def _part(figure: re.Match[str]) -> Part:
    return Part((figure["dice"] or figure["flat"]).replace(" ", ""), figure["type"].lower())


def _with_damage(strike: Strike, first: re.Match[str], hit: str) -> list[Strike]:
    usages = table("dnd5e/srd/words")["usages"]
    position, others, unread = first.end(), [], []
    while instead := _INSTEAD.match(hit, position):
        position = instead.end()
        if usage := next((usages[words] for words in usages if words in instead["when"]), None):
            others.append((usage, _part(instead)))
        else:
            unread.append(instead[0].strip(", "))
    added = []
    while plus := _PLUS.match(hit, position):
        position = plus.end()
        added.append(plus)
    rider = hit[position:].lstrip(",. ").removeprefix("and ").strip()
    strike = replace(strike, damage=(_part(first), *map(_part, added)), rider=rider, unread=(*strike.unread, *unread))
    found = [replace(strike.used(u["name"], u["is"]), damage=(part, *strike.damage[1:])) for u, part in others]
    for index, figure in enumerate([first, *added]):
        if figure["other"]:
            chosen = strike.damage[index]._replace(type=figure["other"])
            damage = (*strike.damage[:index], chosen, *strike.damage[index + 1 :])
            found.append(replace(strike.used(chosen.type), damage=damage))
    has_own_ranged_damage = any(usage["is"] == "ranged" for usage, _ in others)
    return [replace(strike, range=None) if has_own_ranged_damage else strike, *found]
