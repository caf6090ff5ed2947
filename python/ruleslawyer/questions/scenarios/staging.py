"""Turns a case's words into a creature and a situation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import registry
from ruleslawyer.games.lookup import Located, in_its_world, locate
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.scenarios.reading import Place, ScenarioFile
from ruleslawyer.questions.scenarios.schema import Case, Suppositions
from ruleslawyer.questions.sheet import Asking
from ruleslawyer.questions.why import normal_name
from ruleslawyer.sources.documents import DOCUMENT_SUFFIXES, is_file
from ruleslawyer.sources.library import Library

_RIVALS = (
    ("with_items", "without_items"),
    ("options", "no_options", "toggles"),
    ("equip", "stow"),
    ("invest", "divest"),
)


class Stage:
    def __init__(self, scenario: ScenarioFile, index: int, library: Library) -> None:
        self.scenario, self.index, self._library = scenario, index, library
        self.case: Case = scenario.case(index)
        place: Place = ["cases", index, "creature"] if self.case.creature else ["creature"]
        creature = self.case.creature or scenario.shared.creature or {}
        try:
            is_written = isinstance(creature, dict)
            self._located = Located(creature, "") if is_written else locate(self._from_here(creature), library)
            self._subject = registry.read_creature(self._located.document, self._located.file, library)
        except RulesLawyerError as error:
            inner = (error.place or "").split(".") if isinstance(creature, dict) and error.place else []
            raise scenario.error([*place, *inner], error.cause if inner else str(error)) from None

    @property
    def has_situation(self) -> bool:
        return any(
            each.model_dump(exclude_defaults=True) for each in (self.scenario.shared.situation, self.case.situation)
        )

    @cached_property
    def plain(self) -> Asking:
        return self._asking(Situation())

    @cached_property
    def situated(self) -> Asking:
        situation = _joined(self.scenario.shared.situation, self.case.situation)
        return self._asking(
            replace(
                situation,
                with_items=[self._from_here(each) for each in situation.with_items],
                target_with=[self._from_here(each) for each in situation.target_with],
                target=self._from_here(situation.target),
                master=self._from_here(situation.master),
            )
        )

    def blamed(self, error: RulesLawyerError) -> RulesLawyerError:
        """An error of the evaluation, at the supposition that it quotes, or else at the case."""
        holders: list[tuple[Place, Suppositions]] = [
            (["cases", self.index], self.case.situation),
            ([], self.scenario.shared.situation),
        ]
        for place, suppositions in holders:
            for flag, value in suppositions.model_dump(by_alias=True, exclude_unset=True).items():
                for number, word in enumerate(value if isinstance(value, tuple | dict) else [value]):
                    name = str(word).partition("=")[0].strip()
                    if f"“{name}”" in error.cause or error.place == f"--{flag}" or (error.file or "").endswith(name):
                        at = [*place, "situation", flag, *([number] if isinstance(value, tuple) else [])]
                        return self.scenario.error(at, str(error) if error.file else error.cause)
        return self.scenario.error(["cases", self.index], str(error))

    def _asking(self, situation: Situation) -> Asking:
        return self._subject, self._located.file, in_its_world(self._located, situation, self._library)

    def _from_here(self, name: Any) -> Any:
        """A file is found from the scenario's folder, wherever the command runs. Other names are left alone."""
        if not isinstance(name, str):
            return name
        path = path_from(self.scenario.folder, name)
        return str(path) if is_file(str(path)) or name.lower().endswith(DOCUMENT_SUFFIXES) else name


def path_from(folder: Path, name: str) -> Path:
    """A scenario that was written on Windows runs elsewhere too."""
    return folder / name.replace("\\", "/")


def _joined(shared: Suppositions, own: Suppositions) -> Situation:
    """The case's situation on top of the file's. Where they speak of one thing, the case has the last word."""
    fields: dict[str, Any] = {}
    for name in shared.model_fields_set | own.model_fields_set:
        old, new = getattr(shared, name), getattr(own, name)
        if isinstance(new, tuple):
            rivals = next((group for group in _RIVALS if name in group), (name,))
            overruling = [each for rival in rivals for each in getattr(own, rival)]
            fields[name] = (*(each for each in old if not _among(each, overruling)), *new)
        elif isinstance(new, dict) and name not in ("target", "master"):
            fields[name] = old | new
        else:
            fields[name] = new if name in own.model_fields_set else old
    # What only the file added is no longer there to be removed.
    taken_back = [each for each in own.without_items if _among(each, shared.with_items)]
    fields["without_items"] = [each for each in fields.get("without_items", ()) if each not in taken_back]
    return Situation(**fields)


def _among(item: str, items: Sequence[str]) -> bool:
    return _thing(item) in map(_thing, items)


def _thing(word: str) -> str:
    """What a supposition speaks of, whatever its value and however it is typed."""
    return word if word.startswith(("{", "[")) else normal_name(word.partition("=")[0])
