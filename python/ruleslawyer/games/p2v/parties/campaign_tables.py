"""The tables of campaign play, as facts."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ruleslawyer.games.p2v.tables import LEVELS
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import table

Row: TypeAlias = tuple[str, *tuple[int | str, ...]]
CAMPAIGN: dict[str, Any] = table("p2v/campaign")
FEATS: dict[str, dict[str, Any]] = {sluggify(name): row | {"name": name} for name, row in CAMPAIGN["feats"].items()}
_SAVES = ("fortitude", "reflex", "will")
_FASTER_FROM = 8


def table_rows(class_name: str) -> Iterator[Row]:
    yield "highest_level", max(LEVELS)
    for level, gains in CAMPAIGN["advancement"].items():
        yield from (("advances", level, stat) for gain in gains for stat in (_SAVES if gain == "saves" else [gain]))
    early, late = CAMPAIGN["classes"][class_name]["hp_gain"]
    yield from (("hp_gain", level, early if level < _FASTER_FROM else late) for level in LEVELS if level > 1)
    yield from (("outcome", roll, outcome) for roll, outcome in enumerate(CAMPAIGN["eliminated"], 1))
    for roll, (injury, stats) in enumerate(CAMPAIGN["injuries"].items(), 1):
        yield "injury", roll, injury
        yield from (("lowers", injury, stat) for stat in stats)
    for slug, feat in FEATS.items():
        yield "feat_level", slug, feat["level"]
        yield from ((mark, slug) for mark in ("chooses", "trains") if feat.get(mark))
        yield from (("needs", slug, kind, name) for kind, name in feat.get("needs", {}).items())
        for stat, steps in feat.get("raises", {}).items():
            yield from (("raises", slug, stat, level, amount) for level, amount in steps.items())
