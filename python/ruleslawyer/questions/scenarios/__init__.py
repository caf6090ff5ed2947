"""`test`: files that state a creature, a situation and what is expected of them."""

from ruleslawyer.questions.scenarios.answers import CaseResult, FileResult, Mismatch, ScenarioResults
from ruleslawyer.questions.scenarios.running import ScenarioSettings, run_scenarios

__all__ = ["CaseResult", "FileResult", "Mismatch", "ScenarioResults", "ScenarioSettings", "run_scenarios"]
