"""Cards, as a query and `export` see them. They carry no rule elements, so content has only its descriptions."""

from collections.abc import Iterable, Sequence

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.audit.reading import reading
from ruleslawyer.games.p2v.audit.survey import survey as survey_cards
from ruleslawyer.games.p2v.setting import setting_of
from ruleslawyer.games.p2v.subject import CardSubject
from ruleslawyer.games.research import NOWHERE, Bonus, Content, Description, Inventory, Possession
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.preparation import Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule
from ruleslawyer.sources.library import Library


def inventory(subject: object, situation: Situation, settled: Settled) -> Inventory:
    if not isinstance(subject, CardSubject):
        raise RulesLawyerError("expected one creature card")
    features = setting_of(subject.card, situation, subject.library).own.features
    possessions = [Possession("feature", slug, feature.name) for slug, feature in features.items()]
    return Inventory(subject.prepare(situation, settled), possessions, NOWHERE)


def content(library: Library, copies: Sequence[Possession]) -> Content:
    return Content(survey_cards(library), [])


def linked(survey: Survey, link: str) -> Piece | None:
    return next((piece for piece in survey.pieces if link in (piece.id, piece.slug)), None)


def description(piece: Piece) -> Description:
    card = reading(piece).card
    return Description(level=card.level, category=card.alignment, traits=card.traits) if card else Description()


def bonuses(survey: Survey, rule: SurveyedRule) -> Iterable[Bonus]:
    return ()


def predicate(survey: Survey, rule: SurveyedRule) -> Condition:
    return ALWAYS
