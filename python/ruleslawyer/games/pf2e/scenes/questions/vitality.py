"""What a creature's rules say of its Hit Points and of dying."""

from collections.abc import Callable, Iterator
from typing import Any

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.findings import Finding, findings
from ruleslawyer.games.pf2e.scenes.harm.shares import parse_formula
from ruleslawyer.games.pf2e.statistics.iwr import defenses_of
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.condition import Condition, all_of
from ruleslawyer.model.expression import Constant
from ruleslawyer.model.scene import Compound
from ruleslawyer.model.statistic import Line, Total
from ruleslawyer.model.values import to_json

_RECOVERY_DC = "system.attributes.dying.recoveryDC"


def _lines(creature: Creature, name: str) -> list[Line]:
    build = creature.preparation.statistics.get(name)
    return build().lines if build else []


def _detail(line: Line, name: str) -> Any:
    detail = line.details.get(name)
    return to_json(detail.value) if isinstance(detail, Constant) else None


def _passes(line: Line, *waived: str) -> Condition:
    return all_of(*[gate.condition for gate in line.gates if gate.verdict not in waived])


def _of_vitality(creature: Creature) -> Iterator[Finding]:
    data, lost = creature.data, creature.preparation.statistics.get("hp-lost")
    yield Finding(("dying_limit", data.read("system.attributes.dying.max")))
    yield Finding(("recovery_dc", data.read(_RECOVERY_DC)))
    for write in data.cell(_RECOVERY_DC).writes:
        yield from [Finding(("recovery_changed_by", write.source.carrier.name), write.guard)] if write.source else []
    yield Finding(("unhealable", data.read("system.attributes.hp.unrecoverable")))
    yield Finding(("forfeit", Total(lost()) if lost else 0))
    for entry, _ in defenses_of(creature, "immunity"):
        yield Finding(("immune", entry.against.name), entry.stands)
    carriers = {item.carrier: item for item in creature.items}
    for kind in ("fast-healing", "regeneration"):
        for line in _lines(creature, kind):
            dice, item = _detail(line, "dice"), carriers.get(line.source.carrier)
            yield Finding(("mends", kind, *(parse_formula(dice)[0] if dice else (0, 0, line.amount))), _passes(line))
            if not dice and not (item and item.type == "effect"):
                yield Finding(("innately_mends", line.amount), _passes(line))
            yield from [Finding(("regenerates",), _passes(line))] * (kind == "regeneration")
            for name in _detail(line, "deactivated_by") or ():
                yield Finding(("deactivated_by", str(name)), _passes(line))
    for line in _lines(creature, "temp-hp"):
        if item := carriers.get(line.source.carrier):
            yield Finding(("temp_hp_on_arrival", item.slug, line.amount), _passes(line))
            if _detail(line, "on_turn_start"):
                yield Finding(("temp_hp_each_turn", item.slug, line.amount), _passes(line, "not-now"))


def _vitality(cast: Cast, question: Compound, table: Table) -> Reply:
    values = findings(cast, question[1], table.state, "vitality", _of_vitality)
    changers = [each[1] for each in values if isinstance(each, tuple) and each[0] == "recovery_changed_by"]
    return Reply(values, [f"{name} changes the DC" for name in changers])


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"vitality": _vitality}
