"""The items that a rule grants or links to."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.fields import all_texts
from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.model.survey import SurveyedRule, Use

_LINKING = ("Aura", "ChoiceSet", "CraftingAbility", "EphemeralEffect", "GrantItem", "SpecialResource")


def link_uses(rule: SurveyedRule) -> Iterator[Use]:
    for field, text in all_texts(rule.raw) if rule.key in _LINKING else ():
        if is_link(text):
            yield Use("sets" if (rule.key, field) == ("GrantItem", "uuid") else "reads", "item", text, field)
