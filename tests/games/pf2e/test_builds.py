"""Validation, eligibility and plans for Pathfinder, on a small made-up pack."""

import json

import pytest

from games.pf2e.builders import change, grant, item, rule
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

CHOSEN = "{item|flags.pf2e.rulesSelections.pick}"
LINK = "Compendium.pf2e.feats-srd.Item."


def feat(name, level, traits, *needs, rules=(), text="", **system):
    category = "skill" if "skill" in traits else "ancestry" if "dwarf" in traits else "class"
    fields = {"level": {"value": level}, "prerequisites": {"value": [{"value": need} for need in needs]}}
    fields |= {"category": category, "description": {"value": text}, **system}
    return item("feat", name, *rules, traits=traits.split(), **fields)


def choosing(*allowed):
    return [rule("ChoiceSet", flag="pick", choices={"filter": list(allowed)}), rule("GrantItem", uuid=CHOSEN)]


PACK = [
    item("class", "Mage"),
    feat("Jab", 1, "fighter"),
    feat("Cross", 1, "fighter", "Jab"),
    feat("Hook", 4, "fighter", "Cross"),
    feat("Sparring Gift", 2, "fighter", rules=[grant("Cross", "feats-srd")]),
    feat("Told Gift", 2, "fighter", text=f"<p>You gain the @UUID[{LINK}Cross] feat.</p>"),
    feat("Early Promise", 1, "dwarf", rules=choosing("item:trait:fighter", "item:level:1")),
    feat("Old Blood", 1, "dwarf lineage"),
    feat("Oath", 1, "fighter", "member of the Grey Order"),
    feat("Vow", 1, "fighter", "you follow a deity"),
    feat("Drill", 1, "fighter", text="<p>You can select this feat more than once.</p>"),
    feat("Stray Form", 2, "archetype"),
    feat("Focus", 1, "fighter", rules=[rule("ChoiceSet", flag="aim", choices=[{"value": "near"}, {"value": "far"}])]),
    feat("Near Gift", 1, "dwarf", rules=[grant("Focus", "feats-srd", preselectChoices={"aim": "near"})]),
    feat("Far Sight", 1, "fighter", "Focus (Far)"),
    feat("Spark", 1, "mage"),
    feat("Blaze", 4, "mage"),
    feat("Heave", 2, "skill", "expert in Athletics"),
    feat("Sneak", 2, "skill", "expert in Stealth"),
    feat("Brawn", 2, "fighter", "Strength +3"),
    feat("Titan", 2, "fighter", "Strength +5"),
    feat("Fighter Dedication", 2, "archetype dedication multiclass"),
    feat("Mage Dedication", 2, "archetype dedication multiclass"),
    feat("Mage Lore", 4, "archetype", "Mage Dedication"),
    feat("Mage Craft", 4, "archetype skill", "Mage Dedication"),
    feat(
        "Mage Study",
        6,
        "archetype",
        "Mage Lore",
        text="<p>You gain one mage feat. Your mage level is half your level.</p>",
    ),
    feat(
        "Runner Dedication",
        2,
        "archetype dedication",
        rules=[change("upgrade", "ternary(gte(@actor.level,7),3,2)", "system.skills.athletics.rank")],
    ),
]
JOURNAL = {
    "name": "Archetypes",
    "pages": [
        {"name": "Runner", "text": {"content": f"<p><b>Additional Feats:</b> <b>4th</b> @UUID[{LINK}Spark]</p>"}}
    ],
}


def base_of(folder, documents):
    (folder / "feats").mkdir()
    for place, document in enumerate(documents):
        (folder / "feats" / f"{place}.json").write_text(json.dumps(document))
    return KnowledgeBase([folder])


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    with base_of(tmp_path_factory.mktemp("pack"), PACK) as knowledge:
        yield knowledge


def fighter(levels, **fields):
    """A level's feat may be given alone, for the class slot."""
    levels = {at: {"feats": {"class": each}} if isinstance(each, str) else each for at, each in levels.items()}
    origins = {"game": "pf2e", "ancestry": "Dwarf", "class": "Fighter", "choices": {"fighterSkill": "athletics"}}
    return origins | {"levels": levels, **fields}


def stored(*feats, level=5, **skills):
    """A Foundry actor, which keeps only its final ranks."""
    levels = {"skillFeatLevels": {"value": [2, 4, 6]}, "skillIncreaseLevels": {"value": [3, 5, 7]}}
    items = [
        item("class", "Fighter", **levels),
        *(item("feat", name, category="skill", location=at) for name, at in feats),
    ]
    system = {"details": {"level": {"value": level}}, "skills": {name: {"rank": rank} for name, rank in skills.items()}}
    return {"name": "Stored", "type": "character", "system": system, "items": items}


def errors(base, document, **situation):
    problems = base.load(document).validate(Situation(**situation)).problems
    return {(each.code, each.feat) for each in problems if each.severity == "error"}


def verdict(base, document, name):
    return next(each.verdict for each in base.load(document).validate().feats if each.name == name)


def route(plan):
    return [(step.level, step.take) for step in plan.steps]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ({1: "Jab", 2: "Cross", 4: "Hook"}, set()),
        ({1: "Cross", 2: "Jab"}, {("prerequisite", "Cross")}),
        ({1: "Jab", 2: "Jab"}, {("repeat", "Jab")}),
        ({1: "Sparring Gift"}, {("level", "Sparring Gift")}),
        ({2: "Sparring Gift", 4: "Hook"}, set()),
        ({1: "Drill", 2: "Drill"}, set()),
        ({3: {"skill-increases": {"name": "arcana", "to": "expert"}}}, {("too-many-increases", None)}),
        (
            {2: "Mage Dedication", 4: "Mage Lore", 6: {"feats": {"class": "Mage Study", "bonus": "Blaze"}}},
            {("slot", "Blaze")},
        ),
        ({1: "Spark"}, {("slot", "Spark")}),
        ({2: {"feats": {"skill": "Jab"}}}, {("slot", "Jab")}),
        ({3: "Jab"}, {("no-such-slot", "Jab")}),
        ({5: {"feats": {"ancestry": "Old Blood"}}}, {("first-level", "Old Blood")}),
        ({2: "Fighter Dedication"}, {("own-class", "Fighter Dedication")}),
        ({2: "Mage Dedication", 4: "Mage Lore", 6: "Runner Dedication"}, {("dedication-rule", "Runner Dedication")}),
        (
            {2: "Mage Dedication", 4: {"feats": {"class": "Mage Lore", "skill": "Mage Craft"}}, 6: "Runner Dedication"},
            set(),
        ),
        ({2: {"feats": {"class": "Jab", "archetype": "Mage Dedication"}}}, set()),
        ({2: {"feats": {"archetype": "Jab"}}}, {("slot", "Jab")}),
        ({2: {"feats": {"skill": "Heave"}}, 3: {"skill-increases": "athletics"}}, {("prerequisite", "Heave")}),
        ({2: {"feats": {"class": "Runner Dedication", "skill": "Heave"}}}, set()),
        ({3: {"skill-increases": "athletics"}, 5: {"skill-increases": "athletics"}}, {("rank-cap", None)}),
    ],
)
def test_each_feat_is_judged_at_its_own_level(base, levels, expected):
    assert errors(base, fighter(levels)) == expected


def test_an_attribute_counts_from_the_level_of_its_boost(base):
    first = {"ancestry": "str", "class": "str"}
    assert verdict(base, fighter({2: "Brawn", 5: {"boosts": "str"}}, boosts=first), "Brawn") == "unmet"
    assert verdict(base, fighter({6: "Brawn", 5: {"boosts": "str"}}, boosts=first), "Brawn") == "met"


@pytest.mark.parametrize(("name", "expected"), [("Jab", "met"), ("Cross", "unmet"), ("Spark", "unmet")])
def test_a_feat_that_a_choice_brings_still_has_to_qualify(base, name, expected):
    chooser = {"name": "Early Promise", "choices": {"pick": LINK + name}}
    assert verdict(base, fighter({1: {"feats": {"ancestry": chooser}}}), name) == expected


def test_a_grant_in_prose_excuses_a_listed_feat_and_puts_a_missing_one_in_doubt(base):
    assert verdict(base, fighter({2: {"feats": {"class": "Told Gift", "bonus": "Cross"}}}), "Cross") == "met"
    assert verdict(base, fighter({2: "Told Gift", 4: "Hook"}), "Hook") == "ask"


def test_retraining_breaks_what_rested_on_a_grant(base):
    document = fighter({2: "Sparring Gift", 4: "Hook"})
    assert errors(base, document, without_items=("sparring-gift",)) == {("prerequisite", "Hook")}


def test_a_story_and_an_unknown_feat_are_for_the_gm(base):
    assert verdict(base, fighter({1: "Oath"}), "Oath") == "ask"
    repeated = base.load(fighter({2: "Sparring Gift", 4: "Jab", 6: "Cross"})).validate()
    assert [each.verdict for each in repeated.feats if each.name == "Cross"] == ["met", "ask"]
    assert verdict(base, fighter({2: "Stray Form"}), "Stray Form") == "ask"
    assert verdict(base, stored(("Home Brew", "skill-2")), "Home Brew") == "ask"


def test_final_ranks_need_some_legal_history(base):
    ranks = {"athletics": 2, "stealth": 2}
    assert errors(base, stored(("Heave", "skill-4"), ("Sneak", "skill-6"), level=6, **ranks)) == set()
    assert errors(base, stored(("Sneak", "skill-4"), ("Heave", "skill-6"), level=6, **ranks)) == set()
    assert errors(base, stored(("Heave", "skill-2"), **ranks)) == {("prerequisite", "Heave")}
    assert errors(base, stored(level=4, **ranks)) == {("too-many-increases", None)}
    assert errors(base, stored(athletics=3)) == {("rank-cap", None)}


def test_the_journal_settles_an_archetypes_additional_feats(base, tmp_path):
    document = fighter({2: "Runner Dedication", 4: "Spark"})
    assert verdict(base, document, "Spark") == "ask"
    with base_of(tmp_path, [*PACK, JOURNAL]) as informed:
        assert verdict(informed, document, "Spark") == "met"
        assert verdict(informed, fighter({2: "Runner Dedication", 4: "Blaze"}), "Blaze") == "unmet"


def test_a_users_phrase_gives_a_clause_its_meaning(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    base_of(tmp_path, PACK).close()
    (home / "prerequisites.yaml").write_text("phrases: {member of the Grey Order: Jab}")
    with KnowledgeBase([tmp_path / "feats"], home=home) as own:
        assert verdict(own, fighter({1: "Jab", 2: "Oath"}), "Oath") == "met"


def test_eligible_lists_what_the_slots_hold_and_what_is_one_step_away(base):
    feats = {each.name: each for each in base.load(fighter({1: "Jab"})).eligible(level=4).feats}
    assert (feats["Cross"].verdict, feats["Hook"].verdict, feats["Oath"].verdict) == ("met", "unmet", "ask")
    assert feats["Hook"].one_step == ("the feat Cross",)
    assert not {"Jab", "Spark", "Old Blood", "Mage Study"} & feats.keys()


@pytest.mark.parametrize(
    ("goals", "limits", "expected"),
    [
        (["Hook"], {}, [(2, "Sparring Gift"), (4, "Hook")]),
        (["Hook"], {"avoid": ["Sparring Gift"]}, [(1, "Jab"), (2, "Cross"), (4, "Hook")]),
        (["Wall Jump"], {}, [(2, "Runner Dedication"), (7, "Wall Jump")]),
        (["Blaze"], {}, [(2, "Mage Dedication"), (4, "Mage Lore"), (8, "Mage Study"), (8, "Blaze")]),
    ],
)
def test_a_plan_is_the_earliest_with_the_fewest_picks_and_replays(base, goals, limits, expected):
    plan = base.plan(goals, class_name="fighter", ancestry="dwarf", **limits)
    assert (route(plan), plan.optimal) == (expected, True)
    assert errors(base, plan.character) == set()


def test_a_deity_is_the_players_to_choose(base):
    plan = base.plan(["Vow"], class_name="fighter")
    assert (route(plan), plan.conditions) == ([(1, "Vow")], ("a deity",))


def test_a_choice_that_a_grant_settles_is_not_made_again(base):
    plan = base.plan(["Far Sight"], class_name="fighter", avoid=["Early Promise"])
    assert route(plan) == [(1, "Focus"), (1, "Far"), (2, "Far Sight")]


def test_a_key_attribute_has_to_be_the_classs(base):
    assert errors(
        base, fighter({}, boosts={"class": "cha"}, choices={"fighterSkill": "athletics", "clanWeapon": "clan-dagger"})
    ) == {("key-attribute", None)}


def test_a_high_attribute_takes_two_boosts(base):
    plan = base.plan(["Titan"], class_name="fighter")
    assert (plan.reached_at, [take for _, take in route(plan)].count("Strength")) == (10, 6)
    assert verdict(base, plan.character, "Titan") == "met"


def test_a_plan_pays_off_a_dedication_before_the_next(base):
    plan = base.plan(["Mage Dedication", "Runner Dedication"], class_name="fighter")
    assert (plan.reached_at, {"Mage Lore", "Mage Craft"} <= {take for _, take in route(plan)}) == (6, True)
    assert errors(base, plan.character) == set()


def test_a_plan_goes_on_from_a_character(base):
    assert route(base.load(fighter({1: "Jab", 2: "Cross"}, level=4)).plan(["Hook"])) == [(6, "Hook")]


def test_a_plan_says_when_it_starts_from_an_illegal_character(base):
    assert "not legal" in base.load(fighter({1: "Cross"})).plan(["Hook"]).notes[0]
    assert not any("not legal" in note for note in base.load(fighter({1: "Jab"})).plan(["Hook"]).notes)


def test_a_stat_block_has_no_build(base):
    with pytest.raises(RulesLawyerError, match="not a player character"):
        base.load("examples/pf2e/bog-lurker.json").validate()
