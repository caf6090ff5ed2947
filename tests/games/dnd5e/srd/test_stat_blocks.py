"""Stat blocks made up for these tests, in the shape of the SRD's file."""

import json

import pytest

from commands import run
from ruleslawyer import KnowledgeBase
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.srd.translation import translated

SCORES = {"strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 6, "wisdom": 14, "charisma": 8}
HOUND = {"name": "Bog Hound", "size": "Large", "armor_class": 13, "hit_points": 30, "challenge_rating": 5, **SCORES}
BREATH = (
    "Mud fills a 15-foot cone. Each one there tries a DC {} Dexterity saving throw, taking 7 (2d6) acid damage on a "
    "failed save, or half otherwise."
)


def attack(name, hit, head="reach 10 ft."):
    return {"name": name, "desc": f"Weapon Attack: +6 to hit, {head} Hit: {hit}"}


def read(**fields):
    return translated(HOUND | fields, "hound.json")


def trait(name, desc, **fields):
    return read(special_abilities=[{"name": name, "desc": desc}], **fields)["features"][0]


def damage(creature):
    return {each["name"]: [" ".join(part.values()) for part in each["damage"]] for each in creature["attacks"]}


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as opened:
        yield opened


def test_the_top_of_a_stat_block():
    creature = read(
        armor_class=[{"value": 13}, {"value": 15}, {"value": 18, "spell": {"index": "mudskin"}}],
        alignment="chaotic good",
        speed={"fly": "40 ft.", "hover": True},
        proficiencies=[
            {"value": 5, "proficiency": {"index": "saving-throw-con"}},
            {"value": 4, "proficiency": {"name": "Skill: Sleight of Hand"}},
        ],
        senses={"blindsight": "30 ft. (no farther)", "passive_perception": 14},
        languages="Deep Speech plus any two languages, telepathy 30 ft.",
        damage_resistances=["cold", "piercing and slashing from nonmagical weapons that aren't peat", "bad news"],
        condition_immunities=[{"index": "prone"}],
    )
    assert (creature["ac"], creature["proficiency"], creature["speed"]) == (15, 3, {"walk": 0, "fly": 40, "hover": 40})
    assert (creature["saves"], creature["skills"]) == ({"con": 5}, {"sleight-of-hand": 4})
    assert (creature["senses"], creature["languages"]) == ({"blindsight": 30}, ["Deep Speech"])
    assert creature["attributes"] == {"LANGUAGECOUNT": 3, "TELEPATHIC": 1, "ALIGNMENT": 20}
    assert creature["resistances"] == ["cold", "nonmagical piercing", "nonmagical slashing"]
    assert creature["condition-immunities"] == ["prone"]
    assert [each["feature"]["name"] for each in creature["features"]] == [
        "AC 18 with mudskin",
        "Resistance only to weapons that aren't peat",
        "Resistance: bad news",
        "Blindsight 30 ft. (no farther)",
        "Passive Perception 14, where its bonus gives 12",
    ]


def test_each_way_to_make_an_attack_is_an_attack_and_what_is_unread_is_left_out():
    both = "reach 5 ft. or range 20/60 ft."
    creature = read(
        actions=[
            attack("Pole", "6 (1d6 + 3) piercing damage, or 7 (1d8 + 3) piercing damage in two hands.", both),
            attack("Zap", "1 force damage plus 3 (1d6) cold or fire damage, and it tickles."),
            {"name": "Nip", "attack_bonus": 2, "damage": [{"damage_dice": "1d4 + 1", "damage_type": "acid"}]},
            {"name": "Multiattack", "actions": [{"count": 2}, {"count": 1}, {"count": 1, "type": "ability"}]},
        ]
    )
    assert damage(creature) == {
        "Pole": ["1d6+3 piercing"],
        "Pole (two-handed)": ["1d8+3 piercing"],
        "Zap": ["1 force", "1d6 cold"],
        "Zap (fire)": ["1 force", "1d6 fire"],
        "Nip": ["1d4+1 acid"],
    }
    pole, two_handed, zap, *_ = creature["attacks"]
    assert [(each["reach"], each["range"]) for each in (pole, two_handed)] == [(5, (20, 60)), (5, None)]
    assert (zap["omits"], creature["attacks-per-action"]) == ("it tickles.", 3)
    assert [each["feature"]["name"] for each in creature["features"]] == ["What makes up its Multiattack"]


def test_a_multiattack_s_description_outranks_its_counts():
    steps = [{"action_name": "Pole", "count": 2}, {"action_name": "Nip", "count": 2}]
    routine = {"name": "Multiattack", "desc": "Two pole attacks, and then a nip attack.", "actions": steps}
    assert read(actions=[routine])["attacks-per-action"] == 3


def test_a_limit_on_an_attack_s_target_is_reported():
    heads = (
        "reach 5 ft., one creature.",
        "reach 5 ft. or range 20/60 ft., one target.",
        "reach 5 ft., one wet target.",
    )
    creature = read(actions=[attack("Nip", "1 acid damage.", head) for head in heads])
    assert [each["omits"] for each in creature["attacks"]] == ["", "", "“one wet target”"]


def bitten(base, rider, dice, target=HOUND, then=()):
    block = HOUND | {"actions": [attack("Nip", f"2 acid damage{rider}"), attack("Paw", "1 acid damage.")]}
    events = [{"strike": {"by": "hound", "target": "post", "weapon": "nip"}, "dice": [15, *dice]}, *then]
    creatures = {"hound": {"file": block}, "post": {"file": target}}
    post = base.play({"game": "dnd5e", "creatures": creatures, "events": events}).to_json()["creatures"]["post"]
    return post["hp"], sorted(post["conditions"])


def test_a_hit_s_save_decides_a_condition_for_a_target_small_enough(base):
    rider = ". If the target is Large or smaller, it must make a DC 13 Strength saving throw or fall prone."
    assert bitten(base, rider, [9]) == (28, ["prone"])
    assert bitten(base, rider, [10]) == (28, [])
    assert bitten(base, rider, [9], HOUND | {"size": "Huge"}) == (28, [])


def test_a_hit_s_save_halves_further_damage(base):
    rider = (
        ", and the target must make a DC 13 Wisdom saving throw, taking 3 (1d6) cold damage on a failed save, or half "
    )
    assert [bitten(base, f"{rider}otherwise.", [die, 6])[0] for die in (10, 11)] == [22, 25]


def test_a_hit_s_grapple_restrains_until_it_is_escaped(base):
    rider = ". The target is grappled (escape DC 12) and restrained until the grapple ends."
    assert bitten(base, rider, []) == (28, ["grappled", "restrained"])
    assert bitten(base, rider, [], then=[{"escape": {"by": "post", "dc": 12}, "dice": [19]}]) == (28, [])


@pytest.mark.parametrize(
    "rider",
    [
        "If the target is a frog, it must make a DC 13 Strength saving throw or fall prone.",
        "The target must make a DC 13 Strength saving throw or fall prone if it is asleep.",
        "The target must make a DC 13 Strength saving throw or take 2 (1d4) cold damage.",
        "The target is grappled (escape DC 12) if it is wet.",
    ],
)
def test_a_rider_that_says_more_is_left_out_whole(rider):
    creature = read(actions=[attack("Nip", f"2 acid damage. {rider}")])
    assert (creature["features"], creature["attacks"][0]["omits"]) == ([], rider)


def test_dice_that_an_attack_includes_are_rolled_once(base):
    block = HOUND | {
        "special_abilities": [
            {"name": "Heated Weapons", "desc": "Metal melee weapon deals extra 1d6 fire (included in attack)."}
        ],
        "actions": [
            attack("Poker", "2 piercing damage plus 3 (1d6) fire damage."),
            attack("Tail", "2 bludgeoning damage."),
        ],
    }
    creatures = {"hound": {"file": block}, "post": {"file": HOUND}}
    strikes = [{"strike": {"by": "hound", "target": "post", "weapon": w}, "dice": [15, 5]} for w in ("poker", "tail")]
    played = base.play({"game": "dnd5e", "creatures": creatures, "events": strikes}).to_json()
    assert played["creatures"]["post"]["hp"] == 30 - (2 + 5) - 2


def test_an_extra_die_comes_out_of_melee_alone():
    creature = read(
        special_abilities=[
            {"name": "Brute", "desc": "Melee weapon deals one extra die when it hits; included in attack"}
        ],
        actions=[attack("Pole", "10 (2d6 + 3) piercing damage.", "reach 5 ft. or range 20/60 ft.")],
    )
    assert damage(creature) == {"Pole": ["1d6+3 piercing"], "Pole (ranged)": ["2d6+3 piercing"]}


def test_a_trait_gives_its_variables():
    found = trait("Regeneration", "The hound regains 7 hit points, start of turn, if it has 1 hit point.")
    assert (found["feature"], found["variables"]) == ("Regeneration", [7])


@pytest.mark.parametrize(
    ("name", "desc"),
    [
        ("Pack Tactics", "The hound deals 2 more damage for each ally nearby."),
        ("Regeneration", "The hound regains 7 hit points, start of turn, if it has 1 hit point. Only in a bog."),
        ("Regeneration", "The hound's rider regains 7 hit points, start of turn, if it has 1 hit point."),
        ("Brave", "Disadvantage on saves against being frightened."),
        ("Fearless", "Advantage on saves against being frightened."),
        ("False Appearance", "While motionless: indistinguishable from peat, only at night."),
        ("Fire Absorption", "Whenever subjected to loud damage, takes no damage, regains hp equal to loud dealt."),
        ("Heated Weapons", "Metal melee weapon deals extra 1d6 fire (included in attack)."),
    ],
)
def test_a_trait_that_says_something_else_stays_prose(name, desc):
    assert trait(name, desc) == {"feature": {"name": name, "text": desc, "subfeatures": []}}


def test_a_limit_in_a_name_is_reported():
    assert "By Day" in trait("Brave (By Day)", "Advantage on saves against being frightened.")["omits"]


@pytest.mark.parametrize(("printed", "values"), [(13, [13]), (15, [13, 15])])
def test_a_breath_dc_is_the_formula_s_unless_another_is_printed(base, printed, values):
    hound = base.load(HOUND | {"actions": [{"name": "Mud Breath", "desc": BREATH.format(printed)}]})
    answer = hound.why("breath-dc").to_json()
    assert answer["total"] == printed
    assert [each["value"] for each in answer["modifiers"] if "Mud Breath" in each["label"]] == values


def test_a_breath_and_a_legendary_attack_in_a_scene(base):
    block = HOUND | {
        "actions": [
            attack("Paws", "2 bludgeoning damage."),
            {"name": "Mud Breath", "desc": BREATH.format(13), "usage": {"type": "recharge on roll", "min_value": 5}},
        ],
        "legendary_actions": [{"name": "Swat (Costs 2 Actions)", "desc": "One paw attack."}],
    }
    creatures = {"hound": {"file": block, "at": [0, 0]}, "post": {"file": HOUND, "at": [2, 0]}}
    breath = {"use": {"by": "hound", "feature": "mud-breath", "target": "post"}, "dice": [4, 4, 4]}
    swat = {"use": {"by": "hound", "feature": "swat", "target": "post"}, "dice": [15]}
    events = [{"turn": "hound"}, breath, {"turn": "post"}, swat, swat, {"turn": "hound", "dice": [4]}, breath]
    played = base.play({"game": "dnd5e", "creatures": creatures, "events": events}).to_json()
    assert [event["legal"] for event in played["events"]] == [True, True, True, True, False, True, False]
    assert played["creatures"]["post"]["hp"] == 30 - 8 - 2


def test_the_options_of_one_action_share_its_recharge(base):
    doze = "A 15-foot cone. Each one there tries a DC 13 Constitution saving throw or be poisoned."
    desc = f"Pick one of the following.\nMud Breath. {BREATH.format(13)}\nGas Breath. {doze}"
    breaths = {"name": "Breaths", "desc": desc, "usage": {"type": "per day", "times": 1}}
    creatures = {"hound": {"file": HOUND | {"actions": [breaths]}, "at": [0, 0]}, "post": {"file": HOUND, "at": [2, 0]}}
    uses = [
        {"use": {"by": "hound", "feature": f"{each}-breath", "target": "post"}, "dice": [2]} for each in ("gas", "mud")
    ]
    played = base.play({"game": "dnd5e", "creatures": creatures, "events": uses}).to_json()
    assert [event["legal"] for event in played["events"]] == [True, False]
    assert played["creatures"]["post"]["conditions"] == {"poisoned": True}


def test_a_printed_spell_dc_that_departs_from_the_formula_is_kept(base):
    casting = {
        "name": "Spellcasting",
        "spellcasting": {"ability": {"index": "wis"}, "dc": 17, "slots": {"1": 4, "2": 2}},
    }
    statistics = base.load(HOUND | {"special_abilities": [casting]}).sheet().to_json()["statistics"]
    assert (statistics["spelldc"]["total"], statistics["spellslots"]["total"]) == (17, 6)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"strength": None}, "strength.*it is missing"),
        ({"size": "Big"}, "size.*'gargantuan'"),
        ({"speed": {"walk": "fast"}}, "speed.walk.*a distance such as"),
        ({"armor_class": []}, "armor_class.*at least 1"),
        ({"actions": "bite"}, "actions.*a list"),
        ({"proficiencies": [{"value": 1, "proficiency": "skill-stelth"}]}, "Did you mean.*skill-stealth"),
        ({"actions": [attack("Nip", "1 acid damage") | {"attack_bonus": 9}]}, r"attack_bonus.*is 9.*says \+6"),
        (
            {"actions": [attack("Nip", "1 acid damage") | {"damage": [{"damage_dice": "1d8", "damage_type": "acid"}]}]},
            r"actions\[0\].damage\[0\].*1d8 acid.*1 acid",
        ),
        ({"actions": [{"name": "Gust", "desc": BREATH.format(13), "dc": {"dc_value": 9}}]}, "dc_value.*is 9.*says 13"),
        ({"actions": [{"name": "Gust", "usage": {"type": "recharge on roll"}}]}, "usage.*needs `min_value`"),
    ],
)
def test_a_damaged_stat_block_is_refused_with_the_place(base, fields, message):
    with pytest.raises(RulesLawyerError, match=message):
        base.load(HOUND | fields).sheet()


def test_a_list_has_a_line_for_each_and_says_which_is_damaged(tmp_path):
    (file := tmp_path / "herd.json").write_text(json.dumps([HOUND, HOUND | {"name": "Runt", "size": 3}, 7]))
    (answer,) = run("sheet", file, "--json").objects
    assert list(answer["statistics"]) == ["bog-hound"]
    assert [each["item"] for each in answer["unevaluated"]] == ["Runt", "Entry 3"]


def test_a_name_of_two_games_is_ambiguous_until_the_game_is_given(tmp_path):
    (tmp_path / "herd.json").write_text(json.dumps([HOUND, HOUND | {"name": "Runt"}]))
    other = {"_id": "aaaaaaaaaaaaaaaa", "name": "Bog Hound", "type": "npc", "items": []}
    system = {"attributes": {"ac": {"value": 21}, "hp": {"max": 9}}, "details": {"level": {"value": 1}}}
    (tmp_path / "hound.json").write_text(json.dumps(other | {"system": system}))
    refused = run("why", "bog hound", "ac", "--packs", tmp_path)
    assert refused.status == 2
    assert "dnd5e/bog-hound (Bog Hound) or pf2e/bog-hound" in " ".join(refused.err.split())
    names = ("dnd5e/bog-hound", "pf2e/bog-hound", "runt")
    assert [run("why", name, "ac", "--packs", tmp_path, "--json").objects[0]["total"] for name in names] == [13, 21, 13]
    with KnowledgeBase(packs=[tmp_path]) as base:
        played = base.play(
            {
                "game": "dnd5e",
                "creatures": {"hound": {"file": "bog hound"}, "runt": {"file": "dnd5e/runt"}},
                "events": [],
            }
        )
    assert played.to_json()["creatures"]["hound"]["hp"] == 30
