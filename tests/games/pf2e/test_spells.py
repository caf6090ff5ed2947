import pytest

from games.pf2e.builders import character, feat, flat, item, rule
from ruleslawyer import KnowledgeBase, Situation

ENTRY = item("spellcastingEntry", "Book", ability={"value": "int"}, tradition={"value": "arcane"})


def spell(formula="2d6", kind="fire", rank=2, traits=(), **system):
    damage = {"0": {"formula": formula, "type": kind} | system.pop("entry", {})}
    return item("spell", "Zap", traits=[kind, *traits], level={"value": rank}, damage=damage, **system)


def every(interval, formula):
    return {"type": "interval", "interval": interval, "damage": {"0": formula}}


def ask(zap, *rules, name="damage:zap", **situation):
    with KnowledgeBase() as base:
        subject = character(ENTRY, zap, feat(*rules), level=7, attributes={"int": 4})
        return base.load(subject).why(name, Situation(**situation))


FIXED = {"type": "fixed", "levels": {"4": {"damage": {"0": {"formula": "5d8", "type": "cold"}}}}}


@pytest.mark.parametrize(
    ("zap", "rank", "formula"),
    [
        (spell(heightening=every(1, "1d6")), None, "2d6 fire"),
        (spell(heightening=every(1, "1d6")), 5, "5d6 fire"),
        (spell(heightening=every(2, "1d4+1")), 7, "2d6+2d4+2 fire"),
        (spell(heightening=every(1, "1d6"), location={"heightenedLevel": 3}), None, "3d6 fire"),
        (spell(rank=1, traits=["cantrip"], heightening=every(1, "1d6")), None, "5d6 fire"),
        (spell(heightening=FIXED), 3, "2d6 fire"),
        (spell(heightening=FIXED), 6, "5d8 cold"),
        (spell(entry={"applyMod": True}), None, "2d6+4 fire"),
        (spell("@item.rank"), 4, "4 fire"),
    ],
)
def test_heightening(zap, rank, formula):
    assert ask(zap, rank=rank).figure.formula == formula


def test_a_rank_that_is_too_low_is_pointed_out():
    assert ask(spell(), rank=1).notes == ("Zap cannot be cast below rank 2.",)


def test_rules_reach_damage_and_healing_apart():
    rules = [flat("@spell.rank", "spell-damage", type="status"), flat(7, "spell-healing", slug="balm")]
    assert ask(spell(), *rules, rank=3).figure.formula == "2d6+3 fire"
    assert ask(spell(entry={"kinds": ["healing"]}), *rules).figure.formula == "2d6+7 fire"


def test_alterations_see_the_spells_options():
    more = rule("DamageAlteration", selectors=["spell-damage"], property="dice-number", mode="add", value=1)
    more["predicate"] = ["item:trait:fire", {"lte": ["item:rank", 3]}]
    bigger = rule("DamageDice", selector="spell-damage", override={"dieSize": "d12"}, predicate=["item:slug:zap"])
    zap = spell(heightening=every(1, "1d6"))
    assert [ask(zap, more, bigger, rank=rank).figure.formula for rank in (3, 4)] == ["4d12 fire", "4d12 fire"]


def test_a_variant_has_a_name_of_its_own():
    overlays = {"a": {"name": "Zap (Melee)", "system": {"damage": {"0": {"formula": "2d10"}}}}}
    assert ask(spell(overlays=overlays), name="damage:zap:melee").figure.formula == "2d10 fire"


def test_the_dc_for_one_spell_takes_what_depends_on_the_spell():
    bonus = flat(2, "spell-dc", predicate=["item:trait:fire"])
    assert [ask(spell(), bonus, name=name).total for name in ("spell-dc", "spell-dc:for:zap")] == [23, 25]
