"""The idioms that Foundry's guide to rule elements teaches, for predicates, values and the most common keys."""

import json

import pytest

from games.pf2e.builders import (
    adventurer,
    ancestry,
    change,
    character,
    feat,
    flat,
    grant,
    item,
    rule,
    weapon,
)
from ruleslawyer import KnowledgeBase, Situation

CHOSEN = "flags.pf2e.rulesSelections"


def having(*rules, **fields):
    return character(ancestry(traits=["folk", "humanoid"]), feat(*rules), **fields)


def choice(*values, **fields):
    return rule("ChoiceSet", choices=[v if isinstance(v, dict) else {"value": v} for v in values], **fields)


def toggle(name="brace", **fields):
    return rule("RollOption", option=name, toggleable=True, **fields)


def brackets(*rows, **fields):
    return {"brackets": [dict(zip(("start", "end", "value"), row, strict=True)) for row in rows], **fields}


# Predicates

GIANT_OR_OOZE = {"or": ["target:trait:giant", "target:trait:ooze"]}
BIG_PLANT_OR_TINY_FEY = {
    "or": [{"and": ["target:trait:plant", "target:size:huge"]}, {"and": ["target:trait:fey", "target:size:tiny"]}]
}
PREDICATES = {
    "one": (["item:trait:poison"], ["item:trait:poison"], []),
    "all": (["item:trait:acid", "origin:trait:ooze"], ["item:trait:acid", "origin:trait:ooze"], ["item:trait:acid"]),
    "or": ([GIANT_OR_OOZE], ["target:trait:ooze"], ["target:trait:fey"]),
    "not": (["holy", {"not": "target:mode:living"}], ["holy"], ["holy", "target:mode:living"]),
    "nested": (
        [BIG_PLANT_OR_TINY_FEY],
        ["target:trait:fey", "target:size:tiny"],
        ["target:trait:fey", "target:size:huge"],
    ),
    "nor": ([{"nor": ["wet", "cold"]}], [], ["cold"]),
    "nand": ([{"nand": ["wet", "cold"]}], ["cold"], ["wet", "cold"]),
    "lt, between options": ([{"lt": ["target:level", "self:level"]}], ["target:level:4"], ["target:level:5"]),
    "gt, between options": ([{"gt": ["self:level", "target:level"]}], ["target:level:4"], ["target:level:5"]),
    "injected": (["item:trait:{actor|system.details.ancestry.trait}"], ["item:trait:folk"], ["item:trait:orc"]),
}


@pytest.mark.parametrize(("predicate", "passing", "failing"), PREDICATES.values(), ids=PREDICATES)
def test_predicates(total, predicate, passing, failing):
    hero = having(flat(3, "saving-throw", type="status", predicate=predicate))
    assert (total(hero, options=passing), total(hero, options=failing)) == (3, 0)


@pytest.mark.parametrize(("rank", "expected"), [("trained", 0), ("expert", 3), ("legendary", 3)])
def test_a_predicate_compares_a_rank(total, rank, expected):
    assert total(having(flat(3, predicate=[{"gte": ["skill:stealth:rank", 2]}])), train={"stealth": rank}) == expected


# Values

STEPS = "ternary(gte(@item.level, 9), 6, ternary(gte(@item.level, 4), 4, 2))"
MATCH = "match(when(btwn(@item.level, 4, 8), 4), when(gte(@item.level, 9), 6), 2)"
VALUES = {
    "floor": ("floor(@actor.level/3)", [0, 1, 3]),
    "ceil": ("ceil(@actor.level/3)", [1, 2, 3]),
    "a minimum": ("max(2,floor(@actor.level/3))", [2, 2, 3]),
    "subtraction": ("max(1,@actor.level -3)", [1, 1, 6]),
    "ternary": ("ternary(gte(@item.level, 4), 5, 3)", [3, 5, 5]),
    "nested ternaries": (STEPS, [2, 4, 6]),
    "match": (MATCH, [2, 4, 6]),
    "brackets": (brackets((None, 3, 2), (4, 8, 4), (9, None, 6)), [2, 4, 6]),
    "brackets on a field": (brackets((4, 8, 4), (9, None, 6), field="item|system.level.value"), [0, 4, 6]),
}


@pytest.mark.parametrize(("value", "expected"), VALUES.values(), ids=VALUES)
def test_values_at_three_levels(total, value, expected):
    assert [total(character(feat(flat(value), level={"value": at}), level=at)) for at in (1, 4, 9)] == expected


def test_a_minus_sign_without_a_space_is_part_of_the_path(verdicts):
    assert verdicts(having(flat("max(1,@actor.level-3)")))["knack"] == "broken-rule"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("attributes.speed.total", 35),
        ("movement.speeds.land.value", 35),
        ("attributes.speed.value", 25),
        ("movement.speeds.land.base", 25),
    ],
)
def test_both_spellings_of_land_speed(total, path, expected):
    burrow = rule("BaseSpeed", selector="burrow", value=f"@actor.system.{path}")
    assert total(having(burrow, flat(10, "land-speed")), "burrow-speed") == expected


@pytest.mark.parametrize("written", ["pf2e", "system"])
@pytest.mark.parametrize("read", ["pf2e", "system"])
def test_both_spellings_of_flags(total, written, read):
    on_actor = change("add", 2, f"flags.{written}.lore.count"), flat(f"@actor.flags.{read}.lore.count")
    on_item = choice(flag="size", selection=10), flat(f"@item.flags.{read}.rulesSelections.size", slug="chosen")
    assert total(having(*on_actor, *on_item)) == 12


def test_an_injected_id_keeps_a_rule_to_its_own_weapon(total):
    hero = character(weapon("Hook", flat(3, "{item|_id}-attack")) | {"_id": "hook"}, weapon("Pike") | {"_id": "pike"})
    assert (total(hero, "attack:hook"), total(hero, "attack:pike")) == (3, 0)


# FlatModifier and AdjustModifier


@pytest.mark.parametrize("value", [3, -3])
def test_a_modifier_reaches_each_of_its_selectors(total, value):
    hero = having(flat(value, ["stealth", "attack"], type="item"))
    assert [total(hero, name) for name in ("stealth", "attack:unarmed-attack", "thievery")] == [value, value, 0]


def test_a_label_names_a_modifier(kb):
    answer = kb.load(having(flat(1, label="Steady Nerves"))).why("will")
    assert (answer.modifiers[-1].label, answer.modifiers[-1].slug) == ("Steady Nerves", "steady-nerves")


@pytest.mark.parametrize(("fields", "expected"), [({}, 3), ({"slug": "climbing"}, 5)])
def test_two_modifiers_of_one_item_need_slugs_of_their_own(total, fields, expected):
    rules = flat(2, type="item"), flat(3, type="circumstance", predicate=["action:climb"], **fields)
    assert total(having(*rules), options=["action:climb"]) == expected


def test_a_modifier_reads_a_badge(total):
    doom = item("effect", "Doom", flat("-@item.badge.value", "all"), badge={"type": "counter", "value": 3})
    assert total(character(doom)) == -3


@pytest.mark.parametrize("removal", [True, "if-enabled"])
def test_a_modifier_for_one_roll_counts_for_it(total, removal):
    hero = having(flat(2, ["perception", "saving-throw"], removeAfterRoll=removal, predicate=["hint"]))
    assert (total(hero, options=["hint"]), total(hero)) == (2, 0)


@pytest.mark.parametrize(("mode", "expected"), [("multiply", 6), ("add", 5), ("override", 3)])
def test_an_adjustment_changes_and_relabels_a_modifier(kb, mode, expected):
    adjustment = rule("AdjustModifier", selector="ac", slug="ward", mode=mode, value=3, relabel="Greater Ward")
    modifiers = kb.load(having(flat(2, "ac", slug="ward", type="item"), adjustment)).why("ac").modifiers
    assert [(each.label, each.value) for each in modifiers if each.slug == "ward"] == [("Greater Ward", expected)]


@pytest.mark.parametrize(("fields", "expected"), [({"selector": "all"}, 1), ({}, 5)])
def test_suppression_by_type_needs_a_selector(total, fields, expected):
    suppression = rule("AdjustModifier", predicate=["bonus:type:status"], suppress=True, **fields)
    assert total(having(flat(4, slug="a", type="status"), flat(1, slug="b", type="item"), suppression)) == expected


# ActiveEffectLike


@pytest.fixture
def data_at(kb):
    """What lies at a path of the prepared creature, by way of the token's name."""

    def read(path, *rules):
        name = kb.load(having(*rules, rule("TokenName", value=f"{{actor|{path}}}"))).why("token-name")
        assert name.unevaluated == ()
        return json.loads(name.figure.display)

    return read


def test_feats_count_themselves_for_another_to_use(total):
    counted = [feat(change("add", 1, "flags.world.drills"), name=f"Drill {number}") for number in range(3)]
    assert total(character(*counted, feat(flat("2 * @actor.flags.world.drills", "hp"))), "hp") == 6


@pytest.mark.parametrize(
    ("value", "level", "rank"), [(1, 5, 1), *[(brackets((1, 4, 1), (5, None, 3)), *row) for row in ((4, 1), (5, 3))]]
)
def test_a_rank_is_upgraded(total, value, level, rank):
    hero = having(change("upgrade", value, "system.skills.nature.rank"), level=level)
    assert total(hero, "nature") == level + 2 * rank


def test_a_list_gains_and_loses_entries(data_at):
    path, tongue = "system.build.languages.granted", {"slug": "sussuran", "source": "{item|name}"}
    assert data_at(path, change("add", tongue, path)) == [{"slug": "sussuran", "source": "Knack"}]
    assert data_at(path, change("add", "a", path), change("add", "b", path), change("remove", "a", path)) == ["b"]


def test_adding_a_number_to_a_list_appends_it(data_at):
    path = "system.attributes.flanking.canGangUp"
    assert data_at(path, change("add", 2, path), change("add", "animal-companion", path)) == [2, "animal-companion"]


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [("system.attributes.flanking.offGuardable", "@actor.level", 5), ("flags.pf2e.seesHeat", True, True)],
)
def test_an_override(data_at, path, value, expected):
    assert data_at(path, change("override", value, path)) == expected


def test_lists_inside_an_object_gain_entries(data_at):
    start = change("override", {"major": [], "minor": []}, "flags.pf2e.gifts", priority=5)
    gifts = [{"value": name, "predicate": [{"not": f"gift:{name}"}]} for name in ("horns", "tail")]
    rules = start, *[change("add", gift, "flags.pf2e.gifts.minor") for gift in gifts]
    assert (data_at("flags.pf2e.gifts.minor", *rules), data_at("flags.pf2e.gifts.major", *rules)) == (gifts, [])


@pytest.mark.parametrize(("phase", "expected"), [("applyAEs", 25), ("afterDerived", 27)])
def test_a_change_to_a_derived_value_must_come_after_it(data_at, phase, expected):
    path = "system.movement.speeds.land.value"
    assert data_at(path, change("add", 2, path, phase=phase, priority=1)) == expected


def test_a_change_before_the_roll_is_too_late_for_the_statistics(total):
    assert total(having(change("add", 2, "system.abilities.wis.mod", phase="beforeRoll"))) == 0


# ActorTraits, BaseSpeed, DexterityModifierCap and MartialProficiency


def test_traits_are_added_and_removed(total):
    traits = rule("ActorTraits", add=["fey", "plant"]), rule("ActorTraits", remove=["folk"])
    assert (
        total(having(*traits, flat(1, predicate=["self:trait:fey", "self:trait:plant", {"not": "self:trait:folk"}])))
        == 1
    )


def test_a_bonus_to_all_speeds_gives_no_new_one(kb):
    speeds = kb.load(having(rule("BaseSpeed", selector="climb", value=15), flat(5, "all-speeds"))).sheet().statistics
    assert {name: each.total for name, each in speeds.items() if "speed" in name} == {
        "land-speed": 30,
        "climb-speed": 20,
    }


def test_a_dexterity_cap(total):
    assert total(having(rule("DexterityModifierCap", value=3), attributes={"dex": 5}), "ac") == 13


def test_a_martial_proficiency_is_raised_by_its_slug(total):
    definition = ["item:category:martial", {"or": ["item:group:flail", "item:tag:hooked"]}]
    flails = rule("MartialProficiency", slug="flails", definition=definition, value=2)
    mastery = change("upgrade", 4, "system.proficiencies.attacks.flails.rank")
    heroes = [character(feat(*rules), weapon("Chain", group="flail")) for rules in ([flails], [flails, mastery])]
    assert [total(hero, "attack:chain") for hero in heroes] == [9, 13]


def test_a_martial_proficiency_follows_another_category(total):
    definition = [{"or": [{"and": ["item:trait:folk", "item:category:martial"]}, "item:base:scythe"]}]
    familiar = feat(rule("MartialProficiency", slug="folk", definition=definition, sameAs="simple"))
    hero = character(adventurer(), familiar, weapon("Scythe", baseItem="scythe"), weapon("Pike"))
    assert (total(hero, "attack:scythe"), total(hero, "attack:pike")) == (9, 7)


# RollOption


@pytest.mark.parametrize(("domain", "expected"), [("all", (12, 2)), ("ac", (12, 0))])
def test_an_option_is_seen_in_its_domain(total, domain, expected):
    hero = having(rule("RollOption", domain=domain, option="wary"), flat(2, ["ac", "will"], predicate=["wary"]))
    assert (total(hero, "ac"), total(hero)) == expected


def test_a_toggle_has_a_label_and_can_start_on(kb, total):
    bonus = flat(2, predicate=["brace"])
    off, on = having(toggle(label="Dig In"), bonus), having(toggle(value=True), bonus)
    assert "Dig In" in kb.load(off).why("will").modifiers[-1].because.text
    assert [total(off), total(off, options=["brace"]), total(on), total(on, no_options=["brace"])] == [0, 2, 2, 0]


def test_a_suboption_is_a_selection_in_camel_case(total):
    hero = having(
        toggle("iron-mind", suboptions=[{"value": "will"}, {"value": "reflex"}], predicate=["self:trait:folk"]),
        flat(2, f"{{item|{CHOSEN}.ironMind}}"),
    )
    assert [total(hero, save, options=["iron-mind:reflex"]) for save in ("will", "reflex")] == [0, 2]


def test_a_suboption_of_digits_is_a_number_and_can_be_always_active(total):
    dial = toggle(suboptions=[{"value": "4"}, {"value": "7"}], alwaysActive=True)
    hero = having(dial, flat(f"@item.{CHOSEN}.brace"))
    assert (total(hero), total(hero, options=["brace:7"])) == (4, 7)


@pytest.mark.parametrize(("options", "expected"), [([], 7), (["trained"], 4)])
def test_suboptions_have_predicates(total, options, expected):
    dial = toggle(suboptions=[{"value": "4", "predicate": ["trained"]}, {"value": "7"}], alwaysActive=True)
    assert total(having(dial, flat(f"@item.{CHOSEN}.brace")), options=options) == expected


@pytest.mark.parametrize(("options", "expected"), [([], 0), (["poised"], 2)])
def test_a_disabled_toggle_has_its_disabled_value(total, options, expected):
    locked = toggle(value=True, disabledIf=[{"not": "poised"}], disabledValue=False, suboptions=[{"value": "low"}])
    assert total(having(locked, flat(2, predicate=["brace:low"])), options=options) == expected


# ChoiceSet and GrantItem


def link(name):
    return f"Compendium.pf2e.feats-srd.Item.{name}"


@pytest.fixture(scope="module")
def taking(tmp_path_factory):
    """The answer about a character who takes a new feat, with a small pack to choose from."""
    folder = tmp_path_factory.mktemp("packs")
    pack = [
        feat(flat(3), name="Calm", category="ancestry", level={"value": 1}, traits=["folk"]),
        feat(flat(4), name="Bold", category="classfeature"),
        feat(choice("will", "reflex", flag="save"), flat(6, f"{{item|{CHOSEN}.save}}"), name="Drilled"),
    ]
    pack[1]["system"]["traits"]["otherTags"] = ["temper"]
    (folder / "feats").mkdir()
    for place, document in enumerate(pack):
        (folder / "feats" / f"{place}.json").write_text(json.dumps(document | {"_id": f"{place:016}"}))
    file = tmp_path_factory.mktemp("new") / "feat.json"

    with KnowledgeBase([folder]) as knowledge:

        def ask(*rules, statistic="will", hero=None, **situation):
            file.write_text(json.dumps(feat(*rules, name="New Trick")))
            answer = knowledge.load(hero or having()).why(statistic, Situation(with_items=[str(file)], **situation))
            assert answer.unevaluated == ()
            return answer.total

        yield ask


def test_a_choice_is_read_by_its_flag_and_its_option(taking):
    rules = choice("will", "reflex", flag="save", rollOption="drill"), flat(2, f"{{item|{CHOSEN}.save}}")
    assert taking(*rules, flat(10, slug="optional", predicate=["drill:will"]), choices={"save": "will"}) == 12


def test_a_choice_of_whole_paths_is_flagged_by_its_item(taking):
    paths = {"label": "Will", "value": "system.saves.will.rank"}, "system.attributes.perception.rank"
    rules = choice(*paths), change("upgrade", brackets((1, 9, 2), (10, None, 3)), f"{{item|{CHOSEN}.newTrick}}")
    assert taking(*rules, choices={"newTrick": "Will"}) == 9
    assert taking(*rules, statistic="perception", choices={"newTrick": paths[1]}) == 9


@pytest.mark.parametrize(
    "choices",
    [[{"value": "stealth"}, {"value": "nature"}], {"config": "skills", "predicate": ["skill:{choice|value}:rank:0"]}],
)
def test_a_choice_fills_part_of_a_path(taking, choices):
    rules = (
        rule("ChoiceSet", flag="skill", choices=choices),
        change("upgrade", 1, f"system.skills.{{item|{CHOSEN}.skill}}.rank"),
    )
    assert taking(*rules, statistic="stealth", choices={"skill": "stealth"}) == 7


def test_a_choice_whose_predicate_fails_is_not_asked(taking):
    choices = {"config": "skills", "predicate": [{"lte": ["skill:{choice|value}:rank", 1]}]}
    assert (
        taking(rule("ChoiceSet", flag="skill", choices=choices, predicate=[{"gte": ["self:level", 9]}]), flat(1)) == 1
    )


def test_a_choice_of_objects(taking):
    lands = [
        {"label": name, "value": {"save": save, "bonus": 4}} for name, save in (("Fen", "will"), ("Crag", "reflex"))
    ]
    bonus = flat(f"@item.{CHOSEN}.land.bonus", f"{{item|{CHOSEN}.land.save}}")
    assert [taking(choice(*lands, flag="land"), bonus, choices={"land": name}) for name in ("Fen", "Crag")] == [4, 0]


def test_a_choice_from_a_list_that_other_rules_built(taking):
    hero = having(change("override", [{"value": "horns"}, {"value": "tail"}], "flags.pf2e.gifts"))
    gift = rule("ChoiceSet", choices="flags.pf2e.gifts", flag="gift", rollOption="gift")
    assert taking(gift, flat(2, predicate=["gift:tail"]), hero=hero, choices={"gift": "tail"}) == 2


def test_the_only_choice_left_is_taken_without_asking(taking):
    limbs = [{"value": limb, "predicate": [{"not": f"limb:{limb}"}]} for limb in ("horn", "hoof")]
    hero = having(choice(*limbs, rollOption="limb", selection="horn"))
    assert taking(choice(*limbs, rollOption="limb"), flat(2, predicate=["limb:hoof"]), hero=hero) == 2


def test_a_second_choice_leaves_out_the_first(taking):
    rest = [{"value": value, "predicate": [{"not": f"first:{value}"}]} for value in ("will", "reflex")]
    rules = choice("will", "reflex", flag="one", rollOption="first"), choice(*rest, flag="two")
    assert taking(*rules, flat(2, f"{{item|{CHOSEN}.two}}"), choices={"one": "reflex"}) == 2


OF_ANCESTRY = ["item:level:1", "item:category:ancestry", "item:trait:{actor|system.details.ancestry.trait}"]


@pytest.mark.parametrize(
    ("choices", "answer", "expected"),
    [
        ([{"value": link("Calm")}, {"value": link("Bold")}], "Bold", 4),
        ({"filter": OF_ANCESTRY, "itemType": "feat"}, "Calm", 3),
        ({"filter": ["item:tag:temper"]}, "Bold", 4),
    ],
)
def test_a_chosen_item_is_granted(taking, choices, answer, expected):
    rules = rule("ChoiceSet", flag="pick", choices=choices), rule("GrantItem", uuid=f"{{item|{CHOSEN}.pick}}")
    assert taking(*rules, choices={"pick": answer}) == expected


def test_a_grant_by_id_in_the_older_spelling(taking):
    assert taking(rule("GrantItem", uuid=f"Compendium.pf2e.feats-srd.{1:016}")) == 4


def test_grants_follow_their_predicates(taking):
    grants = [
        grant(name, "feats-srd", predicate=[f"self:trait:{who}"]) for name, who in (("Calm", "folk"), ("Bold", "orc"))
    ]
    assert taking(*grants) == 3


@pytest.mark.parametrize(("fields", "expected"), [({}, 0), ({"reevaluateOnUpdate": True}, -1)])
def test_a_stored_item_grants_late_only_if_it_reevaluates(total, fields, expected):
    assert total(having(grant("Sickened", predicate=["self:level:6"], **fields)), at_level=6) == expected


def test_a_grant_answers_the_choice_of_its_item(taking):
    assert taking(grant("Drilled", "feats-srd", preselectChoices={"save": "will"})) == 6


THREE = [{"mode": "override", "property": "badge-value", "value": 3}]


def test_a_grant_sets_the_value_of_a_condition(taking):
    curse = grant("Sickened", alterations=THREE, onDeleteActions={"grantee": "restrict"}, predicate=[GIANT_OR_OOZE])
    assert (taking(curse, options=["target:trait:ooze"]), taking(curse)) == (-3, 0)


@pytest.mark.parametrize(("stage", "expected"), [(1, 0), (2, -3)])
def test_a_grant_in_memory_follows_its_items_badge(total, stage, expected):
    worse = [{"gte": ["parent:badge:value", 2]}]
    curse = grant("Sickened", alterations=THREE, inMemoryOnly=True, reevaluateOnUpdate=True, predicate=worse)
    assert total(character(item("effect", "Curse", curse, badge={"type": "counter", "value": stage}))) == expected
