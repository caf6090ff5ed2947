"""What a condition or a changed ability also does, where a printed figure cannot follow it."""

from collections.abc import Collection, Iterator, Mapping

from ruleslawyer.games.dnd5e.attributes import default, reads
from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.schemas.creature import Attack
from ruleslawyer.games.dnd5e.sheets.circumstances import statistic_name
from ruleslawyer.games.dnd5e.sheets.values import SHEET
from ruleslawyer.games.dnd5e.sheets.world import World
from ruleslawyer.games.dnd5e.tables import LANGUAGE
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, any_of
from ruleslawyer.model.preparation import Fault
from ruleslawyer.model.source import Carrier, Source


def consequences(world: World, attacks: Mapping[str, Attack]) -> Iterator[Fault]:
    """To be called once the passive features have run."""
    yield from _barred_attacks(world, attacks)
    yield from _other_speeds(world)
    yield from _printed_figures(world, attacks)


def _barred_attacks(world: World, slugs: Collection[str]) -> Iterator[Fault]:
    own, selectors = world.own, frozenset(f"attack:{slug}" for slug in slugs)
    for row in CONDITIONS.values():
        if slugs and "bars" in row and world.may_have(own, row["attribute"]):
            source = Source(Carrier(row["feature"]["name"], is_stored=True))
            reason = f"{own.name} cannot {row['bars']}; the figures are for if it could"
            yield Fault(source, reason, Truthy(world.attribute(own, row["attribute"])), selectors)


def _other_speeds(world: World) -> Iterator[Fault]:
    if world.own.written.speed.keys() - {"walk"}:
        for each in world.assignments.get(statistic_name("MOVESPEED"), ()):
            if each.slug in CONDITIONS:
                reason = "it slows every speed as it does `movespeed`, and `speeds` lists the others as printed"
                yield Fault(each.source, reason, each.happens, frozenset({"speeds"}))


def _printed_figures(world: World, attacks: Mapping[str, Attack]) -> Iterator[Fault]:
    for basis in (*map(str.upper, LANGUAGE["constants"]["ability"]), "PROF"):
        keys = [statistic_name(name) for name in (basis, *reads(default(basis)))]
        changes: list[Condition] = [ALWAYS for key in keys if key in world.circumstances.given]
        changes += [each.happens for key in keys for each in world.assignments.get(key, ())]
        if changes and (selectors := frozenset(_resting_on(basis, world, attacks))):
            reason = f"{basis} has changed, and a figure that the file prints stays as printed"
            yield Fault(world.own.source, reason, any_of(*changes), selectors)


def _resting_on(basis: str, world: World, attacks: Mapping[str, Attack]) -> Iterator[str]:
    """The statistics that the file prints, and that the book works out from an ability or the proficiency bonus."""
    own, is_proficiency = world.own, basis == "PROF"
    yield from (f"save:{ability}" for ability in own.written.saves if is_proficiency or ability.upper() == basis)
    for name, start in own.starts.items():
        if start.is_given and not reads(start.formula):
            is_trained = is_proficiency and statistic_name(name) in map(statistic_name, own.written.skills)
            yield from [statistic_name(name)] * (is_trained or basis in reads(default(name)))
    for slug, attack in attacks.items():
        if is_proficiency or basis in SHEET["attacks_rest_on"]["spell" if attack.spell else "weapon"]:
            yield f"attack:{slug}"
