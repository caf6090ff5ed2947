"""Replays a witness of stacking or slugs through `why`."""

import copy
import json

from commands import CHECKOUT
from ruleslawyer import RulesLawyerError, Situation

FIELDS = {
    "--with": "with_items",
    "--option": "options",
    "--no-option": "no_options",
    "--target-with": "target_with",
    "--equip": "equip",
    "--invest": "invest",
}
LOST = ("outstacked", "same-slug")


def situation_of(flags):
    fields = {"choices": {}}
    for flag, word in zip(flags[::2], flags[1::2], strict=True):
        if flag == "--choose":
            fields["choices"].update([word.split("=", 1)])
        elif flag == "--at-level":
            fields["at_level"] = int(word)
        else:
            fields.setdefault(FIELDS[flag], []).append(word)
    return Situation(**fields)


CLERIC = json.loads((CHECKOUT / "examples/pf2e/cleric.json").read_text(encoding="utf-8"))


def bare_caster(statistic):
    """A character with no rules of its own, who has the statistic if it is a Lore, a Speed or about spells."""
    document = copy.deepcopy(CLERIC)
    kept = ("ancestry", "class", "spellcastingEntry")
    document["items"] = [item for item in document["items"] if item["type"] in kept]
    if statistic.endswith("-lore"):
        document["items"].append({"name": statistic, "type": "lore", "system": {"proficient": {"value": 1}}})
    if statistic.endswith("-speed"):
        speed = {"key": "BaseSpeed", "selector": statistic.removesuffix("-speed"), "value": 30}
        document["items"].append({"name": "Gait", "type": "feat", "system": {"rules": [speed]}})
    return document


def doubt(kb, witness, loser=None, creature=None):
    """Why evaluation does not bear out a witness, or None. `loser` is the side that must not count, if one is named."""
    statistic = witness["statistic"]
    try:
        subject = kb.load(witness.get("file") or creature or bare_caster(statistic))
        lines = subject.why(statistic, situation_of(witness["flags"])).modifiers
    except RulesLawyerError as error:
        return f"refused: {error}"
    are_namesakes = len({side["slug"] for side in witness["modifiers"]}) == 1
    sides = [[line for line in lines if _is_of(line, side, are_namesakes)] for side in witness["modifiers"]]
    if not all(sides):
        return "a modifier is missing"
    verdicts = [{line.verdict for line in side} for side in sides]
    is_lost = [bool(each & set(LOST)) for each in verdicts]
    if not (any(is_lost) if loser is None else is_lost[loser]):
        return f"verdicts: {verdicts}"
    return None


def _is_of(line, side, are_namesakes):
    is_from_item = side["item"].startswith(line.source.split(" (")[0])
    return (line.slug, line.type) == (side["slug"], side["type"]) and (is_from_item or not are_namesakes)
