"""A preparation is taken apart once its sheet is in words."""

import gc

from games.pf2e.builders import adventurer, character, feat, flat, weapon
from ruleslawyer.model.statistic import Statistic

HERO = character(
    adventurer(), feat(flat(2)), weapon("Sword", damage={"dice": 1, "die": "d8", "damageType": "slashing"})
)


def test_a_sheet_leaves_no_statistic_for_the_collector(kb):
    def statistics():
        return sum(type(each) is Statistic for each in gc.get_objects())

    hero = kb.load(HERO)
    gc.collect()
    gc.disable()
    try:
        before = statistics()
        hero.sheet()
        assert statistics() == before
    finally:
        gc.enable()


def test_a_creature_answers_alike_after_a_sheet(kb):
    hero = kb.load(HERO)
    why, sheet = hero.why("will").to_json(), hero.sheet().to_json()
    assert (hero.why("will").to_json(), hero.sheet().to_json()) == (why, sheet)
