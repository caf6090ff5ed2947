"""The checks of features and creatures, and what `uses`, `graph`, `export` and `query` make of them."""

import json
import shutil

import pytest

from commands import run
from ruleslawyer import KnowledgeBase
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import KB


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.fixture
def lint(base, tmp_path):
    def findings(*documents, **settings):
        (tmp_path / "content.json").write_text(json.dumps(documents, indent=1))
        answer = base.lint([tmp_path], **settings)
        assert answer.is_complete, answer.crashed
        return answer.findings

    return findings


def effect(what="Grant advantage", target="self", **fields):
    return {"target": target, "effect": what, **fields}


def on(trigger, *effects, **fields):
    return {"trigger": trigger.split(), "effects": list(effects or [effect()]), **fields}


def when(*conditions, effects=()):
    return on("attacks self creature", *effects, conditions=conditions)


def feature(*subfeatures, name="Probe", **fields):
    return {"name": name, "subfeatures": subfeatures, **fields}


def creature(*features, **fields):
    return {"game": "dnd5e", "name": "Hound", "features": features, **fields}


def harm(target, kind="fire", **fields):
    return effect(f"Inflict 1d6 {kind} damage", target, **fields)


def single(name, trigger, step):
    return feature(on(trigger, step), name=name)


# Each row is a feature, with the code and the field of all that should be found in it.
FLAWED = {
    "underflow": ([when("(PRONE)", "(HP,<)")], "stack-error conditions.1"),
    "leftovers": ([on("passive", effect(["Set N = N", "AC", "(1,2)"]))], "stack-error effects.0.effect"),
    "name": ([when("(HITPOINTS)")], "unknown-name conditions.0"),
    "trigger": ([on("atacks")], "invalid-feature trigger"),
    "no trigger": ([{"effects": []}], "invalid-feature trigger"),
    "effect": ([on("action", effect("Explode"))], "invalid-feature effects.0.effect"),
    "no effect": ([on("action", effect(), {"target": "self"})], "invalid-feature effects.1.effect"),
    "duration": ([on("action", effect(duration=["dawn", "self"]))], "invalid-feature effects.0.duration"),
    "recharge": ([on("action", recharge=[1, "week"])], "invalid-feature recharge"),
    "field": ([on("damaged self", harm("self"), recharges=[1, "turn"])], "invalid-feature recharges"),
    "shape": (["passive"], "invalid-feature "),
    "damage type": ([on("action", harm("creature", "flame"))], "unknown-word effects.0.effect"),
    "skill": ([when("(self,sneak,roll,10,>)")], "unknown-name conditions.0"),
    "misplaced word": ([when("(DAMAGE.TYPE,sunlight,==)")], "unknown-word conditions.0"),
    "word for a number": ([when("(LIGHTING,3,<)")], "unknown-word conditions.0"),
    "roll class": ([when("(ROLL.CLASS,'frigthened',==)")], "unknown-word conditions.0"),
    "misspelt noun": ([on("attacks slef creature")], "unknown-word trigger"),
    "made-up noun": ([on("hits self creature", harm("target"))], "unknown-word effects.0.target"),
    "either way": ([when("(self,creature,distance,5,<)", "(creature,self,distance,9,>)")], "never-true conditions.1"),
    "zero": ([when("(HP,2,2,-,/)")], "division-by-zero conditions.0"),
    "zero by logic": ([when("(HP,FLYING,FLYING,!,&,/)")], "division-by-zero conditions.0"),
    "store": ([when("(FLYING,HP,NV1,store,NV1,ifelse)")], "eager-store conditions.0"),
    "never stored": ([when("(NV1)")], "unbound-variable conditions.0"),
    "never read": ([on("action", effect("Set NV1 = 1"))], "unused-variable effects.0.effect"),
    "no creature": ([on("turnstart self", conditions="(creature.PRONE)")], "unbound-variable conditions.0"),
    "no target": ([on("passive", harm("creature"))], "unbound-variable effects.0.target"),
    "unfinished": ([on("action", effect(duration="1 min"))], "under-construction effects.0.duration"),
    "bounds": ([when("(HP,5,<)", "(PRONE)", "(10,HP,<)")], "never-true conditions.2"),
    "range": ([when("(EXHAUSTED,2,*,12,>)")], "never-true conditions.0"),
    "size": ([when("(SIZE,5,>,SIZE,10,<,&)")], "never-true conditions.0"),
    "two types": ([when("(DAMAGE.TYPE,fire,==)", "(DAMAGE.TYPE,cold,==)")], "never-true conditions.1"),
    "two numbers": ([when("(HP,MAXHP,<)", "(MAXHP,HP,<)")], "never-true conditions.1"),
    "same ratio": ([when("(HP,MAXHP,/,1,4,/,<)", "(HP,MAXHP,/,.5,>)")], "never-true conditions.1"),
    "same any": ([when("(any,self,allied)", "(any,self,allied,!)")], "never-true conditions.1"),
    "distance": ([when("(self,creature,distance,0,<)")], "never-true conditions.0"),
    "with its effect": ([when("(PRONE)", effects=[effect(condition="(PRONE,!)")])], "never-true effects.0.condition.0"),
    "endless": ([on("action", effect(duration="(FLYING,2,==)"))], "never-true effects.0.duration.0"),
    "always": ([when("(HP,5,>,HP,10,<,|)")], "always-true conditions.0"),
    "self-harm": ([on("damaged self", harm("self"))], "trigger-cycle effects.0.effect"),
    "riposte": ([on("attacks creature self", effect("Take action attack"))], "trigger-cycle effects.0.effect"),
    "chase": ([on("moves creature", effect("Move up to 5 ft toward creature"))], "trigger-cycle effects.0.effect"),
    "reroll": ([on("rolls self 20", conditions="(self,STR,roll,10,>)")], "trigger-cycle conditions.0"),
    "recursion": ([on("free", effect("Take action recursion"))], "trigger-cycle effects.0.effect"),
}
SOUND = {
    "a narrow gap": [when("(HP,5,>)", "(HP,6,<)")],
    "too fine to try": [when("(HP,.001,>)", "(HP,.002,<)")],
    "far away": [when("(HP,HP,*,MAXHP,-,90000,==)", "(HP,2,*,1000,>)")],
    "two rolls": [when("(self,STR,roll,15,>)", "(self,STR,roll,5,<)")],
    "passive edge": [on("passive", effect(), effect("Impose disadvantage", "creature"), conditions="(creature.PRONE)")],
    "a name": [on("attacks self elf")],
    "own roll class": [when("(ROLL.CLASS,'diseased',==)")],
    "one way": [when("(self,creature,sees)", "(creature,self,sees,!)")],
    "two creatures": [when("(PRONE)", "(creature.PRONE,!)")],
    "another any": [when("(any.PRONE)", effects=[effect(condition="(any.PRONE,!)")])],
    "each target": [when("(creature.PRONE)", effects=[harm("creatures", condition="(creature.PRONE,!)")])],
    "stored between": [when("(NV1,!)", "(1,NV1,store)", "(NV1)")],
    "set between": [when("(BERSERK,!)", effects=[effect("Set BERSERK = 1"), effect(condition="(BERSERK)")])],
    "own range": [on("action", effect("Set SIZE = 40")), when("(SIZE,30,>)")],
    "stored first": [when("(HP,NV1,store,NV1,0,ifelse)")],
    "sometimes zero": [when("(HP,FLYING,/,2,>)")],
    "creatures": [on("turnstart self", harm("creatures", condition="(creature.PRONE)"))],
    "limited": [on("damaged self", harm("creature"), recharge=[1, "turn"])],
    "other noun": [on("hits creature self", harm("creature"))],
    "other type": [on("damaged self", harm("creature", "cold"), conditions="(DAMAGE.TYPE,fire,==)")],
    "other die": [on("rolls self 20", harm("any"))],
    "dies of it": [on("damaged self", harm("creatures"), effect("Destroyed"))],
}


@pytest.fixture(scope="module")
def found(base, tmp_path_factory):
    """All in one file, so that each also shows that the bad ones beside it hide nothing."""
    rows = {name: row[0] for name, row in FLAWED.items()} | SOUND
    file = tmp_path_factory.mktemp("features") / "features.json"
    file.write_text(json.dumps([feature(*subfeatures, name=name) for name, subfeatures in rows.items()]))
    answer = base.lint([file])
    assert answer.is_complete, answer.crashed
    return {name: [each for each in answer.findings if each.item == name] for name in rows}


def test_each_flaw_is_found_alone_and_in_its_field(found):
    told = {name: [f"{each.code} {each.at}" for each in found[name]] for name in FLAWED}
    assert told == {name: [row[1]] for name, row in FLAWED.items()}


def test_what_can_work_is_left_alone(found):
    assert [(name, each.message) for name in SOUND for each in found[name]] == []


def test_findings_give_their_evidence(found):
    assert "(HP,→<←)" in found["underflow"][0].message
    assert "(HP,2,2,-,→/←)" in found["zero"][0].message
    assert "Did you mean recharge?" in found["field"][0].message
    assert found["bounds"][0].witness == {"core": ["(HP,5,<)", "(10,HP,<)"]}
    assert [found[name][0].witness["creatures"] for name in ("self-harm", "riposte")] == [1, 2]
    assert [found[name][0].severity for name in ("self-harm", "reroll")] == ["warning", "note"]


def test_the_starter_features_are_clean(base, tmp_path):
    shutil.copytree(KB / "dnd5e" / "packs", tmp_path / "packs")
    answer = base.lint([tmp_path])
    assert (answer.is_complete, [each for each in answer.findings if each.severity != "note"]) == (True, [])
    assert answer.items >= 30


def test_a_creature_answers_for_its_variables_and_not_for_the_feature(lint):
    shared = feature(when("(HP,V0,<)", "(HP,V1,>)"), when("(V2)"), when("(NV1)"), text="{NAME} {V3} {DC}")
    uses = [[20, 5, 0, 1], [5, 20, 1, 1, 9], [20, 5]]
    findings = lint(shared, creature(*({"feature": "probe", "variables": each} for each in uses)))
    assert sorted((each.item, each.at, each.code, each.witness.get("name")) for each in findings) == [
        ("Hound", "features.1", "never-true", None),
        ("Hound", "features.1", "unused-variable", "V4"),
        ("Hound", "features.2", "unbound-variable", "V2"),
        ("Hound", "features.2", "unbound-variable", "V3"),
        ("Probe", "conditions.0", "unbound-variable", "NV1"),
        ("Probe", "text", "unbound-variable", "DC"),
    ]


def test_one_bad_part_of_a_creature_hides_no_other(lint):
    inline = {"feature": feature(on("action", effect("Inflict 1d6 V0 damage"))), "variables": ["flame"]}
    hound = creature(
        "amphibius",
        inline,
        {"feature": "amphibious", "recharge": [1, "week"], "conditions": "(HP,<)"},
        feature(when("(creature,cone V0,in)")),
        size="vast",
        skills={"sneak": 3},
        resistances=["nonmagical slashing", "frost"],
    )
    assert sorted((each.code, each.at, each.rule or 0) for each in lint(hound, {"subfeatures": []})) == [
        ("dangling-reference", "features.0", 0),
        ("invalid-creature", "features.2.recharge", 0),
        ("invalid-creature", "size", 0),
        ("invalid-creature", "skills.sneak", 0),
        ("invalid-feature", "name", 0),
        ("stack-error", "features.2.conditions", 0),
        ("unbound-variable", "conditions.0", 2),
        ("unknown-word", "effects.0.effect", 1),
        ("unknown-word", "resistances.1", 0),
    ]


def test_a_cycle_through_two_features_belongs_to_the_creature(lint):
    flinch = single("Flinch", "damaged self", effect("Move up to 5 ft toward creature"))
    bleed = single("Bleed", "moves self", harm("self"))
    (finding,) = lint(flinch, bleed, creature("flinch", "bleed"))
    assert (finding.item, finding.witness["cycle"]) == ("Hound", ["Flinch (subfeature 1)", "Bleed (subfeature 1)"])
    assert lint(flinch, bleed, creature("flinch", {"feature": "bleed", "recharge": [3, "turn"]})) == ()


def test_lines_suppressions_baselines_and_sarif(tmp_path):
    file, baseline = tmp_path / "hound.yaml", tmp_path / "baseline.json"
    file.write_text(
        "game: dnd5e\nname: Hound\n"
        "flags: {ruleslawyer: {suppress: [{code: under-construction, reason: At the table.}]}}\n"
        "features:\n- name: Probe\n  subfeatures:\n  - {trigger: action, effects: [{effect: Plane shift}]}\n"
        "  - trigger: action\n    conditions:\n    - (FLYING)\n    - (FLYING,!)\n"
    )
    result = run("lint", file, "--sarif", "-")
    reported = [each for each in json.loads(result.out)["runs"][0]["results"] if not each.get("suppressions")]
    places = [(each["ruleId"], each["locations"][0]["physicalLocation"]["region"]["startLine"]) for each in reported]
    assert (result.status, places) == (1, [("never-true", 11)])
    run("lint", file, "--write-baseline", baseline)
    file.write_text("\n" + file.read_text())
    assert run("lint", file, "--baseline", baseline).status == 0


def test_uses_and_graphs_reach_features_and_leave_other_games_their_names(base):
    assert "Amphibious" in [each.item for each in base.uses("BREATHES_WATER").sets]
    assert "Pack Tactics" in [each.item for each in base.uses("any.INCAPACITATED").reads]
    assert "Amphibious" in [node.label for node in base.graph("breathes-water").nodes]
    with pytest.raises(RulesLawyerError, match="nothing sets or reads"):
        base.uses("breathes-water")
    with pytest.raises(RulesLawyerError, match="Did you mean BREATHES_WATER"):
        base.uses("BREATHES_WATR")


def test_a_query_sees_a_creature_and_the_conditions_of_content(tmp_path):
    (file := tmp_path / "hound.json").write_text(json.dumps(creature("amphibious", abilities={"str": 14})))
    (query := tmp_path / "query.lp").write_text(
        'carries(Pounds) :- total("carry-capacity", Pounds).\n'
        'asks(Name) :- rule(Rule, "feature:pack-tactics", _), predicate(Rule, Test), compares(Test, Name, 5).\n'
        "#show carries/1. #show asks/1. #show has/1."
    )
    atoms = run("query", query, file, "--json").objects[0]["models"][0]["atoms"]
    assert atoms == {"carries/1": [[210]], "asks/1": [["any,creature,distance"]], "has/1": [["feature:amphibious"]]}
    assert 'item("monster:hound","monster","Hound").' in run("export", "--packs", file).out
