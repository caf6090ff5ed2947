"""Sets aside the faults that someone has given a reason for, and reports reasons that no longer excuse anything."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece
from ruleslawyer.questions.audit.linting.answers import Finding
from ruleslawyer.questions.audit.linting.codes import UNUSED_SUPPRESSION, codes
from ruleslawyer.questions.audit.linting.reporting import about_a_setting
from ruleslawyer.questions.audit.linting.settings import Flags, OwnSuppression, Suppression
from ruleslawyer.sources.lines import Lines

_FLAG = "ruleslawyer"


def _unused(given: OwnSuppression) -> str:
    where = f" on rule {given.rule}" if given.rule else ""
    return f"`{given.code}` is suppressed{where}, but there is no such finding"


def _is_for(given: OwnSuppression, fault: Fault) -> bool:
    return given.code == fault.code and (given.rule is None or given.rule - 1 == fault.rule)


class ItemSuppressions:
    """Those in the flags of items."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._given: dict[Piece, tuple[OwnSuppression, ...]] = {}
        self._used: dict[Piece, set[int]] = defaultdict(set)
        self._invalid: list[Fault] = []
        for piece in pieces:
            if isinstance(flags := piece.document.get("flags"), dict) and _FLAG in flags:
                try:
                    self._given[piece] = validated(Flags, flags[_FLAG], "").suppress
                except RulesLawyerError as error:
                    at = ".".join(filter(None, ("flags", _FLAG, error.place)))
                    message = f"`{at}` is not valid, so it suppresses nothing: {error.cause}"
                    fix = "Write `suppress` as a list, each entry with a `code` and a `reason`."
                    self._invalid.append(Fault(UNUSED_SUPPRESSION, piece, None, message, {"field": at}, fix, at=at))

    def reason(self, fault: Fault) -> str | None:
        given = self._given.get(fault.piece, ())
        places = [place for place, each in enumerate(given) if _is_for(each, fault)]
        self._used[fault.piece].update(places)
        return given[places[0]].reason if places else None

    def unused(self, sought: Collection[str]) -> Iterator[Fault]:
        yield from self._invalid
        for piece, given in self._given.items():
            # An actor's copy has the flags of its original, and need not have its faults.
            for place, each in enumerate(() if piece.owner else given):
                if each.code in sought and place not in self._used[piece]:
                    witness, at = each.model_dump(exclude_none=True), f"flags.{_FLAG}.suppress.{place}"
                    yield Fault(
                        UNUSED_SUPPRESSION, piece, None, _unused(each), witness, codes()[UNUSED_SUPPRESSION].fix, at=at
                    )


class ProjectSuppressions:
    """Those in a settings file."""

    def __init__(self, given: Sequence[Suppression], file: Path | None) -> None:
        self._given, self._file = given, file
        self._folder = file.resolve().parent if file else Path()
        self._used: set[int] = set()
        self._in_reach: set[int] = set()

    def reason(self, fault: Fault) -> str | None:
        given = enumerate(self._given)
        return self._use([place for place, each in given if _is_for(each, fault) and self._names(each, fault.piece)])

    def reason_for_file(self, code: str, file: str) -> str | None:
        given = enumerate(self._given)
        return self._use([n for n, each in given if each.code == code and not each.item and self._holds(each, file)])

    def note_checked(self, pieces: Sequence[Piece]) -> None:
        """A suppression for content that was not checked is not known to be unused."""
        for place, each in enumerate(self._given):
            if each.item and any(self._names(each, piece) for piece in pieces):
                self._in_reach.add(place)

    def unused(self, sought: Collection[str], *, is_whole_project: bool) -> Iterator[Finding]:
        for place, each in enumerate(self._given):
            if each.code in sought and place not in self._used and (is_whole_project or place in self._in_reach):
                line = Lines(str(self._file)).of(["suppress", place])
                given = each.model_dump(exclude_defaults=True)
                yield about_a_setting(UNUSED_SUPPRESSION, str(self._file), line, _unused(each), given)

    def _use(self, places: list[int]) -> str | None:
        self._used.update(places)
        return self._given[places[0]].reason if places else None

    def _names(self, given: Suppression, piece: Piece) -> bool:
        is_named = given.item.casefold() in ("", piece.name.casefold(), piece.id.casefold())
        return (is_named or sluggify(given.item) == piece.slug) and self._holds(given, piece.file)

    def _holds(self, given: Suppression, file: str) -> bool:
        if not given.file:
            return True
        own, pattern = (Path(path).as_posix() for path in (os.path.relpath(file, self._folder), given.file))
        return own == pattern or fnmatchcase(own, pattern) or fnmatchcase(own, f"{pattern}/*")
