"""Printed Saga Edition stat blocks, recomputed from their classes, abilities, feats, talents and armor.

The blocks were scraped from a wiki, and some are misprinted, so each test asks for the share that plain formulas
reach; for armored blocks, the share reached so far. `pytest -s` prints the counts, and
`RULESLAWYER_ALL_BLOCKS=1` checks the skills of every block.
"""

import json
import os
import re

import pytest

from ruleslawyer import KnowledgeBase
from ruleslawyer.games.slugs import sluggify

ABILITIES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
DEFENSES = {"reflex": "Reflex Defense", "fortitude": "Fortitude Defense", "will": "Will Defense"}
SKILL_TOTAL = re.compile(r"[:,] ([A-Z][a-z]+(?: the| [A-Z][a-z]+)*(?: \([\w ]+\))?) ([+-]\d+)")


def read(corpus, name):
    text = (corpus / "swse" / name).read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()] if name.endswith(".db") else json.loads(text)


def names(listed):
    """Without the heading that the scraper left on the first."""
    return [name.split(" : ")[-1].strip() for name in listed or ()]


@pytest.fixture(scope="module")
def kb(corpus):
    with KnowledgeBase([corpus / "swse"]) as knowledge:
        yield knowledge


@pytest.fixture(scope="module")
def readable(corpus):
    """The blocks of a file whose classes all kept their names through the scraping."""
    known = {each["name"] for each in read(corpus, "classes.db")}
    return lambda file: [
        block
        for block in read(corpus, file)
        if (block.get("Class Levels") or block.get("Nonheroic Level")) and set(block.get("Class Levels") or ()) <= known
    ]


@pytest.fixture(scope="module")
def character(corpus):
    suits = sorted((each["name"] for each in read(corpus, "armor.db")), key=len, reverse=True)

    def armor(gear):
        """A block prints the bonuses of its armor, but not the Dexterity cap, which the packs may know."""
        found = {name.lower(): re.search(rf"\+(\d+) {name}", gear) for name in ("Reflex", "Fortitude", "Perception")}
        if not (found["reflex"] or found["fortitude"]):
            return None
        name = next((suit for suit in suits if suit in gear), "Armor")
        return {"name": name, **{field: int(match[1]) if match else 0 for field, match in found.items()}}

    def from_block(block, trained=()):
        nonheroic = {"Nonheroic": block["Nonheroic Level"]} if block["Nonheroic Level"] else {}
        return {
            "game": "swse",
            "name": block["Name"],
            # The species' rule elements are not the published traits, so they would only add noise.
            "species": "Human",
            "size": block["Size"],
            "classes": nonheroic | block["Class Levels"],
            "abilities": {name: block[name] for name in ABILITIES if str(block[name]).isdigit()},
            "trained": list(trained),
            "feats": names(block.get("Feats")),
            "talents": names(block.get("Talents")),
            "armor": armor(block.get("Gear") or ""),
        }

    return from_block


@pytest.fixture(scope="module")
def heroes(kb, readable, character):
    """Each block, with the totals of its sheet."""
    blocks = [block for block in readable("heroic.json") if block["Class Levels"]]
    sheets = kb.sheets(map(character, blocks))
    return [
        (block, {name: figure.total for name, figure in sheet.statistics.items()})
        for block, sheet in zip(blocks, sheets, strict=True)
    ]


def check(what, agreements, share, *, of_at_least):
    print(f"{what}: {sum(agreements)} of {len(agreements)}")
    assert len(agreements) >= of_at_least
    assert sum(agreements) / len(agreements) >= share


def test_base_attack(heroes):
    agreements = [totals["base-attack"] == int(block["Base Attack Bonus"]) for block, totals in heroes]
    check("base attack", agreements, 175 / 182, of_at_least=182)


def test_threshold_above_the_printed_fortitude(heroes):
    agreements = [
        totals["damage-threshold"] - totals["fortitude"]
        == int(block["Damage Threshold"]) - int(block["Fortitude Defense"])
        for block, totals in heroes
    ]
    check("threshold", agreements, 177 / 182, of_at_least=182)


@pytest.mark.parametrize(("armored", "share", "count"), [(False, 47 / 66, 66), (True, 8 / 18, 18)])
def test_all_three_defenses_of_humans(heroes, armored, share, count):
    agreements = [
        all(totals[name] == int(block[printed]) for name, printed in DEFENSES.items())
        for block, totals in heroes
        if block["Species"] == "Human" and bool(re.search(r"\+\d+ Reflex", block["Gear"])) == armored
    ]
    check("armored defenses" if armored else "unarmored defenses", agreements, share, of_at_least=count)


def test_skills_of_humans(corpus, kb, readable, character):
    blocks = {block["Name"]: block for file in ("heroic.json", "nonheroic.json") for block in readable(file)}
    printed = [
        (blocks[unit["name"]], {sluggify(name): int(total) for name, total in SKILL_TOTAL.findall(unit["skills"])})
        for unit in read(corpus, "nonheroic_units.json")
        if unit["name"] in blocks and blocks[unit["name"]]["Species"] == "Human"
    ][:: 1 if os.environ.get("RULESLAWYER_ALL_BLOCKS") else 4]
    sheets = kb.sheets(character(block, trained=skills) for block, skills in printed)
    agreements = [
        sheet.statistics[skill].total == total
        for (_, skills), sheet in zip(printed, sheets, strict=True)
        for skill, total in skills.items()
    ]
    check("skills", agreements, 1191 / 1419, of_at_least=100)
