"""Creatures and rules as people save them, and as they get damaged."""

import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from commands import CHECKOUT, run
from games.pf2e.builders import character, feat, flat
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation
from ruleslawyer.sources.documents import parse_document

FIGHTER = json.loads((CHECKOUT / "examples/pf2e/fighter.json").read_bytes()) | {"name": "Zoë"}
TEXT = json.dumps(FIGHTER, indent=1, ensure_ascii=False)


@pytest.fixture(scope="module")
def kb():
    with KnowledgeBase() as base:
        yield base


def displays(sheet):
    return sheet.name, {name: figure.display for name, figure in sheet.statistics.items()}, sheet.unevaluated


def quoted(data):
    if isinstance(data, dict):
        return {key: quoted(part) for key, part in data.items()}
    return [quoted(part) for part in data] if isinstance(data, list) else str(data) if type(data) is int else data


SAVED = {
    "bom.json": TEXT.encode("utf-8-sig"),
    "utf16.json": TEXT.encode("utf-16"),
    "big-endian.json": TEXT.encode("utf-16-be"),
    "ansi.json": TEXT.encode("cp1252"),
    "crlf.json": TEXT.replace("\n", "\r\n").encode(),
    "Zoë (1).JSON": TEXT.encode(),
    "pasted.txt": f"\n\n  {TEXT}  \n".encode(),
    "chat.txt": f"```json\n{TEXT}\n```\n".encode(),
    "wrapped.json": f"[{TEXT}]".encode(),
    "quoted.json": json.dumps(quoted(FIGHTER)).encode(),
    "unpacked.yml": yaml.safe_dump(FIGHTER | {"_key": "!actors!a"}).encode("utf-16"),
    "yaml.txt": yaml.safe_dump(FIGHTER).encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_gives_the_same_sheet(kb, tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    assert displays(kb.load(tmp_path / name).sheet()) == displays(kb.load(FIGHTER).sheet())


def test_translated_names_change_no_total(kb):
    items = [
        item | {"name": f"Предмет {place}"} if item["type"] != "lore" else item
        for place, item in enumerate(FIGHTER["items"])
    ]
    theirs, ours = (kb.load(each).sheet().statistics for each in (FIGHTER | {"items": items}, FIGHTER))
    assert {name: each.total for name, each in theirs.items()} == {name: each.total for name, each in ours.items()}


@pytest.mark.parametrize("value", [3, "ternary(@actor.level >= 5, 3, 0)"])
def test_a_bare_rule_can_be_pasted_or_saved(kb, tmp_path, value):
    rule = json.dumps(flat(value, "ac"))
    (tmp_path / "rule.json").write_text(f"[{rule}]")
    for given_as in (rule, str(tmp_path / "rule.json")):
        assert kb.load(FIGHTER).why("ac", Situation(with_items=[given_as])).total == 26


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (json.dumps(character(feat(*[{}] * 20_001))), "limit of 20,000 rules"),
        ('{"a":' * 150 + "1" + "}" * 150, "the limit is 100 levels"),
        ("[" * 100_000, "nested too deeply"),
        ("123456", "Pathbuilder"),
        ("%PDF-1.7", "this is a PDF"),
    ],
    ids=["rules", "depth", "brackets", "number", "pdf"],
)
def test_what_is_refused_says_why(kb, tmp_path, contents, words):
    (tmp_path / "a.json").write_text(contents)
    with pytest.raises(RulesLawyerError, match=words):
        kb.load(tmp_path / "a.json")


def test_a_file_over_the_limit_is_refused_unread(kb, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**28 + 1)
    with pytest.raises(RulesLawyerError, match="limit of 256 MB"):
        kb.load(tmp_path / "huge.json")


def test_each_of_our_formats_has_a_schema():
    schemas = run("schema", "--json").objects[0]["schemas"]
    assert "species" in schemas["swse-character"]["required"] and "ancestry" in schemas["pf2e-character"]["properties"]
    assert run("schema", "swse-character", "--json").objects == [schemas["swse-character"]]


@given(
    st.binary(max_size=60) | st.text("{}[]:,-&*!|>\"'\n a1\\%<?").map(str.encode), st.sampled_from(["a.json", "a.yaml"])
)
def test_damaged_bytes_raise_only_our_error(data, name):
    with suppress(RulesLawyerError):
        assert json.dumps(parse_document(data, name))


def places(data, path=()):
    yield path
    for key, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from places(part, (*path, key))


CREATURE_FILES = sorted(file for game in ("pf2e", "swse") for file in CHECKOUT.glob(f"examples/{game}/*.*"))
EXAMPLES = {file.name: yaml.safe_load(file.read_bytes()) for file in CREATURE_FILES}
EXAMPLES = {name: each for name, each in EXAMPLES.items() if isinstance(each, dict) and "events" not in each}
JUNK = st.sampled_from([None, True, -1, 10**12, 1.5, "", "x", "@", "{item|x}", [], [None], ["x"], [[]], {}, {"x": {}}])


@pytest.fixture(scope="module")
def kb_with_examples():
    with KnowledgeBase([CHECKOUT / "examples/swse/packs"]) as base:
        yield base


@pytest.mark.parametrize("name", EXAMPLES)
@settings(max_examples=max(settings().max_examples // 3, 20))
@given(data=st.data())
def test_a_damaged_creature_raises_only_our_error(kb_with_examples, name, data):
    document = json.loads(json.dumps(EXAMPLES[name]))
    *path, last = data.draw(st.sampled_from(list(places(document))[1:]))
    holder = document
    for step in path:
        holder = holder[step]
    holder[last] = data.draw(JUNK)
    with suppress(RulesLawyerError):
        assert kb_with_examples.load(document).sheet().name


@pytest.mark.parametrize("text", [" ", "[fire]", "()"])
def test_listed_damage_with_no_term_is_reported(kb_with_examples, text):
    document = json.loads(json.dumps(EXAMPLES["bog-lurker.json"]))
    document["items"][0]["system"]["damageRolls"]["0"]["damage"] = text
    assert kb_with_examples.load(document).sheet().unevaluated
