"""The attributes, relations and nouns that the features format lists."""

import pytest

from monsters import feature, monster, reasons, setting, verdicts, why, written

DEFAULTS = {
    0: """PLANE TURNS FLYING SURPRISED METAL TERRAIN_IS_DIFFICULT LANGUAGECOUNT SPELLDC OBJECT_AC CR
        BLINDED CHARMED DEAFENED FRIGHTENED GRAPPLED INCAPACITATED INVISIBLE PARALYZED PETRIFIED POISONED PRONE
        RESTRAINED STUNNED UNCONSCIOUS EXHAUSTED CAN_STOP_IN_HOSTILE_SPACE BREATHES_WATER BERSERK TELEPATHIC DASH
        DISENGAGE HIDE SEES_MAGICAL_DARKNESS SEES_ETHEREAL DETECTS_LIES IGNORES_DIFFICULT_TERRAIN IGNORES_WEBS
        PASSES_THROUGH_CREATURES_AS_DIFFICULT_TERRAIN BRIGHT_LIGHT DIM_LIGHT PERFECT_MAP_RECALL SPEAKS_WITH_BEASTS
        SPEAKS_WITH_PLANTS SPIDER_CLIMB BOILS_WATER FORM_STATE MUNDANE_OBJECT_WHEN_STILL ANTIMAGIC_INCAPACITATES
        BLINDSIGHT RUST EXPOSED SPELLSLOTS STR DEX CON INT WIS CHA MIMIC_SOUNDS_VOICES_INSIGHT_DC""",
    1: """REGAINS_HP BREATHES_AIR LEAVES_CORPSE HOLDS_INVENTORY PROVOKES_OPPORTUNITY_ATTACKS REACTIONS CAN_SMELL ALIVE
        HEADS BREATH_HOLD_MINUTES""",
    -1: "OBJECT_TYPE",
    2: "PROF",
    5: "SIZE MIN_SPACE_WITHOUT_SQUEEZING",
    11: "ALIGNMENT",
    20: "HP MAXHP",
    30: "MOVESPEED MOVEREMAIN",
    150: "CARRY_CAPACITY",
}
BETWEEN_TWO = ("allied", "understand", "bound", "webshare", "carried")
# Each formula, with the option that changes it, and its value without and with that.
SUPPOSED = {
    **{f"(self,creature,{name})": (f"{name}:self:target", 0, 1) for name in BETWEEN_TWO},
    **{f"(self,creature,{name})": (f"{name}:self:target=0", 1, 0) for name in ("hostile", "aware", "sees")},
    "(creature,approves)": ("approves:target", 0, 1),
    "(self,stealth,roll)": ("roll:self:stealth=17", 10, 17),
    "(creature,WIS,roll)": ("target:wis-score=16", 10, 13),
    "(creature,self,distance)": ("distance:self:target=30", 5, 30),
    "(self,creature,movedto)": ("charge=20", 0, 20),
    "(self,bless,underspell)": ("underspell:self:bless", 0, 1),
    "(creature,illusion,underspell)": ("underspell:target:illusion", 0, 1),
    "(self,darkness,lighting)": ("lighting=magical-darkness", 0, 1),
    "(creature,bright light,lighting)": ("target:lighting=sunlight", 1, 1),
    "(creature,cone 30,in)": ("in:target:cone-30", 0, 1),
    "(creature,line 60 5,in)": ("in:target:line-60-5", 0, 1),
    "(object.OBJECT_TYPE)": ("object:object-type=3", -1, 3),
    "(structure.OBJECT_AC)": ("structure:object-ac=17", 0, 17),
    "(terrain.TERRAIN_IS_DIFFICULT)": ("terrain:terrain-is-difficult", 0, 1),
    "(self,point in space,distance)": ("distance:self:point-in-space=15", 1000, 15),
    "(self,any,distance)": ("distance:any:self=10", 1000, 10),
    "(Strahd,self,hostile)": ("hostile:strahd:self", 0, 1),
    "(TERRAIN,'swamp',==)": ("terrain=swamp", 0, 1),
    "(DAMAGE.AMOUNT,DAMAGE.CRITICAL,+)": ("damage-amount=7", 0, 7),
    "(DAMAGE.TYPE,fire,==)": ("damage-type=fire", 0, 1),
    "(ATTACK.MELEE,ATTACK.WEAPON,+,ATTACK.ADVANTAGE,+,ATTACK.DISADVANTAGE,+)": ("attack-weapon=2", 0, 2),
    "(GRAPPLED,creature,==)": ("grappled", 0, 1),
}


def test_every_attribute_has_its_default():
    expected = {name: value for value, names in DEFAULTS.items() for name in names.split()}
    sheet = monster().sheet().statistics
    assert {name: sheet[name.lower().replace("_", "-")].total for name in expected} == expected


def test_size_is_the_space_in_feet():
    assert [why(monster(size=size), "size").total for size in ("medium", "tiny")] == [5, 2.5]


@pytest.mark.parametrize("is_supposed", [False, True])
def test_every_relation_and_noun_can_be_read_and_supposed(is_supposed):
    creature = monster(*[setting(f"f{number}", "RUST", text) for number, text in enumerate(SUPPOSED)])
    answer = why(creature, "rust", options=[option for option, *_ in SUPPOSED.values() if is_supposed])
    found = dict(zip(SUPPOSED, (line.value for line in answer.modifiers[1:]), strict=True))
    assert (found, reasons(answer)) == ({text: values[is_supposed] for text, (_, *values) in SUPPOSED.items()}, [])


def test_a_name_stands_for_the_creature_that_has_it():
    foe = feature("Grudge", ["attacks", "{NAME}", "Strahd"], "Grant advantage")
    targets = [written(name="Strahd"), written(name="Ireena")]
    assert [verdicts(why(monster(foe), "attack:bite", target=each)).get("grudge") for each in targets] == [
        "applies",
        None,
    ]
