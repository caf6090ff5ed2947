"""Strike, Striking, WeaponPotency and AdjustStrike, and the usages of weapons.

The character is level 5 and trained in unarmed and martial attacks, so an attack is +7 before any attribute.
"""

import pytest

from games.pf2e.builders import INVESTED, adventurer, character, feat, flat, item, npc, rule, weapon
from ruleslawyer import Situation

TRAINED = 7


def hero(*items, **attributes):
    return character(adventurer(), *items, attributes=attributes)


def strike(label="Talon", die="d6", kind="slashing", dice=1, modifier=0, **fields):
    base = {"dice": dice, "die": die, "damageType": kind, "modifier": modifier}
    return rule("Strike", label=label, damage={"base": base}, **fields)


def sword(*rules, name="Sword", **system):
    return weapon(name, *rules, damage={"dice": 1, "die": "d8", "damageType": "slashing"}, **system)


def bow(**system):
    return sword(name="Bow", range=60, reload={"value": "0"}, **system)


def adjust(name, value, mode="add", **fields):
    return rule("AdjustStrike", mode=mode, property=name, value=value, **fields)


@pytest.fixture
def damage(kb):
    return lambda document, name, **situation: kb.load(document).why(f"damage:{name}", Situation(**situation)).figure


@pytest.fixture
def attacks(kb):
    def on_sheet(document, **situation):
        names = kb.load(document).sheet(Situation(**situation)).statistics
        return {name.removeprefix("attack:") for name in names if name.startswith("attack:")}

    return on_sheet


@pytest.fixture
def meets(verdicts):
    """Whether a predicate holds for an attack."""

    def test(document, name, *predicate, **situation):
        probe = feat(flat(1, "attack-roll", slug="probe", predicate=list(predicate)))
        probed = document | {"items": [*document["items"], probe]}
        return verdicts(probed, f"attack:{name}", **situation)["probe"] == "applies"

    return test


def test_a_strike_is_a_weapon_with_the_rules_traits_and_dice(total, damage, meets):
    document = hero(feat(strike(traits=["finesse"], group="brawling", baseType="claw")), str=1, dex=3)
    assert total(document, "attack:talon") == TRAINED + 3
    assert damage(document, "talon").average == 3.5 + 1
    assert meets(document, "talon", "item:group:brawling", "item:base:claw", "item:trait:unarmed", "item:melee")


def test_a_strike_may_name_its_attribute(total):
    assert total(hero(feat(strike(ability="wis")), str=1, wis=4), "attack:talon") == TRAINED + 4


@pytest.mark.parametrize(("reach", "has_increment"), [({"max": 25}, False), ({"increment": 40}, True), (40, True)])
def test_a_strike_with_a_range_is_ranged(total, meets, reach, has_increment):
    document = hero(feat(strike(range=reach, img="icons/beam.webp")), str=4, dex=2)
    assert total(document, "attack:talon") == TRAINED + 2
    assert meets(document, "talon", "item:ranged", "item:range-increment:40") is has_increment


def test_a_strikes_dice_may_be_a_formula(damage):
    assert damage(hero(feat(strike(dice="@actor.level / 2", modifier=3))), "talon").average == 2 * 3.5 + 3


def test_a_strike_needs_its_predicate(attacks):
    document = hero(feat(strike(predicate=["feral"])))
    assert attacks(document) == {"unarmed-attack"}
    assert attacks(document, options=["feral"]) == {"unarmed-attack", "talon"}


@pytest.mark.parametrize(("options", "average"), [((), 2.5), (("grown",), 5.5)])
def test_the_last_strike_of_a_slug_that_applies_wins(damage, attacks, options, average):
    document = hero(feat(strike(die="d4"), strike(die="d10", predicate=["grown"])))
    assert damage(document, "talon", options=options).average == average
    assert attacks(document, options=options) == {"unarmed-attack", "talon"}


@pytest.mark.parametrize(
    ("field", "left"), [("replaceAll", {"talon"}), ("replaceBasicUnarmed", {"talon", "sword", "horn"})]
)
def test_a_strike_may_replace_others(attacks, field, left):
    document = hero(sword(), feat(strike("Horn")), feat(strike(predicate=["feral"], **{field: True}), name="Form"))
    assert attacks(document, options=["feral"]) == left
    assert attacks(document) == {"sword", "horn", "unarmed-attack"}


def test_a_fist_has_a_fixed_form_and_id(damage, attacks):
    larger = rule("ItemAlteration", itemId="xxxxxxFISTxxxxxx", mode="upgrade", property="damage-dice-faces")
    document = hero(feat(rule("Strike", fist=True), larger))
    assert attacks(document) == {"unarmed-attack", "fist"}
    assert (damage(document, "fist").average, damage(document, "unarmed").average) == (3.5, 2.5)


def test_rules_reach_a_strike_by_the_id_of_its_item(total):
    document = hero(feat(strike(), flat(2, "{item|id}-attack")))
    assert (total(document, "attack:talon"), total(document, "attack:unarmed")) == (TRAINED + 2, TRAINED)


def test_an_npcs_strike_has_the_numbers_of_its_rule(total, damage):
    document = npc(item("action", "Grab a Branch", strike("Branch", modifier=5, attackModifier=13)))
    assert (total(document, "attack:branch"), damage(document, "branch").average) == (13, 3.5 + 5)


def test_an_npcs_strike_without_a_modifier_is_estimated_from_its_level(total, damage):
    document = npc(item("action", "Grow", strike()), level=7)
    assert (total(document, "attack:talon"), damage(document, "talon").average) == (18, 2 * 3.5 + 2 + 2)


def test_a_character_ignores_a_fixed_attack_modifier(total):
    assert total(hero(feat(strike(attackModifier=30))), "attack:talon") == TRAINED


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (strike(kind="custard"), "not a type of damage"),
        (strike(dice="many"), "not a number"),
        (strike(dice="@actor.flags.pf2e.missing"), "has nothing at"),
        (adjust("colour", "red"), "not a property"),
        (adjust("materials", "silver", "multiply"), "takes the mode"),
    ],
)
def test_a_broken_rule_is_reported_and_makes_no_strike(kb, broken, cause):
    sheet = kb.load(hero(feat(broken))).sheet()
    assert [cause in each.reason for each in sheet.unevaluated] == [True]
    assert "attack:talon" not in sheet.statistics


@pytest.mark.parametrize("name", ["talon", "unarmed"])
def test_invested_handwraps_lend_their_runes_and_material(total, damage, meets, name):
    wraps = item(
        "weapon",
        "Handwraps of Mighty Blows",
        traits=["invested"],
        category="unarmed",
        usage={"value": "worngloves"},
        equipped=INVESTED,
        runes={"potency": 2, "striking": 1, "property": ["ghostTouch"]},
        material={"type": "silver"},
    )
    document = hero(wraps, feat(strike(die="d4"), strike("Stick", category="martial")))
    assert (total(document, f"attack:{name}"), total(document, "attack:stick")) == (TRAINED + 2, TRAINED)
    assert damage(document, name).average == 5
    assert meets(document, name, "item:rune:property:ghost-touch", "item:material:silver", "item:damage-dice:2")


def test_runes_for_the_rules_own_weapon(total, damage, meets):
    runes = (
        rule("Striking", selector="{item|_id}-damage", value=2),
        rule("WeaponPotency", selector="{item|_id}-attack", value=2),
    )
    document = hero(sword(*runes), sword(name="Spare"))
    assert (total(document, "attack:sword"), damage(document, "sword").average) == (TRAINED + 2, 3 * 4.5)
    assert (total(document, "attack:spare"), damage(document, "spare").average) == (TRAINED, 4.5)
    assert meets(document, "sword", "item:magical")


def test_striking_may_depend_on_the_weapon_and_the_target(damage):
    bane = rule("Striking", selector="damage", value=2, predicate=["target:trait:fungus", "item:group:pick"])
    document = hero(sword(name="Pick", group="pick"), sword(), feat(bane))
    averages = [damage(document, name, options=["target:trait:fungus"]).average for name in ("pick", "sword")]
    assert [*averages, damage(document, "pick").average] == [13.5, 4.5, 4.5]


@pytest.mark.parametrize(
    ("selector", "bonus"),
    [("attack", 2), ("melee-strike-attack-roll", 2), ("flail-group-attack-roll", 2), ("unarmed-attack-roll", 1)],
)
def test_the_higher_potency_counts_where_the_selector_reaches(total, selector, bonus):
    potency = rule("WeaponPotency", selector=selector, value=2, predicate=["item:group:flail"])
    assert total(hero(sword(group="flail", runes={"potency": 1}), feat(potency)), "attack:sword") == TRAINED + bonus


def test_an_adjustment_needs_its_predicate_and_its_definition(meets):
    shove = adjust("weapon-traits", "shove", predicate=["charging"], definition=["item:slug:talon"])
    document = hero(sword(), feat(strike(), shove))
    found = [meets(document, name, "item:trait:shove", options=["charging"]) for name in ("talon", "sword")]
    assert [*found, meets(document, "talon", "item:trait:shove")] == [True, False, False]


@pytest.mark.parametrize(
    ("adjustments", "present", "absent"),
    [
        ([adjust("weapon-traits", "deadly-d10")], "trait:deadly-d10", "trait:deadly-d8"),
        ([adjust("weapon-traits", "deadly-d6")], "trait:deadly-d8", "trait:deadly-d6"),
        ([adjust("weapon-traits", "deadly-d8", "remove")], "melee", "trait:deadly"),
        ([adjust("weapon-traits", "versatile-s")], "melee", "trait:versatile-s"),
        ([adjust("weapon-traits", "arcane")], "magical", "trait:divine"),
        ([adjust("materials", "dawnsilver")], "material:dawnsilver", "material:silver"),
        ([adjust("materials", "silver"), adjust("materials", "silver", "remove")], "melee", "material:silver"),
        (
            [adjust("property-runes", r) for r in ("shock", "greaterShock")],
            "rune:property:greater-shock",
            "rune:property:shock",
        ),
        (
            [adjust("property-runes", r) for r in ("greaterShock", "shock")],
            "rune:property:greater-shock",
            "rune:property:shock",
        ),
    ],
)
def test_an_adjustment_changes_the_weapons_options(meets, adjustments, present, absent):
    document = hero(sword(traits=["deadly-d8"]), feat(*adjustments))
    assert meets(document, "sword", f"item:{present}", {"not": f"item:{absent}"})


def test_a_rune_from_an_adjustment_deals_damage(damage):
    frost = adjust("property-runes", "frost", definition=["item:trait:unarmed"])
    document = hero(sword(), feat(frost))
    assert (damage(document, "unarmed").average, damage(document, "sword").average) == (2.5 + 3.5, 4.5)


def test_an_action_trait_is_not_the_weapons(meets):
    document = hero(sword(), feat(adjust("traits", "holy")))
    assert meets(document, "sword", "self:action:trait:holy", {"not": "item:trait:holy"})


@pytest.mark.parametrize(("mode", "value", "feet"), [("upgrade", 45, 45), ("add", 5, 25), ("multiply", 2, 40)])
def test_an_adjustment_reaches_the_thrown_usage_alone(meets, mode, value, feet):
    document = hero(sword(traits=["thrown-20"]), feat(adjust("range-increment", value, mode)))
    assert meets(document, "sword:thrown", f"item:range-increment:{feet}", "item:thrown-melee")
    assert meets(document, "sword", "item:melee", {"not": {"gt": ["item:range-increment", 0]}})


def test_two_hands_are_a_usage_off_the_sheet(attacks, damage, meets):
    document = hero(sword(traits=["two-hand-d12", "versatile-p"]))
    assert attacks(document) == {"sword", "unarmed-attack"}
    assert (damage(document, "sword").average, damage(document, "sword:two-hand").average) == (4.5, 6.5)
    assert meets(document, "sword:two-hand:versatile-p", "item:hands-held:2", "item:damage:type:piercing")


@pytest.mark.parametrize(
    ("trait", "usage", "kind", "category"),
    [
        ("versatile-b", "versatile-b", "bludgeoning", "physical"),
        ("modular", "modular-p", "piercing", "physical"),
        ("versatile-fire", "versatile-fire", "fire", "energy"),
    ],
)
def test_a_trait_offers_another_type_of_damage(meets, trait, usage, kind, category):
    for document in (hero(sword(traits=[trait])), hero(sword(), feat(adjust("weapon-traits", trait)))):
        assert meets(document, f"sword:{usage}", f"item:damage:type:{kind}", f"item:damage:category:{category}")
        assert meets(document, "sword", "item:damage:type:slashing", "item:damage:category:physical")


def test_a_stored_toggle_chooses_the_type_of_damage(meets):
    toggled = sword(traits=["versatile-p"])
    toggled["system"]["traits"]["toggles"] = {"versatile": {"selected": "piercing"}}
    assert meets(hero(toggled), "sword", "item:damage:type:piercing")


def test_fatal_aim_is_fatal_in_two_hands(meets):
    document = hero(bow(traits=["fatal-aim-d12"]))
    assert [meets(document, name, "item:trait:fatal-d12") for name in ("bow", "bow:two-hand")] == [False, True]


def test_the_melee_half_of_a_combination_weapon_knows_the_other(total, meets):
    blade = {"damage": {"die": "d6", "type": "piercing"}, "group": "knife", "traits": ["agile"]}
    document = hero(bow(group="firearm", meleeUsage=blade, runes={"potency": 1}))
    assert total(document, "attack:bow:melee") == TRAINED + 1
    assert meets(document, "bow:melee", "item:group:knife", "item:ranged-usage:group:firearm", "item:melee")


def test_a_deitys_weapon_is_favored(meets):
    document = hero(item("deity", "Smith", weapons=["maul"]), sword(name="Maul", baseItem="maul"), sword())
    assert [meets(document, name, "item:deity-favored") for name in ("maul", "sword")] == [True, False]


def test_an_npcs_attack_is_of_the_kind_of_its_weapon(total, meets):
    runes = {"potency": 2, "property": ["ghostTouch", "flaming"]}
    blade = sword(group="sword", baseItem="scimitar", runes=runes, material={"type": "silver"}) | {"_id": "blade"}
    attack = item("melee", "Slash", bonus={"value": 15}) | {"flags": {"pf2e": {"linkedWeapon": "blade"}}}
    options = "group:sword base:scimitar category:martial magical damage:material:silver rune:property:ghost-touch"
    document = npc(blade, attack)
    assert meets(document, "slash", *[f"item:{option}" for option in options.split()])
    assert not meets(document, "slash", "item:rune:property:flaming")  # The listed damage has it already.
    assert total(document, "attack:slash") == 15


def test_the_rules_of_loaded_ammunition_are_its_weapons(total, meets):
    rules = flat(1, "{item|id}-attack"), adjust("materials", "cold-iron", definition=["item:id:{item|id}"])
    arrows = item("ammo", "Iron Arrows", *rules) | {"_id": "arrows"}
    loaded, unloaded = hero(bow(selectedAmmoId="arrows"), sword(), arrows), hero(bow(), arrows)
    assert [total(each, "attack:bow") for each in (loaded, unloaded)] == [TRAINED + 1, TRAINED]
    assert total(unloaded, "attack:bow", equip=["iron-arrows"]) == TRAINED + 1
    assert meets(loaded, "bow", "item:material:cold-iron", "item:ammo:slug:iron-arrows")
    assert not meets(loaded, "sword", "item:material:cold-iron")
