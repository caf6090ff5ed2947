"""The parts of a sheet that have no total: defenses, senses, conditions and the features' texts."""

from collections.abc import Callable, Iterator
from functools import partial

from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.features import Held
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.running import FAILED
from ruleslawyer.games.dnd5e.sheets.values import STACKING
from ruleslawyer.games.dnd5e.sheets.world import World
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import Truthy, Worded
from ruleslawyer.model.expression import Shown
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic

_BROUGHT_BY_CONDITIONS = {"resistances": "resists", "immunities": "immune"}


def lists(world: World) -> dict[str, Callable[[], Statistic]]:
    names = ("resistances", "immunities", "vulnerabilities", "condition-immunities", "senses", "speeds", "languages")
    builders: dict[str, Callable[[], Statistic]] = {name: partial(listed, world, world.own, name) for name in names}
    builders["conditions"] = partial(listed, world, world.own, "conditions")
    return builders | {f"feature:{held.slug}": partial(_feature, world.own, held) for held in world.own.features}


def listed(world: World, party: Party, name: str) -> Statistic:
    """A line's label is the entry itself."""
    lines = [Line(sluggify(entry), entry, party.source) for entry in _entries(party, name)]
    with world.tracing() as reads:
        lines += _from_conditions(world, party, name)
    return Statistic(name, title(name), "Other", STACKING, lines, "list", selectors=frozenset({name, *reads}))


def _entries(party: Party, name: str) -> list[str]:
    if name in ("senses", "speeds"):
        ranges = party.written.senses if name == "senses" else party.written.speed
        return [f"{kind} {feet} feet" for kind, feet in ranges.items() if kind != "walk"]
    return list(getattr(party.written, name.replace("-", "_"), ()))


def _from_conditions(world: World, party: Party, name: str) -> Iterator[Line]:
    for slug, row in CONDITIONS.items():
        entries = [slug] if name == "conditions" else row.get(_BROUGHT_BY_CONDITIONS.get(name, ""), ())
        for entry in entries if entries and world.may_have(party, row["attribute"]) else ():
            value = world.attribute(party, row["attribute"])
            is_so = Worded(Truthy(value), f"{party.name} has that condition", f"{party.name} is not {slug}")
            text = (f"{entry} ", Shown(value)) if "levels" in row else ""
            yield Line(slug, entry, Source(RULEBOOK), gates=[Gate(FAILED, is_so)], text=text)


def _feature(party: Party, held: Held) -> Statistic:
    name, line = f"feature:{held.slug}", Line("text", held.name, party.source, text=held.text)
    return Statistic(name, held.name, "Features", STACKING, [line], "list", selectors=frozenset({name}))
