"""A preparation is taken apart once its sheet is in words."""

import gc

from games.pf2e.builders import adventurer, character, feat, flat, weapon
from ruleslawyer.model.statistic import Statistic

HERO = character(
    adventurer(), feat(flat(2)), weapon("Sword", damage={"dice": 1, "die": "d8", "damageType": "slashing"})
)


def test_a_sheet_leaves_no_statistic_for_the_collector(kb):
    def statistics():
        return sum(type(each) is Statistic for each in gc.get_objects(generation=0))

    hero = kb.load(HERO)
    gc.disable()  # So all that is made from here on stays in the youngest generation.
    try:
        gc.collect(generation=0)
        hero.sheet()
        assert statistics() == 0
        hero.why("will")  # This one releases nothing, which shows that the count can see it.
        assert statistics() > 0
    finally:
        gc.enable()


def test_a_creature_answers_alike_after_a_sheet(kb):
    hero = kb.load(HERO)
    why, sheet = hero.why("will").to_json(), hero.sheet().to_json()
    assert (hero.why("will").to_json(), hero.sheet().to_json()) == (why, sheet)
