"""A broken rule disables itself alone, and the answer says why."""

import pytest

from games.pf2e.builders import change, character, feat, flat, grant, rule

# Each rule, under a word that its reason must hold.
BROKEN = {
    "flatmodifier": rule("flatmodifier", selector="will", value=100),
    "key": "not a rule",
    "selector": rule("FlatModifier", value=100),
    "type": flat(100, type="luck"),
    "predicate": flat(100, predicate=[{"not": ["a"]}]),
    "ability": flat(100, type="ability"),
    "nowhere": flat("@actor.nowhere + 100"),
    "flags.pf2e.nothing": flat(100, "{item|flags.pf2e.nothing}"),
    "formula": flat("@actor.level +"),
    "mode": rule("AdjustModifier", selector="will", value=100),
    "system.no.such.place": change("add", 1, "system.no.such.place"),
    "flags.pf2e.unset": change("add", "@actor.flags.pf2e.unset", "system.saves.will.rank"),
    "toggleable": rule("RollOption", option="lit", suboptions=[{"value": "red"}]),
    "Unicorn": grant("Unicorn", inMemoryOnly=True),
    "teleport": rule("BaseSpeed", selector="teleport", value=30),
    "value": rule("DexterityModifierCap"),
    "sameAs": rule("MartialProficiency", sameAs="heavy"),
    "add": rule("ActorTraits", add=3),
}


@pytest.mark.parametrize(("cause", "broken"), BROKEN.items(), ids=BROKEN)
def test_a_broken_rule_is_listed_and_its_neighbours_work(kb, cause, broken):
    sheet = kb.load(character(feat(flat(1, slug="before"), broken, flat(10, slug="after")))).sheet()
    assert sheet.statistics["will"].total == 11
    (entry,) = sheet.unevaluated
    assert (entry.item, entry.rule) == ("Knack", 2)
    assert cause in entry.reason


def test_a_broken_modifier_has_a_verdict_and_evicts_no_namesake(kb):
    answer = kb.load(character(feat(flat("@actor.nowhere"), flat(1)))).why("will")
    assert answer.total == 1
    assert sorted(each.verdict for each in answer.modifiers if each.slug == "knack") == ["applies", "broken-rule"]


def test_an_ignored_rule_is_off_without_being_a_fault(kb):
    sheet = kb.load(character(feat(flat(1, ignored=True)))).sheet()
    assert (sheet.statistics["will"].total, sheet.unevaluated) == (0, ())
