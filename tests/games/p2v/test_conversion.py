import json

import pytest

from commands import run
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

CONDITION = "@UUID[Compendium.pf2e.conditionitems.Item.{}]"
LURKER = "examples/pf2e/bog-lurker.json"


def strike(name, bonus, damage=(), **system):
    rolls = {str(n): {"damage": formula, "damageType": kind} for n, (formula, kind) in enumerate(damage)}
    return {"name": name, "type": "melee", "system": {"bonus": {"value": bonus}, "damageRolls": rolls, **system}}


def ability(name, text, actions=None):
    kind = {"actionType": {"value": "action" if actions else "passive"}, "actions": {"value": actions}}
    return {"name": name, "type": "action", "system": {"description": {"value": f"<p>{text}</p>"}, **kind}}


def creature(*items, level=2, traits=("animal",), **attributes):
    body = {"ac": {"value": 17}, "hp": {"max": 35}, "speed": {"value": 30}} | attributes
    system = {
        "details": {"level": {"value": level}},
        "traits": {"value": list(traits)},
        "attributes": body,
        "perception": {"mod": 6},
        "saves": {"fortitude": {"value": 10}, "reflex": {"value": 6}, "will": {"value": 4}},
        "skills": {"acrobatics": {"base": 6}, "athletics": {"base": 8}, "stealth": {"base": 5}, "nature": {"base": 1}},
    }
    return {"name": "Gutter Newt", "type": "npc", "system": system, "items": list(items)}


def speeds(land, **others):
    return {"value": land, "otherSpeeds": [{"type": kind, "value": feet} for kind, feet in others.items()]}


# It has the numbers of the appendix's worked example.
NEWT = creature(
    strike("Tusks", 11, [("1d8+4", "piercing")]),
    strike("Spit", 9, range={"increment": 30}, attackEffects={"value": ["gum"]}),
    ability("Gum", f"The target is {CONDITION.format('Clumsy')}{{Clumsy 1}}, with a –5-foot penalty to Speed."),
    ability("Slick", "Crossing it takes @Check[acrobatics|dc:19].", 3),
    speed=speeds(30, climb=30),
)


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.fixture
def card(base):
    return lambda *items, **fields: base.load(creature(*items, **fields)).convert("p2v").card


def test_the_worked_example(base):
    answer = base.load(NEWT).convert("p2v")
    assert list(answer.numbers.values()) == [18, 9, 15, 17, 8, 4, 2, 35, 6]
    assert answer.card["modes"] == ["wall-climb"]
    assert answer.card["skills"] == ["acrobatics", "athletics", "perception", "stealth"]
    assert answer.card["features"][:2] == [
        {"name": "Tusks", "strike": True, "melee": 1, "damage": 9, "types": ["piercing"]},
        {"name": "Spit", "strike": True, "ranged": 6, "long-range": 12, "conditions": ["encumbered"]},
    ]
    assert [each.name for each in answer.not_converted] == ["Slick"]
    assert [each.text for each in answer.derivations["power"].because] == [
        "Slick DC is 19",
        "2 comes off whatever includes proficiency",
    ]


def test_the_judgement_calls_can_be_overridden(base):
    answer = base.load(NEWT).convert("p2v", fight=8, power=12, damage={"Tusks": 10}, alignment="Lawful Evil")
    assert (answer.numbers["fight"], answer.numbers["power"], answer.card["alignment"]) == (8, 12, "lawful-evil")
    assert answer.card["features"][0]["damage"] == 10
    assert answer.derivations["fight"].code == "overridden"
    assert base.load(creature()).convert("p2v", fight=8).numbers["power"] == 17


@pytest.mark.parametrize(
    ("slots", "rank", "number"), [({4: 3, 3: 5, 2: 7, 1: 9}, 4, 7), ({3: 3, 2: 3, 1: 4}, 3, 4), ({1: 2}, 1, 1)]
)
def test_spell_slots(card, slots, rank, number):
    system = {
        "prepared": {"value": "spontaneous"},
        "tradition": {"value": "primal"},
        "spelldc": {"dc": 20, "value": 12},
        "slots": {f"slot{each}": {"max": most} for each, most in slots.items()},
    }
    entry = {"_id": "Entry", "name": "Spells", "type": "spellcastingEntry", "system": system}
    spell = {
        "level": {"value": 1},
        "location": {"value": "Entry"},
        "time": {"value": "2"},
        "range": {"value": "30 feet"},
        "defense": {"save": {"statistic": "reflex", "basic": True}},
        "damage": {"0": {"formula": "2d4", "type": "cold"}},
        "heightening": {"type": "interval", "interval": 1, "damage": {"0": "2d4"}},
    }
    made = card(entry, {"name": "Sleet", "type": "spell", "system": spell})
    assert made["caster"] == {"rank": rank, "tradition": "primal", "slots": number}
    assert (made["power"], made["spells"][0]["damage"]) == (18, 5 * rank)


def test_damage_is_averaged_rounded_and_consolidated(card):
    formulas = [[("1d4", "fire"), ("1d4", "poison")], [("2d8+3", "cold")], [("2d8+4", "cold")], [("1d6", "bleed")]]
    features = card(*[strike(f"Blow {n}", 9, each) for n, each in enumerate(formulas)])["features"]
    assert [each.get("damage") for each in features][:3] == [5, 10, 15]
    assert features[0]["types"] == ["fire", "poison"]
    assert "types" not in features[3]


def test_areas_costs_and_recharges(card):
    text = "@Template[cone|distance:{}] of @Damage[4d6[fire]] (@Check[reflex|dc:18|basic]); not again for 1d4 rounds"
    features = card(*[ability(f"Gust {feet}", text.format(feet), 3) for feet in (15, 25, 30, 60, 80, 120)])["features"]
    assert [each["area"]["size"] for each in features] == [3, 4, 4, 8, 8, 8]
    assert {(each["cost"], each["uses"], each["damage"], each["on-save"]) for each in features} == {(2, 2, 15, "half")}


OUTCOMES = "</p><p><strong>Success</strong> It takes {}.</p><p><strong>Failure</strong> It takes {}."
PRONE = CONDITION.format("Prone")
FIRE, CONE = "@Damage[4d6[fire]]", "@Template[cone|distance:15]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"{CONE} of {FIRE} (@Check[reflex|dc:18|basic]). One that fails takes @Damage[1d4[persistent,fire]] too.",
            {"damage": 15, "on-save": "half", "persistent": {"fire": 3}},
        ),
        (
            f"{CONE} of {FIRE}, @Check[reflex|dc:18].{OUTCOMES.format('half damage', f'full damage, and is {PRONE}')}",
            {"damage": 15, "on-save": "half", "conditions": ["prone"]},
        ),
        (
            f"{CONE} of {FIRE}, @Check[reflex|dc:18|basic]. On a critical failure it is {PRONE}.",
            {"damage": 15, "conditions": None},
        ),
        (f"{CONE} of {FIRE}, @Check[reflex|dc:18]. One that fails is {PRONE}.", {"save": None, "conditions": None}),
        (f"{CONE} of {FIRE}, @Check[reflex|dc:18|basic], once every 1d4 rounds.", {"uses": 2}),
        (f"{CONE} of {FIRE}, @Check[reflex|dc:18|basic].</p><p>Its embers need @Check[will|dc:18].", {"damage": 15}),
        (f"{CONE} of {FIRE}, @Check[reflex|dc:18|basic]. The newt is then {PRONE}.", {"conditions": None}),
        (f"Each foe in the swarm's space takes {FIRE} (@Check[reflex|dc:18|basic]).", {"melee": 1, "damage": 15}),
    ],
)
def test_a_power_keeps_its_damage_or_is_not_converted(card, text, expected):
    (feature,) = card(ability("Gust", text, 2))["features"]
    assert {name: feature.get(name) for name in expected} == expected


def test_fear_that_works_once_has_one_use(card):
    text = f"{CONE}: @Check[will|dc:18] or {CONDITION.format('Frightened')}. It is then temporarily immune."
    moan = ability("Moan", text, 1)
    moan["system"]["traits"] = {"value": ["fear"]}
    assert card(moan)["features"][0]["uses"] == 1


def test_common_actions_and_weapons(card):
    foot, club, swallow, trample = card(
        strike("Foot", 9, [("2d8", "bludgeoning")]),
        strike("Club", 9) | {"flags": {"pf2e": {"linkedWeapon": "Club"}}},
        ability("Swallow Whole", "Small, @Damage[(1d6+2)[acid]], Rupture 9", 1),
        ability("Trample", "Medium or smaller, foot, @Check[reflex|dc:18|basic]", 3),
    )["features"]
    assert ("weapon" in foot, club["weapon"]) == (False, True)
    assert swallow == {"name": "Swallow Whole", "cost": 1, "largest": "small", "damage": 6, "types": ["acid"]}
    assert (trample["cost"], trample["largest"], trample["damage"]) == (2, "medium", 9)


def test_innate_spells(card):
    def spell(name, rank, text="", **system):
        system |= {"level": {"value": rank}, "location": {"value": "Entry"}, "time": {"value": "2"}}
        return {"name": name, "type": "spell", "system": system | {"description": {"value": f"<p>{text}</p>"}}}

    entry = {"prepared": {"value": "innate"}, "tradition": {"value": "primal"}, "spelldc": {"dc": 20, "value": 12}}
    harms = {"defense": {"save": {"statistic": "reflex"}}, "damage": {"0": {"formula": "2d4", "type": "cold"}}}
    made = card(
        {"_id": "Entry", "name": "Spells", "type": "spellcastingEntry", "system": entry},
        spell("Far Sight (Constant)", 6),
        spell("Fireball", 3),
        spell("Gale", 1, OUTCOMES.format("no harm", f"a tumble, and is {PRONE}"), **harms),
        spell("Hail (At Will)", 4, OUTCOMES.format("half damage", "full damage"), **harms),
    )
    sight, fireball, gale, hail = made["spells"]
    assert made["caster"]["rank"] == 4
    assert "text" in sight
    assert fireball == {"name": "Fireball"}
    assert (gale.get("damage"), gale["conditions"]) == (None, ["prone"])
    assert (hail["name"], hail["cantrip"], hail["on-save"]) == ("Hail", True, "half")


def test_exceptions_to_resistance_and_immunity_to_a_replaced_condition(card):
    made = card(
        resistances=[{"type": "all-damage", "value": 5, "exceptions": ["force", "ghost-touch", "vitality"]}],
        immunities=[{"type": "paralyzed"}],
    )
    assert (made["resist-except"], made["immune"]) == (["force", "vitality"], ["stunned"])


def test_conditions(card):
    expected = {
        "Blinded": ["encumbered", "rattled"],
        "Broken": ["rattled"],
        "Dazzled": ["rattled"],
        "Fatigued": ["off-guard"],
        "Frightened 2": ["rattled"],
        "Paralyzed": ["stunned"],
        "Restrained": ["immobilized"],
        "Stunned 1": ["slowed"],
        "Stunned 3": ["stunned"],
        "Drained 1": ["sickened"],
        "Prone": ["prone"],
        "Deafened": None,
    }
    text = "One foe within 30 feet: @Check[will|dc:18] or " + CONDITION + "{{{}}}"
    features = card(*[ability(name, text.format(name.split()[0], name), 1) for name in expected])["features"]
    assert {each["name"]: each.get("conditions") for each in features} == expected


def test_defenses_and_alignment(card):
    made = card(
        traits=("lawful", "unholy"),
        hardness={"value": 5},
        resistances=[{"type": "cold", "value": 10}, {"type": "physical", "value": 3}],
        weaknesses=[{"type": "fire", "value": 5}],
        immunities=[{"type": "poison"}, {"type": "disease"}],
    )
    assert (made["resist"], made["weak"]) == ({"all": "2d6", "cold": "4d6", "physical": "1d6"}, {"fire": 5})
    assert (made["immune"], made["alignment"]) == (["poison"], "lawful-evil")


@pytest.mark.parametrize(
    ("speed", "squares", "modes", "features"),
    [
        (speeds(60, fly=10), 12, None, None),
        (speeds(25, burrow=20, climb=25), 5, ["burrowing"], None),
        (speeds(10, swim=30), 6, ["aquatic"], [{"name": "Aquatic Only"}]),
    ],
)
def test_movement(card, speed, squares, modes, features):
    made = card(speed=speed)
    assert (made["speed"], made.get("modes"), made.get("features")) == (squares, modes, features)


@pytest.mark.parametrize(("hp", "rounded"), [(7, 7), (12, 10), (13, 15)])
def test_hit_points_and_the_lowest_level(card, hp, rounded):
    made = card(level=-1, hp={"max": hp})
    assert (made["hp"], made["armor"], made["points"]) == (rounded, 17, 9)


def test_the_situation_counts(base):
    numbers = base.load(NEWT).convert("p2v", Situation(with_items=("elite", "frightened=1"))).numbers
    assert (numbers["points"], numbers["fight"], numbers["armor"], numbers["hp"]) == (21, 9, 15, 50)


def test_a_character_loses_its_level_once(base):
    fighter = base.load("examples/pf2e/fighter.json")
    assert fighter.convert("p2v").numbers["armor"] == fighter.why("ac").total - 5


def test_what_cannot_convert_says_why(base):
    with pytest.raises(RulesLawyerError, match="level 15, and cards go from -1 to 14"):
        base.load(creature(level=15)).convert("p2v")
    with pytest.raises(RulesLawyerError, match="Did you mean tusks"):
        base.load(NEWT).convert("p2v", damage={"tusk": 3})


def test_the_written_card_is_one_that_sheet_reads_and_is_never_overwritten(tmp_path):
    converted, failed = run(
        "convert", LURKER, "examples/p2v/parties/cards/weir-golem.yaml", "--to", "p2v", "--output", tmp_path, "--json"
    ).objects
    assert "only a Pathfinder creature" in failed["error"]
    written = tmp_path / "bog-lurker.yaml"
    statistics = run("sheet", written, "--json").objects[0]["statistics"]
    assert all(statistics[name]["total"] == converted[name] for name in ("fight", "armor", "power", "hp", "speed"))
    before = written.read_text()
    assert run("convert", LURKER, "--to", "p2v", "--fight", 1, "--output", written).status == 2
    assert written.read_text() == before


def test_the_published_slurk(base, corpus):
    pair = next(each for each in json.loads((corpus / "p2v/pairs.json").read_text()) if each["card"] == "Slurk")
    numbers = base.load(corpus / "p2v" / pair["file"]).convert("p2v").numbers
    assert [numbers[name] for name in ("points", "fight", "armor", "hp", "speed")] == [18, 9, 15, 35, 6]
