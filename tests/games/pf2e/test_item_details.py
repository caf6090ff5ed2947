"""What an item takes from its runes, its owner and the question, and how answers speak of it."""

import json

import pytest

from games.pf2e.builders import HELD, STOWED, character, feat, flat, item, npc, rule, weapon
from games.pf2e.test_spells import ENTRY, spell
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

DIE = {"dice": 1, "die": "d6", "damageType": "acid"}


def counts(kb, subject, name, *predicate, selector="damage"):
    subject = subject | {"items": [*subject["items"], feat(flat(1, selector, slug="probe", predicate=predicate))]}
    return {each.slug: each.verdict for each in kb.load(subject).why(name).modifiers}.get("probe") == "applies"


@pytest.mark.parametrize(
    ("system", "level"),
    [
        ({"runes": {"potency": 1, "striking": 1}}, 4),
        ({"runes": {"potency": 1, "property": ["flaming"]}}, 8),
        ({"material": {"type": "silver", "grade": "standard"}}, 10),
        ({"runes": {"potency": 2}, "level": {"value": 7}, "specific": {}}, 7),
    ],
)
def test_runes_and_material_raise_a_weapons_level(kb, system, level):
    assert counts(kb, character(weapon("Vial", damage=DIE, **system)), "damage:vial", f"item:level:{level}")


def test_a_shield_bash_is_of_the_shields_kind_and_a_shield_fills_no_hand(kb):
    shield = item("shield", "Wall", acBonus=2, baseItem="steel-shield", equipped=HELD, runes={"reinforcing": 1})
    options = ("item:base:steel-shield", "item:magical", "item:level:0", "hands-free:2", "hands-free:but-really:1")
    assert counts(kb, character(shield), "damage:wall", *options)


def test_a_stat_blocks_attack_has_the_domains_of_its_weapon(kb):
    blade = weapon("Sword", group="sword", baseItem="scimitar") | {"_id": "blade"}
    attack = item("melee", "Slash") | {"flags": {"pf2e": {"linkedWeapon": "blade"}}}
    for selector in ("sword-group-attack-roll", "scimitar-base-attack-roll"):
        assert counts(kb, npc(blade, attack), "attack:slash", {"not": "action:strike"}, selector=selector)


def test_the_options_of_a_strike_rule_reach_its_rolls(kb):
    horn = feat(rule("Strike", slug="horn", label="Horn", options=["goring"], damage={"base": DIE}))
    assert counts(kb, character(horn), "damage:horn", "goring")
    assert not counts(kb, character(horn), "damage:unarmed-attack", "goring")


def test_a_spell_has_its_entrys_tradition_and_its_altered_area(kb):
    zap = spell(location={"value": "book"}, area={"type": "burst", "value": 10}, range={"value": "30 feet"})
    zap["system"]["traits"]["traditions"] = ["arcane", "primal"]
    widen = feat(rule("ItemAlteration", itemType="spell", mode="add", property="area-size", value=5))
    options = ("arcane", "spellcasting:int", "item:ranged", "item:area:size:15", "self:action:trait:fire")
    absent = {"nor": ["item:trait:primal", "item:area:size:10"]}
    hero = character(ENTRY | {"_id": "book"}, zap, widen)
    assert counts(kb, hero, "damage:zap", *options, absent, selector="base-spellcasting-damage")


def test_healing_is_called_so_and_never_doubled(kb):
    figure = kb.load(character(ENTRY, spell(kind="untyped", entry={"kinds": ["healing"]}))).why("damage:zap").figure
    assert (figure.formula, figure.critical_average, figure.doubled_on) == ("2d6 healing", 7, "")


def test_the_variants_of_a_spell_are_named(kb):
    cold = {"name": "Zap (Cold)", "system": {"damage": {"0": {"type": "cold"}}}}
    hero = kb.load(character(ENTRY, spell(overlays={"a": cold})))
    assert "`damage:zap:cold`" in hero.why("damage:zap").notes[0]
    assert hero.sheet().statistics["damage:zap"].details["variants"] == "also :cold"
    with pytest.raises(RulesLawyerError, match="damage:zap:cold"):
        hero.why("damage:zap:2")


def test_what_only_a_spells_text_adds_is_said_to_be_left_out(kb):
    volley = spell(time={"value": "1 to 3"}, description={"value": "Heightened (+2) One more shard."})
    (note,) = kb.load(character(ENTRY, volley)).why("damage:zap", Situation(rank=4)).notes
    assert "for more actions or for rank 4 is left out" in note


def test_an_item_of_no_known_type_is_reported(kb):
    (fault,) = kb.load(character(item("Weapon", "Sword"))).sheet().unevaluated
    assert (fault.item, fault.reason.endswith("Did you mean weapon?")) == ("Sword", True)


@pytest.mark.parametrize(
    ("predicate", "words"),
    [
        ({"gte": ["skill:athletics:rank", 3]}, "the rank in athletics is untrained, which is not at least master"),
        ("item:material:silver", "Vial is not made of silver"),
        ("item:rune:property:keen", "Vial lacks the keen rune"),
        ("item:deity-favored", "Vial is not the deity's favored weapon"),
        ("lighting:darkness", "the lighting is not darkness"),
    ],
)
def test_options_are_put_into_words(kb, predicate, words):
    hero = character(weapon("Vial", damage=DIE), feat(flat(1, "damage", predicate=[predicate])))
    assert kb.load(hero).why("damage:vial").modifiers[-1].because.text == words


def link(name):
    return f"Compendium.pf2e.things.Item.{name}"


def described_by(*effects):
    return {"value": " ".join(f"@UUID[{link(name)}]" for name in effects)}


BY_LEVEL = "ternary(gte(@item.level, 4), 2, 1)"
VIAL = weapon(
    "Vial",
    rule("DamageAlteration", selectors=["damage"], slug="base", property="dice-number", mode="upgrade", value=BY_LEVEL),
    rule("AdjustModifier", selector="damage", slug="splash", mode="upgrade", value=BY_LEVEL),
    damage=DIE,
    splashDamage={"value": 1},
    level={"value": 1},
    equipped=STOWED,
)
THINGS = [
    VIAL,
    item("spell", "Shape", description=described_by("Owl Shape", "Elk Shape")),
    item("spell", "Steel", description=described_by("Owl Shape")),
    item("effect", "Owl Shape", flat(2)),
    item("effect", "Elk Shape"),
    item("effect", "Omen", flat("@item.badge.value"), badge={"type": "formula", "value": "1d8"}),
    item("effect", "Mist", flat("@item.badge.value"), badge={"type": "formula", "value": "(@item.level)d3"}),
]


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("things")
    for thing in THINGS:
        (folder / f"{thing['name']}.json").write_text(json.dumps(thing))
    with KnowledgeBase([folder]) as knowledge:
        yield knowledge


@pytest.mark.parametrize(("added", "bonus"), [("steel", 2), ("omen=7", 7), ("omen", 4), ("mist=3", 6)])
def test_what_with_means(stocked, added, bonus):
    assert stocked.load(character()).why("will", Situation(with_items=[added])).total == bonus


def test_a_spell_with_several_effects_is_ambiguous(stocked):
    with pytest.raises(RulesLawyerError, match="“Owl Shape” or “Elk Shape”"):
        stocked.load(character()).why("will", Situation(with_items=["shape"]))


def test_the_stock_of_a_resource_is_renewed_at_its_level(stocked):
    hero = stocked.load(character(VIAL, feat(rule("SpecialResource", max=2, itemUUID=link("Vial"), level=4))))
    stored, renewed = (hero.why("damage:vial", each) for each in (Situation(), Situation(at_level=5, equip=["vial"])))
    assert stored.figure.formula == "1d6 acid + 1 splash acid"
    assert ["--at-level 5" in stored.notes[0], "--equip vial" in stored.notes[1]] == [True, True]
    assert (renewed.figure.formula, renewed.figure.effects) == ("2d6 acid + 2 splash acid", ("makes the dice 2",))
