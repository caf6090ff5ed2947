"""What `overlaps` takes as a name, and what it prints to be run."""

import shlex

import pytest

from commands import run
from ruleslawyer import KnowledgeBase, RulesLawyerError

FIGHTER = "examples/pf2e/fighter.json"


def test_a_creature_is_refused_and_not_said_to_have_no_overlaps():
    result = run("overlaps", FIGHTER)
    assert (result.status, result.out) == (2, "")
    assert "this is a creature" in result.err


@pytest.mark.parametrize("name", ["dodge", "saga/dodge"])
def test_a_name_finds_its_game(name):
    result = run("overlaps", name, "--json")
    assert (result.status, result) == (0, run("overlaps", "dodge", "--game", "swse", "--json"))


def test_a_replay_runs_as_it_is_printed():
    text = run("overlaps", "keeper-of-the-flame", "bless", "--packs", "examples/module", "--replay").out
    (command,) = [line for line in text.splitlines() if "ruleslawyer why" in line]
    (answer,) = run(*shlex.split(command.replace("FILE", FIGHTER))[1:], "--json").objects
    assert "outstacked" in [modifier["verdict"] for modifier in answer["modifiers"]]


def test_an_unknown_sign_is_refused():
    with KnowledgeBase() as base, pytest.raises(RulesLawyerError, match="bonus or penalty"):
        base.overlaps(["bless"], sign="plus")
