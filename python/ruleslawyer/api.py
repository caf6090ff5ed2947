"""Load content and creatures once, then ask any number of questions."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import registry
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Explanation, Sheet
from ruleslawyer.questions.sheet import sheets
from ruleslawyer.questions.why import why
from ruleslawyer.sources.documents import read_document
from ruleslawyer.sources.entries import Progress
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.questions.odds import Odds

File: TypeAlias = str | PathLike[str]
AS_STORED = Situation()
_SHEETS_PER_RUN = 16


class Creature:
    """A character or other creature, read and validated. Questions never change it."""

    def __init__(self, subject: registry.Subject, file: str) -> None:
        self._subject = subject
        self.file = file

    def sheet(self, situation: Situation = AS_STORED, *, order: bool = False) -> Sheet:
        """Every statistic. With `order`, also the order in which the creature's rules run."""
        (answer,) = sheets([(self._subject, self.file)], situation, order=order)
        if isinstance(answer, RulesLawyerError):
            raise answer
        return answer

    def why(self, statistic: str, situation: Situation = AS_STORED, *, slug: str | None = None) -> Explanation:
        """One statistic, with every modifier's verdict and proof. `slug` asks after one modifier."""
        return why(self._subject, self.file, statistic, situation, slug)

    def odds(
        self, statistic: str, situation: Situation = AS_STORED, *, dc: int | None = None, against: str | None = None
    ) -> "Odds":
        """The odds of a check and of its damage, against `dc` or the target. `against` names the target's statistic."""
        from ruleslawyer.questions.odds import odds  # Other questions do not pay for the import.

        return odds(self._subject, self.file, statistic, situation, dc, against)


class KnowledgeBase:
    """The starter content and the given packs. `home` is where the index is kept."""

    def __init__(
        self, packs: Iterable[File] = (), *, home: File | None = None, progress: Progress | None = None
    ) -> None:
        paths = [Path(pack) for pack in ([packs] if isinstance(packs, str | PathLike) else packs)]
        self._library = Library(
            registry.starter_packs(),
            paths,
            registry.describe,
            progress or (lambda files, _: files),
            None if home is None else Path(home),
        )

    @property
    def warnings(self) -> list[str]:
        """What could not be read from the packs. Everything else was loaded."""
        return self._library.warnings()

    def load(self, creature: File | Mapping[str, Any]) -> Creature:
        """Read a creature from a file, or from a document that is already parsed."""
        if isinstance(creature, Mapping):
            return Creature(registry.read_creature(dict(creature), "", self._library), "")
        file = str(Path(creature))
        return Creature(registry.read_creature(read_document(file), file, self._library), file)

    def sheets(
        self, creatures: Iterable[File | Mapping[str, Any]], situation: Situation = AS_STORED, *, order: bool = False
    ) -> Iterator[Sheet | RulesLawyerError]:
        """A sheet for each creature, faster than one at a time. One that fails yields its error in its place."""
        remaining = iter(creatures)
        while batch := [self._try_loading(creature) for creature in islice(remaining, _SHEETS_PER_RUN)]:
            loaded = [(each._subject, each.file) for each in batch if isinstance(each, Creature)]
            answers = sheets(loaded, situation, order=order)
            yield from (next(answers) if isinstance(each, Creature) else each for each in batch)

    def _try_loading(self, creature: File | Mapping[str, Any]) -> Creature | RulesLawyerError:
        try:
            return self.load(creature)
        except RulesLawyerError as error:
            return error

    def close(self) -> None:
        self._library.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()
