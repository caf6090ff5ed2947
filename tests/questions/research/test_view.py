"""What a query sees. The view is solved in this process, which is quicker than a child."""

import itertools
import json
import re

import clingo
import pytest

from commands import CHECKOUT
from oracle import predicates as oracle
from ruleslawyer import KnowledgeBase, Situation
from ruleslawyer.questions.research.creature import CreatureView
from ruleslawyer.questions.research.view import view_text
from ruleslawyer.questions.research.vocabulary import VERSION, VIEW, names_in

EXAMPLES = CHECKOUT / "examples"
STATED = names_in("frame", "content", "conditions", "creature")
CHARM = 'Odd "Charm" \\ é'
LEAVES = [
    *("a", "b", "near:2", {"eq": ["near", 2]}, {"eq": ["a", "a"]}, {"eq": ["a", "b"]}),
    *({relation: ["near", right]} for relation in oracle.RELATIONS for right in (2, 1.5, "far", "nowhere")),
    *({relation: ["1.5", "near"]} for relation in oracle.RELATIONS),
]
PREDICATES = [
    *([leaf] for leaf in LEAVES),
    *([{junction: parts}] for junction in oracle.JUNCTIONS for parts in ([], ["a", "b", {"not": "near:2"}])),
    [{"if": "a", "then": {"gt": ["near", 1]}}, {"not": "b"}],
    [{"or": "a"}],
]


def solved(view, program=""):
    control = clingo.Control(logger=lambda _, message: pytest.fail(message))
    control.add(view + program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as handle:
        atoms = [atom for atom in next(iter(handle)).symbols(atoms=True) if atom.name in VIEW]
    rows = {name: set() for name in VIEW}
    for atom in atoms:
        rows[atom.name].add(tuple(json.loads(str(each)) for each in atom.arguments))
    return rows


def seen(base, game, file=None, situation=None):
    creature = file and CreatureView(base.load(file)._subject, situation or Situation())
    return solved(view_text(STATED, game, base._library, creature)[0])


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    rules = [
        {"key": "FlatModifier", "selector": ["ac", "will"], "type": "item", "value": 2, "predicate": ["lit"]},
        {"key": "RollOption", "option": "lit", "priority": 7, "predicate": [{"gte": ["self:level", 3]}]},
        {"key": "GrantItem", "uuid": "Compendium.pf2e.conditionitems.Item.Prone"},
        {"key": "FlatModifier", "selector": "ac", "value": "@actor.level"},
    ]
    traits = {"value": ["magical"], "rarity": "rare"}
    system = {"slug": "charm", "level": {"value": 4}, "category": "skill", "traits": traits, "rules": rules}
    system["prerequisites"] = {"value": [{"value": "expert in Athletics"}]}
    riddles = [{"key": "Note", "selector": "ac", "predicate": each} for each in PREDICATES]
    folder = tmp_path_factory.mktemp("packs")
    (folder / "charm.json").write_text(json.dumps({"name": CHARM, "type": "feat", "system": system}))
    (folder / "riddles.json").write_text(
        json.dumps({"name": "Riddles", "type": "effect", "system": {"rules": riddles}})
    )
    return KnowledgeBase([folder, EXAMPLES / "swse/packs"])


@pytest.fixture(scope="module")
def fighter(base):
    return seen(base, "pf2e", EXAMPLES / "pf2e/fighter.json", Situation(with_items=["grabbed"], options=["supposed"]))


def test_the_manual_lists_the_vocabulary():
    page = (CHECKOUT / "docs/vocabulary.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| `(\w+\(.*?\))` \|", page) == [str(predicate) for predicate in VIEW.values()]
    assert f"This is version {VERSION}." in page


def test_every_predicate_has_facts_of_its_arity(fighter):
    arities = {name: {len(row) for row in fighter[name]} for name in STATED if name != "beaten_by"}
    assert arities == {name: {len(VIEW[name].arguments)} for name in arities}


def test_an_item_is_described(fighter):
    def about(name, start="feat:charm"):
        return {row[1:] for row in fighter[name] if row[0] == start}

    assert about("item") == {("feat", CHARM)}
    assert [about(name) for name in ("level", "rarity", "category")] == [{(4,)}, {("rare",)}, {("skill",)}]
    assert about("trait") == {("magical",)}
    assert about("offers", "feat:charm/1") == {("ac", "item"), ("will", "item")}
    assert (about("amount", "feat:charm/1"), about("amount", "feat:charm/4")) == ({(2,)}, set())
    assert about("runs", "feat:charm/2") == {("applyAEs", 7)}
    assert ("option", "lit") in about("sets", "feat:charm/2") & about("reads", "feat:charm/1")
    assert about("grants", "feat:charm/3") == {("condition:prone",)}
    ((condition,),) = about("predicate", "feat:charm/1")
    assert about("mentions", condition) == {("lit",)}
    ((condition, text),) = about("prerequisite")
    assert (text, about("compares", condition)) == ("expert in Athletics", {("skill:athletics:rank", 2)})


def test_a_creature_is_described_as_why_has_it(base, fighter):
    why = base.load(EXAMPLES / "pf2e/fighter.json").why("ac", Situation(with_items=["grabbed"]))
    assert ("ac", why.total) in fighter["total"]
    verdicts = {row for row in fighter["verdict"] if row[0].startswith("ac/")}
    assert verdicts == {(f"ac/{each.id}", each.verdict) for each in why.modifiers}
    assert {("ac/off-guard", -2), ("ac/full-plate", 6)} <= fighter["value"]
    assert ("ac/off-guard", "condition:off-guard") in fighter["source"]
    assert {("self:level:5",), ("self:condition:off-guard",), ("supposed",)} <= fighter["option"]
    assert ("feat:charm",) not in fighter["has"]
    assert {("condition:off-guard",), ("class:fighter",)} <= fighter["has"] <= {row[:1] for row in fighter["item"]}


def test_saga_has_the_same_view(base):
    file = EXAMPLES / "swse/scout.yaml"
    rows = seen(base, "swse", file)
    assert rows["game"] == {("swse",)}
    assert ("reflex", base.load(file).why("reflex").total) in rows["total"]
    assert {("species:marrowkin",), ("class:scout",)} <= rows["has"] <= {row[:1] for row in rows["item"]}
    assert "species:marrowkin" in {item for _, item in rows["source"]}
    assert any(rule.startswith("species:marrowkin/") for rule, _, _ in rows["offers"])
    assert rows["predicate"]


def test_only_what_is_mentioned_is_written(base):
    rows = solved(view_text(["trait"], "pf2e", base._library, None)[0])
    assert [name for name in rows if rows[name]] == ["trait"]


def test_worlds_agree_with_the_oracle(base):
    options = ["a", "b", "near:1", "near:2", "far:1", "far:2"]
    worlds = [chosen for size in range(len(options) + 1) for chosen in itertools.combinations(options, size)]
    view, _ = view_text(["predicate", "rule", "satisfied"], "pf2e", base._library, None, options)
    program = f'ask(0..{len(worlds) - 1}, Condition) :- rule(Rule, "effect:riddles", _), predicate(Rule, Condition).'
    for place, world in enumerate(worlds):
        for option in world:
            quantity, _, number = option.partition(":")
            # Half of the worlds give their numbers in each of the two ways.
            is_measured = number and place % 2
            program += f'measure({place},"{quantity}",{number}).' if is_measured else f'suppose({place},"{option}").'
    # The encoding's own constants and predicates are out of the program's reach.
    rows = solved(view, program + "#const all = 1. #const gte = 2. holds((0..9, 0..99)). part(1, 1, 1).")
    conditions = dict(rows["predicate"])
    for number, predicate in enumerate(PREDICATES, 1):
        found = {place for place, condition in rows["satisfied"] if condition == conditions[f"effect:riddles/{number}"]}
        assert found == {place for place, world in enumerate(worlds) if oracle.holds(predicate, world)}, predicate


def test_a_word_that_matches_nothing_in_the_view_gets_a_note():
    program = '#const kind = "effect". a :- item(_, effect, _).\nb :- item(_, "efect", _). c :- item(_, kind, _).'
    with KnowledgeBase() as kb:
        bare, misspelt = [note for note in kb.query(program).notes if note.startswith("On line")]
    assert bare.endswith('so write "effect".')
    assert misspelt.startswith('On line 2, no item(Item, Type, Name) has the Type "efect". Did you mean "effect"')
