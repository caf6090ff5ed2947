"""Every feature of the library changes a roll, a statistic or an event."""

import json
from functools import cache

import pytest

from commands import CHECKOUT
from games.dnd5e.srd.demonstrations import DEMONSTRATIONS, creature, scene
from ruleslawyer import KnowledgeBase
from ruleslawyer.resources import KB, table


@pytest.fixture(scope="module")
def answer():
    """Many rows share their answer without the feature."""
    with KnowledgeBase() as base:

        @cache
        def answered(text):
            document = json.loads(text)
            return (base.play(document) if "events" in document else base.load(document).sheet()).to_json()

        yield lambda document: answered(json.dumps(document, sort_keys=True))


def seen(answer, what):
    if "statistics" in answer:
        return answer["statistics"][what]["total"]
    if what in ("degree", "legal"):
        return answer["events"][-1][what]
    who, _, name = what.partition(".")
    standing = answer["creatures"][who]
    if name == "hp":
        return standing["hp"]
    return name in standing["conditions"] or standing.get("attributes", {}).get(name, 0)


@pytest.mark.parametrize("feature", DEMONSTRATIONS)
def test_a_feature_changes_something(answer, feature):
    row = DEMONSTRATIONS[feature]
    answers = [answer((scene if "events" in row else creature)(row, each)) for each in (None, feature)]
    assert {what: [seen(each, what) for each in answers] for what in row["shows"]} == row["shows"]
    assert all(without != having for without, having in row["shows"].values())


def test_every_feature_is_demonstrated_matched_and_in_the_manual():
    packs = (table(f"dnd5e/packs/{file.stem}") for file in (KB / "dnd5e" / "packs").glob("*.yaml"))
    names = sorted(feature["name"] for pack in packs for feature in pack)
    assert names == sorted(DEMONSTRATIONS)
    assert set(names) == {row["feature"] for row in table("dnd5e/srd/traits")} | {"Spellcasting"}
    page = " ".join((CHECKOUT / "docs/dnd5e/monsters.md").read_text(encoding="utf-8").split())
    assert [name for name in names if name not in page] == []
