"""The four codes of satisfiability, and the options that the survey finds."""

import random

import pytest

from ruleslawyer.games.pf2e.audit.option_uses import option_uses, own_options
from ruleslawyer.games.pf2e.audit.satisfiability.checks import CHECKS
from ruleslawyer.games.pf2e.rule_steps import time_of
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule


def item(name, *rules, type="feat", is_checked=True, owner=None, **system):
    document = {"name": name, "type": type, "system": {"rules": list(rules), **system}}
    place = {"id": "x" * 16, "file": "", "pack": "", "package": "", "source": 1}
    piece = Piece(
        name=name, type=type, slug=sluggify(name), document=document, is_checked=is_checked, owner=owner, **place
    )
    for index, raw in enumerate(rules):
        rule = SurveyedRule(piece, index, raw["key"], raw, *time_of(raw, table("elements")["elements"][raw["key"]]))
        piece.rules.append(rule)
        rule.uses = tuple(option_uses(rule))
    piece.uses = tuple(own_options(piece))
    return piece


def bonus(selector, *predicate):
    return {"key": "FlatModifier", "selector": selector, "value": 1, "predicate": list(predicate)}


def toggle(option, **fields):
    return {"key": "RollOption", "option": option, "toggleable": True, **fields}


def change(*predicate, **fields):
    return {"key": "ActiveEffectLike", "mode": "add", "path": "flags.a.b", "predicate": list(predicate), **fields}


def menu(*values):
    return [{"value": value} for value in values]


BACKGROUND = [
    item("Frightened", type="condition", value={"isValued": True}, is_checked=False),
    item("Spell Effect: Bless", type="effect", is_checked=False),
    item("Rage", category="classfeature", is_checked=False),
    item("Drake", type="npc", traits={"value": ["dragon"]}, is_checked=False),
    item("Dirk", type="weapon", group="knife", traits={"value": ["poison", "deadly-d8"]}, is_checked=False),
]


def faults(*pieces):
    survey = Survey("pf2e", [*BACKGROUND, *pieces], tuple(table("elements")["phases"]), has_compendium=True)
    return [fault for check in CHECKS for fault in check.run(survey)]


def only(*rules):
    (fault,) = faults(item("Trial", *rules))
    return fault


def test_a_contradiction_is_an_error_with_its_least_core():
    levels = [{"gte": ["self:level", 10]}, {"lt": ["self:level", 5]}]
    fault = only(bonus("will", "self:effect:bless", {"and": [levels[0], "feature:rage"]}, levels[1]))
    assert (fault.code, fault.severity, fault.rule, fault.at) == ("never-true", None, 0, "predicate")
    assert fault.witness == {"core": levels, "laws": ["a creature has one level"]}


def constants(*predicate):
    found = faults(item("Trial", bonus("will", *predicate)))
    return [fault for fault in found if fault.code in ("never-true", "always-true")]


@pytest.mark.parametrize("clash", [("action:hide", "action:sneak"), ("class:bard", "class:monk")])
def test_alternatives_that_are_listed_without_or(clash):
    (fault,) = constants(*clash)
    assert (fault.code, fault.severity, fault.witness["core"]) == ("never-true", None, list(clash))


@pytest.mark.parametrize(
    ("beside", "branch", "severity", "core_size"),
    [
        ([], {"and": ["self:size:small", "self:size:large"]}, "warning", 2),
        ([], "skill:arcana:rank:5", "warning", 1),
        (["item:melee"], "item:ranged", "warning", 2),
        ([{"not": "fear"}], "fear", "warning", 2),
        ([], "target:trait:dragon", "note", 1),
    ],
)
def test_a_dead_alternative_of_a_predicate_that_can_hold(beside, branch, severity, core_size):
    (fault,) = constants(*beside, {"or": ["mental", branch]})
    assert (fault.code, fault.severity, fault.witness["branch"]) == ("never-true", severity, branch)
    assert len(fault.witness["core"]) == core_size


def test_a_dead_alternative_is_found_at_any_depth():
    inner = {"or": ["fear", {"lt": ["self:level", 3]}]}
    (fault,) = constants({"gte": ["self:level", 5]}, {"or": ["mental", {"and": ["emotion", inner]}]})
    assert fault.witness["branch"] == {"lt": ["self:level", 3]}


def test_a_part_that_cannot_fail_is_reported_alone():
    guard = {"or": [{"not": "self:size:small"}, {"not": "self:size:large"}]}
    (fault,) = constants("fear", guard)
    assert (fault.code, fault.witness["core"]) == ("always-true", [guard])


def test_alternatives_that_only_exclude_each_other_are_sound():
    sizes = {"or": ["self:size:small", "self:size:large"]}
    assert (
        constants(sizes, {"or": ["self:size:small", "fear"]}, {"not": "mental"}, "action:strike", "action:trip") == []
    )


def test_a_nested_predicate_is_checked_and_located():
    choices = [{"value": "a"}, {"value": "b", "predicate": [{"gt": ["skill:arcana:rank", 4]}]}]
    fault = only({"key": "ChoiceSet", "choices": choices})
    assert (fault.code, fault.at) == ("never-true", "choices.1.predicate")


@pytest.mark.parametrize(
    ("rules", "severity", "fix"),
    [
        ([bonus("hp", "check:type:skill")], None, ""),
        ([bonus(["hp", "land-speed"], "target:trait:dragon")], None, ""),
        ([bonus("will", {"gte": ["check:total:natural", 19]})], None, ""),
        ([bonus("stealth", "item:melee")], "warning", ""),
        ([bonus("stealth", "item:group:knife")], "warning", ""),
        ([bonus("saving-throw", "target:trait:dragon")], "warning", "origin:trait:dragon"),
        ([change({"gte": ["skill:arcana:rank", 2]})], "warning", '"phase": "beforeDerived"'),
        ([toggle("braced", domain="ac"), bonus("reflex", "braced")], "warning", "Remove `domain`"),
        ([{"key": "AdjustStrike", "definition": ["feature:rage"]}], "warning", "to `predicate`"),
    ],
)
def test_an_option_that_is_never_present_there(rules, severity, fix):
    fault = only(*rules)
    assert (fault.code, fault.severity) == ("never-true", severity)
    assert fix in fault.fix


@pytest.mark.parametrize(
    "rule",
    [
        bonus("will", {"or": [{"gte": ["self:level", 5]}, {"lte": ["self:level", 10]}]}),
        bonus("will", {"nand": ["self:size:small", "self:size:large"]}),
        change({"not": "skill:arcana:rank:0"}),
    ],
)
def test_always_true(rule):
    fault = only(rule)
    assert fault.code == "always-true"
    assert len(fault.witness["laws"]) == 1


@pytest.mark.parametrize(
    ("statement", "kind", "meant"),
    [
        ("target:condition:frigthened", "unknown-name", "target:condition:frightened"),
        ("self:effect:spell-effect-bless", "unknown-name", "self:effect:bless"),
        ("feat:rage", "unknown-name", "feature:rage"),
        ("item:trait:posion", "misspelt", "item:trait:poison"),
        ("self:shield-raised", "misspelt", "self:shield:raised"),
        ("condition:frightened", "wrong-prefix", "self:condition:frightened"),
        ("target:dragon", "wrong-prefix", "target:trait:dragon"),
        ("athletics", "selector", "check:statistic:athletics"),
        ("target:feature:rage", "private", None),
        ("self:level", "needs-a-number", None),
        ({"gte": ["level", 5]}, "not-a-number", "self:level"),
        ("self:feature:rage", "wrong-prefix", "feature:rage"),
        ("tagret:trait:dragon", "misspelt", "target:trait:dragon"),
        ("item:tarit:poison", "misspelt", "item:trait:poison"),
        ({"gte": ["skill:athletic:rank", 2]}, "unknown-name", "skill:athletics:rank"),
        ("save:wil:rank:2", "unknown-name", "save:will:rank:2"),
    ],
)
def test_an_option_that_nothing_sets(statement, kind, meant):
    fault = only(bonus("all", statement))
    assert (fault.code, fault.witness["kind"], fault.witness["did_you_mean"]) == ("option-never-set", kind, meant)


def test_an_answer_that_a_choice_does_not_offer():
    choice = {"key": "ChoiceSet", "rollOption": "totem", "choices": menu("heron", "badger")}
    assert only(choice, bonus("will", "totem:badgre")).witness["did_you_mean"] == "totem:badger"


def test_an_injected_feature_excuses_no_misspelt_one():
    setter = {"key": "RollOption", "option": "feature:{item|flags.pf2e.rulesSelections.muse}"}
    assert only(setter, bonus("will", "feature:ragee")).witness["did_you_mean"] == "feature:rage"


def test_the_gm_cannot_supply_an_option_to_a_rule_outside_any_roll():
    assert only(change("at-night")).code == "option-never-set"


def test_a_toggle_and_its_misspelt_reader_are_both_reported():
    found = faults(item("Trial", toggle("smoke"), bonus("ac", "smoky")))
    assert [(fault.code, fault.rule) for fault in found] == [("option-never-set", 1), ("option-never-read", 0)]


def test_an_idle_toggle_points_at_the_rule_that_lacks_it():
    fault = only(toggle("dug-in"), bonus("fortitude"))
    assert fault.code == "option-never-read"
    assert "rule 2" in fault.fix


ANSWER = "{item|flags.pf2e.rulesSelections.pick}"


@pytest.mark.parametrize(
    "rules",
    [
        [bonus("will", "against-squirrels", "target:hidden")],
        [bonus("initiative", "perception")],
        [bonus("athletics", "item:melee"), bonus(["ac", "attack"], "target:trait:dragon")],
        [bonus("attack", {"gte": ["target:condition:frightened", 2]}, "item:trait:deadly", "item:group:knife")],
        [bonus("will", {"gte": ["self:level", "{item|level}"]}, "self:size:small", f"self:size:{ANSWER}")],
        [change({"gte": ["skill:arcana:rank", 2]}, phase="beforeDerived")],
        [toggle("braced", domain="saving-throw"), bonus("reflex", "braced")],
        [toggle("target:flying"), bonus("land-speed", "target:flying")],
        [toggle("self:braced"), bonus("attack", "target:braced")],
        [toggle("charges", suboptions=menu("1", "2")), bonus("ac", {"gte": ["charges", 2]})],
        [toggle("pick", suboptions=menu("1", "2")), {**bonus("ac"), "value": ANSWER}],
        [toggle("sweep-bonus")],
        [{"key": "ChoiceSet", "choices": menu("axe")}, {"key": "RollOption", "option": ANSWER}, change("axe")],
        [{"key": "GrantItem", "flag": "myBlade", "track": True}, change("my-blade:equipped")],
        [{"key": "TokenMark", "slug": "quarry"}, bonus("damage", "target:mark:quarry")],
    ],
)
def test_sound_rules_have_no_finding(rules):
    assert faults(item("Trial", *rules)) == []


def test_an_effect_of_a_pack_that_is_not_loaded_may_set_its_options():
    link = {"value": "@UUID[Compendium.other.effects.Item.Effect: Cover]"}
    assert faults(item("Trial", bonus("ac", "self:effect:cover"), description=link)) == []


def test_what_is_not_being_checked_has_no_finding():
    assert faults(item("Trial", toggle("idle"), bonus("hp", "check:type:skil"), is_checked=False)) == []


@pytest.mark.parametrize("system", [{"category": "deityboon"}, {"featType": {"value": "classfeature"}}])
def test_a_boon_and_a_feature_in_the_old_format_are_features(system):
    assert [use.name for use in item("Gift", **system).uses] == ["feature:gift"]


def test_inline_rolls_supply_options():
    text = "@Check[will|dc:20|traits:fear|options:inflicts:prone,loud] @Damage[(2d6)[fire]|options:hot] [[/act trip]]"
    names = [use.name for use in item("Roar", type="action", description={"value": text}).uses]
    assert names == ["fear", "item:trait:fear", "inflicts:prone", "loud", "hot", "action:trip"]


def test_a_rule_sets_its_suboptions_and_reads_every_predicate():
    suboptions = [{"value": "x", "predicate": [{"eq": ["a", 2]}, {"eq": ["b", "c"]}]}]
    rule = toggle("mode", domain="ac", suboptions=suboptions, disabledIf=[{"gt": ["self:level", "{item|level}"]}])
    assert [use[:1] + use[2:] for use in item("Trial", rule).rules[0].uses] == [
        ("sets", "mode", "option", "ac", False),
        ("sets", "mode:x", "suboptions", "ac", False),
        ("reads", "a:2", "suboptions.0.predicate", "", False),
        ("reads", "self:level", "disabledIf", "", True),
    ]


def test_no_malformed_rule_stops_a_check():
    chance = random.Random(3)
    keys = sorted(table("elements")["elements"])
    fields = """add alterations choices count definition disabledIf domain effects flag gte label mode not option or
        overrides path predicate property rollOption selection selector slug strikes suboptions toggleable track
        value""".split()  # noqa: SIM905
    leaves = [None, True, 0, 1.5, float("inf"), 10**30, "", "*", ":", "a", "hp", "add", "traits", "self:size:1", "{x}"]

    def junk(depth):
        kind = chance.randrange(3) if depth else 0
        if kind == 1:
            return [junk(depth - 1) for _ in range(chance.randrange(3))]
        return {chance.choice(fields): junk(depth - 1)} if kind else chance.choice(leaves)

    def rule():
        key = chance.choice(["RollOption", "ChoiceSet", "FlatModifier", *chance.sample(keys, 3)])
        return {field: junk(3) for field in chance.sample(fields, 12)} | {"key": key}

    pieces = [item(f"Junk {n}", rule(), rule(), traits=junk(2), description=junk(2)) for n in range(300)]
    found = faults(*pieces, item("Trial", bonus("hp", "check:type:skill")))
    assert [fault.code for fault in found if fault.piece.name == "Trial"] == ["never-true"]
