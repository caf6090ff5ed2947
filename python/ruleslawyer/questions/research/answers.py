"""The answers to `export` and `query`, and their settings. `to_json` gives what `--json` prints."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from ruleslawyer.questions.answers import Answer, Json
from ruleslawyer.questions.research.vocabulary import VERSION


class ExportSettings(TypedDict, total=False):
    game: str | None
    """Whose content. By default the creature's game, or else the one whose packs are loaded."""


class QuerySettings(ExportSettings, total=False):
    models: int
    """How many to find, or 0 for all. By default, 1. With an objective, only optimal ones count."""
    constants: Mapping[str, str | int]
    """As clingo's `-c` gives them."""
    time_limit: float
    """In seconds, for grounding and solving. By default, 30."""
    memory_limit: int
    """In megabytes. By default, 1024."""
    program_name: str
    """What errors call the program."""


@dataclass(frozen=True, kw_only=True)
class Export(Answer):
    game: str
    program: str

    def to_json(self) -> Json:
        return self._framed({"view": VERSION, "game": self.game, "program": self.program})


@dataclass(frozen=True)
class Model:
    atoms: Mapping[str, Sequence[Sequence[Any]]]
    """The arguments of the shown atoms, by `name/arity`. Each is a number, a text, or `{"term": TEXT}`."""
    cost: Sequence[int] = ()

    def to_json(self) -> Json:
        return {"atoms": self.atoms, "cost": list(self.cost)}


@dataclass(frozen=True, kw_only=True)
class QueryAnswer(Answer):
    game: str
    models: tuple[Model, ...]
    columns: Mapping[str, Sequence[str]]
    """The variables that the program uses for each predicate's arguments, where it uses one."""
    optimal: bool | None
    """None if there is no objective, or no model."""
    has_more: bool
    """The search stopped before it had ruled out further models."""
    ran_out: Literal["time", "memory"] | None

    @property
    def complete(self) -> bool:
        return self.ran_out is None

    def to_json(self) -> Json:
        fields = {name: getattr(self, name) for name in ("game", "complete", "ran_out", "optimal", "has_more")}
        models = [model.to_json() for model in self.models]
        return self._framed({"view": VERSION, **fields, "models": models, "columns": self.columns})
