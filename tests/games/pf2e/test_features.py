"""The elements that give a creature something other than a modifier: size, senses, vitality, auras and so on."""

import json

import pytest

from games.pf2e.builders import (
    STOWED,
    adventurer,
    ancestry,
    change,
    character,
    cloak,
    feat,
    flat,
    item,
    npc,
    rule,
    weapon,
)
from ruleslawyer import Situation

BLESS = "Compendium.pf2e.spell-effects.Item.Spell Effect: Bless"
HEROISM = "Compendium.pf2e.spell-effects.Item.Spell Effect: Heroism"


@pytest.fixture
def shown(kb):
    """What the sheet shows for some statistics, with None for those that it leaves out."""

    def displays(document, *names, **situation):
        sheet = kb.load(document).sheet(Situation(**situation))
        assert sheet.unevaluated == ()
        found = [sheet.statistics[name].display if name in sheet.statistics else None for name in names]
        return found[0] if len(found) == 1 else tuple(found)

    return displays


@pytest.fixture
def details(kb):
    """The structured values of the lines that apply."""
    return lambda document, name: [m.details for m in kb.load(document).why(name).modifiers if m.verdict == "applies"]


def having(*rules, **fields):
    return character(ancestry(), feat(*rules), **fields)


def size(value, **fields):
    return rule("CreatureSize", value=value, **fields)


def sense(selector, **fields):
    return rule("Sense", selector=selector, **fields)


SIZES = {
    "none": ([], "medium", 5),
    "by name, with a reach": ([size("huge", reach={"override": 20}, resizeEquipment=True)], "huge", 20),
    "by abbreviation": ([size("lg")], "large", 5),
    "the natural reach grows": ([size("gargantuan")], "gargantuan", 15),
    "the natural reach shrinks": ([size("tiny")], "tiny", 0),
    "added reach": ([size("large", reach={"add": "5"})], "large", 10),
    "upgraded reach": ([size("large", reach={"add": 10}), size("huge", reach={"upgrade": 10})], "huge", 15),
    "steps": ([size(1), size(1), size(-1)], "large", 5),
    "steps to a maximum": ([size(1, maximumSize="lg")] * 2, "large", 5),
    "steps to a minimum": ([size(-1, minimumSize="sm")] * 2, "small", 5),
    "no step past the largest": ([size("grg"), size(1)], "gargantuan", 15),
    "a failed predicate": ([size("huge", predicate=["never"])], "medium", 5),
    "written as data": ([change("override", "sm", "system.traits.size.value")], "small", 5),
}


@pytest.mark.parametrize(("rules", "name", "reach"), SIZES.values(), ids=SIZES)
def test_size_and_reach(shown, rules, name, reach):
    assert shown(having(*rules), "size", "reach") == (name, f"{reach} feet")


def test_other_rules_see_the_new_size_and_reach(total):
    readers = flat("@actor.attributes.reach.base", predicate=["self:size:huge", {"gte": ["self:size", 4]}])
    assert total(having(size("huge"), readers)) == 10


@pytest.mark.parametrize(("resizes", "expected"), [(True, "lg"), (False, "med")])
def test_gear_can_grow_with_its_owner(shown, resizes, expected):
    gear = cloak(rule("TokenName", value="{item|system.size}"), size="med")
    hero = character(ancestry(size="sm"), feat(size("large", resizeEquipment=resizes)), gear)
    assert shown(hero, "token-name") == expected


def test_a_stat_block_has_the_reach_of_its_size(shown):
    giant = npc()
    giant["system"]["traits"] = {"size": {"value": "huge"}}
    assert shown(giant, "size", "reach") == ("huge", "10 feet")


SENSES = {
    "none": ([], None),
    "visions": ([sense("darkvision", range=30), sense("lowLightVision")], "darkvision, low-light vision"),
    "acuity and range": ([sense("scent", acuity="imprecise", range="5 * @actor.level")], "scent (imprecise) 25 feet"),
    "farther": ([sense("scent", range=10), sense("scent", range=40)], "scent (precise) 40 feet"),
    "keener": ([sense("scent", acuity="vague", range=40), sense("scent", range=10)], "scent (precise) 10 feet"),
    "no better": ([sense("scent", range=40), sense("scent", range=10)], "scent (precise) 40 feet"),
    "forced": ([sense("scent", range=40), sense("scent", range=10, force=True)], "scent (precise) 10 feet"),
    "past a failed one": (
        [sense("scent", range=40, predicate=["never"]), sense("scent", range=10)],
        "scent (precise) 10 feet",
    ),
    "no range": ([sense("scent", range=0)], None),
}


@pytest.mark.parametrize(("rules", "expected"), SENSES.values(), ids=SENSES)
def test_senses(shown, rules, expected):
    assert shown(having(*rules), "senses") == expected


@pytest.mark.parametrize(
    ("vision", "expected"), [("normal", None), ("low-light-vision", "low-light vision, darkvision")]
)
def test_the_vision_of_an_ancestry_can_be_improved(shown, vision, expected):
    by_rule = feat(sense("darkvision", predicate=["self:low-light-vision:from-ancestry"]))
    by_subfeature = feat(subfeatures={"senses": {"darkvision": {"special": {"ancestry": True}}}})
    for gift in (by_rule, by_subfeature):
        assert shown(character(ancestry(vision=vision), gift), "senses") == expected


def test_a_feat_can_give_darkvision_the_second_time(shown):
    eyes = feat(subfeatures={"senses": {"low-light-vision": {}, "darkvision": {"special": {"second": True}}}})
    assert shown(character(eyes), "senses") == "low-light vision"
    assert shown(character(eyes, eyes), "senses") == "low-light vision, darkvision"


def test_the_senses_of_a_stat_block_are_structured(details):
    hound = npc(feat(sense("darkvision")))
    hound["system"]["perception"]["senses"] = [{"type": "scent", "acuity": "imprecise", "range": 60}]
    assert details(hound, "senses") == [
        {"sense": "scent", "acuity": "imprecise", "range": 60},
        {"sense": "darkvision", "acuity": "precise", "range": None},
    ]


def temporary(value, **fields):
    return rule("TempHP", value=value, **fields)


@pytest.fixture
def added(tmp_path):
    """A situation that adds an effect with some rules."""

    def situation(*rules):
        file = tmp_path / "effect.json"
        file.write_text(json.dumps(item("effect", "Draught", *rules)))
        return {"with_items": [str(file)]}

    return situation


def test_the_most_temporary_hit_points_count(shown):
    hero = having(temporary(6), temporary("@actor.level + @actor.abilities.con.mod"), attributes={"con": 3})
    assert shown(hero, "temp-hp") == "8"


def test_a_file_says_how_many_temporary_hit_points_are_left(shown, added):
    hero = having(temporary(20))
    hero["system"]["attributes"] = {"hp": {"temp": 4}}
    assert shown(hero, "temp-hp") == "4"
    assert shown(hero, "temp-hp", **added(temporary("3 + @actor.system.attributes.hp.temp"))) == "7"


@pytest.mark.parametrize(("hands", "expected"), [(2, [{"on_create": True, "on_turn_start": True}]), (1, [])])
def test_temporary_hit_points_can_renew_and_depend_on_the_weapon(details, hands, expected):
    events = {"onCreate": True, "onTurnStart": True}
    stance = temporary("max(floor(@actor.level / 3), 1)", events=events, predicate=["self:weapon:hands-held:2"])
    hero = character(feat(stance), weapon("Maul", equipped={"carryType": "held", "handsHeld": hands}))
    assert details(hero, "temp-hp") == expected


@pytest.mark.parametrize(("dice", "expected"), [("3d6+2", 12), ("(@item.level + 1)d4", 5), (7, 7)])
def test_temporary_hit_points_that_are_still_to_be_rolled_take_the_average(kb, dice, expected):
    tonic = item("effect", "Tonic", temporary("@item.badge.value"), badge={"type": "formula", "value": dice})
    answer = kb.load(character(tonic)).why("temp-hp")
    assert (answer.total, len(answer.notes)) == (expected, isinstance(dice, str))


def test_temporary_hit_points_for_later_do_not_count_yet(verdicts):
    assert verdicts(having(temporary(5, events={"onTurnStart": True})), "temp-hp") == {"knack": "not-now"}


def test_fast_healing_and_regeneration(shown, details):
    mending = item("effect", "Mending", rule("FastHealing", value="@item.level * 3"), level={"value": 2})
    troll = npc(mending, feat(rule("FastHealing", value=9, type="regeneration", deactivatedBy=["cold", "sonic"])))
    assert shown(troll, "fast-healing", "regeneration") == ("6", "9")
    assert details(troll, "regeneration") == [{"deactivated_by": ["cold", "sonic"]}]


def test_healing_whose_predicate_fails_is_not_on_the_sheet(shown):
    newt = npc(feat(rule("FastHealing", value=4, predicate=["underwater"])))
    assert (shown(newt, "fast-healing"), shown(newt, "fast-healing", options=["underwater"])) == (None, "4")


@pytest.mark.parametrize(
    ("fields", "stored", "new"), [({}, "50", "35"), ({"recoverable": False}, "43", "35")], ids=["lost", "for good"]
)
def test_hit_points_are_lost_when_the_item_arrives(shown, added, fields, stored, new):
    loss = rule("LoseHitPoints", value="3 * @actor.level", **fields)
    hero, weakened = character(ancestry(), adventurer()), character(ancestry(), adventurer(), feat(loss))
    hero["system"]["attributes"] = weakened["system"]["attributes"] = {"hp": {"value": 50}}
    assert shown(hero, "hp", "hp-lost", "current-hp", **added(loss)) == ("58", "15", new)
    assert shown(weakened, "current-hp") == stored


def aura(**fields):
    return rule("Aura", **{"slug": "halo", **fields})


def for_allies(uuid=BLESS, **fields):
    return {"uuid": uuid, "affects": "allies", "includesSelf": False, **fields}


def test_an_aura_lists_its_effects_and_whom_they_reach(details):
    effect = for_allies(events=["enter"], predicate=["target:trait:gnome"], removeOnExit=False)
    (halo,) = details(having(aura(radius=15, level=3, traits=["aura", "holy"], effects=[effect])), "auras")
    (given,) = halo.pop("effects")
    assert halo == {"aura": "halo", "radius": 15, "level": 3, "traits": ["holy"]}
    assert (given["uuid"], given["affects"], given["predicate"]) == (BLESS, "allies", ["target:trait:gnome"])
    assert (given["includes_self"], given["remove_on_exit"]) == (False, False)


@pytest.mark.parametrize(("radius", "feet"), [(None, 5), (11, 15), ("4 * @actor.level", 20), (999, 240)])
def test_an_aura_fills_whole_squares_whatever_its_looks(shown, radius, feet):
    looks = {"border": None, "highlight": {"color": "#112233"}, "texture": {"src": "mist.webm", "loop": True}}
    assert shown(having(aura(radius=radius, appearance=looks)), "auras") == f"halo {feet} feet"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, (20, ["fire", "cold"], [("allies", HEROISM), ("enemies", BLESS)])),
        ({"mergeExisting": False}, (20, ["cold"], [("enemies", BLESS)])),
        ({"predicate": ["never"]}, (30, ["fire"], [("allies", BLESS), ("allies", HEROISM)])),
    ],
)
def test_auras_of_one_slug_merge(details, fields, expected):
    first = aura(radius=30, traits=["fire"], effects=[for_allies(), for_allies(HEROISM)])
    second = aura(radius=20, traits=["cold"], effects=[{"uuid": BLESS, "affects": "enemies"}], **fields)
    (halo,) = details(having(first, second), "auras")
    assert (halo["radius"], halo["traits"], [(each["affects"], each["uuid"]) for each in halo["effects"]]) == expected


@pytest.mark.parametrize(
    ("fields", "bonus"),
    [
        ({}, 2),
        ({"predicate": ["target:level:5"]}, 2),
        ({"predicate": ["target:trait:gnome"]}, 0),
        ({"includesSelf": False}, 0),
        ({"affects": "enemies"}, 0),
    ],
)
def test_a_creature_stands_in_its_own_aura(total, fields, bonus):
    assert total(having(aura(level=6, effects=[{"uuid": HEROISM, "affects": "allies", **fields}]))) == bonus


def test_a_new_resource_brings_its_item(shown, added):
    stock = rule("SpecialResource", slug="verve", max=3, itemUUID=HEROISM, level="@actor.level + 4")
    assert shown(having(), "resource:verve", "will", **added(stock)) == ("3", "+3")


def test_predicates_see_the_hit_points_that_were_lost(total, added):
    hero = character(ancestry(), adventurer(), feat(flat(2, predicate=[{"lte": ["hp-percent", 50]}])))
    hero["system"]["attributes"] = {"hp": {"value": 50}}
    assert total(hero, **added(rule("LoseHitPoints", value=30))) - total(hero) == 2


def image(value, **fields):
    return rule("TokenImage", value=value, **fields)


def test_the_last_token_image_that_applies_is_shown(shown, verdicts):
    hero = having(image("newt.webp", slug="a"), image("owl.webp", slug="b", scale=1.5), image("x", predicate=["never"]))
    assert shown(hero, "token-image") == "owl.webp, scale 1.5"
    assert verdicts(hero, "token-image") == {"a": "replaced", "b": "applies", "knack": "predicate-failed"}


def test_a_token_image_can_tint_the_usual_one(details):
    looks = {"tint": "#0000ff", "alpha": 0.5, "animation": {"transition": "fade"}}
    hero = having(image("{actor|prototypeToken.texture.src}", **looks)) | {"prototypeToken": {"texture": {"src": "me"}}}
    assert details(hero, "token-image") == [{"image": "me", **looks}]


def test_token_light(shown, details):
    rest = {"angle": 90, "animation": {"type": "pulse", "speed": 2}}
    lamp = rule("TokenLight", value={"bright": "2 * @actor.level", "dim": 25, "color": "#ffffff", **rest})
    assert details(having(lamp), "token-light") == [{"bright": 10, "dim": 25, "color": "#ffffff", "light": rest}]
    assert (
        shown(having(rule("TokenLight", value={"bright": 15})), "token-light") == "bright to 15 feet and dim to 0 feet"
    )
    assert shown(character(cloak(lamp, equipped=STOWED)), "token-light") is None


def test_token_name_and_icons(shown):
    icons = feat(rule("TokenEffectIcon"), rule("TokenEffectIcon", value="star.png")) | {"img": "knack.png"}
    hero = character(icons, feat(rule("TokenName", value="Not {actor|name}")))
    assert shown(hero, "token-name", "token-effect-icons") == ("Not Subject", "knack.png, star.png")


def test_a_resource_takes_its_highest_maximum_and_then_changes(shown, details):
    pools = [rule("SpecialResource", slug="lucky-coins", max=most, value=2) for most in ("@actor.level / 2", 1)]
    more = change("add", 3, "system.resources.luckyCoins.max")
    hero = having(*pools, more, flat("@actor.system.resources.luckyCoins.value"))
    assert shown(hero, "resource:lucky-coins", "will") == ("5", "+2")
    assert details(hero, "resource:lucky-coins") == [{"left": 2, "renews": True}]


def test_crafting_abilities_of_one_slug_merge(shown):
    first = rule("CraftingAbility", slug="field-kit", maxSlots=2, isAlchemical=True, craftableItems=["item:trait:bomb"])
    second = rule("CraftingAbility", slug="field-kit", maxSlots="1 + @actor.level / 2")
    more = change("add", 1, "system.crafting.entries.fieldKit.maxSlots", predicate=["crafting:entry:field-kit"])
    assert shown(having(first, second, more), "crafting:field-kit") == "4 slots for items up to level 5 in batches of 2"


def test_a_crafting_entry_starts_at_level_one(shown):
    entry = rule("CraftingEntry", selector="fieldKit", craftableItems=["item:trait:snare"])
    higher = change("upgrade", 3, "system.crafting.entries.fieldKit.maxItemLevel")
    assert shown(having(entry), "crafting:field-kit") == "items up to level 1 in batches of 1"
    assert shown(having(entry, higher), "crafting:field-kit") == "items up to level 3 in batches of 1"


def special(**fields):
    return rule("SpecialStatistic", **{"slug": "surge", **fields})


@pytest.mark.parametrize(("kind", "bonus"), [("attack-roll", 3), ("check", 0)])
def test_a_special_statistic_extends_a_class_dc(shown, kind, bonus):
    bonuses = flat(1, "attack-roll", slug="any"), flat(2, "surge-attack-roll"), flat(10, "class", slug="classy")
    hero = character(adventurer(), feat(special(extends="adventurer", type=kind), *bonuses), attributes={"str": 2})
    assert shown(hero, "surge", "surge-dc", "class-dc") == (f"+{19 + bonus}", "29", "29")


@pytest.mark.parametrize(("charisma", "expected"), [(4, "+11"), (1, "+9")])
def test_a_special_statistic_can_take_the_better_of_class_and_spells(shown, charisma, expected):
    spells = item("spellcastingEntry", "Spells", tradition={"value": "occult"})
    surge = feat(special(extends="class-spell", type="attack-roll"))
    assert shown(character(adventurer(), spells, surge, attributes={"str": 2, "cha": charisma}), "surge") == expected


def test_a_special_statistic_can_start_from_nothing_and_be_extended(shown):
    rules = special(attribute="wis"), flat("4 + @actor.level", "surge", type="proficiency")
    further = special(slug="flood", extends="surge"), flat(1, "flood-dc", slug="deep")
    hero = having(*rules, *further, attributes={"wis": 3})
    assert shown(hero, "surge", "surge-dc", "flood", "flood-dc") == ("+12", "22", "+12", "23")


def test_a_stat_block_can_state_a_special_statistic(shown):
    assert shown(npc(feat(special(baseModifier={"check": 14, "dc": 21}))), "surge", "surge-dc") == ("+14", "21")


@pytest.mark.parametrize(("fields", "expected"), [({"value": 12}, 14), ({"value": 3}, 5), ({"predicate": ["no"]}, 9)])
def test_a_fixed_proficiency_replaces_the_bonus_even_if_lower(total, fields, expected):
    fixed = rule("FixedProficiency", **{"selector": "athletics", "value": 3, **fields})
    assert total(character(adventurer(), feat(fixed), attributes={"str": 2}), "athletics") == expected


BROKEN = [
    (size("enormous"), "a size is 1, -1 or one of"),
    (sense("whiskers"), "is not a sense"),
    (sense("scent", range="@actor.nothing"), "nothing at `nothing`"),
    (temporary("{item|nothing}"), "nothing at `{item|nothing}`"),
    (rule("FastHealing", value=1, deactivatedBy=["fire"]), "only regeneration"),
    (rule("LoseHitPoints", value="many"), "not a number"),
    (aura(radius="@item.nothing"), "nothing at `nothing`"),
    (aura(effects=[{"uuid": "Compendium.pf2e.conditionitems.Item.Prone"}]), "Prone is neither"),
    (aura(effects=[{"uuid": "Compendium.pf2e.feat-effects.Item.Lost"}]), "none of the loaded packs"),
    (rule("TokenLight", value="bright"), "`value` is not valid"),
    (rule("TokenEffectIcon"), "has no image"),
    (rule("SpecialResource", slug="focus", max=1), "its own resource"),
    (rule("CraftingAbility"), "needs a `slug`"),
    (special(slug="will"), "its own statistic"),
    (special(extends="nothing"), "no statistic “nothing”"),
]


@pytest.mark.parametrize(("broken", "reason"), BROKEN, ids=[reason for _, reason in BROKEN])
def test_a_broken_rule_is_reported_with_its_cause(kb, broken, reason):
    (entry,) = kb.load(having(broken)).sheet().unevaluated
    assert entry.key == broken["key"]
    assert reason in entry.reason
