"""Saga's checks, on small traits and packs."""

import json

import pytest

from games.swse.characters import character, grant, owns, rule, will
from ruleslawyer import KnowledgeBase, Situation


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.fixture
def lint(base, tmp_path):
    def findings(*documents):
        (tmp_path / "content.json").write_text(json.dumps(documents, indent=1))
        answer = base.lint([tmp_path])
        assert answer.is_complete, answer.crashed
        return answer.findings

    return findings


def trait(*rules, text=""):
    return {"id": "probe", "name": "Probe", "description": text, "rules": rules}


def feat(name, *rules, **system):
    return {"_id": name, "name": name, "type": "feat", "system": {"benefit": "", "rules": rules, **system}}


def level(least):
    return {"type": "levelReached", "minLevel": least}


def lacking(condition):
    return {"type": "NOT", "condition": condition}


CLAWS = rule("naturalWeapon", name="Claws", damage={"formula": "1d4"})
COLD = {"type": "other", "description": "cold"}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ([rule("skilModifier")], ("unknown-key", 1, "type")),
        ([will(), will("high")], ("invalid-rule", 2, "value")),
        (["will"], ("invalid-rule", 1, "")),
        ([will(bonustype="species")], ("invalid-rule", 1, "bonustype")),
        ([will(1, "speceis")], ("invalid-rule", 1, "bonusType")),
        ([rule("statisticModifier", statistic="reflx", value=1)], ("unknown-selector", 1, "statistic")),
        ([rule("statisticModifier", statistic="will", value="@levl")], ("unknown-path", 1, "value")),
        ([will(id="same"), will(id="same")], ("duplicate-id", 2, "id")),
        ([CLAWS, CLAWS], ("slug-collision", 2, "name")),
        ([grant("bonus-feat")], ("dangling-reference", 1, "featId")),
        ([will(when=["armor:light", "not armor:worn"])], ("never-true", 1, "when")),
        ([will(when=level(1))], ("always-true", 1, "when")),
        ([will(when="stance:low")], ("option-never-set", 1, "when")),
        ([rule("setOption", option="stance:low")], ("option-never-read", 1, "option")),
        ([will(1, "morale", when=level(5)), will(2, "morale", when=level(3))], ("always-outstacked", 1, "value")),
        ([will(2, "morale"), will(2, "morale")], ("always-outstacked", 2, "value")),
    ],
)
def test_a_fault_is_found_on_its_rule(lint, rules, expected):
    assert [(each.code, each.rule, each.at) for each in lint(trait(*rules))] == [expected]


@pytest.mark.parametrize(
    "rules",
    [
        [will(1, "morale", when=level(3)), will(2, "morale", when=level(5))],
        [will(1, "morale"), will(2, "morale", context=COLD)],
        [will(1, "dodge"), will(2, "dodge")],
        [will(-1, "morale"), will(-2, "morale")],
        [rule("setOption", option="stance:low"), will(when="stance:low")],
        [will(when=["species:human", "species:droid", "context:cold"])],
        [rule("skillModifier", skillId="{choice}", value=1)],
        [rule("statisticModifier", statistic="rifles-attack", value="floor(@heroic-level / 2) + @dex")],
        [grant("A Feat Of A Pack That Is Not Loaded")],
    ],
)
def test_sound_rules_give_nothing(lint, rules):
    assert lint(trait(*rules)) == ()


def test_the_core_of_a_contradiction_is_minimal(lint):
    (finding,) = lint(trait(will(when=[level(8), owns("Dodge"), lacking(level(4))])))
    assert finding.witness["core"] == [level(8), lacking(level(4))]


def test_an_outstacked_bonus_loses_in_evaluation_too(lint, base):
    rules = (
        will(1, "morale", id="weak", context=COLD),
        rule("statisticModifier", statistic="defenses", value=2, bonusType="morale"),
    )
    (finding,) = lint(trait(*rules))
    answer = base.load(character(*rules)).why(
        finding.witness["statistic"], Situation(options=finding.witness["options"])
    )
    assert [each.verdict for each in answer.modifiers if each.slug == "weak"] == ["outstacked"]


@pytest.mark.parametrize(
    ("text", "given", "aspects"),
    [
        ("It gains a +2 species bonus to Will Defense.", will(2, "species"), []),
        ("It gains a +2 species bonus to Will Defense.", will(3, "morale"), ["type", "value"]),
        ("It takes a –2 penalty to Will Defense in the cold.", will(-2), ["condition"]),
        ("It takes a -2 penalty to Will Defense in the cold.", will(-2, context=COLD), []),
        ("While it sings, it gains a +1 bonus to Will Defense.", will(), ["condition"]),
        ("It gains a +1 bonus to Will Defense and on Climb checks.", will(), ["omission"]),
        ("It gains a +1 bonus on Climb checks.", will(), ["statistic"]),
        ("Its claws deal 1d6 points of slashing damage.", CLAWS, ["damage"]),
        ("It has a swim speed of 4 squares.", rule("movement", mode="swim", speed=6), ["speed"]),
    ],
)
def test_a_rule_is_compared_with_its_text(lint, text, given, aspects):
    assert sorted(each.witness["aspect"] for each in lint(trait(given, text=text))) == aspects


def test_a_species_is_one_item_and_the_line_is_that_of_the_traits_rule(lint, tmp_path):
    faulty = trait(rule("skillModifier", skillId="juggle", value=1)) | {"name": "Juggler"}
    (finding,) = lint({"name": "Molk", "structuralTraits": [trait(will())], "conditionalTraits": [faulty]})
    assert (finding.item, finding.rule, finding.witness["trait"]) == ("Molk", 2, "Juggler")
    assert '"juggle"' in (tmp_path / "content.json").read_text().split("\n")[finding.line - 1]


def test_cycles_of_grants_and_of_prerequisites(lint):
    granting = feat("Ping", grant("Pong")), feat("Pong", grant("Ping"))
    needing = feat("Hen", prerequisite="Egg"), feat("Egg", prerequisite="Hen"), feat("Farm", prerequisite="Hen")
    assert [(each.item, each.code) for each in lint(*granting, *needing)] == [
        ("Ping", "grant-cycle"),
        ("Pong", "grant-cycle"),
        ("Hen", "prerequisite-cycle"),
        ("Egg", "prerequisite-cycle"),
        ("Farm", "unreachable-feat"),
    ]


def test_with_the_compendium_a_name_must_lead_somewhere(lint, monkeypatch):
    monkeypatch.setattr("ruleslawyer.games.swse.audit.survey._PICKS_OF_A_COMPENDIUM", 0)
    talent = {"_id": "t1", "name": "Slip", "type": "talent", "system": {"benefit": ""}}
    tree = {"_id": "r1", "name": "Tricks", "type": "talenttree", "system": {"talentIds": ["t1", "t2"]}}
    giver = feat("Giver", grant("Skill Focus (Climb)"), grant("skil-focus"), will(when=owns("Giver Of Gifts")))
    findings = lint(talent, tree, giver, talent | {"name": "Slide"})
    assert [(each.code, each.at) for each in findings] == [
        ("dangling-reference", "system.talentIds.1"),
        ("dangling-reference", "featId"),
        ("dangling-reference", "when"),
        ("duplicate-id", "_id"),
    ]
