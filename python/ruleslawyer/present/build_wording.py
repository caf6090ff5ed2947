"""How the answers to `validate` and `plan` are worded, in the terminal and on their pages."""

from collections.abc import Iterable

from ruleslawyer.model.chronicle import Problem
from ruleslawyer.present.text import counted
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.builds.answers import JudgedClause, JudgedFeat, Plan, Route, Validation
from ruleslawyer.resources import table

MARKS = {"met": "✓", "ask": "?", "unmet": "✗"}
HEADINGS = {"error": "Errors", "warning": "Warnings", "note": "Notes"}
CONDITIONS = "The GM has to allow or confirm"
NO_STEPS = "Nothing has to be chosen."
OUT_OF_TIME = "The time ran out; `--time-limit` gives the search longer."
_SETTLING = "Ask the GM"


def legality(is_legal: bool) -> str:
    return "Legal" if is_legal else "Not legal"


def doubts(answer: Validation) -> str:
    asked = sum(feat.verdict == "ask" for feat in answer.feats)
    return f"the GM has to say for {counted(asked, 'feat')}" if asked else ""


def origin(feat: JudgedFeat) -> str:
    return (" " if feat.remark.startswith("by ") else ", ").join(filter(None, (feat.slot, feat.remark)))


def is_notable(clause: JudgedClause) -> bool:
    """Whether its proof is opened without being asked for."""
    return clause.verdict != "met" or clause.because.code == "waived"


def proof(clause: JudgedClause) -> Reason:
    return Reason(clause.verdict, clause.text, () if clause.because.text == clause.text else (clause.because,))


def clause_of(problem: Problem, feats: Iterable[JudgedFeat]) -> JudgedClause | None:
    """The one that a problem is about."""
    own = (each for feat in feats if (feat.name, feat.level) == (problem.feat, problem.level) for each in feat.clauses)
    return next((each for each in own if problem.message.endswith((f"“{each.text}”", f": {each.text}"))), None)


def is_unknown(problem: Problem) -> bool:
    return problem.code.startswith("unknown") and problem.severity != "error"


def fix(problem: Problem, clause: JudgedClause | None) -> str:
    if clause and clause.verdict == "ask" and not is_unknown(problem):
        return _SETTLING
    return str(table("fixes")["characters"].get(problem.code, ""))


def roster_fix(code: str) -> str:
    return str(table("fixes")["rosters"].get(code, ""))


def outcome(answer: Plan) -> str:
    if answer.reached_at is None:
        return "There is no plan." if answer.complete else "No plan was found in time."
    return f"Reached at level {answer.reached_at}"


def optimality(answer: Plan) -> str:
    return "proven the earliest, with the fewest picks" if answer.optimal else "there may be a better plan"


def alternative(number: int, route: Route) -> str:
    return f"Alternative {number}, reached at level {route.reached_at}"
