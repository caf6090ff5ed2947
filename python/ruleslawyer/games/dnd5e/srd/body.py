"""The top of a stat block: everything above its traits."""

import re
from collections.abc import Sequence
from typing import Any

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.srd.schema import Flaw, StatBlock
from ruleslawyer.games.dnd5e.tables import LANGUAGE, SKILLS
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table
from ruleslawyer.sources.entries import Document

_DAMAGE_TYPES: list[str] = LANGUAGE["constants"]["damage-type"]
_PLAIN_DISTANCE = re.compile(r"\s*\d+\s*(?:ft|feet)?\.?\s*", re.IGNORECASE)
_DEFENSE = re.compile(r"(?P<types>[a-z, ]+?)(?P<nonmagical> from nonmagical (?:weapons|attacks)(?P<but> that .+)?)?")


def body(block: StatBlock) -> Document:
    unread: list[Document] = []
    saves, skills = _proficiencies(block)
    languages, attributes = _languages(block.languages)
    return {
        "game": "dnd5e",
        "name": block.name,
        "size": block.size,
        "type": block.type,
        "proficiency": block.proficiency,
        "abilities": block.scores,
        "hp": block.hit_points,
        "ac": _armor_class(block, unread),
        "cr": block.challenge_rating,
        "speed": {"walk": 0} | block.speed | ({"hover": block.speed.get("fly", 0)} if block.hovers else {}),
        "saves": saves,
        "skills": skills,
        "senses": block.senses,
        "languages": languages,
        "resistances": _defenses("Resistance", block.damage_resistances, unread),
        "immunities": _defenses("Immunity", block.damage_immunities, unread),
        "vulnerabilities": _defenses("Vulnerability", block.damage_vulnerabilities, unread),
        "condition-immunities": [sluggify(each) for each in block.condition_immunities],
        "attributes": attributes | _alignment(block.alignment),
        "features": unread + _qualified_distances(block) + _printed_passive_perception(block, skills),
    }


def prose(name: str, text: str) -> Document:
    """A feature that answers list as not evaluated."""
    return {"feature": {"name": name, "text": " ".join(text.split()), "subfeatures": []}}


def _armor_class(block: StatBlock, unread: list[Document]) -> int:
    """With whatever it wears, but without a spell or a condition."""
    lasting = [each for each in block.armor_class if not (each.spell or each.condition)] or block.armor_class[:1]
    for each in block.armor_class:
        if each not in lasting:
            when = f"with {each.spell}" if each.spell else f"while {each.condition}"
            unread.append(prose(f"AC {each.value} {when}", ""))
    return max(each.value for each in lasting)


def _qualified_distances(block: StatBlock) -> list[Document]:
    """Only the first number of a speed or a sense is read."""
    return [
        prose(f"{name.capitalize()} {text}", "")
        for name, text in (block.printed_speed | block.printed_senses).items()
        if name in block.speed | block.senses and not _PLAIN_DISTANCE.fullmatch(str(text))
    ]


def _printed_passive_perception(block: StatBlock, skills: dict[str, int]) -> list[Document]:
    usual = 10 + skills.get("perception", (block.wisdom - 10) // 2)
    if block.passive_perception in (None, usual):
        return []
    return [prose(f"Passive Perception {block.passive_perception}, where its bonus gives {usual}", "")]


def _proficiencies(block: StatBlock) -> tuple[dict[str, int], dict[str, int]]:
    saves = {f"saving-throw-{ability}": ability for ability in block.scores}
    skills = {f"skill-{skill}": skill for skill in SKILLS}
    given = {sluggify(each.proficiency): each.value for each in block.proficiencies}
    for name in given:
        if name not in saves | skills:
            raise Flaw("proficiencies", f"there is no save or skill “{name}”.{did_you_mean(name, saves | skills)}")
    return (
        {saves[name]: value for name, value in given.items() if name in saves},
        {skills[name]: value for name, value in given.items() if name in skills},
    )


def _defenses(kind: str, lines: Sequence[str], unread: list[Document]) -> list[str]:
    found = []
    for line in lines:
        parts = _DEFENSE.fullmatch(line.lower())
        types = [word for word in re.findall(r"\w+", parts["types"]) if word != "and"] if parts else []
        if not parts or not set(types) <= set(_DAMAGE_TYPES):
            unread.append(prose(f"{kind}: {line}", ""))
            continue
        found += [f"nonmagical {each}" if parts["nonmagical"] else each for each in types]
        if parts["but"]:
            unread.append(prose(f"{kind} only to weapons{parts['but']}", ""))
    return found


def _languages(line: str) -> tuple[list[str], dict[str, Any]]:
    """Those that it speaks or understands by name. “Any two languages” only adds to the count."""
    line = re.sub(r"\([^()]*\)", "", line)
    names = re.findall(r"[A-Z][\w']*(?: [A-Z]\w*| cant)*", line)
    names += [name.title() for name in re.findall(r"understands ([a-z]+) but", line)]
    counts = table("dnd5e/srd/words")["counts"]
    unnamed = sum(counts.get(word, 0) for word in re.findall(r"(\w+) (?:other )?language", line))
    attributes = {"LANGUAGECOUNT": len(names) + unnamed} if unnamed else {}
    names += ["all"] if re.match(r"all\b", line) else []
    return names, attributes | ({"TELEPATHIC": 1} if "telepathy" in line.lower() else {})


def _alignment(text: str) -> dict[str, Any]:
    """One that is open, such as “any alignment”, keeps the default."""
    axes, words = table("dnd5e/srd/words")["alignments"], text.lower().split()
    if len(words) == 2 and words[0] in axes["law"] and words[1] in axes["good"]:
        return {"ALIGNMENT": 10 * axes["law"][words[0]] + axes["good"][words[1]]}
    return {}
