"""Spells, as their events describe them."""

from games.dnd5e.scenes.fighting import brute, does, gain, hurt, script, strike

HOLD = {"spell": "hold", "level": 2, "save": "wis", "dc": 13, "condition": "paralyzed", "lasts": "1 minute"}


def test_damage_is_rolled_once_after_every_save():
    cast = {
        "mage": brute(at=[0, 0], attributes={"SPELLDC": 13, "SPELLSLOTS": 1}),
        "a": brute(at=[2, 0]),
        "b": brute(at=[3, 0], resistances=["fire"]),
    }
    blast = {"spell": "blast", "level": 3, "targets": ["a", "b"], "save": "dex", "damage": {"fire": "2d6"}}
    spark = blast | {"level": 0, "success": "nothing", "targets": "a"}
    replay = script(
        cast,
        (does("cast", "mage", range=10, **blast), "beyond-spell"),
        (does("cast", "a", **blast), "no-spell-dc"),
        (does("cast", "mage", 12, 13, 6, 5, **blast), {"doubts": "one pool"}),
        (does("cast", "mage", **blast), "no-spell-slot"),
        (does("cast", "mage", 13, 6, 6, **spark), {"says": "save-negates"}),
        gain("mage", "charmed", "a"),
        (does("cast", "mage", **spark), "charmed-by"),
    )
    assert [replay.creatures[who]["hp"] for who in "ab"] == [30 - 11, 30 - 2]


def test_a_bonus_action_spell_leaves_room_for_a_cantrip_alone():
    quick, great = does("cast", "a", spell="step", level=2, cost="bonus"), does("cast", "a", spell="ball", level=3)
    turn = {"turn": "a"}
    script(
        {"a": brute()},
        *(turn, quick, (great, "one-spell-too-many"), does("cast", "a", spell="spark")),
        *(turn, great, (quick, "one-spell-too-many"), does("cast", "a", spell="shield", level=1, cost="reaction")),
    )


def test_each_casting_runs_out_by_itself():
    script(
        {"mage": brute(), "witch": brute(), "a": brute()},
        does("cast", "mage", 13, targets="a", **HOLD),
        ({"end-spell": {"to": "a", "spell": "hold"}}, "not-under-spell"),
        does("cast", "mage", 12, targets="a", **HOLD),
        {"wait": "30 seconds"},
        does("cast", "witch", 12, targets="a", **HOLD),
        {"wait": "59 seconds"},
        (strike("a", "mage"), "cannot-act"),
        ({"wait": "1 second"}, {"says": "spell-wears-off"}),
        strike("a", "mage", 1),
    )


def test_concentration():
    hold = does("cast", "mage", 1, targets="a", concentration=True, **HOLD)
    ends = {"says": "spell-wears-off"}
    replay = script(
        {"mage": brute(hp=100, abilities={"con": 14}), "a": brute()},
        hold,
        (hurt("mage", 8, fire=21), {"degree": "success"}),  # DC 10
        (hurt("mage", 12, fire=30), ends),  # DC 15
        hurt("mage", fire=1),
        hold,
        (does("cast", "mage", spell="fog", concentration=True, lasts="1 hour"), ends),
        ({"wait": "1 hour"}, {"says": "stops-concentrating"}),
        hold,
        ({"end-spell": {"to": "mage", "spell": "hold"}}, ends),
        hold,
        (gain("mage", "incapacitated"), ends),
        {"lose": {"to": "mage", "condition": "incapacitated"}},
        hold,
        (hurt("mage", fire=48), ends),
    )
    assert (replay.creatures["a"]["conditions"], replay.creatures["mage"]["concentrating"]) == ({}, None)
