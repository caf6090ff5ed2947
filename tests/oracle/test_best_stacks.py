"""On small made-up pools, `best` and brute force must agree on the total and on the number of items."""

import json
import os
from random import Random

import pytest

from brute_stacks import brute_force
from games.pf2e import builders
from games.pf2e.builders import change, flat, rule
from ruleslawyer import KnowledgeBase

POOLS = int(os.environ.get("RULESLAWYER_BEST_POOLS", "5"))
SIZE = 5
SELECTORS = {"athletics": "athletics", "attack:sword": "attack-roll", "damage:sword": "strike-damage"}


def random_rule(random, selector):
    tests = ["alert", "self:effect:piece-0", "self:effect:piece-1", "hands-free:1", "attribute:str:mod:3"]
    test = random.choice(tests)
    when = random.choice([{}, {}, {"predicate": [test]}, {"predicate": [{"not": test}]}])
    kind = random.choice(["status", "status", "item", "untyped"])
    slug = random.choice([{}, {"slug": "shared"}])
    return random.choice(
        [
            *[flat(random.choice([-2, -1, 1, 1, 2, 2, 3]), selector, type=kind, **when, **slug)] * 5,
            flat(2, selector, type=kind, damageCategory="persistent", damageType="fire"),
            rule("DamageDice", selector="strike-damage", diceNumber=1, dieSize="d6", **when),
            rule("RollOption", option="alert"),
            rule("AdjustModifier", selector=selector, slug="shared", mode="add", value=2),
            change("add", 1, "system.abilities.str.mod"),
            change("upgrade", 1, "system.skills.athletics.rank"),
            builders.grant("Frightened", inMemoryOnly=True),
        ]
    )


def random_item(random, number, selector):
    rules = [random_rule(random, selector) for _ in range(random.randint(1, 3))]
    if random.random() < 0.5:
        return builders.item("effect", f"Piece {number}", *rules, traits=random.choice([[], ["stance"]]))
    usage = random.choice(["worncloak", "worncloak", "held-in-one-hand", "worn"])
    return builders.item("equipment", f"Piece {number}", *rules, traits=["invested"], usage={"value": usage})


@pytest.fixture(scope="module")
def kb():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.mark.parametrize("seed", range(POOLS))
def test_best_agrees_with_brute_force(kb, tmp_path, seed):
    random = Random(seed)
    statistic = list(SELECTORS)[seed % len(SELECTORS)]
    selector, most_items = SELECTORS[statistic], random.choice([None, None, 2])
    documents = {}
    for number in range(SIZE):
        file = tmp_path / f"piece-{number}.json"
        documents[str(file)] = random_item(random, number, selector)
        file.write_text(json.dumps(documents[str(file)]))
    old_cloak = builders.cloak(flat(1, selector, type="item"))
    creature = kb.load(builders.character(builders.weapon("Sword"), old_cloak, attributes={"str": 2}))

    answer = creature.best(statistic, pool=list(documents), max_items=most_items)

    assert (answer.optimal, answer.unweighed) == (True, ())
    assert (answer.total, len(answer.stack)) == brute_force(creature, statistic, documents, most_items, free_hands=1)
