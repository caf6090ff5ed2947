import pytest

from ruleslawyer.games.pf2e import slugs
from ruleslawyer.games.slugs import camel_case, sluggify, title


@pytest.mark.parametrize(
    ("function", "text", "expected"),
    [
        (sluggify, "Hunter’s Edge", "hunters-edge"),
        (sluggify, "greaterFlaming", "greater-flaming"),
        (sluggify, "baseAC", "baseac"),
        (sluggify, " Effect: Cover (+2)! ", "effect-cover-2"),
        (sluggify, "Déjà Vu", "déjà-vu"),
        (sluggify, "?!", ""),
        (camel_case, "Weapon Mastery 2", "weaponMastery2"),
        (title, "off-guard", "Off Guard"),
        (slugs.effect_slug, "spell-effect-bless", "bless"),
        (slugs.effect_slug, "aura-effect-dread", "dread"),
        (slugs.effect_slug, "stance-crane", "crane"),
        (slugs.effect_slug, "a-long-effect-name", "a-long-effect-name"),
        (slugs.effect_item_slug, "spell-effect-bless", "bless"),
        (slugs.effect_item_slug, "aura-effect-dread", "aura-effect-dread"),
        (slugs.reduced_name, "Effect: Elixir (Lesser)", "Elixir"),
        (slugs.reduced_name, "Elixir (Lesser)", "Elixir (Lesser)"),
    ],
)
def test_names(function, text, expected):
    assert function(text) == expected
