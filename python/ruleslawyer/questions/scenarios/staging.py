"""Turns a case's words into a creature and a situation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import registry
from ruleslawyer.games.lookup import Located, in_its_world, locate
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.scenarios.reading import Place, ScenarioFile
from ruleslawyer.questions.scenarios.schema import Case, Suppositions
from ruleslawyer.questions.sheet import Asking
from ruleslawyer.sources.documents import YAML_SUFFIXES, is_file
from ruleslawyer.sources.library import Library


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
        return str(path) if is_file(str(path)) or name.lower().endswith((".json", *YAML_SUFFIXES)) else name


def path_from(folder: Path, name: str) -> Path:
    """A scenario that was written on Windows runs elsewhere too."""
    return folder / name.replace("\\", "/")


def _joined(shared: Suppositions, own: Suppositions) -> Situation:
    """The case's situation on top of the file's. Where they speak of one thing, the case has the last word."""
    fields = dict(shared)
    for name in own.model_fields_set:
        old, new = fields[name], getattr(own, name)
        fields[name] = old + new if isinstance(new, tuple) else old | new if name in ("choices", "train") else new
    taken_back = [each for each in own.without_items if _among(each, shared.with_items)]
    for name, overruling in {
        "with_items": own.with_items + own.without_items,
        "without_items": own.with_items,
        "target_with": own.target_with,
    }.items():
        kept = [each for each in getattr(shared, name) if not _among(each, overruling)]
        fields[name] = (
            *kept,
            *(each for each in getattr(own, name) if name != "without_items" or each not in taken_back),
        )
    fields["options"] = (*(each for each in shared.options if each not in own.no_options), *own.options)
    fields["no_options"] = (*(each for each in shared.no_options if each not in own.options), *own.no_options)
    return Situation(**fields)


def _among(item: str, items: Sequence[str]) -> bool:
    return sluggify(item.partition("=")[0]) in [sluggify(each.partition("=")[0]) for each in items]
