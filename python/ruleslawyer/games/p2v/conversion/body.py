"""States a creature's level, defenses, speeds and skills."""

import re

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.conversion.original import Original
from ruleslawyer.games.p2v.conversion.tables import APPENDIX, CARD_TYPES
from ruleslawyer.games.p2v.tables import CONDITIONS_AND_STATUSES, DAMAGE_TYPES, LEVELS, SKILLS, TABLES
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.actors import StatBlock

_DEFENSES = {"armor": "ac", "fortitude": "fortitude", "reflex": "reflex", "will": "will"}
_EXCEPTIONS = re.compile(r"\(except ([^;)]*)")
_NAMEABLE = {*DAMAGE_TYPES, *TABLES["damage_groups"], *TABLES["other_defenses"]}


def state_body(original: Original) -> None:
    creature, facts = original.creature, original.facts
    level, file = creature.stated_level, creature.record.file
    if level not in LEVELS:
        cause = f"{creature.name} is level {level}, and cards go from {min(LEVELS)} to {max(LEVELS)}"
        raise RulesLawyerError(cause, file=file)
    if missing := [name for name in (*_DEFENSES.values(), "hp") if name not in original.statistics]:
        raise RulesLawyerError(f"{creature.name} has no {' or '.join(missing)}, which a card needs", file=file)
    original.source("level", f"it is level {level}")
    facts.add("level", level)
    facts.add("level_included", 0 if creature.is_character else level)
    facts.add("hit_points", original.total("hp")[1])
    for stat, name in _DEFENSES.items():
        facts.add("defense", stat, *original.total(name))
    for kind in ("land", *APPENDIX["modes"]):
        if f"{kind}-speed" in original.statistics and (speed := original.total(f"{kind}-speed"))[1] > 0:
            facts.add("speed", kind, *speed)
    for name in _trained(original):
        facts.add("skill", name if name in SKILLS else "lore", *original.total(name))
    for name in original.statistics:
        if name.partition(":")[0] in ("spell-dc", "class-dc"):
            facts.add("difficulty", *original.total(name))
        elif name.partition(":")[0] in ("attack", "spell-attack"):
            facts.add("attack", *original.total(name))
    original.source("traits", f"its traits are {', '.join(creature.record.common.traits) or 'none'}")
    for trait in creature.record.common.traits:
        facts.add("trait", trait)
    _state_amounts(original)


def _trained(original: Original) -> list[str]:
    creature = original.creature
    names = [name for name in (*SKILLS, *creature.lores) if name in original.statistics]
    if creature.is_character:
        return [name for name in names if original.detail(name, "rank") != "untrained"]
    listed = {"perception", *creature.record.aspect(StatBlock).skills, *creature.lores}
    return [name for name in names if name in listed]


def _against(original: Original, statistic: str) -> list[tuple[str, int, str]]:
    """The entries of a list that a card can state: what each is against, its amount, and its words."""
    known = _NAMEABLE | (set(CONDITIONS_AND_STATUSES) if statistic == "immunities" else set())
    entries, unknown = [], []
    for line in original.lines(statistic):
        name, words = str(original.solution.value(line.details["against"])), original.solution.words(line.label)
        if (name := APPENDIX["defenses"].get(name, name)) in known:
            entries.append((name, original.number(line.details.get("amount")), words))
        else:
            unknown.append(words)
    if unknown:
        original.skip(f"{statistic.title()}: {', '.join(unknown)}", "the game has nothing of that kind")
    return entries


def _state_amounts(original: Original) -> None:
    for predicate, statistic in (("resistance", "resistances"), ("weakness", "weaknesses")):
        for name, amount, words in _against(original, statistic):
            original.facts.add(predicate, name, original.source(f"{predicate}:{words}", f"{predicate} {words}"), amount)
            if "(" in words:
                original.skip(
                    f"{predicate.title()} {words}",
                    "of what is in brackets, a card keeps only the types that get past “all”",
                )
    stored = dig(original.creature.record.document, "system.attributes.hardness")
    hardness = stored.get("value") if isinstance(stored, dict) else stored
    if isinstance(hardness, int) and hardness > 0:
        original.facts.add("resistance", "all", original.source("hardness", f"Hardness {hardness}"), hardness)


def immunities(original: Original) -> list[str]:
    return list(dict.fromkeys(name for name, _, _ in _against(original, "immunities")))


def past_all_resistance(original: Original) -> list[str]:
    listed = [_EXCEPTIONS.search(words) for name, _, words in _against(original, "resistances") if name == "all"]
    names = [name for match in listed if match for name in match[1].split(" or ")]
    return list(dict.fromkeys(CARD_TYPES[name] for name in names if name in CARD_TYPES))
