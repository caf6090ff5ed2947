"""What a casting settles by itself: its variant, its slot, and what reaches its damage. See test_spells.py."""

from games.pf2e.builders import feat, npc, rule
from games.pf2e.scenes.harm_cast import beast, damage, fighter, legal, of, turn
from games.pf2e.scenes.staging import play
from games.pf2e.scenes.test_spells import HEROISM, entry, harm, save, spell
from playing import codes, proof, told

SLOTS = entry("spontaneous", "slots", slot1={"max": 3})


def cast(name, *dice, target="hero"):
    return {"cast": {"by": "mage", "spell": name, "target": target}, "dice": list(dice)}


def test_the_target_settles_the_variant():
    overlays = {
        kind: {"name": f"Mend (vs. {kind})", "system": {"damage": harm(formula, "force")}}
        for kind, formula in (("Living", "1"), ("Undead", "5"))
    }
    mage = npc(SLOTS, spell("Mend", damage=harm("0", "force"), overlays=overlays))
    ghoul = beast(traits=["undead"], attributes={"hp": {"max": 40, "negativeHealing": True}})
    assert [of(play({"mage": mage, "hero": each}, cast("mend")))["hp"] for each in (beast(), ghoul)] == [39, 35]


def test_a_list_with_nothing_prepared_casts_from_its_slots():
    mage = npc(entry("prepared", "book", slot1={"max": 1}), spell("Jolt", entry="book"))
    replay = play({"mage": mage, "hero": beast()}, cast("jolt"), cast("jolt"))
    assert legal(replay) == [True, False]
    assert any("has prepared" in line for line in replay.unevaluated)


def test_a_critical_spell_attack_has_its_own_notes_with_the_rank_filled_in():
    note = rule("Note", selector="spell-damage", outcome=["criticalSuccess"], title="Sting", text="Burns @item.rank")
    mage = npc(SLOTS, feat(note), spell("Dart", traits=["attack"], damage=harm("1d4")))
    replay = play({"mage": mage, "hero": beast()}, cast("dart", 20, 1), cast("dart", 10, 1))
    assert ["Sting: Burns 1" in told(event) for event in replay.events] == [True, False]


def test_the_attacks_of_one_spell_take_one_penalty():
    mage = npc(SLOTS, spell("Rays", traits=["attack"], time="1", target="2 creatures", damage=harm("1")))
    events = [turn("mage"), cast("rays", 6, 6, target=["hero", "other"]), cast("rays", 15)]
    replay = play({"mage": mage, "hero": beast(), "other": beast()}, *events)
    assert (of(replay)["hp"], of(replay, "other")["hp"], replay.events[2].degree) == (39, 39, "failure")


def test_stabilize_stabilizes_and_the_dead_roll_no_save():
    mage = npc(SLOTS, spell("Stabilize"), spell("Scare", defense=save("will")))
    replay = play(
        {"mage": mage, "hero": fighter()}, damage(18), cast("stabilize"), cast("stabilize"), damage(99), cast("scare")
    )
    assert (codes(replay.events[2]), replay.events[4].degree) == (["is-not-dying"], None)
    assert "wounded 1" in proof(replay.events[1])


def test_a_spell_cast_after_a_delay_lapses_like_any_other():
    mage = npc(SLOTS, spell("Hum", text=HEROISM, duration={"value": "", "sustained": True}))
    events = [turn("mage"), {"delay": "mage"}, turn("hero"), turn("mage"), cast("hum"), turn("hero"), turn("mage")]
    assert of(play({"mage": mage, "hero": beast()}, *events))["effects"]
    assert not of(play({"mage": mage, "hero": beast()}, *events, turn("hero")))["effects"]


def test_a_file_without_slots_casts_up_to_half_its_level_and_says_so():
    book = entry("spontaneous", "slots")
    del book["system"]["slots"]
    too_high = {"cast": {"by": "mage", "spell": "jolt", "target": "hero", "rank": 10}}
    replay = play({"mage": npc(book, spell("Jolt")), "hero": beast()}, cast("jolt"), cast("jolt"), too_high)
    assert legal(replay) == [True, True, False]
    assert any("not counted" in line for line in replay.unevaluated)
