"""Explains tabletop rules: why a bonus applies, and why it does not.

The names here are the whole public API. Every other module may change.
"""

from typing import TYPE_CHECKING

from ruleslawyer.api import Creature, KnowledgeBase
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Explanation, Figure, Modifier, Reason, Sheet, Unevaluated

if TYPE_CHECKING:
    from ruleslawyer.questions.odds import Odds

__all__ = [
    "Creature",
    "Explanation",
    "Figure",
    "KnowledgeBase",
    "Modifier",
    "Odds",
    "Reason",
    "RulesLawyerError",
    "Sheet",
    "Situation",
    "Unevaluated",
]


def __getattr__(name: str) -> type:
    """`Odds` is imported when it is first used, which keeps start-up short."""
    if name == "Odds":
        from ruleslawyer.questions.odds import Odds

        return Odds
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
