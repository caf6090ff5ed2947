"""Prerequisites, validation, offers and plans, on a made-up pack."""

import json

import pytest

from games.swse.academy import ENTRY, ITEMS, LOOKOUTS, feat
from games.swse.characters import character
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation


def at_least(name, amount):
    return {"gte": [name, amount]}


CLIMB, SWIM = (at_least(f"skill:{skill}:rank", 1) for skill in ("climb", "swim"))
STRONG = at_least("attribute:str:score", 13)
STARTERS = ["Jedi", "Noble", "Scoundrel", "Scout", "Soldier"]
READINGS = {
    "None": [],
    "Prerequisites: Str 13, BAB +2.": [[STRONG], [at_least("self:base-attack", 2)]],
    "9th Character Level": [[at_least("self:level", 9)]],
    "Trained in Climb or Swim": [[{"or": [CLIMB, SWIM]}]],
    "Trained in Climb and Swim": [[CLIMB, SWIM]],
    "Hit or Miss, Shove or Brace": [["feat:hit-or-miss"], [{"or": ["feat:shove", "talent:brace"]}]],
    "(Droid and Strength 13) or Burrower": [[{"or": [{"and": ["species:droid", STRONG]}, "species:burrower"]}]],
    "Burrower, or two Talents from the Wall Talent Tree": [[{"or": ["species:burrower", at_least("talents:wall", 2)]}]],
    "At least 1 Talent from Wall Talent Tree, Watch Talent Tree, or Lost Talent Tree": [
        [at_least("talents:lost|wall|watch", 1)]
    ],
    "Weapon Focus with either Pistols or Rifles; Ace": [
        [{"or": ["feat:weapon-focus-pistols", "feat:weapon-focus-rifles"]}],
        ["feat:ace"],
    ],
    "Cannot be a Droid, Small size or larger": [[{"not": "species:droid"}], [at_least("self:size", 4)]],
    "Any One Force Technique": [[at_least("force:technique", 1)]],
    "Have a Destiny; Hovering, Flying, or Wheeled Locomotion": ["story", "story"],
    "2 Nowhere Talents, Shove or Nothing Known": ["unparsed", "unparsed"],
}


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("academy")
    probes = [feat(f"Probe {number}", text) for number, text in enumerate(READINGS)]
    (folder / "items.db").write_text("\n".join(map(json.dumps, [*ITEMS, *probes])))
    (folder / "entry.json").write_text(json.dumps(ENTRY))
    with KnowledgeBase([folder]) as knowledge:
        yield knowledge


def level(name, *feats, talents=()):
    return {"class": name, "feats": list(feats), "talents": list(talents)}


def dated(*levels, **fields):
    return character(**{"species": "Plainfolk", "classes": {}, "levels": list(levels), "str": 13, **fields})


def undated(classes, **fields):
    return character(**{"species": "Plainfolk", "classes": classes, "str": 13, **fields})


def verdicts(kb, document, *situation):
    return {each.name: each.verdict for each in kb.load(document).validate(*situation).feats}


def errors(kb, document):
    return [each.code for each in kb.load(document).validate().problems if each.severity == "error"]


def planned(kb, goal, class_name, ancestry="Plainfolk", **limits):
    plan = kb.plan([goal], class_name=class_name, ancestry=ancestry, game="swse", **limits)
    assert plan.complete
    if plan.reached_at:
        assert plan.optimal
        assert errors(kb, plan.character) == []
    return plan


def taken(plan):
    return {step.take for step in plan.steps}


@pytest.mark.parametrize(("number", "text"), list(enumerate(READINGS)))
def test_a_text_is_read_as_clauses(kb, number, text):
    (answer,) = kb.prerequisites([f"Probe {number}"], game="swse")
    assert [clause.predicate or clause.kind for clause in answer.clauses] == READINGS[text]


def test_a_prestige_class_has_the_prerequisites_of_the_systems_table(kb):
    (answer,) = kb.prerequisites(["marshal"], game="swse")
    assert [clause.kind for clause in answer.clauses] == ["checked", "checked", "story"]
    assert "Topple" in kb.prerequisites(["Shove"], game="swse")[0].unlocks


def test_a_feat_is_judged_at_its_own_level(kb):
    early = dated(level("guard", "Shove"), level("guard"), level("guard", "Topple"), *[level("guard")] * 3)
    late = dated(level("guard", "Shove"), *[level("guard")] * 4, level("guard", "Topple"))
    assert (verdicts(kb, early)["Topple"], verdicts(kb, late)["Topple"]) == ("unmet", "met")
    assert verdicts(kb, late, Situation(without_items=["shove"])) == {"Topple": "unmet"}


def test_an_undated_feat_is_judged_at_the_last_level_with_a_slot(kb):
    answer = kb.load(undated({"rover": 5}, feats=["Shove", "Topple"])).validate()
    assert [(each.level, each.verdict) for each in answer.feats] == [(4, "met"), (4, "unmet")]
    assert "no-history" in [each.code for each in answer.problems]


def test_a_choice_has_to_be_the_same_along_a_chain(kb):
    feats = ["Weapon Focus (Pistols)", "Twin Shot (Pistols)", "Twin Shot (Rifles)", "Weapon Focus (Lightsabers)"]
    assert list(verdicts(kb, undated({"guard": 6}, feats=feats)).values()) == ["met", "met", "unmet", "unmet"]
    assert (
        verdicts(kb, undated({"guard": 6}, feats=["Weapon Focus", "Twin Shot (Rifles)"]))["Twin Shot (Rifles)"] == "ask"
    )


def test_a_species_gives_and_withholds(kb):
    document = undated({"guard": 6}, species="Burrower", feats=["Topple", "Howl", "Weapon Focus (Pistols)"])
    assert verdicts(kb, document) == {"Topple": "met", "Howl": "met", "Weapon Focus (Pistols)": "unmet"}


def test_what_is_not_known_is_never_met(kb):
    document = undated({"guard": 6, "hermit": 1}, feats=["Riddle", "Made Up"], talents=["Relic"])
    assert set(verdicts(kb, document).values()) == {"ask"}


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [({}, "unmet"), ({"feats": ["Force Training", "Lift"]}, "ask"), ({"force_powers": ["Move Object (2)"]}, "met")],
)
def test_a_force_power_is_a_question_unless_the_file_settles_it(kb, fields, verdict):
    assert verdicts(kb, undated({"guard": 6}, **{"feats": ["Lift"], **fields}))["Lift"] == verdict


def test_a_talent_needs_its_tree_and_does_not_count_itself(kb):
    talents = ["Brace", "Bulwark", "Lookout A", "Hunch", "Croon"]
    assert list(verdicts(kb, undated({"guard": 9}, talents=talents)).values()) == ["met", *["unmet"] * 4]
    sensitive = verdicts(kb, undated({"guard": 9}, talents=talents, feats=["Force Sensitivity"]))
    assert (sensitive["Hunch"], sensitive["Croon"]) == ("met", "ask")


def test_a_prestige_class_looks_back_one_level(kb):
    start = [level("rover", talents=["Lookout A"]), level("rover"), level("rover", talents=["Lookout B"])]
    assert verdicts(kb, dated(*start, level("marshal")))["Marshal"] == "unmet"
    assert verdicts(kb, dated(*start, level("rover"), level("marshal")))["Marshal"] == "ask"
    assert verdicts(kb, undated({"rover": 3, "marshal": 3}, talents=LOOKOUTS[:2]))["Marshal"] == "unmet"
    assert verdicts(kb, undated({"rover": 4, "marshal": 3}, talents=LOOKOUTS[:2]))["Marshal"] == "ask"


def test_slots_are_counted(kb):
    assert errors(kb, dated(level("guard", "Shove", "Hit or Miss"))) == ["crowded-slot"]
    assert errors(kb, dated(level("guard", "Shove", "Hit or Miss"), species="Human")) == []
    assert errors(kb, dated(level("guard", "Shove", "Weapon Proficiency (Pistols)", "Hardy"), con=13)) == []
    assert errors(kb, dated(level("guard"), level("guard", talents=["Brace"]))) == ["no-such-slot"]
    assert errors(kb, dated(level("rover"), level("guard", "Shove"))) == ["slot"]
    assert errors(kb, undated({"guard": 1}, feats=["Shove", "Hit or Miss"])) == ["extra-choice"]
    assert errors(kb, undated({"guard": 3}, feats=["Shove", "Shove"])) == ["repeat"]


def test_a_level_offers_feats_talents_and_prestige_classes(kb):
    offers = {each.name: each for each in kb.load(undated({"guard": 8}, talents=["Brace"])).eligible().feats}
    assert [offers[name].verdict for name in ("Shove", "Topple", "Marshal")] == ["met", "unmet", "unmet"]
    assert offers["Topple"].one_step == ("Shove",)
    assert offers["Hunch"].one_step == ("Force Sensitivity",)
    assert not {"Brace", "Lookout A"} & offers.keys()


def test_a_plan_takes_another_class_for_its_skills(kb):
    assert planned(kb, "Topple", "guard").reached_at == 6
    assert planned(kb, "Ace", "rover").reached_at == 1
    plan = planned(kb, "Ace", "guard", avoid=STARTERS)
    assert (plan.reached_at, {"Rover", "Skill Training (Pilot)"} <= taken(plan)) == (6, True)
    assert planned(kb, "Ace", "guard", avoid=["Rover", *STARTERS]).reached_at is None


def test_a_plan_enters_a_prestige_class_for_its_talent(kb):
    plan = planned(kb, "Orders", "guard")
    assert (plan.reached_at, plan.conditions) == (5, ("Member of The Watch",))
    assert len(taken(plan) & set(LOOKOUTS)) == 2


def test_a_plan_finds_the_talents_that_are_left(kb):
    assert set(LOOKOUTS[-2:]) <= taken(planned(kb, "Marshal", "rover", avoid=LOOKOUTS[:-2]))
    assert planned(kb, "Marshal", "rover", avoid=LOOKOUTS[:-1]).reached_at is None


def test_a_plan_chooses_a_species_only_if_none_is_given(kb):
    assert "Burrower" in taken(planned(kb, "Howl", "guard", None))
    assert planned(kb, "Howl", "guard").because is not None


def test_a_plan_goes_on_from_a_character(kb):
    plan = kb.load(undated({"guard": 3}, str=12)).plan(["Topple"])
    assert plan.reached_at == 6
    assert taken(plan) >= {"Strength 13", "Shove", "Topple"}
    assert kb.load(undated({"rover": 4}, talents=LOOKOUTS[:2])).plan(["Marshal"]).reached_at == 5


def test_bad_names_are_errors(kb):
    with pytest.raises(RulesLawyerError, match="Did you mean Topple"):
        planned(kb, "Toppel", "guard")
    with pytest.raises(RulesLawyerError, match="prestige class"):
        planned(kb, "Shove", "marshal")
