"""The file in which a project keeps its settings for `lint`, and the suppressions that items carry."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.schema import OwnSchema, Several, validated
from ruleslawyer.questions.audit.linting.codes import described, named
from ruleslawyer.sources.documents import read_document

NAMES = (".ruleslawyer.yaml", ".ruleslawyer.yml", ".ruleslawyer.json")


def _is_a_code(code: str) -> str:
    try:
        return described(code).code
    except RulesLawyerError as error:
        raise ValueError(error.cause) from None


def _are_codes(names: tuple[str, ...]) -> tuple[str, ...]:
    try:
        named(names)
    except RulesLawyerError as error:
        raise ValueError(error.cause) from None
    return names


def _is_not_a_fraction(version: object) -> object:
    if isinstance(version, float):
        raise ValueError("put it in quotes, since as a number 7.10 is 7.1")
    return version


Codes = Annotated[Several, AfterValidator(_are_codes)]


class OwnSuppression(OwnSchema):
    """In an item's `flags.ruleslawyer.suppress`."""

    code: Annotated[str, AfterValidator(_is_a_code)]
    rule: int | None = Field(None, ge=1, description="The rule's place on its item, from 1. Without it, any.")
    reason: str = Field(min_length=1, description="Why this is not a fault.")


class Suppression(OwnSuppression):
    item: str = Field("", description="An item's name, slug or id. Without it, any.")
    file: str = Field("", description="A file, a folder or a pattern with `*`, from the folder of these settings.")


class Flags(OwnSchema):
    suppress: tuple[OwnSuppression, ...] = ()


class SettingsFile(OwnSchema):
    """How a project's content is linted. Options on the command line come first."""

    format: Literal[1] = 1
    select: Codes = Field((), description="The codes or families to look for. Without it, all.")
    ignore: Codes = Field((), description="The codes or families to leave out.")
    fail_on: Literal["error", "warning", "note", "never"] = "error"
    system_version: Annotated[str, BeforeValidator(_is_not_a_fraction)] = ""
    baseline: str = Field("", description="The file of known findings, from the folder of these settings.")
    suppress: tuple[Suppression, ...] = ()


def by_settings(paths: Sequence[Path]) -> dict[Path | None, list[Path]]:
    """Each settings file, with the paths that it governs. A path inside another goes with the outer one."""
    places = {path.resolve() for path in paths}
    governed: dict[Path | None, list[Path]] = {}
    for path in paths:
        outermost = next((each for each in reversed(path.resolve().parents) if each in places), path.resolve())
        governed.setdefault(_nearest(outermost), []).append(path)
    return governed


def _nearest(place: Path) -> Path | None:
    folders = (place, *place.parents)
    return next((folder / name for folder in folders for name in NAMES if (folder / name).is_file()), None)


def read_settings(file: Path | None) -> SettingsFile:
    return validated(SettingsFile, read_document(file) or {}, str(file)) if file else SettingsFile.model_validate({})
