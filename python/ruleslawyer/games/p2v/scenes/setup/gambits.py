"""The gambits that a monster of the solo mode follows."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.scenes.names import Condition, damage_type, one_of
from ruleslawyer.games.p2v.schemas.card import Card, Dice
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, State, Term, rows

_MOVES = ("shift", "charge", "reposition", "retreat", "stride")
_FACES = range(1, 7)
Face = Annotated[int, Field(ge=1, le=6)]
Resisted = Annotated[str, AfterValidator(lambda name: name if name == "all" else damage_type(name))]


class Gambit(OwnSchema):
    roll: Annotated[tuple[Face, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
    phase: Literal["super-early", "early", "late"]
    do: str = ""
    """Its actions, as in `Charge > Jaws / Spit`."""
    resist: dict[Resisted, Dice] = Field(default_factory=dict)
    """It lasts from the monster's turn to the end of the round."""

    def steps(self) -> list[list[str]]:
        return [[name.strip() for name in step.split("/")] for step in self.do.split(">")] if self.do else []

    def words(self) -> str:
        resisted = [f"resist {kind} {dice}d6" for kind, dice in self.resist.items()]
        return ", ".join([*resisted, *[self.do] * bool(self.do)]) or "nothing"


class Preference(OwnSchema):
    """The enemies that it prefers meet all of these."""

    adjacent_to_ally: bool = False
    trait: Annotated[str, AfterValidator(sluggify)] | None = None
    condition: Condition | None = None
    caster: bool = False
    wounded: bool = False


class CreatureFields(OwnSchema):
    gambits: tuple[Gambit, ...] = ()
    prefers: Preference | None = None

    @field_validator("gambits")
    @classmethod
    def _cover_the_die(cls, gambits: tuple[Gambit, ...]) -> tuple[Gambit, ...]:
        faces = [face for gambit in gambits for face in gambit.roll]
        for face in (face for face in _FACES if gambits and faces.count(face) != 1):
            raise ValueError(f"each roll of the d6 needs one gambit, but a {face} has {faces.count(face)}")
        return gambits


def scene_state(fields: Any, file: SceneFile) -> State:
    for who, entry in fields.creatures.items():
        if (entry.gambits or entry.prefers) and fields.mode != "solo":
            raise file.error(["creatures", who], "`gambits` and `prefers` belong to `mode: solo`")
        if fields.mode == "solo" and fields.player and entry.side != fields.player and not entry.gambits:
            raise file.error(["creatures", who], f"it is not on the side of {fields.player}, so it needs `gambits`")
    return {("listed_as", who): place for place, who in enumerate(fields.creatures, 1) if fields.mode == "solo"}


def creature_state(who: str, fields: CreatureFields, card: Card) -> State:
    known = [*_MOVES, *(each.slug for each in (*card.features, *card.spells, *card.usable))]
    try:
        state = {fluent: value for gambit in fields.gambits for fluent, value in _fluents(who, gambit, known)}
    except ValueError as error:
        raise RulesLawyerError(f"in its `gambits`, {error}") from None
    for name, value in fields.prefers or ():
        if value:
            state["prefers", who, (name,) if value is True else (name, value)] = None
    return state


def _fluents(who: str, gambit: Gambit, known: list[str]) -> Iterator[tuple[Compound, Term | None]]:
    for roll in gambit.roll:
        yield ("gambit_timing", who, roll), gambit.phase
        yield ("gambit_words", who, roll), gambit.words()
        yield from ((("gambit_resists", who, roll, kind), dice) for kind, dice in gambit.resist.items())
        for place, names in enumerate(gambit.steps(), 1):
            for name in names:
                yield ("gambit_step", who, roll, place, one_of(name, known, "a movement action or on its card")), None


def standing(who: str, state: State) -> dict[str, Any]:
    """What it must do next, if it is a monster in its turn."""
    actions = sorted(action for monster, action in rows(state, "ordered") if monster == who)
    targets = sorted({target for monster, _, target in rows(state, "ordered_at") if monster == who})
    squares = sorted(list(square[1:]) for monster, _, square in rows(state, "ordered_to") if monster == who)
    return {"must": {"actions": actions, "targets": targets, "squares": squares}} if actions else {}
