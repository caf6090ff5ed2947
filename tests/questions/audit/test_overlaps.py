import json

import pytest

from commands import run
from ruleslawyer import KnowledgeBase, RulesLawyerError
from witnesses import doubt


def item(name, value=None, selector="will", kind="effect", system=None, **fields):
    rule = {"key": "FlatModifier", "selector": selector, "type": "potency", "value": value, **fields}
    return {"name": name, "type": kind, "system": {"rules": [rule] * (value is not None), **(system or {})}}


def link(name):
    return f"Compendium.mine.items.Item.{name}"


SKILL = {"key": "ChoiceSet", "flag": "skill", "choices": [{"value": "arcana"}, {"value": "stealth"}]}
CHOSEN = item("Chosen", 1, "{item|flags.pf2e.rulesSelections.skill}")
CHOSEN["system"]["rules"].insert(0, SKILL)
CLOAK = {"kind": "equipment", "system": {"usage": {"value": "worncloak"}}}
ITEMS = [
    item("Broad", 1, "all"),
    item("Brave", 2, predicate=["fear"]),
    item("Calm", 2, predicate=[{"not": "fear"}]),
    item("Cursed", -1),
    item("Loose", 3, type="untyped"),
    item("Sharp", 1, "strike-damage"),
    item("Toothy", 2, "jaws-damage"),
    item("Hacking", 1, "melee-damage", type="status"),
    item("Sneaky", 2, "stealth"),
    item("Red Cloak", 1, "hp", **CLOAK),
    item("Blue Cloak", 2, "hp", **CLOAK),
    item("Rally", kind="action", system={"selfEffect": {"uuid": link("Brave")}}),
    item("Hymn", kind="spell", system={"description": {"value": f"@UUID[{link('Calm')}]"}}),
    item("Leader", kind="feat", system={"rules": [{"key": "GrantItem", "uuid": link("Rally")}]}),
    CHOSEN,
]


def trait(name, value, kind, **fields):
    rule = {"type": "skillModifier", "id": name.lower(), "skillId": "climb", "value": value, "bonusType": kind}
    return {"id": name.lower(), "name": name, "rules": [rule | fields]}


SCORES = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10)
HUMAN = {"game": "swse", "name": "Ana", "species": "Human", "classes": {"scout": 1}, "abilities": SCORES}
TRAITS = [
    trait("Claws", 2, "competence"),
    trait("Nimble", 1, "dodge"),
    trait("Quick", 1, "dodge"),
    trait("Mossy", 1, "circumstance", context={"type": "forest"}),
    trait("Leafy", 2, "circumstance", context={"type": "forest"}),
    trait("Sandy", 2, "circumstance", context={"type": "desert"}),
]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("overlaps")
    (folder / "items.json").write_text(json.dumps(ITEMS))
    (folder / "traits.json").write_text(json.dumps(TRAITS))
    return folder


@pytest.fixture(scope="module")
def base(pack):
    with KnowledgeBase([pack]) as knowledge:
        yield knowledge


def winners(answer):
    return {frozenset(pair.items): pair.winner for pair in answer.pairs}


def test_all_pairs_and_their_winners(base):
    answer = base.overlaps(types=["potency"])
    beaten = {"Brave": "Broad", "Calm": "Broad", "Toothy": "Sharp", "Sneaky": "Broad"}
    expected = {frozenset(pair): pair[0] for pair in [*beaten.items(), ("Sneaky", "Chosen")]}
    assert winners(answer) == expected | {frozenset(["Broad", "Chosen"]): None}
    assert answer.complete
    losers = [None if pair.winner is None else 1 - pair.winning_side for pair in answer.pairs]
    doubts = [doubt(base, pair.to_json()["witness"], loser) for pair, loser in zip(answer.pairs, losers, strict=True)]
    assert doubts == [None] * 6


@pytest.mark.parametrize(("name", "holder"), [("Rally", "Brave"), ("Leader", "Brave"), ("Hymn", "Calm")])
def test_a_name_stands_for_what_it_brings(base, name, holder):
    (pair,) = base.overlaps(name).pairs
    assert (pair.items, pair.bonuses[0].item, pair.statistics) == ((name, "Broad"), holder, ("will",))


def test_several_names_are_set_against_each_other(base):
    assert base.overlaps(["brave", "calm"]).pairs == ()
    assert len(base.overlaps(["brave", "calm"], against_all=True).pairs) == 2


def test_a_weapon_meets_only_what_is_for_its_kind(base):
    rules = (
        json.dumps(item("", 1, name, type="status")["system"]["rules"])
        for name in ("shortbow-damage", "longsword-damage")
    )
    assert [len(base.overlaps([rule, "hacking"]).pairs) for rule in rules] == [0, 1]


def test_an_adjustment_can_turn_a_bonus_into_a_penalty(base):
    turn = {"key": "AdjustModifier", "selector": "will", "slug": "oath", "mode": "multiply", "value": -1}
    rules = [*item("", 2, slug="oath")["system"]["rules"], turn | {"predicate": ["broken"]}]
    (pair,) = base.overlaps([json.dumps(rules), "cursed"]).pairs
    assert (pair.bonuses[0].bid.amount, pair.meeting.options) == ("-2", ("broken",))
    assert doubt(base, pair.to_json()["witness"], 1) is None


def test_filters_and_the_limit(base):
    assert {pair.items[1] for pair in base.overlaps("broad", statistics=["Stealth"]).pairs} == {"Sneaky", "Chosen"}
    assert {pair.items[1] for pair in base.overlaps("broad", unconditional=True).pairs} == {"Sneaky", "Chosen"}
    assert "these filters" in base.overlaps("broad", sign="penalty").notes[0]
    answer = base.overlaps("broad", limit=1)
    assert (len(answer.pairs), answer.complete) == (1, False)


@pytest.mark.parametrize(
    ("name", "settings", "hint"),
    [
        ("broda", {}, "broad"),
        ("broad", {"types": ["stauts"]}, "status"),
        ("broad", {"statistics": ["athletic"]}, "athletics"),
        ("broad", {"limit": -1}, "0 or more"),
        ("clawz", {"game": "swse"}, "Claws"),
    ],
)
def test_bad_input_names_its_cause(base, name, settings, hint):
    with pytest.raises(RulesLawyerError, match=hint):
        base.overlaps(name, **settings)


def test_saga_follows_its_own_table(base):
    answer = base.overlaps(game="swse", statistics=["climb"])
    assert winners(answer) == {
        frozenset(["Claws", "Skill Focus"]): "Skill Focus",
        frozenset(["Mossy", "Leafy"]): "Leafy",
    }
    for pair in answer.pairs:
        assert doubt(base, pair.to_json()["witness"], 1 - pair.winning_side, HUMAN) is None


@pytest.mark.parametrize(
    ("document", "rival"), [(item("Mine", 3, "hp"), "Blue Cloak"), (trait("Mine", 3, "competence"), "Claws")]
)
def test_a_file_can_be_named(base, tmp_path, document, rival):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(document))
    (pair,) = base.overlaps([str(file), rival]).pairs
    assert pair.winner == "Mine"
    assert doubt(base, pair.to_json()["witness"], 1, HUMAN if "id" in document else None) is None


def test_the_command(pack):
    (answer,) = run("overlaps", "brave", "--packs", pack, "--json").objects
    assert answer["pairs"][0].keys() >= {"items", "type", "statistics", "witness"}
    assert answer["pairs"][0]["witness"]["modifiers"][0]["brought_by"] == ["Rally"]
    shown = run("overlaps", "leader", "--packs", pack, "--replay").out
    assert "Leader, through Brave: +2 potency bonus" in shown
    assert "why FILE will --with brave --with broad --option fear" in shown


def test_an_item_without_a_modifier_rule_is_not_said_to_give_no_bonus():
    with KnowledgeBase() as kb:
        first, second, *_ = kb.overlaps(["steel-shield"]).notes
    assert ("brings no rule" in first, "armor or a rune, is not compared" in second) == (True, True)


def test_effects_of_which_a_creature_has_one_are_no_pair(tmp_path):
    def drink(name, trait):
        text = {"traits": {"value": [trait]}, "description": {"value": f"@UUID[{link(f'{name} Effect')}]"}}
        return [item(name, kind="consumable", system=text), item(f"{name} Effect", 1)]

    drinks = [*drink("Ox", "mutagen"), *drink("Owl", "mutagen"), *drink("Tea", "elixir")]
    (tmp_path / "items.json").write_text(json.dumps(drinks))
    with KnowledgeBase([tmp_path]) as knowledge:
        assert [pair.items for pair in knowledge.overlaps(["ox"]).pairs] == [("Ox", "Tea Effect")]


def test_a_raised_shield_meets_other_circumstance_bonuses(base):
    rule = json.dumps(item("", 4, "ac", type="circumstance")["system"]["rules"])
    (pair,) = base.overlaps(["effect-raise-a-shield", rule]).pairs
    assert (pair.statistics, pair.winning_side) == (("ac",), 1)
    assert doubt(base, pair.to_json()["witness"], 0) is None


def test_a_suppressed_modifier_does_not_compete(base):
    mute = {"key": "AdjustModifier", "selector": "will", "slug": "broad", "suppress": True}
    own = item("", 2)["system"]["rules"]
    assert base.overlaps([json.dumps([*own, mute]), "broad"]).pairs == ()
    (pair,) = base.overlaps([json.dumps([*own, mute | {"predicate": [{"not": "loud"}]}]), "broad"]).pairs
    assert pair.meeting.options == ("loud",)


def test_an_items_own_level_is_not_shown_as_an_option(pack):
    rule = json.dumps(item("", 2, predicate=[{"gte": ["parent:level", 4]}])["system"]["rules"])
    assert "on will, at an item level such as " in run("overlaps", rule, "broad", "--packs", pack).out


def test_a_modifier_that_its_own_item_always_evicts_is_in_no_pair(tmp_path):
    grades = [item("", value, predicate=[option])["system"]["rules"][0] for value, option in [(2, "low"), (3, "high")]]
    (tmp_path / "items.json").write_text(json.dumps([item("Graded", system={"rules": grades}), item("Small", 1)]))
    with KnowledgeBase([tmp_path]) as knowledge:
        (pair,) = knowledge.overlaps(["graded", "small"]).pairs
        assert (pair.meeting.options, doubt(knowledge, pair.to_json()["witness"], 1)) == (("high",), None)


def test_a_witness_picks_a_level_at_which_a_formula_is_a_bonus(base):
    rule = json.dumps(item("Late", "@actor.level - 15"))
    (pair,) = base.overlaps([rule, "broad"]).pairs
    assert doubt(base, pair.to_json()["witness"]) is None


@pytest.mark.parametrize(
    ("asked", "pairs"), [("bonus:slug:broad", 0), ("bonus:type:status", 1), ("penalty:slug:broad", 1)]
)
def test_a_suppression_can_ask_about_the_modifier(base, asked, pairs):
    mute = {"key": "AdjustModifier", "selector": "will", "suppress": True, "predicate": [asked]}
    assert len(base.overlaps([json.dumps([*item("", 2)["system"]["rules"], mute]), "broad"]).pairs) == pairs


@pytest.mark.parametrize(("selector", "pairs"), [("lore", 0), ("lore-skill-check", 1)])
def test_a_selector_that_no_roll_has_meets_nothing(base, selector, pairs):
    assert len(base.overlaps([json.dumps(item("Wise", 2, selector)), "broad"]).pairs) == pairs
