"""Explains tabletop rules: why a bonus applies, and why it does not.

The names here are the whole public API. Every other module may change.
"""

from ruleslawyer.api import Creature, KnowledgeBase
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Explanation, Figure, Modifier, Reason, Sheet, Unevaluated

__all__ = [
    "Creature",
    "Explanation",
    "Figure",
    "KnowledgeBase",
    "Modifier",
    "Reason",
    "RulesLawyerError",
    "Sheet",
    "Situation",
    "Unevaluated",
]
