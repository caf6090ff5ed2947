"""`roll` on real tables' rolls. Whatever it decides otherwise than Foundry must come from a switch that was flipped."""

import json

import pytest

from chat import write_lines
from ruleslawyer import KnowledgeBase

RESULTS = {"total", "degree", "formula"}
SWITCHES = {"switched-on", "switched-off"}
EVERY = 4  # A sample keeps the suite short.


@pytest.fixture(scope="module")
def messages(corpus):
    files = sorted((corpus / "rolls").glob("world-*/messages.jsonl"))
    lines = [line for file in files for line in file.read_text(encoding="utf-8").split("\n") if line]
    return [json.loads(line) for line in lines[::EVERY]]


def codes_of(messages, folder):
    with KnowledgeBase() as knowledge:
        rolls = knowledge.rolls(write_lines(folder / "chat.jsonl", messages))
        return [{each.code for each in roll.differences} - {"added"} for roll in rolls]


def as_switched(message):
    """With each predicate replaced by the position of its switch. Stacking, formulas and degrees are still open."""
    message = json.loads(json.dumps(message))
    flags = message["flags"]["pf2e"]
    for entry in (*flags["modifiers"], *flags.get("dice", ())):
        entry["predicate"] = ["never-set"] * entry["ignored"]
    return message


def test_every_other_result_has_a_switch_behind_it(messages, tmp_path):
    found = codes_of(messages, tmp_path)
    assert sum(not codes & RESULTS for codes in found) > 0.9 * len(found)
    assert [codes for codes in found if codes and not codes & SWITCHES] == []


def test_with_the_switches_as_recorded_nothing_differs(messages, tmp_path):
    found = codes_of(map(as_switched, messages), tmp_path)
    assert len(found) == len(messages)
    assert [codes for codes in found if codes] == []
