"""The default pool, its limits, and what `best` claims."""

import json

import pytest

from commands import run
from games.pf2e.builders import INVESTED, adventurer, armor, character, feat, flat, item, rule, weapon
from ruleslawyer import KnowledgeBase, RulesLawyerError

FIGHTER = "examples/pf2e/fighter.json"


def link(name):
    return f"Compendium.test.wares.Item.{name}"


def effect(giver, *rules, **system):
    credit = {"value": f"<p>Granted by @UUID[{link(giver)}]</p>"}
    return item("effect", f"Effect: {giver}", *rules, level={"value": 1}, description=credit, **system)


def giver(kind, name, level, rarity="common", traits=(), **system):
    document = item(kind, name, traits=traits, level={"value": level}, **system)
    document["system"]["traits"]["rarity"] = rarity
    return document


def gear(name, *rules, usage="worn", traits=("invested",), **system):
    return item("equipment", name, *rules, traits=traits, usage={"value": usage}, level={"value": 1}, **system)


GRADES = [{"value": "lesser"}, {"value": "major"}]
WARES = [
    giver("consumable", "Tonic", 3),
    effect("Tonic", flat(1, "arcana")),
    giver("consumable", "Panacea", 20),
    effect("Panacea", flat(100, "arcana")),
    giver("consumable", "Relic Dust", 1, "rare"),
    effect("Relic Dust", flat(10, "arcana")),
    giver("spell", "Insight", 1, target={"value": "1 creature"}),
    effect("Insight", flat("@item.level", "nature")),
    giver("spell", "Trance", 1),
    effect("Trance", flat(10, "nature")),
    giver("feat", "Knack", 1),
    effect("Knack", flat(20, "nature")),
    effect("A Monster", flat(40, "nature")),
    giver("consumable", "Brew (Lesser)", 1, description={"value": f"@UUID[{link('Effect: Brew')}]"}),
    giver("consumable", "Brew (Major)", 17, description={"value": f"@UUID[{link('Effect: Brew')}]"}),
    item(
        "effect",
        "Effect: Brew",
        rule("ChoiceSet", flag="grade", rollOption="brew", choices=GRADES),
        flat(1, "crafting", predicate=["brew:lesser"]),
        flat(4, "crafting", slug="major", predicate=["brew:major"]),
    ),
    *(giver("consumable", name, 1, traits=["polymorph"]) for name in ("Frog Draught", "Newt Draught")),
    effect("Frog Draught", flat(2, "survival")),
    effect("Newt Draught", flat(1, "survival")),
    gear("Lantern", rule("RollOption", option="lit"), usage="held-in-two-hands", traits=()),
    gear("Lens", flat(2, "society", predicate=["lit"])),
    gear("Ring", flat(1, "religion")),
    gear("Circlet", traits=["invested", "apex"], apex={"attribute": "cha"}),
    item("armor", "Slab", category="unarmored", acBonus=9, level={"value": 1}),
    gear("Dial", rule("ChoiceSet", flag="feat", choices={"filter": []}), flat(3, "medicine")),
]


@pytest.fixture(scope="module")
def best(tmp_path_factory):
    folder = tmp_path_factory.mktemp("module") / "wares"
    folder.mkdir()
    for place, document in enumerate(WARES):
        (folder / f"{place}.json").write_text(json.dumps(document))
    with KnowledgeBase([folder]) as kb:

        def ask(statistic, document=None, **settings):
            return kb.load(document or character()).best(statistic, from_packs=["wares"], **settings)

        yield ask


KNOWN = ["gear", "consumable", "spell", "ability"]


@pytest.mark.parametrize(
    ("settings", "total"),
    [({}, 1), ({"rarity": "rare"}, 11), ({"max_level": 20}, 101), ({"avoid": ["tonic"]}, 0), ({"kinds": ["gear"]}, 0)],
)
def test_an_effect_has_the_level_and_rarity_of_what_gives_it(best, settings, total):
    assert best("arcana", **settings).total == total


def test_a_spell_is_heightened_and_what_only_its_owner_can_use_needs_an_owner(best):
    assert best("nature", kinds=KNOWN).flags == ("--with", "insight=3")
    assert best("nature", character(feat(), item("spell", "Trance")), kinds=KNOWN).total == 33


def test_a_choice_is_answered_with_a_grade_that_is_in_reach(best):
    assert best("crafting").flags == ("--with", "brew", "--choose", "brew:grade=lesser")
    assert best("crafting", max_level=17).total == 4


def test_one_polymorph_effect_at_a_time(best):
    assert [each.origin for each in best("survival").stack] == ["Frog Draught"]


def test_an_item_that_only_sets_an_option_is_taken_if_there_are_hands_for_it(best):
    assert {each.item for each in best("society").stack} == {"Lantern", "Lens"}
    assert best("society", character(weapon("Sword"))).stack == ()


@pytest.mark.parametrize(("worn", "total"), [(9, 1), (10, 0), (11, 0)])
def test_investment_counts_what_is_worn_already(best, worn, total):
    answer = best("religion", character(*[gear(f"Charm {number}", equipped=INVESTED) for number in range(worn)]))
    assert (answer.total, answer.optimal) == (total, True)


def test_an_apex_item_raises_the_attribute(best):
    answer = best("diplomacy", character(*adventurer().get("items", ()), boosts={}))
    assert (answer.total, answer.flags) == (4, ("--with", "circlet"))


def test_armor_is_tried_and_said_to_be_outside_the_proof(best):
    answer = best("ac", character(armor()))
    assert answer.flags == ("--with", "slab")
    assert [(each.reason, each.items, each.tried) for each in answer.unweighed] == [("armor", ("Slab",), True)]


def test_an_item_that_cannot_be_weighed_is_named(best):
    answer = best("medicine")
    assert (answer.total, [(each.items, each.tried) for each in answer.unweighed]) == (0, [(("Dial",), False)])


def test_out_of_time_it_claims_nothing(best):
    answer = best("arcana", time_limit=1e-9)
    assert (answer.total, answer.optimal, answer.complete) == (0, False, False)


@pytest.mark.parametrize(
    ("statistic", "settings", "message"),
    [
        ("senses", {}, "no number"),
        ("arcana", {"kinds": ["spel"]}, "Did you mean spell"),
        ("arcana", {"pool": ["tonik"]}, "--from: no item is called"),
        ("arcana", {"max_items": -1}, "0 or more"),
    ],
)
def test_a_bad_question_is_refused(best, statistic, settings, message):
    with pytest.raises(RulesLawyerError, match=message):
        best(statistic, **settings)


def test_the_flags_replay():
    (answer,) = run("best", FIGHTER, "attack:longsword", "--with", "frightened=1", "--json").objects
    (replay,) = run("why", FIGHTER, "attack:longsword", "--with", "frightened=1", *answer["flags"], "--json").objects
    assert answer["before"] < answer["total"] == replay["total"]


def test_saga_is_refused():
    result = run("best", "examples/swse/soldier.yaml", "reflex", "--packs", "examples/swse/packs")
    assert (result.status, "Pathfinder's items only" in result.err) == (2, True)
