"""`roll`: saved rolls, decided again from the options that they recorded."""

from ruleslawyer.questions.rolls.answers import SavedRoll
from ruleslawyer.questions.rolls.question import rolls
from ruleslawyer.questions.rolls.selection import RollSettings

__all__ = ["RollSettings", "SavedRoll", "rolls"]
