"""Puts a roll or a blow to the same encodings that `odds` uses."""

from functools import lru_cache

from ruleslawyer.games.p2v.blows import dealt, rule_on_blow, rule_on_healing
from ruleslawyer.games.p2v.scenes.cast import Cast
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.scene import Compound, Term, rows
from ruleslawyer.solver.derivation import derive


@lru_cache(maxsize=512)
def _faces(kind: str, bonus: int, difficulty: int) -> dict[int, str]:
    found = derive("p2v/degrees", [("roll", "roll", kind, bonus, difficulty)])
    return {face: degree for _, face, degree in found["face_degree"]}


def degree_of(cast: Cast, question: Compound, table: Table) -> Reply:
    _, kind, bonus, difficulty, face = question
    return Reply([_faces(kind, bonus, difficulty)[face]])


def dealt_on(cast: Cast, question: Compound, table: Table) -> Reply:
    _, delivery, degree, amount = question
    return Reply([dealt(delivery, degree, amount)])


def defended(cast: Cast, question: Compound, table: Table) -> Reply:
    """The defenses that count, the dice to roll, and the damage that is left for each number of them that succeed."""
    _, who, amount, blow = question
    marks = [fact for fact in table.facts if fact[1:2] == (blow,)]
    types = [fact[2] for fact in marks if fact[0] == "blow_type"]
    passing = [row[1:] for row in rows(table.state, "resists_this_round") if row[0] == who]
    found = rule_on_blow(
        "automatic",
        amount,
        types,
        cast.cards[who],
        covers_area=("blow_covers_area", blow) in marks,
        passing_resist=passing,
    )
    values: list[Term] = [("leaves", successes, taken) for _, _, successes, taken in found["taken"]]
    values += [("dice_to_roll", dice) for _, dice in found["resistance_dice"]]
    return Reply([*values, *[("defense", *rest) for _, *rest in found["defense"]]])


def mended(cast: Cast, question: Compound, table: Table) -> Reply:
    return Reply([rule_on_healing(cast.cards[question[1]])])


def each_d6(cast: Cast, question: Compound, table: Table) -> Reply:
    faces = [table.dice.roll(6) for _ in range(question[1])]
    return Reply([("faces", ("", *faces)), *[("die", place, face) for place, face in enumerate(faces)]])


ANSWERS = {"degree_of": degree_of, "dealt_on": dealt_on, "defended": defended, "mended": mended, "each_d6": each_d6}
