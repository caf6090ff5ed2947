"""Features and creatures, as a query and `export` see them."""

from collections.abc import Iterable, Sequence

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.audit.survey import FeatureSurvey
from ruleslawyer.games.dnd5e.catalogue import FEATURE
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Node, Number, Operation, Relation
from ruleslawyer.games.dnd5e.sheets.setting import world_of
from ruleslawyer.games.dnd5e.subject import MonsterSubject
from ruleslawyer.games.research import NOWHERE, Bonus, Content, Description, Inventory, Possession
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model import operators
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, all_of, any_of, negation
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.preparation import Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.survey import Piece, SurveyedRule
from ruleslawyer.sources.library import Library

_ORDERS = {"<": operators.LESS, ">": operators.GREATER, "<=": operators.AT_MOST, ">=": operators.AT_LEAST}


def inventory(subject: object, situation: Situation, settled: Settled) -> Inventory:
    if not isinstance(subject, MonsterSubject):
        raise RulesLawyerError("expected one creature")
    features = world_of(subject.monster, situation, subject.library).own.features
    possessions = [Possession(FEATURE, sluggify(each.feature.written.name), each.name) for each in features]
    return Inventory(subject.prepare(situation, settled), possessions, NOWHERE)


def content(library: Library, copies: Sequence[Possession]) -> Content:
    return Content(FeatureSurvey(library, lambda _: False), [])


def linked(survey: FeatureSurvey, link: str) -> Piece | None:
    return next((each.piece for each in survey.features if each.piece.slug == sluggify(link)), None)


def description(piece: Piece) -> Description:
    """A creature's type is its category. A challenge rating may be a fraction, so it is no level."""
    kind = piece.document.get("type")
    return Description(category=sluggify(kind) if isinstance(kind, str) else "")


def bonuses(survey: FeatureSurvey, rule: SurveyedRule) -> Iterable[Bonus]:
    """The format has no typed bonuses: a feature sets an attribute outright."""
    return ()


def predicate(survey: FeatureSurvey, rule: SurveyedRule) -> Condition:
    copy, index = survey.sources[rule]
    subfeature = copy.feature.subfeatures.get(index)
    return all_of(*map(_condition, subfeature.conditions)) if subfeature else NEVER


def _condition(formula: Formula) -> Condition:
    """One that uses a value twice stays whole, since it can be far longer as a tree than as it is written."""
    return Has(formula.text, NOWHERE) if formula.stores or "duplicate" in formula.text else _truth(formula.root)


def _truth(node: Node) -> Condition:
    """Logic and comparisons keep their shape. Whatever else is tested is an option, spelt in postfix."""
    match node:
        case Number():
            return ALWAYS if node.value else NEVER
        case Operation(name="&" | "|"):
            return (all_of if node.name == "&" else any_of)(*map(_truth, node.operands))
        case Operation(name="!", operands=(operand,)):
            return negation(_truth(operand))
        case Operation(operands=(left, right)) if node.name in _ORDERS:
            first, second = (each.value if isinstance(each, Number) else _spelt(each) for each in (left, right))
            return OptionComparison(_ORDERS[node.name], first, second, NOWHERE)
    return Has(_spelt(node), NOWHERE)


def _spelt(node: Node) -> str:
    if isinstance(node, Operation | Relation):
        return ",".join([*map(_spelt, node.operands), node.name])
    return node.token.text.removeprefix("self.") if isinstance(node, Attribute) else node.token.text
