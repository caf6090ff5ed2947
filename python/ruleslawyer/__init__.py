"""Explains tabletop rules: why a bonus applies, and why it does not.

The names here are the whole public API. Every other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ruleslawyer.api import Creature, KnowledgeBase, file_schemas
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Explanation, Figure, Modifier, Reason, Sheet, Unevaluated

if TYPE_CHECKING:
    from ruleslawyer.questions.builds.answers import Eligibility, Plan, Prerequisites, Validation
    from ruleslawyer.questions.odds import Odds
    from ruleslawyer.questions.packs import Packs
    from ruleslawyer.remembering import add_packs, download_packs, remove_packs

__all__ = [
    "Creature",
    "Eligibility",
    "Explanation",
    "Figure",
    "KnowledgeBase",
    "Modifier",
    "Odds",
    "Packs",
    "Plan",
    "Prerequisites",
    "Reason",
    "RulesLawyerError",
    "Sheet",
    "Situation",
    "Unevaluated",
    "Validation",
    "add_packs",
    "download_packs",
    "file_schemas",
    "remove_packs",
]

# These are imported when they are first used, which keeps start-up short.
_MODULES = {
    **dict.fromkeys(("Eligibility", "Plan", "Prerequisites", "Validation"), "questions.builds.answers"),
    "Odds": "questions.odds",
    "Packs": "questions.packs",
    "add_packs": "remembering",
    "download_packs": "remembering",
    "remove_packs": "remembering",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
