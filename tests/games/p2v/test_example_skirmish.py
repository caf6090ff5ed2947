"""The example skirmish, from deployment to the winner."""

from commands import CHECKOUT
from ruleslawyer import KnowledgeBase


def test_the_skirmish_replays_on_its_own_dice():
    replay = KnowledgeBase().play(str(CHECKOUT / "examples/p2v/skirmish.yaml"))
    answer = replay.to_json()
    assert replay.legal
    assert [each for event in replay.events for each in event.because.because if each.code.startswith("dice-")] == []
    assert (answer["scores"], answer["winner"], answer["ended"]) == ({"wardens": 7, "marsh": 3}, "wardens", True)
    assert [who for who, creature in replay.creatures.items() if creature["dead"]] == ["scout", "lurker"]
