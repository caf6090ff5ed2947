"""The published shape of a card. The sentences are ours, in the cards' idiom."""

import pytest

from ruleslawyer.games.p2v.cards import read_card
from ruleslawyer.games.p2v.tables import LEVELS

STATS = {"Fight": "+7", "Armor": "15", "Power": "16", "Fort": "+4", "Reflex": "+6", "Will": "-1", "HP": "25"}


def printed(name="Lash", action="", text="", last_line="", deck=""):
    document = {"name": "Moth", "points": "18 pts", "alignment_symbol": "👁️", "tagline": "Small Air Fey 2"}
    document |= {"stats": STATS | {"Speed": "7 ☁"}, "standard_features": last_line, "card_file": deck}
    return read_card(document | {"features": [{"uses": "", "name": name, "action": action, "text": text}]}, "")


def test_the_heading_and_the_last_line():
    card = printed(last_line="Stealth, True Seeing; immune poison, resist cold and acid 2d6, weak 5 fire, sonic")
    assert (card.level, card.alignment, card.traits, card.will) == (2, "lawful-neutral", ("air", "fey"), -1)
    assert (card.speed, card.modes, card.skills, card.features[1].slug) == (7, ("flight",), ("stealth",), "truesight")
    assert (card.immune, card.resist, card.weak) == (("poison",), {"cold": 2, "acid": 2}, {"fire": 5, "sonic": 5})


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("3 cold and sonic damage and rattled.", {"types": ("cold", "sonic"), "conditions": ("rattled",)}),
        ("3 damage; on a hit, spend 1 AP to grab.", {"follow_up": ("grabbed",)}),
        ("3 damage and slowed (Will negates slowed).", {"rider": {"conditions": ("slowed",), "save": "will"}}),
        ("3 damage and slowed (Will negates).", {"text": "3 damage and slowed (Will negates)."}),
        ("3 damage. At dusk, it hums.", {"text": "3 damage. At dusk, it hums."}),
    ],
)
def test_a_strike_is_read_only_as_far_as_it_is_regular(text, fields):
    (feature,) = printed(action="● Melee 2 strike", text=text).features
    plain = {"name": "Lash", "cost": 1, "melee": 2, "strike": True, "damage": 3}
    assert feature.model_dump(exclude_defaults=True) == plain | fields


@pytest.mark.parametrize(
    ("action", "text", "is_prose"),
    [
        ("●● Cone 3", "7 sonic damage (Will half).", False),
        ("●● Cone 3, moths only", "7 sonic damage (Will half).", True),
        ("●● Cone 3", "7 sonic damage and prone (Will negates damage).", True),
        ("↻ Ranged 3", "7 sonic damage.", True),
    ],
)
def test_an_irregular_power_stays_prose(action, text, is_prose):
    assert printed(action=action, text=text).features[0].is_only_prose == is_prose


def test_prepared_and_spontaneous_casters():
    prepared, spontaneous = (
        printed("Occult Caster Rank 2", "", text) for text in ("🄳 hum, 🄳🄳 glow", "🄳🄳🄳 hum, glow; ∞ dust")
    )
    assert ([spell.uses for spell in prepared.spells], prepared.caster.slots) == ([1, 2], None)
    assert ([spell.cantrip for spell in spontaneous.spells], spontaneous.caster.slots) == ([False, False, True], 3)


def test_each_mark_governs_the_spells_up_to_the_next():
    card = printed("Occult Caster Rank 2", "", "🄳🄳 hum, glow; ∞: dust, ash; 🄴: wink, [at-will] nod")
    limits = [each.uses or each.cantrip for each in card.spells]
    assert (card.caster.slots, limits, card.spells[4].recovers) == (2, [False, False, True, True, 1, True], "encounter")


@pytest.mark.parametrize(("deck", "size"), [("cards-orc.html", 3), ("cards.html", 4)])
def test_a_named_spell_has_the_numbers_of_its_edition(deck, size):
    (spell,) = printed("Arcane Caster Rank 3", "", "🄳 fireball", deck=deck).spells
    assert (spell.area.size, spell.damage, spell.uses) == (size, 20, 1)


def test_the_table_of_costs():
    assert list(LEVELS) == list(range(-1, 15))
    assert [row["points"] for row in LEVELS.values()] == [
        9,
        12,
        14,
        18,
        21,
        26,
        32,
        40,
        48,
        60,
        72,
        90,
        108,
        135,
        160,
        192,
    ]
    assert [row["upgrade"] for row in LEVELS.values()] == [2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 23, 27, 32]


@pytest.mark.parametrize("mark", ["upgrade", "add on"])
def test_an_optional_feature_is_an_upgrade(mark):
    card = printed(name=f"Sling [{mark}]")
    assert ([each.name for each in card.upgrades], card.features) == (["Sling"], ())
