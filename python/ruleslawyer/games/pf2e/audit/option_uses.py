"""The options that a rule sets and reads, and those that an item sets by being there."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.fields import all_texts, pattern, texts
from ruleslawyer.model.survey import Piece, SurveyedRule, Use


def option_uses(rule: SurveyedRule) -> Iterator[Use]:
    for option in texts(rule.raw.get("option")) if rule.key == "RollOption" else ():
        yield Use("sets", "option", pattern(option, rule), "option", str(rule.raw.get("domain", "all")))
    for _, option in all_texts(rule.raw.get("predicate")):
        yield Use("reads", "option", pattern(option, rule), "predicate")


def own_options(piece: Piece) -> Iterator[Use]:
    if piece.type in ("class", "feat", "heritage"):
        yield Use("sets", "option", f"{piece.type}:{piece.slug}", domain="all")
