"""The conditions of the 5e rules, which `kb/dnd5e/conditions.yaml` writes as features."""

from functools import cache
from typing import Any

from ruleslawyer.games.dnd5e.feature_reading import read_feature, require_sound
from ruleslawyer.games.dnd5e.features import Feature, Held
from ruleslawyer.games.dnd5e.schemas.features import WrittenFeature
from ruleslawyer.resources import table

CONDITIONS: dict[str, dict[str, Any]] = table("dnd5e/conditions")


@cache
def condition_feature(slug: str) -> Feature:
    feature = read_feature(WrittenFeature.model_validate(CONDITIONS[slug]["feature"]))
    require_sound(feature, "kb/dnd5e/conditions.yaml", slug)
    return feature


def held_condition(slug: str, holder: str) -> Held:
    """It does nothing while the condition's attribute is 0."""
    feature = condition_feature(slug)
    return Held(feature, feature.written.name, slug, holder, ())
