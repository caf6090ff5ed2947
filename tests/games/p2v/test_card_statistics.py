"""`sheet` and `why` on creature cards."""

import json

import pytest

from commands import CHECKOUT, run
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation
from ruleslawyer.games.p2v.cards import read_card
from ruleslawyer.games.p2v.subject import CardSubject
from ruleslawyer.sources.documents import read_document

LURKER, SCOUT, ADEPT = (
    read_document(CHECKOUT / "examples" / "p2v" / f"{name}.yaml")
    for name in ("bog-lurker", "hedge-scout", "ember-adept")
)
SKILLS_BY_SAVE = {
    "reflex": "acrobatics stealth thievery",
    "fortitude": "athletics",
    "will": "arcana crafting deception diplomacy intimidation lore medicine nature occultism performance religion "
    "society survival perception",
}


@pytest.fixture(scope="module")
def figure():
    with KnowledgeBase() as base:
        yield lambda card, name, **supposed: base.load(card).why(name, Situation(**supposed)).figure


@pytest.mark.parametrize(
    ("name", "conditions", "total"),
    [
        ("armor", ["prone", "flanked", "grabbed"], 14),
        ("armor", ["swallowed"], 14),
        ("fight", ["prone", "rattled"], 5),
        ("power", ["rattled"], 15),
        ("athletics", ["sickened"], 7),
        ("speed", ["encumbered"], 3),
        ("attack:maw", ["Prone"], 7),
    ],
)
def test_each_condition_counts_once_and_different_ones_add(figure, name, conditions, total):
    assert figure(LURKER, name, with_items=conditions).total == total


def test_an_immunity_also_stops_what_the_condition_imposes(figure):
    assert figure(LURKER | {"immune": "grabbed"}, "armor", with_items="grabbed").total == 16
    assert figure(LURKER | {"immune": "all conditions"}, "fight", with_items=["rattled", "prone"]).total == 7


def test_encumbered_takes_flight_and_never_makes_speed_negative(figure):
    card = LURKER | {"modes": ["flight", "aquatic"], "speed": 1}
    assert figure(card, "modes", with_items="encumbered").effects == ("Aquatic",)
    assert figure(card, "speed", with_items="encumbered").total == 0


def test_the_skill_table(figure):
    skills = {skill: SCOUT[save] for save, names in SKILLS_BY_SAVE.items() for skill in names.split()}
    with KnowledgeBase() as base:
        sheet = base.load(SCOUT | {"skills": list(skills)}).sheet().statistics
    assert {skill: sheet[skill].total for skill in skills} == skills
    assert figure(SCOUT, "arcana").total == 0


@pytest.mark.parametrize(
    ("change", "total"),
    [({}, None), ({"traits": ["beast", "humanoid"]}, 0), ({"caster": {"rank": 1}}, 0), ({"traits": "mindless"}, None)],
)
def test_who_may_try_a_skill_untrained(figure, change, total):
    assert figure(LURKER | change, "arcana").total == total


@pytest.mark.parametrize(
    ("supposed", "total"),
    [
        ({"nth_attack": 2}, 3),
        ({"nth_attack": 5}, -2),
        ({"distance": 20}, 8),
        ({"distance": 25}, 6),
        ({"distance": 45}, None),
        ({"options": "in-enemy-reach"}, 6),
    ],
)
def test_penalties_of_a_ranged_strike(figure, supposed, total):
    assert figure(SCOUT, "attack:thorn-dart", **supposed).total == total


@pytest.mark.parametrize(
    ("name", "rank", "average"),
    [("cinder-fan", None, 25), ("cinder-fan", 1, 15), ("warm-hands", 2, 5), ("warm-hands", 3, 10)],
)
def test_heightening(figure, name, rank, average):
    assert figure(ADEPT, f"damage:{name}", rank=rank).average == average


def test_extra_damage_needs_the_upgrade_and_the_targets_condition(figure):
    cases = [
        {"with_items": "low-blow"},
        {"target_with": "flanked"},
        {"with_items": "low-blow", "target_with": "flanked"},
    ]
    assert [figure(SCOUT, "damage:sickle", **each).average for each in cases] == [7, 7, 12]


def test_prose_and_undefined_conditions_are_listed():
    (sheet,) = run("sheet", "examples/p2v/bog-lurker.yaml", "--with", "dazed", "--json").objects
    assert [each["item"] for each in sheet["unevaluated"]] == ["Sink from View", "Dazed"]


@pytest.mark.parametrize(
    ("change", "supposed", "message"),
    [
        ({}, {"with_items": "pron"}, "Did you mean prone"),
        ({}, {"with_items": "rattled=2"}, "takes no number"),
        ({}, {"at_level": 3}, "--at-level: it has no meaning"),
        ({}, {"nth_attack": 0}, "from 1 to 100"),
        ({"armour": 3}, {}, "armour: there is no such field"),
        ({"level": 15}, {}, "give `points`"),
        ({"features": [{"name": "Sting", "strike": True, "save": "will"}]}, {}, "under `rider`"),
    ],
)
def test_bad_input_names_its_cause(figure, change, supposed, message):
    with pytest.raises(RulesLawyerError, match=message):
        figure(LURKER | change, "armor", **supposed)


def test_a_file_of_many_cards_is_listed_and_gives_each_by_name(tmp_path):
    (deck := tmp_path / "deck.json").write_text(json.dumps([LURKER, SCOUT, ADEPT | {"will": "high"}]))
    (listed,) = run("sheet", deck, "--json").objects
    assert list(listed["statistics"]) == ["hedge-scout", "bog-lurker"]
    assert [each["item"] for each in listed["unevaluated"]] == ["Ember Adept"]
    assert run("why", "hedge scout", "reflex", "--packs", deck, "--json").objects[0]["total"] == 9


@pytest.mark.parametrize(
    ("command", "status"),
    [("why {} armor off-guard", 0), ("sheet {} --diff --with prone", 0), ("export {}", 0), ("best {} armor", 2)],
)
def test_other_commands_answer_or_refuse(command, status):
    assert run(*command.format("examples/p2v/bog-lurker.yaml").split()).status == status


def test_a_scene_may_give_a_card_a_special_condition():
    preparation = CardSubject(read_card(SCOUT, ""), None).prepare(Situation(with_items="muddy"), {})
    assert [fault.source.title for fault in preparation.faults] == ["Muddy"]


def test_a_resistance_has_to_be_dice():
    document = read_document(CHECKOUT / "examples/p2v/ember-adept.yaml") | {"resist": {"fire": 5}}
    with pytest.raises(RulesLawyerError, match="such as 2d6"):
        read_card(document, "")
