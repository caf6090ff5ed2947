"""Reads an action that makes creatures save: whom it reaches, and what a failure brings."""

import re
from typing import NamedTuple

from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, LANGUAGE
from ruleslawyer.sources.entries import Document

_CONDITIONS = "|".join(name.lower() for name, row in ATTRIBUTES.items() if row["kind"] == "condition")
_TYPES = "|".join(LANGUAGE["constants"]["damage-type"])
_FEET = r"(?:ft\.?|feet)"
SAVE = re.compile(r"DC (\d{1,3}) (Str|Dex|Con|Int|Wis|Cha)[a-z]+ saving throw(?: against this \w+)?")
_DAMAGE = rf"\d+ \((?P<count>\d+)d(?P<faces>\d+)(?: \+ (?P<flat>\d+))?\) (?P<type>{_TYPES}) damage"
_HALVED = re.compile(rf",? taking {_DAMAGE} on a failed save, or half[\w ]+")
_RESISTED = re.compile(
    rf",? or (?:take {_DAMAGE})?(?:(?: and )?(?:be|become|fall) (?:knocked |magically )?(?P<condition>{_CONDITIONS}))?"
)
_AREAS = {
    r"(\d+)-foot cone": "(creature,cone {0},in)",
    rf"(\d+)-foot line[\w ]*? (\d+) {_FEET} wide": "(creature,line {0} {1},in)",
    rf"line[a-z ]* that is (\d+) {_FEET} long and (\d+) {_FEET} wide": "(creature,line {0} {1},in)",
    rf"(?:creature|choice)(?: that is| it can see)? within (\d+) {_FEET} of (?:it\b|the (?!flash))": (
        "(self,creature,distance,{0},<=)"
    ),
}
_LIMITS = re.compile(
    r"\b(?:provided|[Ii]f|[Ww]hile|aware|that can|that isn't)\b[^.,]*?(?= must|[.,]|$)|(?:non-\w+|living) creature"
)


class Result(NamedTuple):
    """What a save decides, read from the words that follow it."""

    ability: str
    halved: re.Match[str] | None
    resisted: re.Match[str] | None
    length: int
    rest: str

    def effects(self, dc: int | str) -> list[list[int | str]]:
        effects: list[list[int | str]] = []
        if harm := self.halved:
            dice = harm["count"], harm["faces"], harm["type"]
            effects.append(["Inflict XdX TYPE damage, dc X ABILITY save halves", *dice, dc, self.ability])
        else:
            effects.append(["Resist the rest on a dc X ABILITY save", dc, self.ability])
        if (harm := self.resisted) and harm["count"]:
            effects.append(["Inflict XdX TYPE damage", harm["count"], harm["faces"], harm["type"]])
            effects += [["Inflict XdX TYPE damage", harm["flat"], 1, harm["type"]]] if harm["flat"] else []
        if harm and harm.groupdict().get("condition"):
            effects.append(["Set N = N", harm["condition"].upper(), "(self)"])
        return effects


class ForcedSave(NamedTuple):
    target: str
    conditions: list[str]
    dc: int
    result: Result
    omits: str

    def effects(self, dc: int | str) -> list[Document]:
        return [{"target": self.target, "condition": self.conditions, "effect": e} for e in self.result.effects(dc)]


def result_of(text: str, ability: str) -> Result:
    halved, resisted = _HALVED.match(text), _RESISTED.match(text)
    halved = None if halved and halved["flat"] else halved
    resisted = resisted if resisted and (resisted["count"] or resisted["condition"]) else None
    length = read.end() if (read := halved or resisted) else 0
    rest = text[length:].lstrip(",. ")
    if resisted and resisted["condition"] and rest.startswith(("for ", "until ")):
        rest = f"that it is {resisted['condition']} only {rest}"
    return Result(ability, halved, resisted, length, rest)


def forced_save(text: str) -> ForcedSave | None:
    """None unless it is clear who saves. Whatever else the text says is kept in `omits`."""
    if not (save := SAVE.search(text)):
        return None
    before, after = text[: save.start()], text[save.end() :]
    areas = [area.format(*found.groups()) for words, area in _AREAS.items() if (found := re.search(words, before))]
    if not areas or re.search(r"\bpoint\b", before):
        return None
    result = result_of(after, save[2].lower())
    limits = [each.strip() for each in _LIMITS.findall(before.replace("ft.", "ft"))]
    conditions = [areas[0], "(creature,self,==,!)"]
    conditions += ["(self,creature,allied,!)"] if "choice" in before else []
    conditions += ["(self,creature,sees)"] if "it can see" in before else []
    target = "creatures" if re.search(r"\b[Ee]ach\b", before) else "creature"
    omits = " … ".join(filter(None, [*limits, result.rest]))
    return ForcedSave(target, conditions, int(save[1]), result, omits)
