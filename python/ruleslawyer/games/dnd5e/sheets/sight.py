"""The rules of `kb/dnd5e/sight.yaml`, as a question's creatures have them."""

from functools import cache

from ruleslawyer.games.dnd5e.feature_reading import read_feature
from ruleslawyer.games.dnd5e.features import Feature, Held
from ruleslawyer.games.dnd5e.postfix.tree import Word
from ruleslawyer.games.dnd5e.schemas.features import WrittenFeature
from ruleslawyer.games.dnd5e.sheets.circumstances import attribute_key, relation_key
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.world import World
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table

SIGHT = table("dnd5e/sight")


@cache
def _features() -> list[Feature]:
    return [read_feature(WrittenFeature.model_validate(each)) for each in SIGHT["features"]]


def sight_features(party: Party) -> list[Held]:
    ranges = tuple(party.written.senses.get(sense, 0) for sense in SIGHT["senses"])
    return [Held(each, each.written.name, sluggify(each.written.name), "", ranges) for each in _features()]


def is_in_doubt(world: World) -> bool:
    """Whether anything but a condition speaks of sight. If nothing does, its rules would only clutter an answer."""
    given = world.circumstances.given
    for party, other in ((world.own, world.target), (world.target, world.own)):
        key, (formula, _) = attribute_key(party.word, "LIGHTING"), party.starts["LIGHTING"]
        light = given.get(key, formula.root.text if isinstance(formula.root, Word) else None)
        if light in (None, *SIGHT["poor_light"]) or key in world.assignments:
            return True
        if relation_key("sees", (party.word, other.word)) in given:
            return True
    return False
