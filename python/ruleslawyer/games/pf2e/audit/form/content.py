"""What the checks of form share: the content to check, read without trusting its shape."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from ruleslawyer.errors import near_names
from ruleslawyer.games.pf2e.audit.documents import description
from ruleslawyer.games.pf2e.audit.fields import all_texts
from ruleslawyer.model.fault import Fault, Severity
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule

_MISSPELT_SCORE = 80
_SHORT_WORD = 8


class Flaw(NamedTuple):
    """A fault, apart from the rule that has it, so that equal rules can share it."""

    at: str
    message: str
    witness: Mapping[str, Any]
    fix: str = ""
    severity: Severity | None = None

    def of(self, rule: SurveyedRule, code: str) -> Fault:
        return Fault(code, rule.piece, rule.index, self.message, self.witness, self.fix, self.severity, self.at)


def checked_pieces(survey: Survey) -> list[Piece]:
    return [piece for piece in survey.pieces if piece.is_checked]


def running_rules(survey: Survey) -> list[SurveyedRule]:
    """The rules to check whose key is known and that are not switched off."""
    return [rule for piece in survey.shared(checked_pieces) for rule in piece.rules if rule.phase]


def rule_texts(survey: Survey) -> dict[SurveyedRule, str]:
    """Each of those rules as one text, which is quicker to search and to compare than its fields."""
    return {rule: str(rule.raw) for rule in survey.shared(running_rules)}


def marked_texts(survey: Survey) -> dict[SurveyedRule, list[tuple[str, str]]]:
    """The texts of those rules that may hold a formula, an injected property or a link, after their fields."""
    found = {}
    for rule, whole in survey.shared(rule_texts).items():
        if "@" in whole or "|" in whole or "Compendium." in whole or "Item." in whole:
            found[rule] = [pair for pair in all_texts(rule.raw) if "." in pair[1] or "|" in pair[1] or "@" in pair[1]]
    return found


def held_pieces(survey: Survey) -> dict[Piece, list[Piece]]:
    """The items of each actor that is to be checked."""
    held: dict[Piece, list[Piece]] = {}
    for piece in survey.shared(checked_pieces):
        if piece.owner:
            held.setdefault(piece.owner, []).append(piece)
    return held


def marked_descriptions(survey: Survey) -> dict[Piece, str]:
    """The descriptions, of all pieces, that may hold a link or an inline roll."""
    return {piece: text for piece in survey.pieces if "@" in (text := description(piece))}


def meant(name: str, known: Collection[str], least_score: int = _MISSPELT_SCORE) -> str:
    """The known name that this one looks like a misspelling of, or nothing."""
    # In a short word, two swapped letters cost more of the score than they should.
    swaps = (name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(min(len(name), _SHORT_WORD) - 1))
    return next((swap for swap in swaps if swap in known), "") or "".join(near_names(name, known, 1, least_score))


def asking(name: str) -> str:
    return f" Did you mean `{name}`?" if name else ""


def writing(name: str) -> str:
    return f"Write `{name}`." if name else ""
