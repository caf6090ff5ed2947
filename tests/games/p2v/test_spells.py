"""Spells that a card only names, and spells with several costs."""

import pytest

from games.p2v.staging import card, play
from playing import codes
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation
from ruleslawyer.games.p2v.cards import read_card
from ruleslawyer.games.p2v.schemas.card import Feature
from ruleslawyer.resources import table

PRIEST = card(caster={"rank": 3}, spells=[{"name": "Heal", "uses": 1}, "Harm", "Fear", "Hum"])


def test_every_listed_spell_is_a_valid_feature():
    spells = [Feature(name=name, **each) for listed in table("p2v/spells").values() for name, each in listed.items()]
    assert [spell.name for spell in spells if spell.is_only_prose or not (spell.rank and spell.cost)] == []


def test_only_a_bare_name_is_looked_up():
    given = ["Fireball", {"name": "Fireball", "cost": 1}, "Fireball (indoors)", "Hum"]
    spells = read_card(card(spells=given), "").spells
    assert [(each.damage, each.text) for each in spells] == [(20, ""), (0, ""), (20, "On this card: indoors."), (0, "")]


@pytest.mark.parametrize(("cost", "healed"), [(None, 15), (1, 15), (2, 30), (3, 15)])
def test_the_cost_picks_a_form_and_all_forms_share_one_use(cost, healed):
    cast = {"by": "a", "spell": "heal", "target": "b"}
    cast_first = cast | ({"cost": cost} if cost else {})
    scene = play({"a": PRIEST, "b": {"file": card(hp=50), "hp": 1}}, {"cast": cast_first}, {"cast": cast | {"cost": 2}})
    assert scene.standing.creatures["b"]["hp"] == 1 + healed
    assert codes(scene.events[1]) == ["is-used-up"]


def test_the_odds_of_a_form_and_of_a_save_against_part_of_a_spell():
    with KnowledgeBase() as base:
        priest, situation = base.load(PRIEST), Situation(target=card())
        assert set(priest.odds("damage:harm-2-ap", situation).damage.distribution) == {0, 7, 15, 30}
        assert priest.odds("damage:fear", situation).degrees["failure"] * 20 == 8


@pytest.mark.parametrize(
    ("feature", "cause"),
    [
        ({"cost": 1, "forms": [{"cost": 1}]}, "different `cost`"),
        ({"forms": [{"cost": 2}]}, "different `cost`"),
        ({"cost": 1, "damage": 5, "on-save": "half"}, "needs a `save`"),
    ],
)
def test_a_feature_that_cannot_mean_anything_is_refused(feature, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        read_card(card({"name": "Hum"} | feature), "")
