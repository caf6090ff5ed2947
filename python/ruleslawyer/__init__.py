"""Explains tabletop rules: why a bonus applies, and why it does not.

The names here are the whole public API. Every other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ruleslawyer.api.creature import Creature
from ruleslawyer.api.knowledge_base import KnowledgeBase, file_schemas
from ruleslawyer.api.roster import Roster
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Advice, Explanation, Figure, Modifier, Reason, Remedy, Sheet, Unevaluated

if TYPE_CHECKING:
    from ruleslawyer.questions.audit.graphs import Graph
    from ruleslawyer.questions.audit.lint import Finding, Lint
    from ruleslawyer.questions.audit.overlaps import Overlaps
    from ruleslawyer.questions.audit.uses import Uses
    from ruleslawyer.questions.best import Best
    from ruleslawyer.questions.builds.answers import Eligibility, Plan, Prerequisites, Validation
    from ruleslawyer.questions.conversion import Conversion
    from ruleslawyer.questions.differences import Differences
    from ruleslawyer.questions.odds import Odds
    from ruleslawyer.questions.packs import Packs
    from ruleslawyer.questions.research import Export, QueryAnswer
    from ruleslawyer.questions.rolls import SavedRoll
    from ruleslawyer.questions.rosters import BestParty, RosterValidation
    from ruleslawyer.questions.scenarios import ScenarioResults
    from ruleslawyer.questions.scenes.answers import Replay
    from ruleslawyer.remembering import add_packs, download_packs, remove_packs

__all__ = [
    "Advice",
    "Best",
    "BestParty",
    "Conversion",
    "Creature",
    "Differences",
    "Eligibility",
    "Explanation",
    "Export",
    "Figure",
    "Finding",
    "Graph",
    "KnowledgeBase",
    "Lint",
    "Modifier",
    "Odds",
    "Overlaps",
    "Packs",
    "Plan",
    "Prerequisites",
    "QueryAnswer",
    "Reason",
    "Remedy",
    "Replay",
    "Roster",
    "RosterValidation",
    "RulesLawyerError",
    "SavedRoll",
    "ScenarioResults",
    "Sheet",
    "Situation",
    "Unevaluated",
    "Uses",
    "Validation",
    "add_packs",
    "download_packs",
    "file_schemas",
    "remove_packs",
]

# These are imported when they are first used, which keeps start-up short.
_MODULES = {
    **dict.fromkeys(("Eligibility", "Plan", "Prerequisites", "Validation"), "questions.builds.answers"),
    **dict.fromkeys(("Finding", "Lint"), "questions.audit.lint"),
    **dict.fromkeys(("Export", "QueryAnswer"), "questions.research"),
    **dict.fromkeys(("BestParty", "RosterValidation"), "questions.rosters"),
    "Best": "questions.best",
    "Conversion": "questions.conversion",
    "Graph": "questions.audit.graphs",
    "Overlaps": "questions.audit.overlaps",
    "Uses": "questions.audit.uses",
    "Differences": "questions.differences",
    "SavedRoll": "questions.rolls",
    "ScenarioResults": "questions.scenarios",
    "Replay": "questions.scenes.answers",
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
