"""On small made-up Pathfinder packs, the planner and brute force must agree, and `validate` must accept each plan."""

import json
import os
from random import Random

import pytest

from games.pf2e import builders
from oracle import plans
from oracle.worlds import SKILLS, random_problem
from ruleslawyer import KnowledgeBase

PROBLEMS = int(os.environ.get("RULESLAWYER_PLAN_PROBLEMS", "30"))
INCREASE_BEFORE_GAIN = (35, 380)  # Seeds in which an increase opens a feat that raises the same skill.
RANKS = ("untrained", "trained", "expert", "master")
# The first level is already played, and a master's rank needs level 7.
LEVELS = {1: 2, 2: 4, 3: 7, 4: 8}
CHARACTER = {"game": "pf2e", "name": "Subject", "ancestry": "Dwarf", "background": "Warrior", "class": "Adventurer"}


def in_pathfinder(world, wish):
    """The nearest problem that Pathfinder's levels, slots and words can state."""
    feats = {
        name: feat._replace(
            level=LEVELS[feat.level],
            slots=feat.slots[-1:],
            needs=tuple(("some", 1, need[2]) if need[0] == "some" else need for need in feat.needs),
        )
        for name, feat in world.feats.items()
    }
    slots = tuple((kind, LEVELS[level]) for kind, level in world.slots)
    increases = {LEVELS[level]: ceiling for level, ceiling in world.increases.items()}
    world = plans.World(feats, slots, increases, dict.fromkeys(SKILLS, 1), 8)
    return world, wish._replace(by_level=LEVELS[wish.by_level])


def text(need):
    match need:
        case ("feat", name):
            return name
        case ("not", name):
            return f"you do not have {name}"
        case ("rank", skill, rank):
            return f"{RANKS[rank]} in {skill.title()}"
    return " or ".join(map(text, need[2]))


def feat_document(name, feat):
    return builders.feat(
        *(builders.change("upgrade", rank, f"system.skills.{skill}.rank") for skill, rank in feat.ranks),
        *(builders.grant(other, "feats-srd", allowDuplicate=False) for other in feat.grants),
        name=name,
        traits={("class",): ["adventurer"], ("skill",): ["general", "skill"], (): []}[feat.slots],
        category=feat.slots[0] if feat.slots else "bonus",
        level={"value": feat.level},
        prerequisites={"value": [{"value": text(need)} for need in feat.needs]},
    )


def class_document(world):
    document = builders.adventurer()
    for slot in ("class", "skill", "general", "ancestry"):
        document["system"][f"{slot}FeatLevels"] = {"value": [level for kind, level in world.slots if kind == slot]}
    document["system"]["skillIncreaseLevels"] = {"value": list(world.increases)}
    document["system"]["trainedSkills"] = {"value": list(SKILLS), "additional": 0}
    return document


def choice(step):
    if step.slot == "skill increase":
        return step.level, "increase", step.take.split()[-1].lower()
    return step.level, step.slot.removesuffix(" feat"), step.take


@pytest.mark.parametrize("seed", sorted({*range(PROBLEMS), *INCREASE_BEFORE_GAIN}))
def test_plans_are_the_best_and_replay_as_legal_and_no_plan_is_true(seed, tmp_path):
    world, wish = problem = in_pathfinder(*random_problem(Random(seed)))
    documents = [class_document(world), *(feat_document(*each) for each in world.feats.items())]
    (tmp_path / "made-up.json").write_text(json.dumps(documents))
    best, limits = plans.best(world, wish), {"by_level": wish.by_level, "avoid": wish.avoid}
    with KnowledgeBase([tmp_path]) as kb:
        assert {clause.kind for feat in kb.prerequisites() for clause in feat.clauses} == {"checked"}
        for answer in (
            kb.load(CHARACTER).plan(wish.goals, **limits),
            kb.plan(wish.goals, class_name="adventurer", **limits),
        ):
            assert answer.complete
            assert (answer.reached_at and (answer.reached_at, len(answer.steps))) == best, (problem, answer.steps)
            assert not best or plans.is_legal(world, wish, [*map(choice, answer.steps)]), (problem, answer.steps)
        if best:
            replayed = kb.load(answer.character).validate()
            assert [each for each in replayed.problems if each.severity == "error"] == [], (problem, answer.steps)
            assert set(wish.goals) <= {feat.name for feat in replayed.feats}
