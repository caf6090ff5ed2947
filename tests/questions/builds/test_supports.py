"""Which steps of a plan each step rests on."""

import json

import pytest

from games.pf2e.builders import grant, item
from games.swse.academy import ENTRY, ITEMS
from ruleslawyer import KnowledgeBase


def feat(name, level, *needs, rules=()):
    fields = {"level": {"value": level}, "prerequisites": {"value": [{"value": need} for need in needs]}}
    return item("feat", name, *rules, traits=["fighter"], category="class", **fields)


FEATS = [
    feat("Jab", 1),
    feat("Cross", 1, "Jab"),
    feat("Gift", 2, rules=[grant("Cross", "feats-srd")]),
    feat("Hook", 4, "Cross"),
    feat("Flurry", 6, "Jab or Hook"),
    feat("Creep", 4, "expert in Stealth", "Jab"),
]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "feats.json").write_text(json.dumps(FEATS))
    (folder / "items.db").write_text("\n".join(map(json.dumps, ITEMS)))
    (folder / "entry.json").write_text(json.dumps(ENTRY))
    with KnowledgeBase([folder]) as knowledge:
        yield knowledge


def links(route):
    steps = route.steps
    return {(steps[place].take, need.text, step.take) for step in steps for need in step.needs for place in need.steps}


def test_each_prerequisite_names_the_step_that_meets_it(base):
    plan = base.plan(["Creep"], class_name="fighter", ancestry="dwarf", needs=True)
    assert links(plan) == {
        ("trained in Stealth", "raised from there", "expert in Stealth"),
        ("expert in Stealth", "expert in Stealth", "Creep"),
        ("Jab", "Jab", "Creep"),
    }
    assert [(step.take, step.goals) for step in plan.steps if step.goals] == [("Creep", ("Creep",))]


def test_a_granted_feat_counts_for_its_giver_and_an_alternative_has_its_own_links(base):
    plan = base.plan(["Hook"], class_name="fighter", alternatives=1, needs=True)
    assert links(plan) == {("Gift", "Cross", "Hook")}
    assert links(plan.alternatives[0]) == {("Jab", "Jab", "Cross"), ("Cross", "Cross", "Hook")}


def test_a_granted_goal_is_marked_on_its_giver(base):
    plan = base.plan(["Cross"], class_name="fighter", avoid=["Jab"], needs=True)
    assert [(step.take, step.goals) for step in plan.steps] == [("Gift", ("Cross",))]


def test_of_two_ways_that_are_both_met_only_the_earlier_is_named(base):
    plan = base.plan(["Jab", "Hook", "Flurry"], class_name="fighter", needs=True)
    assert {source for source, _, target in links(plan) if target == "Flurry"} == {"Jab"}


def test_a_count_of_talents_rests_on_each_of_them(base):
    plan = base.plan(["Orders"], class_name="rover", ancestry="Plainfolk", game="swse", needs=True)
    talents = {step.take for step in plan.steps if step.take.startswith("Lookout")}
    assert len(talents) == 2
    assert talents <= {source for source, _, target in links(plan) if target == "Marshal"}
    assert "Marshal" in {source for source, _, target in links(plan) if target == "Orders"}


def test_asking_changes_neither_the_plan_nor_its_json(base):
    asked, plain = (base.plan(["Hook"], class_name="fighter", needs=needs) for needs in (True, False))
    assert (asked, asked.to_json()) == (plain, plain.to_json())
    assert set(asked.to_json()["steps"][0]) == {"level", "slot", "take"}
    assert links(plain) == set()
