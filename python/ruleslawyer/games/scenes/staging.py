"""What every game does to turn its file into a scene, with the modules of its `setup/` and `questions/`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.parts import merged_parts, parts
from ruleslawyer.model.scene import Compound, Event, State, Term

Cast = TypeVar("Cast")
_MOST_CREATURES = 200


@dataclass(frozen=True)
class StagedScene(Generic[Cast]):
    game: ClassVar[str]
    cast: Cast
    start: State
    events: Sequence[Event]

    def reply(self, question: Compound, table: Table) -> Reply:
        reply: Reply = merged_parts(self.game, "questions", "ANSWERS")[question[0]](self.cast, question, table)
        return reply


def written_creatures(file: SceneFile, example: str) -> dict[str, Any]:
    """The entries by id, not yet validated. A bare text stands for an entry's `file`."""
    listed = file.document.get("creatures")
    if not isinstance(listed, dict) or not 0 < len(listed) <= _MOST_CREATURES:
        raise file.error(["creatures"], f"list from 1 to {_MOST_CREATURES} by id, as in `{example}`")
    return {str(who): {"file": each} if isinstance(each, str) else each for who, each in listed.items()}


def set_up(game: str, name: str, *arguments: object) -> dict[Compound, Term | None]:
    """The state that the functions of one name in `setup/` give."""
    return {fluent: value for more in parts(game, "setup", name) for fluent, value in more(*arguments).items()}
