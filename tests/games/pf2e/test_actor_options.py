"""Roll options that come from what an actor is and has, with no rule to set them."""

import pytest

from games.pf2e.builders import change, character, feat, flat, item


@pytest.fixture
def has(total):
    def is_present(option, *items, statistic="will"):
        gauge = feat(flat(100, "all", predicate=[option]), name="Gauge")
        return total(character(gauge, *items), statistic) >= 100

    return is_present


def entry(category):
    details = {"prepared": {"value": category}, "tradition": {"value": "occult"}, "ability": {"value": "int"}}
    return item("spellcastingEntry", "Knacks", **details) | {"_id": "knacks"}


def test_any_entry_that_holds_a_spell_makes_a_caster(has):
    spell = item("spell", "Glimmer", location={"value": "knacks"})
    assert has("self:caster:tradition:occult", entry("innate"), spell)
    assert not has("self:caster", entry("prepared"))


@pytest.mark.parametrize("statistic", ["spell-attack", "spell-dc"])
@pytest.mark.parametrize("option", ["innate", "category:innate", "occult", "tradition:occult", "attribute:int"])
def test_a_spellcasting_statistic_describes_its_entry(has, statistic, option):
    assert has(f"spellcasting:{option}", entry("innate"), statistic=statistic)
    assert not has(f"spellcasting:{option}", entry("innate"))


def test_a_deity_without_sanctification_says_so(has):
    holy = item("deity", "Dawn", sanctification={"modal": "can", "what": ["holy"]})
    assert has("deity:primary:sanctification:none", item("deity", "Dusk"))
    assert has("deity:primary:sanctification:can:holy", holy)
    assert not has("deity:primary:sanctification:none", holy)


def test_familiar_abilities_mean_a_familiar(has):
    assert has("self:has-familiar", feat(change("add", 2, "system.attributes.familiarAbilities.value")))
    assert not has("self:has-familiar")


def test_a_familiars_ability_is_an_option(total):
    knack = item("action", "Keen Nose", flat(1, predicate=["self:ability:keen-nose"]), category="familiar")
    toad = {"name": "Toad", "type": "familiar", "system": {}, "items": [knack]}
    assert total(toad, master=character()) == 1
