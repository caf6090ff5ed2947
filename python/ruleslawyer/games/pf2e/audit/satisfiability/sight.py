"""What a predicate cannot see from where it is tested, and why."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.option_uses import ON_A_ROLL, ON_AN_ITEM
from ruleslawyer.games.pf2e.audit.predicate_fields import Mention
from ruleslawyer.games.pf2e.audit.reach import meet, statistics, statistics_of
from ruleslawyer.games.pf2e.audit.satisfiability.patterns import Patterns
from ruleslawyer.games.pf2e.audit.satisfiability.supply import Setter, Supply
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.survey import Survey, SurveyedRule


class Blindness(NamedTuple):
    law: str
    fix: str
    is_sure: bool


class _Row(NamedTuple):
    facts: dict[str, Any]
    options: Patterns
    statistics: Patterns | None


@cache
def _rows() -> list[_Row]:
    return [
        _Row(row, Patterns(row["cannot_see"]), Patterns(row["statistics"]) if "statistics" in row else None)
        for row in audit_table("sight")["blind"]
    ]


@lru_cache(maxsize=16384)
def _rows_about(option: str, is_number: bool) -> list[_Row]:
    return [row for row in _rows() if row.options.covers(option, is_number=is_number)]


def blindness(survey: Survey, rule: SurveyedRule, field: str, mention: Mention) -> Blindness | None:
    """Why an option is never present when this field of this rule is tested, if it never is."""
    option = pattern(mention.option, rule)
    supply = survey.shared(Supply)
    rows = [row for row in _rows_about(option, mention.is_number) if _covers(row.facts, rule, field, survey.phases)]
    if rows and (row := _for_all_selectors(rows, rule)):
        if field == "predicate" and supply.is_kept(option, is_number=mention.is_number):
            return None
        law = f"`{mention.option}` is never present here: {row['because']}"
        return Blindness(law, _fix(row, rule, mention.option), bool(row.get("sure")))
    if field == "predicate" and survey.has_compendium and option in supply.in_a_domain:
        return _in_another_domain(supply, rule, option)
    return None


def _covers(row: dict[str, Any], rule: SurveyedRule, field: str, phases: tuple[str, ...]) -> bool:
    return (
        field == row.get("field", "predicate")
        and rule.key in row.get("keys", [rule.key])
        and rule.key not in row.get("except_keys", ())
        and all(rule.raw.get(name) == value for name, value in row.get("when", {}).items())
        and not any(rule.raw.get(name) in values for name, values in row.get("unless", {}).items())
        and ("before" not in row or phases.index(rule.phase) < phases.index(row["before"]))
    )


def _selectors(rule: SurveyedRule) -> list[str]:
    if rule.key == "BaseSpeed":
        return []
    return [pattern(each, rule) for field in ("selector", "selectors") for each in texts(rule.raw.get(field))]


def _for_all_selectors(rows: list[_Row], rule: SurveyedRule) -> dict[str, Any] | None:
    """A row that holds whatever the selector, or else the least sure of those that cover all that is reached."""
    if general := [row for row in rows if row.statistics is None]:
        return general[0].facts
    covering = []
    for statistic in (name for selector in _selectors(rule) for name in statistics_of(selector)):
        row = next((row for row in rows if row.statistics and row.statistics.covers(statistic)), None)
        if row is None or statistic not in statistics():
            return None
        covering.append(row.facts)
    return min(covering, key=lambda row: bool(row.get("sure")), default=None)


def _fix(row: dict[str, Any], rule: SurveyedRule, option: str) -> str:
    for wrong, right in row.get("instead", {}).items():
        if option.startswith(wrong):
            return f"Write `{right}{option.removeprefix(wrong)}`."
    if "move_to" in row:
        return f"Move `{option}` to `{row['move_to']}`."
    if "phase" in row and table("elements")["elements"][rule.key].get("movable"):
        return f'Give the rule `"phase": "{row["phase"]}"`.'
    return ""


def _in_another_domain(supply: Supply, rule: SurveyedRule, option: str) -> Blindness | None:
    setters = supply.setters(option)
    if not setters or any(use.domain in ("all", ON_A_ROLL, ON_AN_ITEM) for _, use in _within_reach(setters, rule)):
        return None
    # An unrelated item's toggle of the same name says nothing about an option that the GM is to supply.
    meant = [setter for setter in _within_reach(setters, rule) if _is_meant_for(setter, rule)]
    selectors = _selectors(rule)
    if not meant or not selectors or not supply.comes_from_rules_alone(option):
        return None
    domains = sorted({use.domain for _, use in _within_reach(setters, rule)})
    if not all(name in statistics() for each in (*domains, *selectors) for name in statistics_of(each)):
        return None
    if any(meet(domain, selector) for domain in domains for selector in selectors):
        return None
    law = (
        f"`{option}` is never present here: it is set only in the domain {' and '.join(domains)}, "
        f"which no roll of {' or '.join(selectors)} has"
    )
    return Blindness(law, f"Remove `domain` from {meant[0].rule.title}, so that every roll sees the option.", False)


def _within_reach(setters: list[Setter], rule: SurveyedRule) -> Iterator[Setter]:
    """One actor's items are never on another."""
    return (setter for setter in setters if setter.rule.piece.owner in (None, rule.piece.owner))


def _is_meant_for(setter: Setter, rule: SurveyedRule) -> bool:
    piece = setter.rule.piece
    return piece is rule.piece or piece.owner is not None or setter.use.name.startswith(piece.slug)
