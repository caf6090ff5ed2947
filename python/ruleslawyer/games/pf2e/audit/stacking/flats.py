"""Reads FlatModifier rules that nothing has validated."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.modifier_uses import given_slug
from ruleslawyer.games.pf2e.audit.reach import Parts, Reach, joined, meetings, statistics, statistics_of
from ruleslawyer.games.pf2e.audit.stacking.amounts import bid_of
from ruleslawyer.games.pf2e.audit.stacking.choices import variants
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.elements.modifiers import ModifierType
from ruleslawyer.games.pf2e.predicates import checked
from ruleslawyer.model.bonus import Bonus
from ruleslawyer.model.survey import Piece, SurveyedRule

STACKING = "pf2e/stacking"


@dataclass(slots=True, eq=False, kw_only=True)
class Flat(Bonus):
    source: SurveyedRule
    selectors: tuple[str, ...]
    predicate: list[Any]
    picked: Mapping[str, Any]
    """The answers to its item's choices that make it so."""
    is_persistent: bool
    """Persistent damage stacks apart from other damage."""
    props: tuple[str, ...] = ()
    """Other items that a witness has to add."""

    @property
    def piece(self) -> Piece:
        return self.source.piece


class Ground(NamedTuple):
    """A roll that two modifiers reach."""

    first: Reach
    second: Reach
    parts: Parts

    @property
    def statistic(self) -> str:
        return self.first.statistic


def flats_of(survey: PathfinderSurvey, piece: Piece) -> list[Flat]:
    known = survey.shared(_read_so_far)
    if piece not in known:
        rules = [rule for rule in piece.rules if rule.key == "FlatModifier" and rule.phase]
        known[piece] = [flat for rule in rules for flat in read_flats(survey, rule)]
    return known[piece]


def _read_so_far(_: PathfinderSurvey) -> dict[Piece, list[Flat]]:
    return {}


def read_flats(survey: PathfinderSurvey, rule: SurveyedRule) -> Iterator[Flat]:
    for raw, picked in variants(rule):
        kind, predicate = raw.get("type", "untyped"), predicate_of(rule, raw)
        selectors = tuple(pattern(each, rule) for each in texts(raw.get("selector")))
        # Nothing is known of a selector that a choice fills in whole.
        selectors = tuple(each for each in selectors if each != "*")
        bid = bid_of(kind, raw) if kind in get_args(ModifierType) else None
        if bid and selectors and predicate is not None:
            chosen = SurveyedRule(rule.piece, rule.index, rule.key, raw, rule.phase, rule.priority)
            yield Flat(
                item=rule.piece.name,
                holder=rule.piece,
                rule=rule.index,
                slug=given_slug(chosen, survey.library.label),
                bid=bid,
                statistics=_statistics(selectors),
                is_conditional=bool(predicate),
                source=rule,
                selectors=selectors,
                predicate=predicate,
                picked=picked,
                is_persistent=raw.get("damageCategory") == "persistent" or raw.get("damageType") == "bleed",
            )


def predicate_of(rule: SurveyedRule, raw: Mapping[str, Any]) -> list[Any] | None:
    """None if it is malformed, which another check reports."""
    try:
        return list(_patterns(checked(raw.get("predicate", [])), rule))
    except ValueError:
        return None


def _patterns(data: Any, rule: SurveyedRule) -> Any:
    if isinstance(data, dict):
        return {key: _patterns(part, rule) for key, part in data.items()}
    if isinstance(data, list | tuple):
        return [_patterns(part, rule) for part in data]
    return pattern(data, rule) if isinstance(data, str) else data


def _place(statistic: str) -> int:
    return statistics().get(statistic, len(statistics()))


@lru_cache(maxsize=4096)
def _statistics(selectors: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(dict.fromkeys(name for each in selectors for name in statistics_of(each)), key=_place))


def grounds(first: Flat, second: Flat) -> tuple[Ground, ...]:
    """One for each statistic on which they meet."""
    if first.is_persistent != second.is_persistent:
        return ()
    if first.piece is second.piece and any(second.picked.get(flag, own) != own for flag, own in first.picked.items()):
        return ()
    return _grounds(first.selectors, second.selectors)


@lru_cache(maxsize=65536)
def _grounds(firsts: tuple[str, ...], seconds: tuple[str, ...]) -> tuple[Ground, ...]:
    pairs = [pair for first in firsts for second in seconds for pair in meetings(first, second)]
    found: dict[str, Ground] = {}
    for mine, other in sorted(pairs, key=lambda pair: (_place(pair[0].statistic), pair[0].place, pair[1].place)):
        found.setdefault(mine.statistic, Ground(mine, other, joined(mine.parts, other.parts) or ()))
    return tuple(found.values())


def main_statistics(names: list[str]) -> tuple[str, ...]:
    """Without the DC and the initiative that follow from a check of the list."""
    checks = set(names)
    bases = ((name, name.removesuffix("-dc").removeprefix("initiative:")) for name in names)
    bases = ((name, "perception" if base == "initiative" else base) for name, base in bases)
    return tuple(name for name, base in bases if base == name or base not in checks)
