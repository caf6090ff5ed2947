"""What an unanswered choice tells a user to type, and what the typed answer does."""

import json

import pytest

from games.pf2e.builders import change, character, feat, flat, rule, weapon
from ruleslawyer import RulesLawyerError, Situation

CHOSEN = "{item|flags.pf2e.rulesSelections.pick}"
STYLES = feat(
    change("override", {"styles": [{"label": "Low Guard", "value": {"bonus": 1}}]}, "flags.pf2e.school"),
    change("add", {"label": "High Guard", "value": {"bonus": 3}}, "flags.pf2e.school.styles", priority=60),
    name="School",
)


def choice(choices, **fields):
    return rule("ChoiceSet", flag="pick", choices=choices, **fields)


def listed(*values):
    return [{"value": value} for value in values]


@pytest.mark.parametrize(
    ("choices", "hint"),
    [
        ({"config": "saves"}, "`--choose pick=fortitude|reflex|will`"),
        ("weaponGroups", "`--choose pick=axe|bomb|bow|"),
        ({"config": "baseWeaponTypes"}, "`--choose pick=NAME`, naming a base weapon, such as longsword"),
        ({"ownedItems": True, "types": ["weapon"]}, "`--choose pick=pike`, naming one of its items of type weapon"),
        ({"ownedItems": True, "types": ["shield"]}, "it has none; `--with` adds one"),
        ({"attacks": True}, "`--choose pick=pike|basic-unarmed`, naming one of its attacks"),
        ({"itemType": "spell", "filter": ["item:trait:fire"]}, "naming any spell in the packs with the trait fire"),
        (
            {"filter": [{"or": ["item:tag:a", "item:tag:b"]}, {"lte": ["item:level", 2]}, {"not": "item:trait:c"}]},
            "any feat in the packs tagged a or b, of level 2 or lower, within what its text allows",
        ),
        ({"filter": ["item:trait:{actor|x}", {"or": []}]}, "any feat in the packs, within what its text allows"),
        ("flags.pf2e.school.styles", "`--choose pick=low-guard|high-guard`"),
        ("flags.pf2e.nothing", "an entry of `flags.pf2e.nothing`, which none of Subject’s items fills"),
    ],
)
def test_the_hint_says_what_to_type(kb, choices, hint):
    (entry,) = kb.load(character(weapon("Pike"), STYLES, feat(choice(choices)))).sheet().unevaluated
    assert hint in entry.reason


def test_a_choice_from_a_list_that_rules_fill_is_typed_by_its_label(total):
    hero = character(
        STYLES, feat(choice("flags.pf2e.school.styles"), flat("@item.flags.pf2e.rulesSelections.pick.bonus"))
    )
    assert total(hero, choices={"pick": "high-guard"}) == 3


def test_a_list_of_foundry_refuses_what_it_lacks(total):
    hero = character(feat(choice({"config": "saves"}), flat(2, CHOSEN)))
    assert total(hero, choices={"pick": "Will"}) == 2
    with pytest.raises(RulesLawyerError, match="it offers fortitude, reflex, will"):
        total(hero, choices={"pick": "wil"})


def upbringing(first=None, second=None):
    return feat(
        choice(listed("town", "wild"), rollOption="home", selection=first),
        choice(listed("docks", "palace"), rollOption="home:town", predicate=["home:town"], selection=second),
        flat(1, slug="town", predicate=["home:town"]),
        flat(10, slug="docks", predicate=["home:town:docks"]),
    )


def test_choices_that_share_a_flag_keep_their_own_answers(kb, total):
    assert total(character(upbringing("town", "docks"))) == 11
    hero = character(upbringing())
    assert total(hero, choices={"pick": "town,docks"}) == 11
    assert kb.load(hero).sheet(Situation(choices={"pick": "wild"})).unevaluated == ()
    (entry,) = kb.load(hero).sheet(Situation(choices={"pick": "town"})).unevaluated
    assert "pick=docks|palace`, after the earlier answer and a comma" in entry.reason
    with pytest.raises(RulesLawyerError, match="“moon” is not a choice"):
        total(hero, choices={"pick": "town,moon"})


def test_a_choice_that_is_not_asked_leaves_nothing_to_grant(kb, tmp_path):
    unasked = feat(choice(listed("a", "b"), predicate=["never"]), rule("GrantItem", uuid=CHOSEN), name="Gate")
    (file := tmp_path / "gate.json").write_text(json.dumps(unasked))
    assert not kb.load(character()).sheet(Situation(with_items=[str(file)])).unevaluated
