"""The games that a creature can be converted to."""

from importlib import import_module

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.conversion import Converted, Overrides
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.resources import KB


def targets() -> list[str]:
    return sorted(file.parent.name for file in KB.glob("*/conversion.yaml"))


def converted(subject: Subject, file: str, situation: Situation, game: str, overrides: Overrides) -> Converted:
    if game not in targets():
        raise RulesLawyerError(f"it should be {' or '.join(targets())}, not “{game}”", place="--to")
    converter = import_module(f"ruleslawyer.games.{game}.conversion.converter")
    result: Converted = converter.convert(subject, file, situation, overrides)
    return result
