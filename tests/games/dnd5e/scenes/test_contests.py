"""Grappling, shoving and hiding."""

from games.dnd5e.scenes.fighting import brute, does, gain, script, strike

WON, LOST = {"degree": "success"}, {"degree": "failure"}


def test_grapples_and_shoves():
    cast = {
        "a": brute(at=[0, 0], skills={"athletics": 5}),
        "b": brute(at=[1, 0], abilities={"dex": 16}),
        "giant": brute(at=[-3, 0], size="huge"),
        "ghost": brute(at=[0, 1], condition_immunities=["grappled", "prone"]),
    }
    replay = script(
        cast,
        (does("grapple", "a", target="giant"), "too-large"),
        (does("grapple", "a", target="ghost"), "cannot-be-so"),
        (does("shove", "a", target="ghost"), "cannot-be-so"),
        (does("escape", "b"), "not-grappled"),
        (does("grapple", "a", 10, 12, target="b"), LOST),  # 15 each, with Acrobatics: a tie changes nothing.
        (does("grapple", "a", 10, 11, target="b"), WON),
        (does("move", "b", to=[2, 0]), "has-no-speed"),
        (does("escape", "b", 12, 10), LOST),
        (does("escape", "b", 9, dc=12), WON),
        (does("shove", "a", 10, 1, target="b"), WON),
        does("grapple", "a", 10, 1, target="b"),
        (does("shove", "a", 10, 1, target="b", to="away"), {"says": "is-no-longer"}),
        (does("grapple", "a", target="b"), "beyond-its-grasp"),
        does("move", "a", to=[1, 0]),
        gain("b", "incapacitated"),
        (does("grapple", "a", target="b"), WON),
        (gain("a", "stunned"), {"says": "is-no-longer"}),
    )
    assert replay.creatures["b"]["at"] == [2, 0]
    assert replay.creatures["b"]["conditions"] == {"prone": True, "incapacitated": True}


def test_hiding_has_to_beat_each_passive_perception():
    cast = {
        "thief": brute(side="x", skills={"stealth": 4}, at=[0, 0]),
        "dull": brute(side="y", at=[1, 0]),
        "keen": brute(side="y", skills={"perception": 4}, at=[0, 1]),
        "asleep": brute(side="y", skills={"perception": 9}, with_="unconscious"),
    }
    hide = does("hide", "thief", 10, cover=True)
    replay = script(
        cast,
        ({"hide": "thief"}, "in-plain-sight"),
        hide,
        (does("search", "keen", target="thief"), "nothing-to-find"),
        (strike("dull", "thief", 19, 2), LOST),
        (does("search", "dull", 13, target="thief"), LOST),
        (strike("thief", "dull", 2, 3), {"total": 7, "says": "is-hidden-no-more"}),
        (strike("thief", "dull", 2), {"total": 6}),
        hide,
        (does("search", "dull", 14, target="thief"), {"says": "has-found"}),
        hide,
        (does("shove", "thief", 1, 9, target="dull"), {"says": "is-hidden-no-more"}),
        hide,
        (does("move", "thief", to=[-1, 0]), {"doubts": "taken to stay hidden"}),
    )
    assert replay.creatures["thief"]["hidden_from"] == ["dull"]
