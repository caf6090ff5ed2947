"""Writes the file of a new character that follows a plan."""

from collections.abc import Sequence
from typing import Any

from ruleslawyer.games.swse.builds import names
from ruleslawyer.games.swse.builds.lexicon import KINDS
from ruleslawyer.games.swse.builds.syllabus import SagaSyllabus
from ruleslawyer.games.swse.catalogue import GAME
from ruleslawyer.games.swse.tables import ABILITIES, skill_label
from ruleslawyer.model.prospect import Move


def written(name: str, moves: Sequence[Move], syllabus: SagaSyllabus) -> dict[str, Any]:
    scores = dict.fromkeys(ABILITIES, names.ADVANCEMENT["starting_scores"]["usual"])
    document: dict[str, Any] = {"game": GAME, "name": name, "species": "", "abilities": scores, "trained": []}
    levels: dict[int, dict[str, Any]] = {}
    is_droid = False
    for level, _, pick, quantity, step, _ in moves:
        kind, slug, *rest = (pick.key if pick else quantity).split(":")
        entry = levels.setdefault(level, {"class": ""})
        if kind in ("score", "attribute"):
            scores[slug] = max(scores[slug], step or int(rest[0]))
        elif not pick:
            document["trained"].append(skill_label(slug))
        elif kind == "species":
            document["species"], is_droid = pick.name, any(gain.name == names.DROID for gain in pick.gains)
        elif kind == "class":
            entry["class"] = syllabus.classes[slug].name
        elif kind in KINDS:
            entry.setdefault(f"{kind}s", []).append(pick.name)
    if is_droid:
        del scores["con"]
    return document | {"levels": [levels[level] for level in sorted(levels)]}
