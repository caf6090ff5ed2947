"""The checks of creature cards."""

from collections.abc import Iterator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.p2v.audit.reading import NUMBERS, Reading, reading
from ruleslawyer.games.p2v.tables import CONDITIONS_AND_STATUSES, LEVELS, TABLES
from ruleslawyer.model.fault import Check, Fault
from ruleslawyer.model.survey import Survey
from ruleslawyer.resources import table
from ruleslawyer.solver.derivation import Row, derive

_DEFENSES = [*TABLES["damage_types"], *TABLES["damage_groups"], *TABLES["other_defenses"]]
_KNOWN: dict[str, list[str]] = {
    "skill": list(TABLES["skills"]),
    "damage type": TABLES["damage_types"],
    "condition": CONDITIONS_AND_STATUSES,
    "defense": _DEFENSES,
    "immunity": [*_DEFENSES, *CONDITIONS_AND_STATUSES],
}
_UNLISTED = {"skill": list(TABLES["unlisted_skills"])} | dict.fromkeys(
    ("damage type", "defense", "immunity"), TABLES["unlisted_damage_types"]
)


def _readings(survey: Survey) -> list[Reading]:
    return [reading(piece) for piece in survey.pieces if piece.is_checked]


def unreadable_parts(survey: Survey) -> Iterator[Fault]:
    for read in survey.shared(_readings):
        for field, given in read.missing.items():
            message = f"its {field} is {'missing' if given in (None, '') else f'“{given}”, which is not a number'}"
            witness = {"field": field, "given": None if given is None else str(given)}
            yield Fault("missing-number", read.piece, None, message, witness, at=read.at(field))
        if error := read.error:
            yield Fault("invalid-card", read.piece, None, str(error), {"cause": error.cause}, at=error.place or "")


def misprints(survey: Survey) -> Iterator[Fault]:
    readings = survey.shared(_readings)
    found = derive("p2v/audit/cards", _facts(readings))
    for index, printed, points in found["wrong_cost"]:
        read = readings[index]
        assert read.card
        message = f"it costs {printed} points, and level {read.card.level} costs {points}"
        witness = {"points": printed, "level": read.card.level, "expected": points}
        yield Fault("wrong-cost", read.piece, None, message, witness, at="points")
    for index, field, value, least, most in found["out_of_range"]:
        message = f"its {field} is {value}, outside the usual {least} to {most}"
        witness = {"field": field, "value": value, "least": least, "most": most}
        yield Fault("value-out-of-range", readings[index].piece, None, message, witness, at=readings[index].at(field))
    for index, total, usual in found["level_not_subtracted"]:
        message = f"its Fight, Armor, Power and saves add up to {total}, and about {usual} is usual at its level"
        witness = {"total": total, "usual": usual}
        yield Fault(
            "level-not-subtracted", readings[index].piece, None, message, witness, at=readings[index].at("level")
        )
    for verdict in ("unknown_word", "unlisted_word"):
        for index, place, kind, word in sorted(found[verdict]):
            message = f"the rules have no {kind} called “{word}”.{did_you_mean(word, _KNOWN[kind])}".rstrip(".")
            if verdict == "unlisted_word":
                message = f"the rules do not list “{word}”, though published cards use it; it is accepted"
            read = readings[index]
            yield Fault("unknown-term", read.piece, None, message, {"kind": kind, "word": word}, at=read.at(place))


def _facts(readings: list[Reading]) -> Iterator[Row]:
    ranges = table("p2v/ranges")
    yield from (("bounds", field, least, most) for field, (least, most) in ranges["bounds"].items())
    total = ranges["total"]
    yield from (("counts_level", field) for field in total["of"])
    yield "usual_total", total["base"], total["per_two_levels"], total["margin"]
    yield from (("level_cost", level, row["points"]) for level, row in LEVELS.items())
    for predicate, words in (("known", _KNOWN), ("unlisted", _UNLISTED)):
        yield from ((predicate, kind, word) for kind in words for word in words[kind])
    for index, read in enumerate(readings):
        stated = [field for field in NUMBERS if read.card and field not in read.missing]
        yield from (("number", index, field, getattr(read.card, field)) for field in stated)
        yield from (("word", index, *word) for word in read.words())


CHECKS: tuple[Check, ...] = (
    Check(("missing-number", "invalid-card"), unreadable_parts),
    Check(("wrong-cost", "value-out-of-range", "level-not-subtracted", "unknown-term"), misprints),
)
