"""The appendix's tables, as facts."""

from typing import Any

from ruleslawyer.games.p2v.tables import CONDITIONS_AND_STATUSES, DAMAGE_TYPES, LEVELS, SKILLS, TABLES
from ruleslawyer.resources import table
from ruleslawyer.solver.search import Facts

APPENDIX: dict[str, Any] = table("p2v/conversion")
CARD_TYPES: dict[str, str] = {name: name for name in DAMAGE_TYPES} | APPENDIX["damage_types"]


def state_tables(facts: Facts) -> None:
    rows: dict[str, list[tuple[Any, ...]]] = {
        "level_cost": [(level, row["points"]) for level, row in LEVELS.items()],
        "skill_save": list(SKILLS.items()),
        "alignment": [(name, row["row"], row["column"]) for name, row in TABLES["alignments"].items()],
        "leaning": [(trait, *place) for trait, place in APPENDIX["alignments"].items()],
        "mode": [(*names, place) for place, names in enumerate(APPENDIX["modes"].items())],
        "damage_type": list(CARD_TYPES.items()),
        "area_reduction": list(APPENDIX["areas"].items()),
        "card_condition": [(name,) for name in CONDITIONS_AND_STATUSES],
        "listed_condition": [(name,) for name in APPENDIX["conditions"]],
        "becomes": [(old, new) for old, news in APPENDIX["conditions"].items() for new in news],
        "absorbs": [(one, other) for one, others in APPENDIX["absorbs"].items() for other in others],
        "at_value_becomes": [
            (old, value, new)
            for old, by_value in APPENDIX["valued_conditions"].items()
            for value, news in by_value.items()
            for new in news
        ],
    }
    for predicate, members in rows.items():
        for member in members:
            facts.add(predicate, *member)
