"""`uses` and `graph`."""

import json
import shutil
from xml.etree import ElementTree

import networkx as nx
import pytest

from commands import run

HOSTILE = 'Evil "<b>&\\N\x1b] --> [x'
FIGHTER = "examples/pf2e/fighter.json"


def feat(name, *rules, needs=()):
    system = {"level": {"value": 1}, "rules": rules, "prerequisites": {"value": [{"value": each} for each in needs]}}
    return {"name": name, "type": "feat", "system": system}


def change(path, value, **fields):
    return {"key": "ActiveEffectLike", "mode": "override", "path": path, "value": value, **fields}


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    items = [
        feat("Root", change("flags.pf2e.die", 6), {"key": "GrantItem", "uuid": "Compendium.a.b.Item.Twig"}),
        feat("Branch", change("flags.pf2e.copy", "@actor.flags.system.die", priority=5), needs=["Root"]),
        feat(
            "Leaf",
            {"key": "FlatModifier", "selector": "saving-throw", "value": "@actor.flags.pf2e.copy"},
            needs=["Branch"],
        ),
        feat("Twig", change("flags.pf2e.{item|name}", 1, phase="afterDerived"), needs=["Root"]),
        feat(HOSTILE, change("flags.pf2e.copy", 0, priority=1)),
    ]
    file = tmp_path_factory.mktemp("packs") / "items.json"
    file.write_text(json.dumps(items))
    return "--packs", file


def drawn(*arguments):
    (answer,) = run("graph", *arguments, "--json").objects
    labels = {node["id"]: node["label"] for node in answer["nodes"]}
    return answer, {(labels[edge["source"]], edge["kind"], labels[edge["target"]]) for edge in answer["edges"]}


def test_uses_lists_setters_and_readers_in_order_under_any_spelling(packs):
    (answer,) = run("uses", "@actor.flags.system.die", *packs, "--json").objects
    rows = [[(each["item"], each["phase"], each["priority"]) for each in answer[role]] for role in ("sets", "reads")]
    assert rows == [[("Root", "applyAEs", 50), ("Twig", "afterDerived", 50)], [("Branch", "applyAEs", 5)]]
    assert answer["sets"][1]["name"] == "flags.pf2e.*"


def test_uses_takes_a_pattern_and_says_what_it_leaves_out(packs):
    out = run("uses", "flags.pf2e.co*", *packs, "--limit", 1).out
    assert "and 1 more" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["uses", "flags.pf2e.dice"], "Did you mean flags.pf2e.die"),
        (["uses", "will", "--game", "chess"], "should be one of"),
        (["graph", "Branche"], "Did you mean Branch"),
        (["graph", "Root", "--limit", -1], "0 or more"),
        (["graph", "Root", "--with", "bless"], "give its file"),
        (["graph", "missing.json"], "missing.json"),
        (["graph", FIGHTER, "wil"], "Did you mean will"),
    ],
)
def test_bad_input_is_named(packs, arguments, message):
    result = run(*arguments, *packs)
    assert result.status == 2
    assert message in result.err


def test_an_item_has_what_it_rests_on_and_what_it_affects(packs):
    _, edges = drawn("branch", *packs)
    assert edges >= {
        ("Root", "sets", "flags.pf2e.die"),
        ("flags.pf2e.*", "may-be", "flags.pf2e.die"),
        ("flags.pf2e.copy", "reads", "Leaf"),
        ("Root", "prerequisite", "Branch"),
    }
    assert ("rule 2 (GrantItem)", "grants", "Twig") in drawn("root", *packs)[1]


def test_a_statistic_is_reached_through_its_selectors(packs):
    assert drawn("will", *packs)[1] >= {("Leaf", "sets", "saving-throw"), ("saving-throw", "reaches", "will")}


def test_a_feat_tree_goes_both_ways_and_says_what_is_left_out(packs):
    assert drawn("Branch", "--feats", *packs)[1] == {
        ("Root", "prerequisite", "Branch"),
        ("Branch", "prerequisite", "Leaf"),
    }
    assert drawn("Root", "--feats", "--depth", 1, *packs)[0]["left_out"] == {"beyond_depth": 1, "over_limit": 0}
    answer, _ = drawn("Root", "--feats", "--limit", 2, *packs)
    assert [(node["label"], node["more"]) for node in answer["nodes"]] == [("Root", 1), ("Branch", 1)]


def test_a_creature_shows_the_write_that_came_too_late(packs):
    added = [word for name in ("Root", "Branch", "Leaf") for word in ("--with", name)]
    _, edges = drawn(FIGHTER, "will", *added, "--depth", 6, *packs)
    assert [source for source, kind, _ in edges if kind == "sets-later"] == ["Root"]


def test_the_order_of_a_creature_is_a_chain_of_turns():
    answer, edges = drawn(FIGHTER)
    assert ("applyAEs, priority 9", "then", "applyAEs, priority 20") in edges
    assert len(edges) == len(answer["nodes"]) - 1


def test_text_stays_text(packs):
    shown = HOSTILE.replace("\x1b", "\\x1b")
    text, dot, mermaid, graphml = (
        run("graph", "leaf", "--format", form, *packs).out for form in ("text", "dot", "mermaid", "graphml")
    )
    assert shown in text
    assert r"Evil &quot;&lt;b&gt;&amp;\\N\\x1b] --&gt; [x" in dot
    assert "Evil #34;#60;b#62;#38;#92;N#92;x1b#93; --#62; #91;x" in mermaid
    assert shown in dict(nx.parse_graphml(graphml).nodes(data="label")).values()


def test_svg_is_drawn_by_graphviz_or_says_that_it_is_missing(packs, monkeypatch, tmp_path):
    if shutil.which("dot"):
        picture = ElementTree.fromstring(run("graph", "leaf", "--format", "svg", *packs).out)
        assert HOSTILE.replace("\x1b", "\\x1b") in picture.itertext()
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("graph", "leaf", "--format", "svg", *packs)
    assert (result.status, "Install Graphviz" in result.err) == (2, True)


def test_each_command_points_to_the_other_for_its_kind_of_name(packs):
    assert "`ruleslawyer graph`" in run("uses", "Root", *packs).err
    assert "`ruleslawyer uses`" in run("graph", "flags.pf2e.die", *packs).err


def test_uses_knows_the_slug_of_a_translated_label(tmp_path):
    rule = {"key": "FlatModifier", "selector": "will", "value": 1, "label": "DEMO.Label7"}
    (tmp_path / "lang").mkdir()
    (tmp_path / "lang/en.json").write_text(json.dumps({"DEMO": {"Label7": "Iron Calm"}}))
    (tmp_path / "item.json").write_text(json.dumps(feat("Stoic", rule)))
    (answer,) = run("uses", "Iron-Calm", "--packs", tmp_path, "--json").objects
    assert [(each["item"], each["name"]) for each in answer["sets"]] == [("Stoic", "iron-calm")]


@pytest.mark.parametrize(("command", "name"), [("graph", "pounce"), ("uses", "HP")])
def test_a_name_may_start_with_its_game(command, name):
    answer = run(command, f"dnd5e/{name}", "--json")
    assert (answer.status, answer) == (0, run(command, name, "--game", "dnd5e", "--json"))
    assert run(command, f"pf2e/{name}", "--json") != answer
    assert "names another game" in run(command, f"dnd5e/{name}", "--game", "pf2e").err


def test_no_two_values_of_a_creatures_graph_share_a_label():
    (answer,) = run("graph", FIGHTER, "ac", "--with", "raise-a-shield", "--json").objects
    labels = [node["label"] for node in answer["nodes"] if node["kind"] == "value"]
    assert "whether the shield is broken" in labels
    assert len(labels) == len(set(labels))


def test_an_items_file_is_drawn_like_its_name():
    by_file = run("graph", "examples/module/packs/feats/keeper-of-the-flame.yaml", "--json")
    assert (by_file.status, by_file) == (0, run("graph", "keeper-of-the-flame", "--packs", "examples/module", "--json"))


def test_a_dead_end_says_what_would_work():
    assert "try `--kind selector`" in run("uses", "will", "--kind", "slug").err
    assert "Name a statistic" in run("graph", "examples/p2v/ember-adept.yaml").out
    for command in ("uses", "graph"):
        assert "`--packs PATH` adds more" in run(command, "saga/nothing-of-this-name").err


def test_a_statistic_s_graph_says_what_is_not_evaluated(tmp_path):
    question = ["examples/dnd5e/wolf.yaml", "damage:bite"]
    (omitted,) = run("why", *question, "--json").objects[0]["unevaluated"]
    assert run("graph", *question, "--json").objects[0]["unevaluated"] == [omitted]
    printed = run("graph", *question, "--html", tmp_path / "page.html").out
    assert "2d4 piercing" in printed
    assert all("Not evaluated" in text for text in (printed, (tmp_path / "page.html").read_text()))
    assert "not drawn: 1." in run("graph", *question, "--format", "mermaid").out
