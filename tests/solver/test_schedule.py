from hypothesis import given
from hypothesis import strategies as st

from ruleslawyer.model.preparation import Step
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.solver.schedule import in_order

PHASES = ["dawn", "noon", "dusk"]


def step(phase, priority, position):
    return Step(phase, priority, position, Source(Carrier("Probe")), lambda: None)


def test_phase_outranks_priority_which_outranks_position():
    steps = [step("dawn", 9, (5,)), step("dusk", -1, (3,)), step("dusk", 2, (0, 1)), step("dusk", 2, (1, 0))]
    assert in_order(PHASES, reversed(steps)) == steps


@given(st.lists(st.builds(step, st.sampled_from(PHASES), st.integers(-2, 2), st.tuples(st.integers(0, 2)))))
def test_the_order_is_a_stable_sort(steps):
    expected = sorted(steps, key=lambda step: (PHASES.index(step.phase), step.priority, step.position))
    assert in_order(PHASES, steps) == expected
