"""`invalid-rule`: a rule that Foundry refuses, or reads otherwise than it is written."""

from collections.abc import Iterator

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.audit.documents import stored, system_name
from ruleslawyer.games.pf2e.audit.form.content import Flaw, checked_pieces, rule_texts
from ruleslawyer.games.pf2e.audit.form.expression_flaws import formula_flaws, predicate_flaws
from ruleslawyer.games.pf2e.audit.form.field_flaws import combination_flaws, name_flaws, schema_flaws, stray_fields
from ruleslawyer.games.pf2e.catalogue import PHYSICAL_TYPES
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Survey, SurveyedRule

_CODE = "invalid-rule"
# On any other item these do nothing, however they are spelt.
_OF_GEAR = ("requiresEquipped", "requiresInvestment")
_LASTING_GRANT = Flaw(
    "key",
    "Foundry refuses a GrantItem on a physical item, unless it grants a condition with `inMemoryOnly`.",
    {"key": "GrantItem", "inMemoryOnly": False},
    "Link to the item in the description, or move the grant to an effect.",
)


def invalid_rules(survey: Survey) -> Iterator[Fault]:
    by_text: dict[str, list[Flaw]] = {}
    for rule, text in survey.shared(rule_texts).items():
        if text not in by_text:
            by_text[text] = _flaws(rule)
        for flaw in by_text[text]:
            is_idle = flaw.witness.get("meant") in _OF_GEAR and rule.piece.type not in PHYSICAL_TYPES
            yield (flaw._replace(severity="note") if is_idle else flaw).of(rule, _CODE)
        if rule.key == "GrantItem" and rule.piece.type in PHYSICAL_TYPES and not rule.raw.get("inMemoryOnly"):
            yield _LASTING_GRANT.of(rule, _CODE)
    for piece in survey.shared(checked_pieces):
        if not piece.rules and (rules := stored(piece, "rules")) and not isinstance(rules, list):
            at, witness = f"{system_name(piece)}.rules", {"rules": shortened(str(rules), 200)}
            yield Fault(_CODE, piece, None, "`rules` should be a list.", witness, "Put the rules in [ ].", at=at)


def _flaws(rule: SurveyedRule) -> list[Flaw]:
    key, raw = rule.key, rule.raw
    strays = list(stray_fields(key, raw))
    # A field that is only misspelt is one fault, and not also a missing field.
    misspelt = {flaw.witness.get("meant") for flaw in strays}
    others = [*predicate_flaws(raw), *schema_flaws(key, raw), *combination_flaws(key, raw), *name_flaws(key, raw)]
    by_field: dict[str, Flaw] = {}
    for flaw in [*others, *formula_flaws(key, raw)]:
        if flaw.at not in misspelt:
            by_field.setdefault(flaw.at, flaw)
    return [*strays, *by_field.values()]
