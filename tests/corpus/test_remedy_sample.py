"""A seeded sample of what `sweep_remedies.py` checks in full."""

import random

from corpus.sweep_remedies import characters, checked
from ruleslawyer import KnowledgeBase


def test_remedies_replay_and_need_each_of_their_parts(corpus):
    chance, sorts = random.Random(8), []
    with KnowledgeBase([corpus / "pf2e"]) as base:
        for file in chance.sample(characters(corpus), 3):
            creature = base.load(file)
            for statistic in chance.sample(sorted(creature.sheet().statistics), 8):
                for modifier in [each for each in creature.why(statistic).modifiers if each.verdict != "applies"][:1]:
                    _, sort, flaws = checked(creature, statistic, modifier)
                    assert flaws == [], (file.name, statistic, modifier.id)
                    sorts.append(sort)
    assert sorts.count("remedy") >= 3 and "open" not in sorts
