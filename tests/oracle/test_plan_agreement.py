"""On a made-up game, the planner and brute force must agree."""

import os
from collections import Counter
from random import Random
from unittest import mock

import pytest

from oracle import plans
from oracle.worlds import random_problem
from ruleslawyer.model.career import Gain, Grant, Slot
from ruleslawyer.model.prospect import Batch
from ruleslawyer.model.requirement import NOTHING, AtLeast, Group, Lacks, Owns
from ruleslawyer.questions.builds import slicing
from ruleslawyer.questions.builds.planning import plan
from toy_game import feat, prospect

PROBLEMS = int(os.environ.get("RULESLAWYER_PLAN_PROBLEMS", "150"))


def requirement(need):
    match need:
        case ("feat", name):
            return Owns(name)
        case ("not", name):
            return Lacks(Owns(name))
        case ("rank", skill, rank):
            return AtLeast(skill, rank)
        case ("some", count, needs):
            return Group(tuple(map(requirement, needs)), count)


def planned(world, wish):
    picks = [
        feat(
            name,
            *map(requirement, each.needs),
            level=each.level,
            slots=each.slots,
            gains=[Gain(*pair) for pair in each.ranks],
            grants=[Grant(other) for other in each.grants],
        )
        for name, each in world.feats.items()
    ]
    skills = dict.fromkeys(world.skills, NOTHING)
    toy = prospect(
        *picks,
        slots=[Slot(*slot) for slot in world.slots],
        batches=[Batch("increase", level, 1, ceiling, skills, 1) for level, ceiling in world.increases.items()],
        gains=[Gain(*pair) for pair in world.skills.items()],
    )
    return plan(toy, wish.goals, by_level=wish.by_level, avoid=wish.avoid, alternatives=1)


@pytest.fixture(scope="module")
def answered():
    found = []
    for seed in range(PROBLEMS):
        world, wish = random_problem(Random(seed))
        # These problems are too small to have many helpers, so the planner puts off every need or none.
        with mock.patch.object(slicing, "_FEW", 0 if seed % 2 else len(world.feats)):
            found.append((world, wish, planned(world, wish)))
    return found


def test_the_problems_are_varied(answered):
    sizes = Counter(min(len(answer.steps), 3) for _, _, answer in answered)
    assert min(sizes[size] for size in range(4)) >= 8


def test_a_plan_is_the_earliest_then_the_shortest_and_no_plan_is_true(answered):
    for world, wish, answer in answered:
        assert answer.complete and answer.optimal == bool(answer.reached_at)
        assert (answer.reached_at and (answer.reached_at, len(answer.steps))) == plans.best(world, wish), (world, wish)


def test_every_route_is_legal(answered):
    for world, wish, answer in answered:
        for route in (answer, *answer.alternatives) if answer.reached_at else ():
            choices = [(step.level, step.slot, step.take.split()[0]) for step in route.steps]
            assert plans.is_legal(world, wish, choices), (world, wish, route)


def rule_of(reason):
    first, second, *_, last = reason.text.split()
    match reason.code:
        case "deadline":
            return ("deadline",)
        case "demand":
            return ("demand", first, int(last.rstrip("”")))
        case "room":
            return ("size", int(second)) if first == "level" else ("room", reason.text.split()[3])
    return (reason.code, first)


def named_by(world, needs, found):
    for need in needs:
        if need[0] == "some":
            named_by(world, need[2], found)
        elif need[0] == "feat" and need[1] not in found:
            found.add(need[1])
            named_by(world, world.feats[need[1]].needs, found)
    return found


def all_rules(world, wish):
    """Only the goals and the feats that they name are ever supposed to need no slot."""
    return {
        ("deadline",),
        *((kind, name) for kind in ("goal", "excluded", "level") for name in world.feats),
        *(("slot", name) for name in named_by(world, [("feat", goal) for goal in wish.goals], set())),
        *(("demand", name, place) for name, each in world.feats.items() for place in range(len(each.needs))),
        *(("room", kind) for kind, _ in world.slots),
        *(("size", level) for level in world.increases if level <= wish.by_level),
    }


def test_a_conflict_is_one_and_needs_each_of_its_members(answered):
    for number, (world, wish, answer) in enumerate(answered):
        if answer.reached_at is None:
            reasons = [each for reason in answer.because.because for each in reason.because or [reason]]
            conflict = set(map(rule_of, reasons))
            others = all_rules(world, wish) - conflict
            # A feat that was put off is never supposed to need no slot.
            unseen = {rule for rule in others if number % 2 and rule[0] == "slot" and rule[1] not in wish.goals}
            assert not plans.is_possible(world, wish, others - unseen), (world, wish, conflict)
            is_said_minimal = "needless" not in answer.because.text
            assert is_said_minimal or number % 2
            for rule in conflict if is_said_minimal else ():
                assert plans.is_possible(world, wish, others | {rule}), (world, wish, conflict, rule)
