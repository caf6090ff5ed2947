"""A creature's profile: what the rules of a scene read of it as it is now, and which statistics it has."""

from collections.abc import Callable, Iterator

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import BADGE
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.findings import Finding, borne_out, tried
from ruleslawyer.games.pf2e.schemas.items import Effect
from ruleslawyer.games.pf2e.statistics.features import REACH
from ruleslawyer.games.pf2e.steps.publishing import has_trait
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.condition import all_of
from ruleslawyer.model.scene import Compound, State, Term
from ruleslawyer.model.statistic import Total
from ruleslawyer.model.values import Value, is_number
from ruleslawyer.solver.settling import Outcome

_ABILITIES = ("feat", "action", "heritage", "ancestry", "class")


def _body(creature: Creature) -> Iterator[Finding]:
    yield Finding(("level", creature.level))
    yield Finding(("size", creature.data.read("size")))
    yield from (Finding(("trait", trait), has_trait(creature, trait)) for trait in creature.traits.flags)
    for name, statistic in creature.fixed_statistics.items():
        kind = ("max_hp",) if name == "hp" else ("speed", name.removesuffix("-speed"))
        yield Finding((*kind, Total(statistic)), statistic.exists)
    if senses := creature.preparation.statistics.get("senses"):
        yield Finding(("reach", creature.data.read(REACH)))
        for line in senses().lines:
            yield Finding(("sense", *(line.details[each] for each in ("sense", "acuity", "range"))), line)


def _belongings(creature: Creature) -> Iterator[Finding]:
    for item in creature.items:
        if item.type in _ABILITIES:
            yield Finding(("has", item.slug), all_of(*item.standing))
        if not item.host and (hands := equipment.hands_held(item)):
            yield Finding(("holds", item.slug, hands))
        if item.type == "weapon" and equipment.is_equipped(item):
            yield Finding(("wields", item.slug))
    for item, present in creature.conditions:
        value = item.read(BADGE) if item.record.aspect(Effect).is_valued else 0
        yield Finding(("condition", item.slug, value), all_of(present, *item.standing))
        yield Finding(("any_condition", item.slug), present)


def as_term(value: Value) -> Term:
    return int(value // 1) if is_number(value) else value if isinstance(value, str) else int(value is True)


def _profiled(cast: Cast, who: str, state: State) -> Outcome[list[Finding]]:
    return tried(cast, who, state, "profile", lambda creature: [*_body(creature), *_belongings(creature)])


def profile_of(cast: Cast, who: str, state: State) -> list[Term]:
    return borne_out(cast, _profiled(cast, who, state), as_term)


def _profile(cast: Cast, question: Compound, table: Table) -> Reply:
    return Reply(profile_of(cast, question[1], table.state))


def statistics_of(cast: Cast, who: str, state: State) -> set[str]:
    preparation = _profiled(cast, who, state).preparation
    return {*preparation.statistics, *preparation.off_sheet}


def is_untouched(cast: Cast, who: str, name: str, state: State) -> bool:
    """Whether no rule is aimed at a statistic that has no lines of its own, which spares solving for it."""
    preparation = _profiled(cast, who, state).preparation
    statistic = (preparation.statistics | preparation.off_sheet)[name]()
    return not statistic.lines and all(
        fault.selectors is not None and fault.selectors.isdisjoint(statistic.selectors) for fault in preparation.faults
    )


def is_on_sheet(cast: Cast, who: str, name: str, state: State) -> bool:
    return name in _profiled(cast, who, state).preparation.statistics


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"profile": _profile}
