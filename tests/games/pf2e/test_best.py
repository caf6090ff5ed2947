"""The default pool, its limits, and what `best` claims."""

import json

import pytest

from commands import run
from games.pf2e.builders import INVESTED, adventurer, armor, character, feat, flat, item, rule, weapon
from ruleslawyer import KnowledgeBase, RulesLawyerError

FIGHTER = "examples/pf2e/fighter.json"


def link(name):
    return f"Compendium.test.wares.Item.{name}"


def effect(giver, *rules, version="", **system):
    credit = {"value": f"<p>Granted by @UUID[{link(giver)}]</p>"}
    return item("effect", f"Effect: {giver}{version}", *rules, level={"value": 1}, description=credit, **system)


def giver(kind, name, level, rarity="common", traits=(), **system):
    document = item(kind, name, traits=traits, level={"value": level}, **system)
    document["system"]["traits"]["rarity"] = rarity
    return document


def gear(name, *rules, usage="worn", traits=("invested",), **system):
    return item("equipment", name, *rules, traits=traits, usage={"value": usage}, level={"value": 1}, **system)


NOT_FROM_AN_ALLY = {
    "Boost Pet": {"target": {"value": "your companion or eidolon"}},
    "Draw Venom": {"target": {"value": "1 poison on or in an object"}},
    "Drain": {"target": {"value": "1 creature"}, "defense": {"save": {"statistic": "will"}}},
    "Lunge": {"target": {"value": "1 creature"}, "description": {"value": "Make a melee Strike."}},
}
TALISMANS = {"Fang": "affixed-to-weapon", "Claw": "affixed-to-a-metal-weapon", "Scale": "affixed-to-armor"}
GRADES = [{"value": "lesser"}, {"value": "major"}]
ON_A_WEAPON = rule("ChoiceSet", flag="weapon", choices={"ownedItems": True, "types": ["weapon"]})
CHARM_TEXT = "<p><strong>Trigger</strong> You lie</p><p>It is blue. You gain a +1 bonus against @UUID[a.b]{elves}.</p>"
WARES = [
    giver("spell", "Growth", 1, target={"value": "1 willing creature"}),
    effect("Growth", flat(1, "athletics")),
    effect("Growth", flat(4, "athletics", slug="more"), version=" (Heightened 4th)"),
    *(giver("spell", name, 1, **system) for name, system in NOT_FROM_AN_ALLY.items()),
    *(effect(name, flat(1, "occultism")) for name in NOT_FROM_AN_ALLY),
    *(giver("consumable", name, 1, traits=["lozenge"]) for name in ("Mint", "Toffee")),
    *(effect(name, flat(1, "performance")) for name in ("Mint", "Toffee")),
    *(giver("consumable", name, 1, traits=["talisman"], usage={"value": how}) for name, how in TALISMANS.items()),
    *(effect(name, flat(1, "thievery")) for name in TALISMANS),
    giver("consumable", "Grit", 1),
    effect("Grit", ON_A_WEAPON, flat(1, "attack-roll")),
    giver("consumable", "Charm", 1, description={"value": CHARM_TEXT}),
    effect("Charm", rule("ChoiceSet", flag="luck", choices=[{"value": 2}]), flat(1, "deception")),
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


def test_a_heightened_effect_needs_its_rank_and_replaces_the_plain_one(best):
    assert best("athletics", character(item("spell", "Growth"))).total == 1
    assert best("athletics", max_level=7).total == 4


def test_a_spell_that_helps_its_caster_or_a_companion_cannot_come_from_an_ally(best):
    assert best("occultism", kinds=KNOWN).total == 0
    caster = character(*(item("spell", name) for name in NOT_FROM_AN_ALLY))
    assert {each.origin for each in best("occultism", caster, kinds=KNOWN).stack} == {"Draw Venom", "Drain", "Lunge"}


def test_one_lozenge_at_a_time_and_one_talisman_on_each_host(best):
    assert (best("performance").total, best("thievery").total) == (1, 2)


def test_an_effect_on_a_weapon_helps_no_other_attack(best):
    armed = character(weapon("Axe"), weapon("Sword"), weapon("Horns", category="unarmed"))
    assert best("attack:sword", armed).flags[-1] == "grit:weapon=sword"
    assert best("attack:horns", armed).stack == ()


def test_conditions_that_are_only_in_the_text_are_quoted(best):
    assert best("deception").stack[0].provisos == (
        "Its choice is taken at the most favourable number, 2",
        "Trigger You lie",
        "You gain a +1 bonus against elves.",
    )


def test_a_toggle_that_would_raise_the_total_is_offered_and_not_taken(best):
    toggles = [rule("RollOption", option=name, toggleable=True) for name in ("calm", "dizzy")]
    rules = [flat(2, "arcana", predicate=["calm"]), flat(-1, "arcana", slug="less", predicate=["dizzy"])]
    answer = best("arcana", character(item("feat", "Moods", *toggles, *rules)))
    assert (answer.total, answer.to_json()["toggles"]) == (1, [{"option": "calm", "total": 3}])


def test_a_shield_is_tried_raised(tmp_path):
    (tmp_path / "board.json").write_text(json.dumps(item("shield", "Board", acBonus=2, hp={"value": 9, "max": 9})))
    with KnowledgeBase([tmp_path]) as kb:
        answer = kb.load(character()).best("ac", pool=["board", "raise-a-shield"])
    assert (answer.total, len(answer.stack)) == (12, 2)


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


def test_stated_attributes_get_a_note_since_an_apex_item_cannot_raise_them(best):
    stated = character()
    stated["system"]["abilities"] = {name: {"mod": 0} for name in ("str", "dex", "con", "int", "wis", "cha")}
    answer = best("diplomacy", stated)
    assert (answer.total, any("apex item" in note for note in answer.notes)) == (0, True)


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
