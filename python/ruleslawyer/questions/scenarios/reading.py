"""Finds scenario files and reads them. A mistake is reported with its line."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.schema import Model, first_problem
from ruleslawyer.questions.scenarios.schema import VERSION, Case, Shared
from ruleslawyer.sources.documents import (
    DOCUMENT_SUFFIXES,
    decoded,
    is_yaml,
    read_bytes,
    read_document,
    unfenced,
)
from ruleslawyer.sources.lines import Lines

Place = Sequence[str | int]
_NAMED_AS_ONE = re.compile(r"(^|[._-])scenarios?\.(ya?ml|json)$", re.IGNORECASE)
_FIELD_OF_CASES = re.compile(r"""^cases\s*:|"cases"\s*:""", re.MULTILINE)


def scenario_files(path: Path) -> list[Path]:
    if not path.exists():
        raise RulesLawyerError("no such file or folder", file=str(path))
    found = list(filter(_is_scenario, _files_in(path))) if path.is_dir() else [path]
    if not found:
        raise RulesLawyerError("no scenario is there; name one NAME.scenario.yaml", file=str(path))
    return found


def _files_in(top: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise RulesLawyerError(f"cannot be read ({error.strerror})", file=error.filename)

    for folder, folders, names in os.walk(top, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        wanted = (name for name in sorted(names) if name.lower().endswith(DOCUMENT_SUFFIXES))
        yield from (Path(folder, name) for name in wanted if not name.startswith("."))


def _is_scenario(file: Path) -> bool:
    """Its contents count too, so that one with a misspelt name is not passed over."""
    if _NAMED_AS_ONE.search(file.name):
        return True
    with suppress(RulesLawyerError):
        text = decoded(read_bytes(file), str(file))
        return "creature" in text and "expect" in text and bool(_FIELD_OF_CASES.search(text))
    return False


class ScenarioFile:
    def __init__(self, path: Path) -> None:
        self.file, self.folder = str(path), path.parent
        document = read_document(path)
        _check_json_keys(self.file)
        version = document.get("format") if isinstance(document, dict) else None
        if isinstance(version, int) and version > VERSION:
            raise self.error(["format"], f"this ruleslawyer reads format {VERSION}, not {version}; upgrade it")
        if not isinstance(document, dict) or document.keys().isdisjoint(Shared.model_fields):
            raise RulesLawyerError("not a scenario, which has a `creature` and `cases`", file=self.file)
        self.shared = self._validated(Shared, document, [])
        self.names = [_name(case, number) for number, case in enumerate(self.shared.cases, 1)]

    def case(self, index: int) -> Case:
        """Each is read by itself, so that a mistake in one leaves the others to run."""
        case = self._validated(Case, self.shared.cases[index], ["cases", index])
        if (first := self.names.index(self.names[index])) != index:
            raise self.error(["cases", index, "name"], f"the case on line {self.line(['cases', first])} has it too")
        if case.creature is None and self.shared.creature is None:
            raise self.error(["cases", index], "it has no `creature`, and the file has none for all its cases")
        return case

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.file)

    def line(self, place: Place) -> int | None:
        return self._lines.of(place)

    def error(self, place: Place, cause: str) -> RulesLawyerError:
        line, within = self.line(place), place[2:] if place and place[0] == "cases" and place[1:] else place
        fields = ".".join(step for step in within if isinstance(step, str))
        return RulesLawyerError(cause, file=f"{self.file}:{line}" if line else self.file, place=fields)

    def _validated(self, model: type[Model], document: object, within: Place) -> Model:
        try:
            return model.model_validate(document)
        except ValidationError as error:
            problem = error.errors(include_url=False)[0]
            field = problem.get("ctx", {}).get("field")
            place = [
                *within,
                *(step for step in problem["loc"] if not _names_a_type(step)),
                *([field] if field else []),
            ]
            if problem["type"] in ("too_short", "string_too_short"):
                raise self.error(place, "it is empty") from None
            raise self.error(place, problem["msg"] if field is not None else first_problem(error)[1]) from None


def _names_a_type(step: str | int) -> bool:
    return isinstance(step, str) and ("[" in step or step == "constrained-str")


def _name(case: object, number: int) -> str:
    name = case.get("name") if isinstance(case, dict) else None
    return (str(name).strip() if isinstance(name, str | int | float) else "") or f"case {number}"


def _check_json_keys(file: str) -> None:
    """JSON keeps the last of two equal keys, which would drop an expectation. The YAML reader has this check."""

    def check(pairs: list[tuple[str, Any]]) -> None:
        if twice := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
            raise RulesLawyerError(f"“{twice[0]}” is given twice in one object; keep one, or join them", file=file)

    if Path(file).is_file() and not is_yaml(text := unfenced(decoded(read_bytes(file), file)), file):
        json.loads(text, object_pairs_hook=check)
