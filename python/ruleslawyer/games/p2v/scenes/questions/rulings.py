"""Puts a roll or a blow to the same encodings that `odds` uses."""

from functools import lru_cache

from ruleslawyer.games.p2v.scenes.cast import Cast
from ruleslawyer.games.p2v.tables import TABLES
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.solver.derivation import Row, derive

_BLOW = "blow"
_GROUPS = [("grouped", group, kind) for group, kinds in TABLES["damage_groups"].items() for kind in kinds]


@lru_cache(maxsize=512)
def _faces(kind: str, bonus: int, difficulty: int) -> dict[int, str]:
    found = derive("p2v/degrees", [("roll", "roll", kind, bonus, difficulty)])
    return {face: degree for _, face, degree in found["face_degree"]}


def degree_of(cast: Cast, question: Compound, table: Table) -> Reply:
    _, kind, bonus, difficulty, face = question
    return Reply([_faces(kind, bonus, difficulty)[face]])


def dealt_on(cast: Cast, question: Compound, table: Table) -> Reply:
    """The damage after a critical or a save, and before any defense."""
    _, delivery, degree, amount = question
    found = derive("p2v/damage", [("blow", _BLOW, delivery, amount), *_GROUPS])
    return Reply([taken for _, each, _, taken in found["taken"] if each == degree])


def defended(cast: Cast, question: Compound, table: Table) -> Reply:
    """The defenses that count, the dice to roll, and the damage that is left for each number of them that succeed."""
    _, who, amount, blow = question
    card = cast.cards[who]
    facts: list[Row] = [("blow", _BLOW, "automatic", amount), *_GROUPS]
    marks = [fact for fact in table.facts if fact[1:2] == (blow,)]
    facts += [("blow_type", _BLOW, fact[2]) for fact in marks if fact[0] == "blow_type"]
    facts += [("blow_covers_area", _BLOW) for fact in marks if fact[0] == "blow_covers_area"]
    facts += [("immune", name) for name in card.immune]
    facts += [("resist", *each) for each in card.resist.items()]
    facts += [("resist_except", name) for name in card.resist_except]
    facts += [("weak", *each) for each in card.weak.items()]
    facts += [("target_trait", name) for name in card.traits]
    found = derive("p2v/damage", facts)
    values: list[Term] = [("leaves", successes, taken) for _, _, successes, taken in found["taken"]]
    values += [("dice_to_roll", dice) for _, dice in found["resistance_dice"]]
    return Reply([*values, *[("defense", *rest) for _, *rest in found["defense"]]])


def each_d6(cast: Cast, question: Compound, table: Table) -> Reply:
    faces = [table.dice.roll(6) for _ in range(question[1])]
    return Reply([("faces", ("", *faces)), *[("die", place, face) for place, face in enumerate(faces)]])


ANSWERS = {"degree_of": degree_of, "dealt_on": dealt_on, "defended": defended, "each_d6": each_d6}
