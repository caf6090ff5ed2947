"""`play`: the example fight, the log and the map, and malformed scenes."""

import pytest

from commands import CHECKOUT, run

SCENES = CHECKOUT / "examples/pf2e/scenes"
HERO = f"game: pf2e\ncreatures:\n  hero: {{file: '{CHECKOUT / 'examples/pf2e/bog-lurker.json'}', at: [0, 0]}}\n"


def played(tmp_path, text, *flags):
    (tmp_path / "scene.yaml").write_text(text, encoding="utf-8")
    return run("play", tmp_path / "scene.yaml", *flags)


def test_the_example_fight_replays():
    result = run("play", SCENES / "ambush.yaml", "--json")
    (replay,) = result.objects
    creatures = replay["creatures"]
    assert (result.status, [doubt for doubt in replay["unevaluated"] if "heal" not in doubt]) == (0, [])
    assert {who: each["hp"] for who, each in creatures.items()} == {"torva": 66, "pip": 6, "ombrel": 18, "lurker": 0}
    assert (creatures["lurker"]["dead"], creatures["lurker"]["at"]) == (True, [3, 1])
    assert (creatures["pip"]["conditions"], creatures["torva"]["hero_points"]) == ({"wounded": 1}, 0)
    assert "dice-seeded" not in result.out
    assert "dice-unused" not in result.out


def test_the_manual_shows_the_example_as_it_is():
    assert (SCENES / "skirmish.yaml").read_text("utf-8") in (CHECKOUT / "docs/scenes.md").read_text("utf-8")


def test_an_illegal_event_changes_nothing_and_the_replay_goes_on(tmp_path):
    events = "events:\n  - turn: hero\n{}  - stride: {{by: hero, to: [1, 1]}}\n"
    wrong = played(tmp_path, HERO + events.format("  - stride: {by: hero, to: [5, 5]}\n"), "--json")
    right = played(tmp_path, HERO + events.format(""), "--json")
    assert (wrong.status, right.status) == (1, 0)
    assert wrong.objects[0]["creatures"] == right.objects[0]["creatures"]


def test_the_map_shows_obstacles_and_the_summary_what_a_map_cannot(tmp_path):
    more = "obstacles: [{kind: cover, squares: [[2, 0]]}]\nevents:\n  - place: {target: hero, elevation: 10}\n"
    lines = [" ".join(line.split()) for line in played(tmp_path, HERO + more).out.splitlines()]
    assert {"0 H H ^", "1 H H ·", "^ cover", "H hero 70/70 HP, off-guard, elevation 10 feet"} <= set(lines)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("strde: hero", "Did you mean stride"),
        ("stride: heor", "Did you mean hero?"),
        ("stride: {by: hero, dice: [3]}", "it belongs beside `stride`"),
        ("{check: {by: hero, statistic: will}, dice: [21]}", "a d20, which cannot show 21"),
    ],
)
def test_a_malformed_scene_is_refused_with_its_line(tmp_path, event, cause):
    result = played(tmp_path, f"{HERO}events:\n  - {event}\n")
    error = " ".join(result.err.split())
    assert (result.status, result.out, "line 5" in error, cause in error) == (2, "", True, True)
