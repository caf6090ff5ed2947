"""Work that would grow with the square of the rules, or outgrow the stack."""

from games.pf2e.builders import character, feat, flat, rule
from ruleslawyer.solver import run


def test_facts_grow_in_step_with_modifiers_of_one_slug(kb, monkeypatch):
    sizes, ground = [], run.ground
    monkeypatch.setattr(run, "ground", lambda files, facts: sizes.append(facts.count("\n")) or ground(files, facts))
    for count in (10, 100):
        namesakes = [flat(value + 1, slug="knack") for value in range(count)]
        assert kb.load(character(feat(*namesakes))).why("will").total == count
    assert sizes[-1] < 10 * sizes[0]


def test_a_long_chain_of_options_has_a_proof(kb):
    chain = [rule("RollOption", option=f"step-{n + 1}", predicate=[f"step-{n}"] * bool(n)) for n in range(300)]
    answer = kb.load(character(feat(*chain, flat(2, predicate=["step-300"])))).why("will")
    assert answer.total == 2
    assert "`step-290`" in str(answer.to_json())
