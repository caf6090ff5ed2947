"""Each rule element, seen through the totals of a character whose own modifiers are all 0."""

import pytest

from games.pf2e.builders import adventurer, ancestry, armor, change, character, feat, flat, grant, npc, rule, weapon

COUNT = flat("@actor.flags.pf2e.count")
COLOURS = [{"value": "red"}, {"value": "blue"}]


def having(*rules, **fields):
    return character(feat(*rules), **fields)


def shows(*options):
    """Modifiers of 1, 10 and so on, so that each digit of the total tells of one option."""
    return [flat(10**place, slug=f"digit-{place}", predicate=[option]) for place, option in enumerate(options)]


def adjust(**fields):
    return rule("AdjustModifier", **{"selector": "will", "slug": "knack", **fields})


def option(name="lit", **fields):
    return rule("RollOption", option=name, **fields)


def test_flat_modifiers_of_a_type_give_the_best_bonus_and_the_worst_penalty(total, verdicts):
    values = {"small": 1, "large": 3, "mild": -1, "harsh": -2}
    hero = having(*(flat(value, slug=slug, type="status") for slug, value in values.items()), flat(10))
    assert total(hero) == 3 - 2 + 10
    assert {slug for slug, verdict in verdicts(hero).items() if verdict == "outstacked"} == {"small", "mild"}


WILL = {
    "FlatModifier: formula": ([flat("floor(@actor.level / 2)")], 2),
    "FlatModifier: clamped": ([flat("@actor.level", max=3)], 3),
    "FlatModifier: brackets": ([flat({"brackets": [{"end": 4, "value": 1}, {"start": 5, "value": 2}]})], 2),
    "FlatModifier: same slug": ([flat(1), flat(-2)], -2),
    "FlatModifier: another selector": ([flat(1, "reflex")], 0),
    "AdjustModifier: by priority": ([flat(3), adjust(mode="add", value=1), adjust(mode="multiply", value=2)], 7),
    "AdjustModifier: truncates": ([flat(-3), adjust(mode="multiply", value=0.5)], -1),
    "AdjustModifier: suppresses": ([flat(3), adjust(suppress=True)], 0),
    "AdjustModifier: another slug": ([flat(3), adjust(slug="other", suppress=True)], 3),
    "AdjustModifier: no selector": ([flat(3), rule("AdjustModifier", suppress=True)], 3),
    "ActiveEffectLike: by mode": ([change("downgrade", 4), change("add", 6), change("multiply", 9), COUNT], 4),
    "ActiveEffectLike: by priority": ([change("add", 1), change("override", 5, priority=1), COUNT], 6),
    "ActiveEffectLike: by phase": ([change("add", 1, phase="beforeDerived"), change("override", 5), COUNT], 6),
    "ActiveEffectLike: a rank": ([change("upgrade", 2, "system.saves.will.rank")], 5 + 4),
    "ActiveEffectLike: too early": ([option(), change("add", 1), change("add", 2, predicate=["lit"]), COUNT], 1),
    "RollOption: set": ([option(), *shows("lit")], 1),
    "RollOption: deleted": ([option(), option(value=False), *shows("lit")], 0),
    "RollOption: set again before a roll": (
        [option(value=False, priority=9, predicate=["self:creature"]), option(), *shows("lit")],
        1,
    ),
    "RollOption: domains": ([option(domain="will"), option("wet", domain="reflex"), *shows("lit", "wet")], 1),
    "RollOption: counted": ([option(count=True), option(count=True), *shows("lit:2", "lit:1")], 1),
    "RollOption: toggle starts off": ([option(toggleable=True), *shows("lit")], 0),
    "RollOption: always active": ([option(toggleable=True, alwaysActive=True), *shows("lit")], 1),
    "RollOption: locked": (
        [option(toggleable=True, value=True, disabledIf=["self:creature"], disabledValue=False), *shows("lit")],
        0,
    ),
    "ChoiceSet: option": (
        [rule("ChoiceSet", choices=COLOURS, rollOption="hue", selection="blue"), *shows("hue:blue", "hue:red")],
        1,
    ),
    "ChoiceSet: selector": (
        [rule("ChoiceSet", flag="save", selection="will"), flat(2, "{item|flags.pf2e.rulesSelections.save}")],
        2,
    ),
    "ChoiceSet: actor flag": ([rule("ChoiceSet", flag="count", actorFlag=True, selection=3), COUNT], 3),
    "ChoiceSet: excused": ([rule("ChoiceSet", choices=COLOURS, predicate=["never"]), flat(1)], 1),
    "GrantItem: in memory": ([grant("Frightened", inMemoryOnly=True)], -1),
    "GrantItem: altered": (
        [grant("Sickened", inMemoryOnly=True, alterations=[{"mode": "add", "property": "badge-value", "value": 2}])],
        -3,
    ),
    "GrantItem: predicate fails": ([grant("Frightened", inMemoryOnly=True, predicate=["never"])], 0),
    "GrantItem: not repeated for a stored item": ([grant("Frightened")], 0),
    "GrantItem: reevaluated": ([grant("Frightened", reevaluateOnUpdate=True, predicate=["self:level:5"])], -1),
    "ActorTraits: added": ([rule("ActorTraits", add=["undead"]), *shows("self:mode:undead", "self:mode:living")], 1),
}


@pytest.mark.parametrize(("rules", "expected"), WILL.values(), ids=WILL)
def test_rules_give_this_will(kb, rules, expected):
    answer = kb.load(having(*rules)).why("will")
    assert (answer.total, answer.unevaluated) == (expected, ())


@pytest.mark.parametrize(("force", "expected"), [(False, 3), (True, 1)])
def test_the_highest_attribute_counts_unless_one_is_forced(total, force, expected):
    assert (
        total(having(flat(0, type="ability", ability="cha", force=force), attributes={"wis": 3, "cha": 1})) == expected
    )


@pytest.mark.parametrize(("options", "expected"), [([], 0), (["lit"], 11), (["lit:blue"], 101)])
def test_a_toggle_takes_its_first_suboption_unless_another_is_asked_for(total, options, expected):
    hero = having(option(toggleable=True, suboptions=COLOURS), *shows("lit", "lit:red", "lit:blue"))
    assert total(hero, options=options) == expected


def test_an_unavailable_suboption_falls_to_the_first_available(total):
    suboptions = [{"value": "red", "predicate": ["never"]}, {"value": "blue"}]
    toggle = option(toggleable=True, value=True, suboptions=suboptions, selection="red")
    assert total(having(toggle, *shows("lit:blue", "lit:red"))) == 1


def test_an_unanswered_choice_holds_up_its_item_and_says_how_to_answer(kb):
    sheet = kb.load(having(rule("ChoiceSet", flag="hue", choices=COLOURS), flat(1))).sheet()
    assert sheet.statistics["will"].total == 0
    assert ["--choose hue=red|blue" in entry.reason for entry in sheet.unevaluated] == [True]


def test_the_highest_base_speed_wins_and_takes_modifiers(total):
    speeds = [rule("BaseSpeed", selector="swim", value=value) for value in (10, 20, 15)]
    assert total(having(*speeds, flat(5, "all-speeds")), "swim-speed") == 25


def test_a_speed_derived_from_land_speed_does_not_count_a_bonus_twice(total):
    climb = rule("BaseSpeed", selector="climb", value="@actor.system.movement.speeds.land.value")
    assert total(character(ancestry(), feat(climb, flat(10, "all-speeds"))), "climb-speed") == 35


@pytest.mark.parametrize(
    ("cap", "gear", "expected"), [(2, [], 12), (5, [], 14), (2, [armor()], 15), (0, [armor()], 14)]
)
def test_the_lowest_dexterity_cap_holds(total, cap, gear, expected):
    hero = character(feat(rule("DexterityModifierCap", value=cap)), *gear, attributes={"dex": 4})
    assert total(hero, "ac") == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, 5 + 2),
        ({"value": 3}, 5 + 6),
        ({"sameAs": "simple"}, 5 + 4),
        ({"sameAs": "simple", "maxRank": "trained"}, 7),
    ],
)
def test_a_martial_proficiency_covers_the_weapons_that_it_defines(total, fields, expected):
    familiarity = feat(rule("MartialProficiency", slug="folk", definition=["item:trait:folk"], **fields))
    weapons = weapon("Hook", category="advanced", traits=["folk"]), weapon("Oddity", category="advanced")
    hero = character(adventurer(), familiarity, *weapons)
    assert (total(hero, "attack:hook"), total(hero, "attack:oddity")) == (expected, 0)


def test_a_martial_proficiency_can_cover_armor(total):
    training = rule("MartialProficiency", kind="defense", definition=["item:category:medium"], value=2)
    assert total(character(feat(training), armor()), "ac") == 10 + 4 + 5 + 4


def test_actor_traits_removes_a_trait_of_the_ancestry(total):
    rules = rule("ActorTraits", remove=["humanoid"]), *shows("self:trait:folk", "self:trait:humanoid")
    assert total(character(ancestry(traits=["folk", "humanoid"]), feat(*rules))) == 1


def test_an_npc_takes_modifiers_on_top_of_its_stat_block(total):
    assert total(npc(feat(flat(2, type="status"))), with_items=["frightened=1"]) == 6 + 2 - 1


@pytest.mark.parametrize(
    ("name", "selector", "bonus"), [("will", "will", 1), ("will", "will-check", 1), ("ac", "all", 1), ("ac", "ac", 0)]
)
def test_a_failed_modifier_yields_its_slug_except_on_a_dc_only_domain(total, name, selector, bonus):
    hero = having(flat(2, selector, predicate=["never"]), flat(1, selector))
    assert total(hero, name) - total(character(), name) == bonus


def test_a_modifiers_value_misses_what_is_written_after_the_statistics(total):
    assert total(having(change("add", 1), change("add", 2, phase="afterDerived"), COUNT)) == 1
