"""Features in the specification's own spelling: an effect's name, and then its variables."""

from games.dnd5e.scenes.featuring import attribute, effect, feature, use
from games.dnd5e.scenes.fighting import brute, fight, strike


def written(trigger, *effects):
    listed = [{"target": target, "effect": list(rest)} for target, *rest in effects]
    return {"name": "Trait", "text": "", "subfeatures": [{"trigger": trigger, "effects": listed}]}


def test_the_devas_weapons():
    weapons = written(
        ["hits", "self", "creature"],
        ("self", "Damage dealt is magical"),
        ("creature", "Inflict XdX TYPE damage", ["V0", "V1", "radiant"]),
    )
    cast = {"deva": brute(features=[{"feature": weapons, "variables": [4, 8]}])}
    cast["foe"] = brute(resistances=["nonmagical bludgeoning"])
    assert fight(cast, strike("deva", "foe", 15, 4, 8, 1, 2, 3)).creatures["foe"]["hp"] == 30 - 6 - 14


def test_the_save_dc_and_the_time_that_breath_is_held():
    halved = "Inflict XdX TYPE damage, dc X ABILITY save halves"
    blast = written(
        ["free"],
        ("creature", halved, 8, 1, "psychic", "(8,INT,PROF,+,+)", "WIS"),
        ("self", "Set N = N", "BREATH_HOLD_MINUTES", "(1,CON,+,.5,max)"),
    )
    cast = {"a": brute(abilities={"int": 16, "con": 6}, features=[blast]), "b": brute(), "c": brute()}
    replay = fight(cast, use("a", "trait", 12, 13, targets=["b", "c"]))
    assert [each["hp"] for each in replay.creatures.values()] == [30, 22, 26]
    assert attribute(replay, "a", "breath-hold-minutes") == 0.5


def test_each_relation_reads_the_scene():
    expected = {
        "RUST": ("(self,creature,hostile)", 1),
        "HEADS": ("(self,creature,allied)", 0),
        "PLANE": ("(creature,approves)", 1),
        "CR": ("(self,creature,distance)", 10),
        "METAL": ("(self,creature,sees)", 0),
        "SPELLDC": ("(self,creature,movedto)", 15),
        "BERSERK": ("(creature,abjuration,underspell)", 1),
        "EXPOSED": ("(self,dim-light,lighting)", 1),
        "TELEPATHIC": ("(self,creature,understand)", 1),
        "DASH": ("(self,creature,bound)", 1),
        "HIDE": ("(self,creature,aware)", 1),
        "DISENGAGE": ("(self,creature,webshare)", 0),
        "BOILS_WATER": ("(creature,self,carried)", 0),
    }
    survey = feature("free", *[effect(f"Set {name} = {formula}") for name, (formula, _) in expected.items()])
    cast = {
        "a": brute(at=[0, 0], side="x", languages=["Orc"], features=[survey]),
        "b": brute(at=[5, 0], side="y", languages=["Orc"], with_=["invisible"]),
    }
    events = [
        {"lighting": "dim-light"},
        {"suppose": {"that": "b", "is": "approves"}},
        {"suppose": {"that": "a", "is": "bound", "to": "b"}},
        {"cast": {"by": "b", "spell": "ward", "school": "abjuration", "targets": "b", "lasts": "1 minute"}},
        {"turn": "a"},
        {"move": {"by": "a", "to": [3, 0]}},
    ]
    replay = fight(cast, *events, use("a", target="b"))
    found = {name: attribute(replay, "a", name.lower().replace("_", "-")) for name in expected}
    assert found == {name: value for name, (_, value) in expected.items()}
