import json

import pytest

from commands import CHECKOUT, run
from games.pf2e import builders as make
from games.swse import characters as saga
from ruleslawyer import KnowledgeBase, Situation
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.change import with_flags

FIGHTER = CHECKOUT / "examples/pf2e/fighter.json"
RAGE = "Compendium.pf2e.feat-effects.Item.Effect: Fury"


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    pack = tmp_path_factory.mktemp("packs") / "feat-effects"
    pack.mkdir()
    fury = make.item("effect", "Effect: Fury", make.flat(2), make.rule("RollOption", option="furious"))
    foreign = make.feat(name="Arcane Knack", traits=["wizard"], level={"value": 1})
    toggle = make.rule("RollOption", option="all-in", toggleable=True)
    setter = make.feat(toggle, name="Wager", traits=["general"], level={"value": 7})
    credit = {"value": "Granted by @UUID[Compendium.pf2e.feat-effects.Item.Wager]"}
    poise = make.item("effect", "Effect: Poise", description=credit)
    mastery = make.feat(make.change("upgrade", 3, "system.saves.will.rank"), name="Mastery", category="classfeature")
    vial = make.weapon("Vial")
    for place, document in enumerate([fury, foreign, setter, poise, mastery, vial]):
        (pack / f"{place}.json").write_text(json.dumps(document))
    with KnowledgeBase([pack.parent]) as base:
        yield base


@pytest.fixture
def advice(kb):
    def ask(document, statistic="will", slug="knack", **situation):
        return kb.load(document).why(statistic, Situation(**situation), slug=slug).advice

    return ask


def flags(remedies):
    return [" ".join(remedy.flags) for remedy in remedies]


def needing(*predicate, selector="will", items=()):
    return make.character(make.adventurer(), make.feat(make.flat(1, selector, predicate=list(predicate))), *items)


def fury():
    return make.item("action", "Fury", selfEffect={"uuid": RAGE})


@pytest.mark.parametrize(
    ("predicate", "expected"),
    [
        (["fear"], ["--option fear"]),
        (["self:condition:prone"], ["--with prone"]),
        ([{"gte": ["self:condition:frightened", 2]}], ["--with frightened=2"]),
        (["origin:condition:off-guard"], ["--target-with off-guard"]),
        (["origin:trait:dragon"], ["--target-is dragon"]),
        ([{"gt": ["origin:size", 3]}], ["--target-is huge"]),
        ([{"gt": ["origin:level", "self:level"]}], ["--target-is level=6"]),
        ([{"gte": ["self:level", 9]}], ["--at-level 9"]),
        ([{"gte": ["skill:arcana:rank", 2]}], ["--train arcana=expert"]),
        ([{"gt": ["origin:distance", 30]}], ["--distance 35"]),
        ([{"lte": ["hp-percent", 50]}], ["--hp-percent 50"]),
        (["armor:category:heavy"], ["--with full-plate"]),
        (
            [{"or": [{"and": ["fear", "emotion"]}, {"gte": ["self:level", 9]}, "poison"]}],
            ["--option poison", "--at-level 9", "--option emotion --option fear"],
        ),
    ],
)
def test_each_sort_of_need_has_its_own_sort_of_remedy(advice, predicate, expected):
    assert flags(advice(needing(*predicate)).remedies) == expected


@pytest.mark.parametrize(
    ("predicate", "reason"),
    [
        (["fear", {"not": "fear"}], "contradicts itself"),
        (["origin:size:large", "origin:size:huge"], "one size"),
        (["action:climb", "action:swim"], "one action"),
        (["class:wizard"], "how Subject is built"),
        (["self:trait:elf"], "how Subject is built"),
        (["feat:arcane-knack"], "another class"),
        ([{"lt": ["self:level", 3]}], "not lost"),
    ],
)
def test_what_no_table_allows_is_proven_impossible(advice, predicate, reason):
    answer = advice(needing(*predicate))
    assert (answer.remedies, answer.is_complete, answer.obstacle.code) == ((), True, "impossible")
    assert reason in str(answer.obstacle.to_json())


def test_an_action_of_another_skill_comes_last(advice):
    document = needing({"or": ["action:feint", "action:trip"]}, selector="skill-check")
    assert flags(advice(document, "athletics").remedies) == ["--option action:trip", "--option action:feint"]
    assert flags(advice(document, "deception").remedies) == ["--option action:feint", "--option action:trip"]


def test_another_action_takes_the_place_of_the_one_in_the_question(advice):
    answer = advice(needing("action:escape"), options="action:aid")
    assert flags(answer.remedies) == ["--option action:escape --no-option action:aid"]


def test_the_reason_names_only_the_laws_that_stand_in_the_way(advice):
    obstacle = advice(needing("fear", {"or": ["class:wizard", "self:trait:elf"]})).obstacle
    assert sorted("wizard" in law.text for law in obstacle.because) == [False, True]
    assert "fear" not in str(obstacle.to_json())


def test_what_the_search_cannot_suppose_is_not_called_impossible(advice):
    answer = advice(needing("junction:fire:skill"))
    assert (answer.remedies, answer.is_complete, answer.obstacle.code) == ((), False, "not-found")


@pytest.mark.parametrize("option", ["self:effect:fury", "furious"])
def test_an_option_of_an_effect_is_had_by_using_the_effect(advice, option):
    assert flags(advice(needing(option, items=[fury()])).remedies) == ["--with fury"]


def test_a_toggle_is_not_switched_on_before_it_is_offered(advice):
    toggle = make.rule("RollOption", option="brace", toggleable=True, predicate=["self:condition:prone"])
    document = needing("brace", items=[make.feat(toggle, name="Brace")])
    assert flags(advice(document).remedies) == ["--with prone --toggle brace"]
    assert advice(document, toggles="brace").remedies


def test_a_toggle_can_be_set_to_another_selection(advice):
    toggle = make.rule("RollOption", option="aim", toggleable=True, suboptions=[{"value": "high"}, {"value": "low"}])
    assert flags(advice(needing("aim:low", items=[make.feat(toggle, name="Aim")])).remedies) == ["--toggle aim:low"]


def test_a_change_that_does_the_work_of_two_is_given_alone(advice):
    document = needing("self:condition:prone", "self:condition:off-guard")
    assert flags(advice(document).remedies) == ["--with prone"]


def test_gear_is_worn_and_invested_and_can_be_lost_again(advice):
    def wearing(equipped):
        return make.character(make.cloak(make.flat(1), traits=["invested"], equipped=equipped))

    assert flags(advice(wearing(make.STOWED), slug="cloak").remedies) == ["--invest cloak"]
    answer = advice(wearing(make.INVESTED), slug="cloak")
    assert (answer.remedies, flags(answer.ways_to_lose)) == ((), ["--stow cloak", "--divest cloak"])


def test_a_rival_is_dropped_even_if_the_question_brought_it(advice):
    answer = advice(FIGHTER, "attack:longsword", "bless", with_items=["bless", "heroism=6"])
    assert flags(answer.remedies) == ["--without spell-effect-heroism"]


def test_the_trait_of_a_weapon_is_had_by_using_another(advice):
    weapons = [make.weapon("Club"), make.weapon("Knife", traits=["agile"])]
    answer = advice(needing("item:trait:agile", selector="strike-attack-roll", items=weapons), "attack:club")
    assert "--instead attack:knife" in flags(answer.remedies)
    assert all(remedy.flags[0] == "--instead" for remedy in answer.remedies)
    assert "comes with the item" in answer.obstacle.text


def test_a_rule_that_runs_before_its_input_is_written_gets_no_forged_remedy(kb):
    early = make.change("add", 1, "system.attributes.hp.recoveryAddend", predicate=["steady"])
    late = make.rule("RollOption", option="steady", phase="afterDerived")
    document = make.character(make.feat(early), make.feat(late, name="Steady"))
    answer = kb.load(document).why("will", slug="knack")
    assert "only later" in answer.modifiers[-1].because.text
    assert answer.remedies == () and "only later" in answer.advice.obstacle.text


def test_an_effect_that_is_not_switched_on_is_found_by_its_name(kb):
    answer = kb.load(make.character(fury())).why("will", slug="fury")
    assert (answer.modifiers[-1].verdict, answer.modifiers[-1].value) == ("item-inactive", 2)
    assert flags(answer.remedies) == ["--with fury"]


@pytest.mark.parametrize(
    ("rule", "slug"),
    [
        (make.rule("AdjustModifier", selector="will", slug="wis", mode="add", value=1), "knack"),
        (make.grant("Frightened", inMemoryOnly=True), "knack"),
        (make.grant("Blinded", reevaluateOnUpdate=True), "blinded"),
    ],
)
def test_adjustments_and_grants_have_remedies_too(advice, rule, slug):
    document = make.character(make.feat(rule | {"predicate": ["self:condition:prone"]}))
    assert flags(advice(document, slug=slug).remedies) == ["--with prone"]


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("context:darkness", ["--option context:darkness"]),
        ("trained:climb", ["--train climb=trained"]),
        ("feat:toughness", ["--with Toughness"]),
        ({"type": "levelReached", "minLevel": 7}, ["--at-level 7"]),
        ("species:wookiee", []),
    ],
)
def test_saga_has_remedies_of_its_own(advice, when, expected):
    answer = advice(saga.character(saga.will(id="knack", when=when)))
    assert (flags(answer.remedies), answer.is_complete) == (expected, True)


def test_a_suppressing_adjustment_is_found_by_its_own_name(kb):
    rule = make.rule("AdjustModifier", selector="will", slug="knack", suppress=True, predicate=["self:condition:prone"])
    # Its item has a line on another statistic too, which is not what the question is about.
    damper = make.feat(rule, make.flat(1, "reflex"), name="Damper")
    creature = kb.load(make.character(make.feat(make.flat(1)), damper))
    assert flags(creature.why("will", slug="damper").remedies) == ["--with prone"]
    prone = Situation(with_items="prone")
    assert flags(creature.why("will", prone, slug="damper").advice.ways_to_lose) == ["--without prone"]
    suppressed = creature.why("will", prone, slug="knack")
    assert flags(suppressed.remedies) == ["--without prone"]
    assert "Damper suppresses it" in str(suppressed.to_json())


def test_a_saga_rival_is_given_up(advice):
    document = saga.character(cha=16, feats=["Force of Personality"])
    assert flags(advice(document, slug="wis").remedies) == ["--without force-of-personality"]
    insight = saga.will(1, "insight", id="knack")
    document = saga.character(insight, feats=["Unwavering Resolve"])
    answer = advice(document, options="context:deception")
    assert flags(answer.remedies) == ["--no-option context:deception", "--without unwavering-resolve"]


def morale(formula):
    return saga.rule("statisticModifier", id="knack", statistic="will", value=formula, bonusType="morale")


def test_a_saga_bonus_that_grows_overtakes_its_rival(advice):
    document = saga.character(morale("@heroic-level"), saga.will(6, "morale", id="rival"))
    assert flags(advice(document).remedies) == ["--at-level 6"]


def test_what_other_saga_armor_could_change_is_not_called_impossible(advice):
    rules = morale("@armor.reflex + 1"), saga.will(3, "morale", id="rival")
    assert advice(saga.character(*rules)).obstacle.code == "not-found"


def test_a_saga_trait_on_the_sheet_is_given_up(advice):
    weaker = saga.rule("defenseModifier", id="knack", defense="will", value=1, bonusType="morale")
    rival = {"id": "zeal", "name": "Zeal", "rules": [saga.will(2, "morale")]}
    document = saga.character(weaker)
    document["traits"].append(rival)
    assert flags(advice(document).remedies) == ["--without zeal"]


def test_a_saga_feat_is_given_up_unless_the_question_adds_it(advice):
    rule = saga.will(id="knack", when="not feat:toughness")
    assert flags(advice(saga.character(rule, feats=["Toughness"])).remedies) == ["--without toughness"]
    assert "the question itself" in advice(saga.character(rule), with_items="Toughness").obstacle.text


def test_the_flags_of_a_remedy_work_on_the_command_line():
    for question in (["ac", "raised-shield"], ["ac", "bless", "--with", "bless"]):
        command = ["why", str(FIGHTER), *question, "--json"]
        first = json.loads(run(*command).out)
        after = json.loads(run(*command, *first["remedies"][0]["flags"]).out)
        assert [each["verdict"] for each in after["modifiers"] if each["id"] == first["about"]] == ["applies"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["--grip", "longsword=3"], "1 or 2 hands"),
        (["--stow", "nothing"], "no item called"),
        (["--toggle", "nothing"], "no toggle called"),
        (["--hp-percent", "101"], "from 0 to 100"),
        (["--target-is", "level=high"], "level=N"),
    ],
)
def test_a_bad_supposition_is_refused(kb, given, message):
    with pytest.raises(RulesLawyerError, match=message):
        kb.load(FIGHTER).why("ac", with_flags(Situation(), given))


def test_the_option_of_a_feat_that_the_character_lacks_is_had_by_taking_the_feat(advice):
    (remedy,) = advice(needing("all-in")).remedies
    assert " ".join(remedy.flags) == "--at-level 7 --with wager --toggle all-in" and "level 7" in remedy.text
    assert flags(advice(needing("all-in"), at_level=8).remedies) == ["--with wager --toggle all-in"]


@pytest.mark.parametrize(("needed", "reached"), [(6, 7), (9, 9)])
def test_a_later_feat_and_a_level_come_to_the_higher_of_the_two(advice, needed, reached):
    remedy = advice(needing("feat:wager", {"gte": ["self:level", needed]})).remedies[0]
    assert with_flags(Situation(), remedy.flags).at_level == reached
    assert len(remedy.steps) == 1 + (needed > 7)


def test_a_later_feat_is_no_remedy_for_what_its_level_would_lose(advice):
    assert advice(needing("feat:wager", {"lt": ["self:level", 7]})).remedies == ()


def test_the_option_of_a_renamed_feat_is_no_circumstance(advice):
    answer = advice(needing("power-attack"))
    assert (answer.remedies, answer.is_complete) == ((), False)


def test_the_effect_of_a_feat_that_could_be_taken_is_not_called_impossible(advice):
    (remedy,) = advice(needing("self:effect:poise")).remedies
    assert remedy.flags == ("--at-level", "7", "--with", "poise") and "Wager" in remedy.text


def test_a_rank_that_a_later_class_feature_brings_is_had_by_reaching_its_level(advice):
    def feature(name, level):
        return {"uuid": f"Compendium.pf2e.feat-effects.Item.{name}", "name": name, "level": level}

    calling = make.adventurer()
    calling["system"]["items"] = {
        "a": feature("Arcane Knack", 7),
        "b": feature("Mastery", 9),
        "c": feature("Wager", 13),
    }

    def at_least(rank):
        return advice(make.character(calling, make.feat(make.flat(1, predicate=[{"gte": ["save:will:rank", rank]}]))))

    assert flags(at_least(3).remedies) == ["--at-level 9"]
    assert at_least(4).obstacle.code == "impossible"


def choice(flag, *values, **more):
    return make.rule("ChoiceSet", flag=flag, choices=[{"value": each} for each in values], **more)


def test_a_line_that_waits_for_choices_is_had_by_answering_them(advice):
    rules = [choice("side", "left", "right", rollOption="side"), choice("hue", "red", "blue")]
    document = make.character(make.feat(*rules, make.flat(1, predicate=["side:right"])))
    assert flags(advice(document).remedies) == ["--choose knack:hue=red --choose knack:side=right"]


def test_the_unanswered_choice_of_another_item_can_be_answered_but_not_a_given_one(advice):
    def having(**more):
        return needing(
            "side:right", items=[make.feat(choice("side", "left", "right", rollOption="side", **more), name="Bent")]
        )

    assert flags(advice(having()).remedies) == ["--choose bent:side=right"]
    assert advice(having(selection="left")).obstacle.code == "impossible"


def test_nothing_is_proven_lacking_while_a_choice_could_grant_it(advice):
    granting = make.rule("GrantItem", uuid="{item|flags.pf2e.rulesSelections.path}")
    path = make.feat(make.rule("ChoiceSet", flag="path", choices={"filter": ["item:tag:path"]}), granting, name="Path")
    assert advice(needing("feature:mastery")).is_complete
    answer = advice(needing("feature:mastery", items=[path]))
    assert not answer.is_complete and "--choose" in answer.obstacle.because[0].text


def test_a_line_that_tests_nothing_is_lost_with_its_item(advice):
    assert flags(advice(FIGHTER, "ac", "full-plate").ways_to_lose) == ["--stow full-plate"]
    document = make.character(make.feat(make.flat(1), category="general"))
    assert flags(advice(document).ways_to_lose) == ["--without knack"]


def test_gear_that_is_granted_in_a_later_pass_can_be_put_away(kb):
    grant = make.rule(
        "GrantItem", uuid="Compendium.pf2e.feat-effects.Item.Vial", predicate=[{"gte": ["self:level", 2]}]
    )
    situation = Situation(
        with_items=json.dumps(make.feat(grant, make.flat(1, predicate=["hands-free:2"]))), stow="vial"
    )
    assert kb.load(make.character()).why("will", situation).modifiers[-1].verdict == "applies"


def test_a_misspelt_trait_of_the_target_gets_a_note(kb):
    def notes(word):
        return " ".join(kb.load(needing("origin:trait:undead")).why("will", Situation(target_is=word)).notes)

    assert "Did you mean `undead`?" in notes("undaed")
    assert "Did you mean" not in notes("undead") + notes("dragon")


def test_a_value_that_is_read_from_the_target_is_had_by_bringing_one(advice):
    value = "@target.conditions.frightened.badge.value"
    rule = make.flat(value, "strike-damage", predicate=["target:condition:frightened"])
    answer = advice(make.character(make.feat(rule), make.weapon("Club")), "damage:club")
    assert flags(answer.remedies) == ["--target-with frightened"]


def test_no_remedy_lowers_a_rank(advice):
    document = needing("proficiency:trained", selector="arcana")
    assert flags(advice(document, "arcana").remedies) == ["--train arcana=trained"]
    assert advice(document, "arcana", train={"arcana": "master"}).remedies == ()


def test_what_only_a_missing_saga_rule_would_change_is_not_called_impossible(advice):
    answer = advice(saga.character(saga.will(id="knack", when="ability:unheard-of")))
    assert (answer.remedies, answer.is_complete) == ((), False)
